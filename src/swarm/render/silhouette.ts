/** What a kind of sprite covers and what it may draw on, and both as stamps of coverage cells. */

/** Centred on the sprite from left to right. With no width or height it is a disc. */
export interface RoundedBox {
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly rounding: number;
}

/** In world units around a sprite's position. */
export interface Silhouette {
  /** Always opaque. */
  readonly solidRadius: number;
  /** Together they hold all that the sprite ever draws. */
  readonly bounds: readonly RoundedBox[];
}

/** Cells around that of a sprite's position: a word for each row, whose bit 0 is STAMP_REACH to the left. */
export interface Stamp {
  readonly top: number;
  readonly rows: readonly number[];
}

/** Both in world units. */
export interface Resolution {
  readonly cell: number;
  readonly pixel: number;
}

/** How many cells a stamp may reach from its position. */
export const STAMP_REACH = 15;
/**
 * A shader may smooth an edge over half a pixel outward, and over 0.55 inward on a sprite that is large enough to hide a cell.
 * The rest is for the rasteriser's rounding.
 */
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

/** The longest way that any of them extends. */
export function reachOf(extents: readonly Extent[]): number {
  return Math.max(...extents.map(({ side, up, down }) => Math.max(side, up, down)));
}

/** The cells that a sprite hides wherever in its own cell it lies. None, if it is too small. */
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
 * `holds` is given a cell's offset from the sprite's own, and how far from that offset any of its
 * pixels' centres may be from the sprite, on either axis.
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
