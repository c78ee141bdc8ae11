/** Draws a layer's sheet into its texture, whenever the scale has changed. */

import { Camera } from './camera.ts';
import type { ImageTexture, PaintedImage } from './image-texture.ts';
import type { Sheet } from './layer.ts';
import type { Pass } from './pass.ts';
import { SpriteList, TEXELS_PER_LINE } from './sprite-list.ts';

/** A filter reads between texels, which at the screen's own resolution would soften a sheet. */
const FILTERED_TEXELS_PER_PIXEL = 2;
/**
 * With so many, the nearest texel is within a sixth of a pixel and needs no filter. In software the filter was
 * a quarter of what props cost in the pile scene.
 */
const UNFILTERED_TEXELS_PER_PIXEL = { min: 3, max: 4 };

export class SheetPainter {
  readonly #sheet: Sheet;
  readonly #pass: Pass;
  #painted: PaintedImage = { width: 0, height: 0, isFiltered: true };

  /** `pass` is of the sheet's own layer. */
  constructor(sheet: Sheet, pass: Pass) {
    this.#sheet = sheet;
    this.#pass = pass;
  }

  paintFor(pixelsPerUnit: number, texture: ImageTexture): void {
    const { layer, sprites, halfWidth, halfHeight, isNeverScaled } = this.#sheet;
    const widthInPixels = 2 * halfWidth * pixelsPerUnit;
    const isFiltered = !isNeverScaled || widthInPixels * UNFILTERED_TEXELS_PER_PIXEL.min > TEXELS_PER_LINE;
    const texelsPerPixel = isFiltered ? FILTERED_TEXELS_PER_PIXEL : UNFILTERED_TEXELS_PER_PIXEL.max;
    const width = Math.min(TEXELS_PER_LINE, Math.ceil(widthInPixels * texelsPerPixel));
    if (width === this.#painted.width && isFiltered === this.#painted.isFiltered) return;
    // The projection takes the exact shape, and the texture the next whole height.
    this.#painted = { width, height: Math.ceil((width * halfHeight) / halfWidth), isFiltered };

    // Shaders smooth an edge over one of the camera's pixels: a texel where the filter widens it, or else a pixel of the screen.
    const pixelWidth = isFiltered ? width : widthInPixels;
    const camera = new Camera();
    Object.assign(camera, { pixelWidth, pixelHeight: (pixelWidth * halfHeight) / halfWidth });
    camera.lookAt(0, 0, halfWidth);
    const list = new SpriteList(layer);
    for (const sprite of sprites) list.put(sprite);
    this.#pass.upload(list, camera);
    texture.paint(this.#painted, () => this.#pass.draw(list.count, camera, null));
  }
}
