/** Draws the last frame again to measure each pass's cost and pixel count. */

import type { Frame } from '../render/frame.ts';
import type { Renderer } from '../render/renderer.ts';
import { ablate } from './ablation.ts';
import type { PassProbe } from './frame-record.ts';
import { countPixels } from './pixel-count.ts';

export interface ProbeOptions {
  readonly ablates: boolean;
  /** The largest render target, in pixels, that is used for counting. Zero turns counting off. */
  readonly maxCountedPixels: number;
}

/** Leaves the whole frame on the canvas, if the frame was there or if `ablates` is true. */
export function probePasses(
  renderer: Renderer,
  frame: Frame,
  names: readonly string[],
  { ablates, maxCountedPixels }: ProbeOptions,
): PassProbe[] {
  const costs = ablates ? ablate(renderer, frame, names) : null;
  const pixels = maxCountedPixels > 0 ? countPixels(renderer, frame, names, maxCountedPixels) : null;
  return names.map((name, index) => ({
    name,
    ablationMs: costs?.[index] ?? null,
    pixels: pixels?.[index] ?? null,
  }));
}
