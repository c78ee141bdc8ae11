/** A blob is an enemy's sprite. This module says how a kind of enemy, of any size, looks as a blob. */

import { checkKindCount } from '../../../swarm/render/kinds.ts';
import type { Silhouette } from '../../../swarm/render/silhouette.ts';
import type { Kinds } from '../rules/breeds.ts';
import { BRUTE, CRAWLER, ENEMY_KINDS } from '../rules/data.ts';

/**
 * What the picture needs to know about a kind of enemy as a whole. A blob has its own breed's size and
 * colour, but heaps and the picture from afar go by the kind's newest breed.
 */
export interface BlobKind {
  readonly radius: number;
  /** The skin's colour, as 0xRRGGBB. */
  readonly colour: number;
  /** The speed of the fastest breed, in world units a second. */
  readonly speed: number;
}

/** The shaders and the culler share this outline. */
export const BLOB_SHAPE = {
  /** The share of its radius by which a body stretches and squashes as it walks. */
  SQUASH: 0.04,
  /** The distance from the top of a crawler to the middle of its HP bar. */
  BAR_LIFT: 3.6,
  BAR_HALF_HEIGHT: 1.4,
  /** The bar's width as a share of the body's. */
  BAR_SHARE: 0.72,
  /** A blob with this `health` has no bar. Any real health is at most 1. */
  HEALTH_WITHOUT_BAR: 2,
  CRAWLER_RADIUS: ENEMY_KINDS[CRAWLER].radius,
  BRUTE_RADIUS: ENEMY_KINDS[BRUTE].radius,
  /** The bar thickens only above this radius. A bar that grew as fast as the body would look like a plank. */
  GIANT_RADIUS: 36,
} as const;

/** The scale of a kind's HP bar and heaps. It is 1 for any radius from a crawler's up to GIANT_RADIUS. */
export function sizeScaleOf(radius: number): number {
  return Math.max(Math.min(1, radius / BLOB_SHAPE.CRAWLER_RADIUS), radius / BLOB_SHAPE.GIANT_RADIUS);
}

export function blobKindsOf(kinds: Kinds): BlobKind[] {
  checkKindCount(kinds.length);
  return kinds.map((breeds) => ({
    ...breeds[breeds.length - 1],
    speed: Math.max(...breeds.map(({ speed }) => speed)),
  }));
}

const knownSilhouettes = new WeakMap<Kinds, readonly Silhouette[]>();

/** Pictures of the same kinds get the same list, so that their shared culler keeps its layout. */
export function silhouettesOf(kinds: Kinds): readonly Silhouette[] {
  const silhouettes =
    knownSilhouettes.get(kinds) ?? kinds.map((breeds) => silhouetteOf(breeds.map(({ radius }) => radius)));
  knownSilhouettes.set(kinds, silhouettes);
  return silhouettes;
}

/** An outline that is true of a blob with any of these radii. */
function silhouetteOf(radii: readonly number[]): Silhouette {
  const { SQUASH, BAR_LIFT, BAR_HALF_HEIGHT, BAR_SHARE } = BLOB_SHAPE;
  const [least, most] = [Math.min(...radii), Math.max(...radii)];
  const [lowest, highest] = [least, most].map((radius) => radius + BAR_LIFT * sizeScaleOf(radius));
  const body = { y: 0, halfWidth: 0, halfHeight: 0, rounding: most * (1 + SQUASH) };
  const bars = {
    y: -(lowest + highest) / 2,
    halfWidth: most * BAR_SHARE,
    halfHeight: (highest - lowest) / 2 + BAR_HALF_HEIGHT * sizeScaleOf(most),
    rounding: 0,
  };
  return { opaqueRadius: least * (1 - SQUASH), bounds: [body, bars] };
}
