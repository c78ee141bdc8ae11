/** Compares the two sides' canvases at several ticks, and keeps the pictures that differ most. */

import { copyOf, dataUrlOf } from '../../../engine/profile/canvas-copy.ts';
import { differenceOf } from '../pure/pixel-difference.ts';
import type { PictureChange, Pictures } from '../pure/report.ts';

export class PictureComparer {
  change: PictureChange | null = null;
  pictures: Pictures['change'];

  /** A smaller canvas is scaled up to the larger canvas, as a screen would show it. */
  add(tick: number, canvases: readonly HTMLCanvasElement[]): void {
    const width = Math.max(...canvases.map((canvas) => canvas.width));
    const height = Math.max(...canvases.map((canvas) => canvas.height));
    const [a, b] = canvases.map((canvas) => copyOf(canvas, width, height));
    const [pixelsOfA, pixelsOfB] = [a, b].map((copy) => copy.getImageData(0, 0, width, height));
    const marked = new ImageData(width, height);
    const { changedPixels, maxError } = differenceOf(pixelsOfA, pixelsOfB, marked.data);

    const before = this.change;
    const isWorst = !before || changedPixels > before.changedPixels;
    this.change = {
      ...(isWorst ? { tick, changedPixels, share: changedPixels / (width * height) } : before),
      maxError: Math.max(maxError, before?.maxError ?? 0),
      ticks: [...(before?.ticks ?? []), tick],
    };
    if (!isWorst) return;
    const sides = { a: dataUrlOf(a.canvas), b: dataUrlOf(b.canvas) };
    b.putImageData(marked, 0, 0);
    this.pictures = { ...sides, difference: dataUrlOf(b.canvas, 'png') };
  }
}
