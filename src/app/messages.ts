/** What the player is being told: one message at a time, each for long enough to read. */

const SHOWN_MS = 7000;

export class Messages {
  readonly #onChange: () => void;
  #answer = '';
  /** Functions, so that a notice follows the language. */
  readonly #notices: (() => string)[] = [];
  readonly #toldTopics = new Set<string>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get current(): string {
    return this.#answer || (this.#notices[0]?.() ?? '');
  }

  /** The answer to something that the player just did. It goes ahead of the notices; an empty one takes it back. */
  say(answer: string): void {
    if (!answer && !this.#answer) return;
    this.#answer = answer;
    this.#show();
  }

  /** A lasting condition, such as blocked storage, which is worth telling once in a visit. */
  tellOnce(topic: string, words: () => string): void {
    if (this.#toldTopics.has(topic)) return;
    this.#toldTopics.add(topic);
    if (this.#notices.push(words) === 1 && !this.#answer) this.#show();
  }

  #show(): void {
    clearTimeout(this.#timer);
    if (this.current) {
      this.#timer = setTimeout(() => {
        if (this.#answer) this.#answer = '';
        else this.#notices.shift();
        this.#show();
      }, SHOWN_MS);
    }
    this.#onChange();
  }
}
