/** Draws a layer's sheet into its texture, whenever the scale has changed. */

import { Camera } from './camera.ts';
import type { ImageTexture, PaintedImage } from './image-texture.ts';
import type { Sheet } from './layer.ts';
import type { Pass } from './pass.ts';
import { SpriteList, TEXELS_PER_LINE } from './sprite-list.ts';

/** A filter reads between texels, which at the screen's own resolution would soften a sheet. */
const FILTERED_TEXELS_PER_PIXEL = 2;
/**
 * The first that fits is used. With so many the nearest texel is within a sixth of a pixel, and in software the filter
 * was a quarter of what props cost in the pile scene. They are whole numbers, or small marks would twinkle as they move.
 */
const UNFILTERED_TEXELS_PER_PIXEL = [4, 3];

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
  // A zoom paints the sheet again and again, and in software a fine one takes three times as long.
  const choices = sheet.isNeverScaled && !isZooming ? UNFILTERED_TEXELS_PER_PIXEL : [];
  const unfiltered = choices.find((texels) => screenWidth * texels <= TEXELS_PER_LINE);
  const width = Math.min(TEXELS_PER_LINE, screenWidth * (unfiltered ?? FILTERED_TEXELS_PER_PIXEL));
  const height = Math.ceil((width * sheet.halfHeight) / sheet.halfWidth);
  // The filter widens an edge of one texel to about a pixel. With no filter it must be painted that wide.
  return { width, height, isFiltered: !unfiltered, cameraWidth: unfiltered ? screenWidth : width };
}
