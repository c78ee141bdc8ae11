/** What happened during the last step, for particles and sound. No outcome depends on it. */

const CAPACITY = 256;

export class Events<Kind extends string> {
  readonly #kinds: Kind[] = [];
  readonly #x = new Float64Array(CAPACITY);
  readonly #y = new Float64Array(CAPACITY);
  readonly #amounts = new Float64Array(CAPACITY);
  #count = 0;

  /** A full queue drops the event: one step has no use for more bursts than it holds. */
  emit(kind: Kind, x: number, y: number, amount = 0): void {
    if (this.#count === CAPACITY) return;
    this.#kinds[this.#count] = kind;
    this.#x[this.#count] = x;
    this.#y[this.#count] = y;
    this.#amounts[this.#count] = amount;
    this.#count++;
  }

  forEach(visit: (kind: Kind, x: number, y: number, amount: number) => void): void {
    for (let index = 0; index < this.#count; index++) {
      visit(this.#kinds[index], this.#x[index], this.#y[index], this.#amounts[index]);
    }
  }

  clear(): void {
    this.#count = 0;
  }
}
