/** A queue of what happened during the last step, for particles and sound. No outcome depends on an event. */

export class Events<Kind extends string> {
  readonly #kinds: Kind[] = [];
  readonly #x: Float64Array;
  readonly #y: Float64Array;
  readonly #amounts: Float64Array;
  #count = 0;

  constructor(capacity = 256) {
    this.#x = new Float64Array(capacity);
    this.#y = new Float64Array(capacity);
    this.#amounts = new Float64Array(capacity);
  }

  /** A full queue drops the event. That is safe, because events are only cosmetic. */
  emit(kind: Kind, x: number, y: number, amount = 0): void {
    if (this.#count === this.#x.length) return;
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
