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

interface Resolution extends PaintedImage {
  /** The sheet's width in the pixels over which its shaders smooth an edge. */
  readonly pixelWidth: number;
}

export class SheetPainter {
  readonly #sheet: Sheet;
  readonly #pass: Pass;
  #painted: Resolution | null = null;

  /** `pass` is of the sheet's own layer. */
  constructor(sheet: Sheet, pass: Pass) {
    this.#sheet = sheet;
    this.#pass = pass;
  }

  paintFor(pixelsPerUnit: number, texture: ImageTexture): void {
    const resolution = resolutionOf(this.#sheet, pixelsPerUnit);
    const { width, pixelWidth } = resolution;
    if (width === this.#painted?.width && pixelWidth === this.#painted.pixelWidth) return;
    this.#painted = resolution;

    const { layer, sprites, halfWidth, halfHeight } = this.#sheet;
    const camera = new Camera();
    // The projection takes the exact shape, and the texture the next whole height.
    Object.assign(camera, { pixelWidth, pixelHeight: (pixelWidth * halfHeight) / halfWidth });
    camera.lookAt(0, 0, halfWidth);
    const list = new SpriteList(layer);
    for (const sprite of sprites) list.put(sprite);
    this.#pass.upload(list, camera);
    texture.paint(resolution, () => this.#pass.draw(list.count, camera, null));
  }
}

function resolutionOf({ halfWidth, halfHeight, isNeverScaled }: Sheet, pixelsPerUnit: number): Resolution {
  const screenWidth = Math.ceil(2 * halfWidth * pixelsPerUnit);
  const isFiltered = !isNeverScaled || screenWidth * UNFILTERED_TEXELS_PER_PIXEL.min > TEXELS_PER_LINE;
  const texelsPerPixel = isFiltered ? FILTERED_TEXELS_PER_PIXEL : UNFILTERED_TEXELS_PER_PIXEL.max;
  const width = Math.min(TEXELS_PER_LINE, screenWidth * texelsPerPixel);
  const height = Math.ceil((width * halfHeight) / halfWidth);
  // The filter widens an edge of one texel to about a pixel. With no filter it must be painted that wide.
  return { width, height, isFiltered, pixelWidth: isFiltered ? width : screenWidth };
}
