/** A blob is an enemy's sprite. This module says how a kind of enemy, of any size, looks as a blob. */

import { checkKindCount } from '../../../swarm/render/kinds.ts';
import type { Silhouette } from '../../../swarm/render/silhouette.ts';
import { BRUTE, CRAWLER, ENEMY_KINDS } from '../rules/data.ts';

/** What the picture needs to know about a kind of enemy. An enemy's `kind` is an index into such rows. */
export interface BlobKind {
  readonly radius: number;
  /** The skin's colour, as 0xRRGGBB. */
  readonly colour: number;
  /** The HP at which the bar is full. */
  readonly hp: number;
  /** In world units a second. */
  readonly speed: number;
}

export const STANDARD_KINDS: readonly BlobKind[] = [
  { ...ENEMY_KINDS[CRAWLER], colour: 0x8c4eec },
  { ...ENEMY_KINDS[BRUTE], colour: 0xc84c70 },
];

/** The shaders and the culler share this outline. */
export const BLOB_SHAPE = {
  /** The share of its radius by which a body stretches and squashes as it walks. */
  SQUASH: 0.04,
  /** The distance from the top of a crawler to the middle of its HP bar. */
  BAR_LIFT: 3.6,
  BAR_HALF_HEIGHT: 1.4,
  /** The bar's width as a share of the body's. */
  BAR_SHARE: 0.72,
  CRAWLER_RADIUS: ENEMY_KINDS[CRAWLER].radius,
  BRUTE_RADIUS: ENEMY_KINDS[BRUTE].radius,
  /** The bar thickens only above this radius. A bar that grew as fast as the body would look like a plank. */
  GIANT_RADIUS: 36,
} as const;

/** The scale of a kind's HP bar and heaps. It is 1 for any radius from a crawler's up to GIANT_RADIUS. */
export function sizeScaleOf(radius: number): number {
  return Math.max(Math.min(1, radius / BLOB_SHAPE.CRAWLER_RADIUS), radius / BLOB_SHAPE.GIANT_RADIUS);
}

export function checkKinds(kinds: readonly BlobKind[]): void {
  checkKindCount(kinds.length);
  for (const [kind, { radius, colour }] of kinds.entries()) {
    if (!(radius > 0 && Number.isFinite(radius)))
      throw new RangeError(`Kind ${kind} has a radius of ${radius}, but a radius must be above 0.`);
    if ((colour & 0xffffff) !== colour)
      throw new RangeError(`Kind ${kind} has the colour ${colour}, but a colour must be a number 0xRRGGBB.`);
  }
}

const knownSilhouettes = new WeakMap<readonly BlobKind[], readonly Silhouette[]>();

/** Pictures of the same kinds get the same list, so that their shared culler keeps its layout. */
export function silhouettesOf(kinds: readonly BlobKind[]): readonly Silhouette[] {
  const silhouettes = knownSilhouettes.get(kinds) ?? kinds.map(silhouetteOf);
  knownSilhouettes.set(kinds, silhouettes);
  return silhouettes;
}

function silhouetteOf({ radius }: BlobKind): Silhouette {
  const { SQUASH, BAR_LIFT, BAR_HALF_HEIGHT, BAR_SHARE } = BLOB_SHAPE;
  const scale = sizeScaleOf(radius);
  const body = { y: 0, halfWidth: 0, halfHeight: 0, rounding: radius * (1 + SQUASH) };
  const bar = {
    y: -radius - BAR_LIFT * scale,
    halfWidth: radius * BAR_SHARE,
    halfHeight: BAR_HALF_HEIGHT * scale,
    rounding: 0,
  };
  return { opaqueRadius: radius * (1 - SQUASH), bounds: [body, bar] };
}
