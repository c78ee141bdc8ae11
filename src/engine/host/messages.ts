/** What the player is being told: one message at a time, each for long enough to read. */

import { FileError } from '../sim/format.ts';
import { engineText } from '../ui/text.ts';

const SHOWN_MS = 7000;

export class Messages {
  onChange = () => {};

  /** Functions, so that a message follows the language. */
  readonly #queue: (() => string)[] = [];
  readonly #toldTopics = new Set<string>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  get current(): string {
    return this.#queue[0]?.() ?? '';
  }

  /** The answer to something that the player just did, which goes ahead of all else. */
  say(message: string): void {
    this.#queue.splice(0, 1, () => message);
    this.#showFirst();
  }

  /** A state of affairs, which is worth telling once in a visit. */
  tellOnce(topic: string, words: () => string): void {
    if (this.#toldTopics.has(topic)) return;
    this.#toldTopics.add(topic);
    if (this.#queue.push(words) === 1) this.#showFirst();
  }

  /** Runs work on a file, and says what is wrong with the file if it fails. */
  async aboutFile(work: () => Promise<void> | void): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (error instanceof FileError) this.say(engineText().fileFault[error.fault](error.detail));
      else if (error instanceof DOMException) this.say(engineText().unreadable);
      else throw error;
    }
  }

  #showFirst(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#queue.shift();
      if (this.#queue.length > 0) this.#showFirst();
      else this.onChange();
    }, SHOWN_MS);
    this.onChange();
  }
}
