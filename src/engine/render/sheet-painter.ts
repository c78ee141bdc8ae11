/** Draws a layer's sheet into its texture, whenever the scale has changed. */

import { Camera } from './camera.ts';
import type { ImageTexture, PaintedImage } from './image-texture.ts';
import type { Sheet } from './layer.ts';
import type { Pass } from './pass.ts';
import { SpriteList, TEXELS_PER_LINE } from './sprite-list.ts';

/** A filter reads between texels, which at the screen's own resolution would soften a sheet. */
const FILTERED_TEXELS_PER_PIXEL = 2;
/**
 * With so many the nearest texel is within a sixth of a pixel, and in software the filter was a quarter of what props cost
 * in the pile scene. More would miss the cache more often. It is a whole number, or small marks would twinkle as they move.
 */
const UNFILTERED_TEXELS_PER_PIXEL = 3;

interface SheetResolution extends PaintedImage {
  /** In pixels, of the camera that paints it. Shaders smooth an edge over one of those. */
  readonly cameraWidth: number;
}

export class SheetPainter {
  readonly #sheet: Sheet;
  readonly #pass: Pass;
  #painted: SheetResolution | null = null;

  /** `pass` is of the sheet's own layer. */
  constructor(sheet: Sheet, pass: Pass) {
    this.#sheet = sheet;
    this.#pass = pass;
  }

  paintFor(view: Camera, texture: ImageTexture): void {
    const resolution = resolutionOf(this.#sheet, view);
    const { width, cameraWidth } = resolution;
    if (width === this.#painted?.width && cameraWidth === this.#painted.cameraWidth) return;
    this.#painted = resolution;

    const { layer, sprites, halfWidth, halfHeight } = this.#sheet;
    const camera = new Camera();
    // The projection takes the exact shape, and the texture the next whole height.
    Object.assign(camera, { pixelWidth: cameraWidth, pixelHeight: (cameraWidth * halfHeight) / halfWidth });
    camera.lookAt(0, 0, halfWidth);
    const list = new SpriteList(layer);
    for (const sprite of sprites) list.put(sprite);
    this.#pass.upload(list, camera);
    texture.paint(resolution, () => this.#pass.draw(list.count, camera, null));
  }
}

function resolutionOf(sheet: Sheet, { pixelsPerUnit, isZooming }: Camera): SheetResolution {
  const screenWidth = Math.ceil(2 * sheet.halfWidth * pixelsPerUnit);
  const fits = screenWidth * UNFILTERED_TEXELS_PER_PIXEL <= TEXELS_PER_LINE;
  // A zoom paints the sheet again and again, and in software the time goes by its texels.
  const isFiltered = !sheet.isNeverScaled || isZooming || !fits;
  const texelsPerPixel = isFiltered ? FILTERED_TEXELS_PER_PIXEL : UNFILTERED_TEXELS_PER_PIXEL;
  const width = Math.min(TEXELS_PER_LINE, screenWidth * texelsPerPixel);
  const height = Math.ceil((width * sheet.halfHeight) / sheet.halfWidth);
  // The filter widens an edge of one texel to about a pixel. With no filter it must be painted that wide.
  return { width, height, isFiltered, cameraWidth: isFiltered ? width : screenWidth };
}
