/** Copies what a canvas shows. A WebGL canvas keeps its pixels only until the task that drew them ends. */

/** A picture for people to look at is scaled down to this size. */
const LONGER_SIDE_PIXELS = 1280;
const JPEG_QUALITY = 0.85;

export function copyOf(
  source: HTMLCanvasElement | OffscreenCanvas,
  width = source.width,
  height = source.height,
): CanvasRenderingContext2D {
  const copy = Object.assign(document.createElement('canvas'), { width, height });
  const context = copy.getContext('2d', { willReadFrequently: true });
  if (!context) throw new RangeError(`There is no memory for a picture of ${width}×${height}.`);
  context.drawImage(source, 0, 0, width, height);
  return context;
}

export function dataUrlOf(
  source: HTMLCanvasElement | OffscreenCanvas,
  type: 'jpeg' | 'png' = 'jpeg',
): string {
  const scale = Math.min(1, LONGER_SIDE_PIXELS / Math.max(source.width, source.height));
  const { canvas } = copyOf(source, Math.ceil(source.width * scale), Math.ceil(source.height * scale));
  return canvas.toDataURL(`image/${type}`, JPEG_QUALITY);
}
