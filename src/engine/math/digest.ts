/**
 * A 64-bit running checksum with the same value in every JavaScript engine. It tells two worlds
 * apart and is no defence against forgery. Replays hold its values and seeds go through it, so it
 * can never change.
 */

const numberBytes = new DataView(new ArrayBuffer(8));

export class Digest {
  #high = 0x9e3779b9;
  #low = 0x7f4a7c15;

  addWord(word: number): this {
    // The shifts carry high bits down again, which multiplication alone never does.
    const high = Math.imul(this.#high ^ word, 0x85ebca6b);
    const low = Math.imul(this.#low + word, 0xc2b2ae35);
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
    this.addWord(text.length);
    for (let index = 0; index < text.length; index++) this.addWord(text.charCodeAt(index));
    return this;
  }

  /** Ends the digest. Three empty rounds spread the last word over every bit. */
  finish(): [high: number, low: number] {
    this.addWord(0).addWord(0).addWord(0);
    return [this.#high >>> 0, this.#low >>> 0];
  }
}
