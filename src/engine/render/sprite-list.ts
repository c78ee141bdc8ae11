/** The sprites of one layer for one frame, packed as the GPU will read them. */

import { type ByteImage, FLOATS_PER_TEXEL, type Layer, texelsPerSprite } from './layer.ts';

/** The widest texture that every WebGL2 device must support. */
export const TEXELS_PER_LINE = 2048;
const FLOATS_PER_LINE = TEXELS_PER_LINE * FLOATS_PER_TEXEL;

export class SpriteList<Field extends string = string> {
  /** The packed sprites. The length is always a whole number of lines of the data texture. */
  data = new Float32Array(0);
  /**
   * A view of `data` for each field, indexed by what `add` returns. The views are replaced when the
   * list grows, so read `fields` after calling `add`.
   */
  fields!: Readonly<Record<Field, Float32Array>>;
  count = 0;
  /** An image that is uploaded with this frame's sprites. A layer with no sheet reads it as `uImage`. */
  image: ByteImage | null = null;

  readonly layer: Layer<Field>;
  readonly floatsPerSprite: number;

  constructor(layer: Layer<Field>) {
    this.layer = layer;
    this.floatsPerSprite = texelsPerSprite(layer) * FLOATS_PER_TEXEL;
    this.#resize(FLOATS_PER_LINE);
  }

  /** Appends zeroed sprites, `floatsPerSprite` apart, and returns the first sprite's index. */
  add(sprites = 1): number {
    const at = this.count * this.floatsPerSprite;
    while (at + sprites * this.floatsPerSprite > this.data.length) this.#resize(this.data.length * 2);
    this.count += sprites;
    return at;
  }

  /** Appends one sprite. Each call allocates an object, so a loop over many sprites should use `add`. */
  put(values: Readonly<Partial<Record<Field, number>>>): void {
    const at = this.add();
    for (const name in values) this.fields[name][at] = values[name] ?? 0;
  }

  clear(): void {
    this.data.fill(0, 0, this.count * this.floatsPerSprite);
    this.count = 0;
    this.image = null;
  }

  #resize(floats: number): void {
    const data = new Float32Array(floats);
    data.set(this.data);
    this.data = data;
    const views = this.layer.fields.map((name, offset) => [name, data.subarray(offset)]);
    this.fields = Object.fromEntries(views) as Record<Field, Float32Array>;
  }
}
