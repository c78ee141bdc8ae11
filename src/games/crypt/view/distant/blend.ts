/** Decides which enemies are blobs and which are counted into the density, as the camera draws back. */

import { clamp } from '../../../../engine/math/clamp.ts';
import type { RowRange } from '../../../../swarm/render/kinds.ts';
import { BLOB_SHAPE, type BlobKind } from '../blob-kinds.ts';
import { DISTANT_SCALE } from '../layers.ts';

/** At this many pixels a unit, no crawler is a blob. Blobs start to give way to counts at DISTANT_SCALE. */
export const DENSITY_ONLY_SCALE = 0.08;
/**
 * As the camera draws back, the share of enemies drawn as blobs falls geometrically, by about this factor.
 * The fall is steep because a pile still looks like blobs with only one enemy in a hundred drawn.
 */
const THINNING = 1000;
/** The share of the floor that a solid crowd's blobs cover, with their bars. */
export const SOLID_COVER = 0.84;
/** A smaller sample of a solid crowd cannot be noticed, and is not worth looking for. */
const LEAST_SAMPLE = 0.02;

/** Each list has an entry for each kind. */
export interface Blend {
  readonly blobs: readonly RowRange[];
  /** The share of those rows that is drawn. Without this list, all of them are drawn. */
  readonly sample?: readonly number[];
  readonly counts: readonly RowRange[];
  /** The density's opacity. */
  readonly opacity: number;
}

/**
 * Each enemy is a blob or a count and never both, so the picture keeps its brightness. The oldest enemies,
 * which lie lowest, are the first to become counts.
 */
export function overlappingBlend(kinds: readonly BlobKind[], pixelsPerUnit: number, end: number): Blend {
  const firstBlobs = kinds.map((kind) => Math.round(end * (1 - blobShare(kind, pixelsPerUnit))));
  return {
    blobs: firstBlobs.map((start) => ({ start, end })),
    counts: firstBlobs.map((first) => ({ start: 0, end: first })),
    opacity: 1,
  };
}

/**
 * Every solid enemy is counted, and a sample of them is drawn on top. An enemy that was only a blob would
 * leave a blurred hole in the density, and the crowd would darken. The sample ignores age, because a crowd's
 * newest enemies form a ring. The density fades so that it and the sample together cover SOLID_COVER.
 */
export function solidBlend(kinds: readonly BlobKind[], pixelsPerUnit: number, end: number): Blend {
  const sample = kinds.map((kind) => blobShare(kind, pixelsPerUnit));
  const least = Math.min(...sample);
  return {
    blobs: sample.map((share) => ({ start: 0, end: share < LEAST_SAMPLE ? 0 : end })),
    sample: least < 1 ? sample : undefined,
    counts: kinds.map(() => ({ start: 0, end })),
    opacity: (1 - least) / (1 - least * SOLID_COVER),
  };
}

/** A kind that is larger than a brute stays a blob until it is as small on screen as a brute would be. */
function blobShare({ radius }: BlobKind, pixelsPerUnit: number): number {
  const scale = pixelsPerUnit * Math.max(1, radius / BLOB_SHAPE.BRUTE_RADIUS);
  const nearness = Math.log(scale / DENSITY_ONLY_SCALE) / Math.log(DISTANT_SCALE / DENSITY_ONLY_SCALE);
  return (THINNING ** clamp(nearness, 0, 1) - 1) / (THINNING - 1);
}
