/** Draws a layer's sheet into the layer's texture, and draws the sheet again whenever the scale changes. */

import { Camera } from './camera.ts';
import type { ImageTexture } from './image-texture.ts';
import type { Sheet } from './layer.ts';
import type { Pass } from './pass.ts';
import { SpriteList } from './sprite-list.ts';

/** With one texel for each pixel, the texture filter would make a sheet look soft. */
const TEXELS_PER_PIXEL = 2;
/** The widest texture that every WebGL2 device must support. */
const MAX_WIDTH = 2048;

export class SheetPainter {
  readonly #sheet: Sheet;
  readonly #pass: Pass;
  #paintedWidth = 0;

  /** `pass` draws the sheet's own layer. */
  constructor(sheet: Sheet, pass: Pass) {
    this.#sheet = sheet;
    this.#pass = pass;
  }

  paintFor({ pixelsPerUnit }: Camera, texture: ImageTexture): void {
    const { layer, sprites, halfWidth, halfHeight } = this.#sheet;
    const width = Math.min(MAX_WIDTH, TEXELS_PER_PIXEL * Math.ceil(2 * halfWidth * pixelsPerUnit));
    if (width === this.#paintedWidth) return;
    this.#paintedWidth = width;

    // The projection takes the sheet's exact shape. The texture's height is rounded up.
    const height = (width * halfHeight) / halfWidth;
    const camera = Object.assign(new Camera(), { pixelWidth: width, pixelHeight: height });
    camera.lookAt(0, 0, halfWidth);
    const list = new SpriteList(layer);
    for (const sprite of sprites) list.put(sprite);
    this.#pass.upload(list, camera);
    texture.paint(width, Math.ceil(height), () => this.#pass.draw(list.count, camera, null));
  }
}
