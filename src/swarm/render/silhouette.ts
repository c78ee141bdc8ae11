/**
 * The area that a kind of sprite covers, and the area that it may draw on. A stamp is such an area in
 * coverage cells.
 */

import { STAMP_REACH } from './coverage-memory.ts';

/** A box, centred from left to right and grown by `rounding`. With no width or height, it is a disc. */
interface RoundedBox {
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly rounding: number;
}

/** A sprite's outline, in world units around the sprite's position. */
export interface Silhouette {
  /** The sprite is always opaque within this radius. */
  readonly solidRadius: number;
  /** Together these boxes hold everything that the sprite ever draws. */
  readonly bounds: readonly RoundedBox[];
}

/** The cells around a sprite's cell, with a word for each row. Bit 0 is STAMP_REACH cells to the left. */
export interface Stamp {
  readonly top: number;
  readonly rows: readonly number[];
}

/** The sizes of a cell and of a pixel, in world units. */
export interface Resolution {
  readonly cell: number;
  readonly pixel: number;
}

/** A shader smooths an edge over half a pixel each way. The rest is for the rasteriser's rounding. */
export const EDGE_PIXELS = 0.625;

/** How far from its position a sprite may draw: to either side, up and down. */
export interface Extent {
  readonly side: number;
  readonly up: number;
  readonly down: number;
}

export function extentOf({ bounds }: Silhouette): Extent {
  const furthest = (edgeOf: (box: RoundedBox) => number) =>
    Math.max(...bounds.map((box) => edgeOf(box) + box.rounding));
  return {
    side: furthest((box) => box.halfWidth),
    up: furthest((box) => box.halfHeight - box.y),
    down: furthest((box) => box.halfHeight + box.y),
  };
}

/** The furthest that any of the extents reaches in any direction. */
export function reachOf(extents: readonly Extent[]): number {
  return Math.max(...extents.map(({ side, up, down }) => Math.max(side, up, down)));
}

/** The cells that a sprite hides from anywhere in its own cell. A small sprite hides no cells. */
export function solidStamp({ solidRadius }: Silhouette, resolution: Resolution): Stamp {
  const radius = solidRadius - EDGE_PIXELS * resolution.pixel;
  return stampWhere(
    resolution,
    (x, y, slack) => Math.hypot(Math.abs(x) + slack, Math.abs(y) + slack) <= radius,
  );
}

/** The cells that a sprite may draw on from anywhere in its own cell. */
export function boundsStamp({ bounds }: Silhouette, resolution: Resolution): Stamp {
  return stampWhere(resolution, (x, y, slack) =>
    bounds.some((box) => {
      const beyondX = Math.max(0, Math.abs(x) - slack - box.halfWidth);
      const beyondY = Math.max(0, Math.abs(y - box.y) - slack - box.halfHeight);
      return Math.hypot(beyondX, beyondY) < box.rounding + EDGE_PIXELS * resolution.pixel;
    }),
  );
}

/**
 * `holds` says whether a cell belongs in the stamp. It is given the cell's offset from the sprite's own cell.
 * The distance from the sprite to a pixel in that cell may differ from the offset by up to `slack`, on either
 * axis.
 */
function stampWhere(
  { cell, pixel }: Resolution,
  holds: (x: number, y: number, slack: number) => boolean,
): Stamp {
  const offsets = Array.from({ length: 2 * STAMP_REACH + 1 }, (_, index) => (index - STAMP_REACH) * cell);
  const rows = offsets.map((y) =>
    offsets.reduce((bits, x, bit) => (holds(x, y, cell - pixel / 2) ? bits | (1 << bit) : bits), 0),
  );
  const first = rows.findIndex(Boolean);
  return { top: first - STAMP_REACH, rows: rows.slice(first, rows.findLastIndex(Boolean) + 1) };
}
