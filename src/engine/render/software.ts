/** What is done differently where a program stands in for the GPU. The pile scene earned each, and none changes a colour by more than one level. */

import { blendColourAndAlpha, blendColourOnly } from './blend.ts';
import type { QuadMesh } from './quad-batch.ts';

export interface Tuning {
  readonly blend: (gl: WebGL2RenderingContext) => void;
  /** For the layers that can be drawn with either. */
  readonly mesh: QuadMesh;
  /** Whether `FLAT` in a shader means `flat`, which saves software the interpolation and stalls Apple's Metal back end. */
  readonly usesFlat: boolean;
  /**
   * Whether the passes under the largest are flushed before it. llvmpipe shades nothing until a flush, so its threads
   * would wait while one sorts that pass into tiles. A phone's GPU would store the whole canvas and load it again.
   */
  readonly flushesEarly: boolean;
}

export const GPU_TUNING: Tuning = {
  blend: blendColourAndAlpha,
  mesh: 'twoTriangles',
  usesFlat: false,
  flushesEarly: false,
};

/** Sorting fewer into tiles is too quick to be worth overlapping. */
const SPRITES_WORTH_A_FLUSH = 256;

/** Whether a renderer's name is that of a program standing in for a GPU. */
export function isSoftware(name: string): boolean {
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
}

export function tuningFor(name: string): Tuning {
  if (!isSoftware(name)) return GPU_TUNING;
  return {
    blend: blendColourOnly,
    mesh: /swiftshader/i.test(name) ? 'clippedTriangle' : 'twoTriangles',
    usesFlat: true,
    flushesEarly: /llvmpipe/i.test(name),
  };
}

/** Given each pass's count of sprites, the index of the one to flush before, or -1. A second flush slowed the scene named `whole`. */
export function passWorthAFlush(counts: readonly number[]): number {
  const index = counts.indexOf(Math.max(SPRITES_WORTH_A_FLUSH, ...counts));
  return index > 0 ? index : -1;
}
