/** Queues messages for the player, and shows one at a time for long enough to be read. */

const SHOWN_MS = 7000;

export class Messages {
  readonly #onChange: () => void;
  #answer = '';
  /** Each notice is a function, so that its text follows a change of language. */
  readonly #notices: (() => string)[] = [];
  readonly #toldTopics = new Set<string>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get current(): string {
    return this.#answer || (this.#notices[0]?.() ?? '');
  }

  /** Answers something that the player just did, ahead of any notices. An empty string clears the answer. */
  say(answer: string): void {
    if (!answer && !this.#answer) return;
    this.#answer = answer;
    this.#show();
  }

  /** Queues a notice about a lasting condition, such as blocked storage. A topic is shown once in a visit. */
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
