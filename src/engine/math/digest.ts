/**
 * A 64-bit running checksum that has the same value in every JavaScript engine. It tells two worlds apart,
 * but is no defence against forgery. The algorithm can never change, because replays store its values and
 * seeds are hashed with it.
 */

const HIGH_FACTOR = 0x85ebca6b | 0;
const LOW_FACTOR = 0xc2b2ae35 | 0;
const numberBytes = new DataView(new ArrayBuffer(8));

export class Digest {
  #high = 0x9e3779b9;
  #low = 0x7f4a7c15;

  addWord(word: number): this {
    // The shifts mix the high bits into the low bits, which multiplication alone never does.
    const high = Math.imul(this.#high ^ word, HIGH_FACTOR);
    const low = Math.imul(this.#low + word, LOW_FACTOR);
    this.#high = ((high ^ (high >>> 15)) + low) | 0;
    this.#low = low ^ (low >>> 13);
    return this;
  }

  addNumber(value: number): this {
    // Adding zero turns -0 into 0, as writing a world to JSON would.
    numberBytes.setFloat64(0, value + 0);
    return this.addWord(numberBytes.getInt32(0)).addWord(numberBytes.getInt32(4));
  }

  addText(text: string): this {
    return this.addWord(text.length).addCharacters(text, 0, text.length);
  }

  /**
   * Adds a range of a text's characters. This is `addWord` inlined over local variables, which takes a
   * quarter of the time on the megabytes of a saved run.
   */
  addCharacters(text: string, start: number, end: number): this {
    let high = this.#high | 0;
    let low = this.#low | 0;
    for (let index = start; index < end; index++) {
      const word = text.charCodeAt(index);
      high = Math.imul(high ^ word, HIGH_FACTOR);
      low = Math.imul(low + word, LOW_FACTOR);
      high = ((high ^ (high >>> 15)) + low) | 0;
      low ^= low >>> 13;
    }
    this.#high = high;
    this.#low = low;
    return this;
  }

  /** Ends the digest. Three empty rounds spread the last word over every bit. */
  finish(): [high: number, low: number] {
    this.addWord(0).addWord(0).addWord(0);
    return [this.#high >>> 0, this.#low >>> 0];
  }
}
