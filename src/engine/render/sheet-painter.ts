/** Draws a layer's sheet into its texture, whenever the scale has changed. */

import { Camera } from './camera.ts';
import type { ImageTexture } from './image-texture.ts';
import type { Sheet } from './layer.ts';
import type { Pass } from './pass.ts';
import { SpriteList, TEXELS_PER_LINE } from './sprite-list.ts';

/** A sheet is read between its texels, which at the screen's own resolution would soften it. */
const TEXELS_PER_PIXEL = 2;

export class SheetPainter {
  readonly #sheet: Sheet;
  readonly #pass: Pass;
  #paintedWidth = 0;

  /** `pass` is of the sheet's own layer. */
  constructor(sheet: Sheet, pass: Pass) {
    this.#sheet = sheet;
    this.#pass = pass;
  }

  paintFor(pixelsPerUnit: number, texture: ImageTexture): void {
    const { layer, sprites, halfWidth, halfHeight } = this.#sheet;
    const width = Math.min(TEXELS_PER_LINE, Math.ceil(2 * halfWidth * pixelsPerUnit * TEXELS_PER_PIXEL));
    if (width === this.#paintedWidth) return;
    this.#paintedWidth = width;
    const camera = new Camera();
    // The projection takes the exact shape, and the texture the next whole height.
    Object.assign(camera, { pixelWidth: width, pixelHeight: (width * halfHeight) / halfWidth });
    camera.lookAt(0, 0, halfWidth);
    const list = new SpriteList(layer);
    for (const sprite of sprites) list.put(sprite);
    this.#pass.upload(list, camera);
    texture.paint(width, Math.ceil(camera.pixelHeight), () => this.#pass.draw(list.count, camera, null));
  }
}
