/**
 * A 64-bit running checksum that has the same value in every JavaScript engine. It tells two worlds apart,
 * but is no defence against forgery. The algorithm can never change, because replays store its values and
 * seeds are hashed with it.
 */

const HIGH_FACTOR = 0x85ebca6b | 0;
const LOW_FACTOR = 0xc2b2ae35 | 0;
const numberBytes = new DataView(new ArrayBuffer(8));

export class Digest {
  /** The high and the low word. V8 would allocate for many of the values if they were kept in plain fields. */
  readonly #words = Int32Array.of(0x9e3779b9, 0x7f4a7c15);

  addWord(word: number): this {
    const words = this.#words;
    // The shifts mix the high bits into the low bits, which multiplication alone never does.
    const high = Math.imul(words[0] ^ word, HIGH_FACTOR);
    const low = Math.imul(words[1] + word, LOW_FACTOR);
    words[0] = (high ^ (high >>> 15)) + low;
    words[1] = low ^ (low >>> 13);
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

  /** Adds a range of a text's characters. */
  addCharacters(text: string, start: number, end: number): this {
    for (let index = start; index < end; index++) this.addWord(text.charCodeAt(index));
    return this;
  }

  /** Ends the digest. Three empty rounds spread the last word over every bit. */
  finish(): [high: number, low: number] {
    this.addWord(0).addWord(0).addWord(0);
    return [this.#words[0] >>> 0, this.#words[1] >>> 0];
  }
}
