/**
 * The area that a kind of sprite covers, and the area that it may draw on. A stamp is such an area in
 * coverage cells.
 */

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
  readonly opaqueRadius: number;
  /** Together these boxes hold everything that the sprite ever draws. */
  readonly bounds: readonly RoundedBox[];
}

/**
 * The cells around a sprite's cell. From the row `top` down, each row reaches its half width to either side.
 * A row with a negative half width is empty.
 */
export interface Stamp {
  readonly top: number;
  readonly halfWidths: readonly number[];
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
export function opaqueStamp(silhouette: Silhouette, resolution: Resolution): Stamp {
  const radius = silhouette.opaqueRadius - EDGE_PIXELS * resolution.pixel;
  return stampOf(silhouette, resolution, (y, slack) => halfChord(radius, Math.abs(y) + slack) - slack);
}

/** The cells that a sprite may draw on from anywhere in its own cell. */
export function boundsStamp(silhouette: Silhouette, resolution: Resolution): Stamp {
  return stampOf(silhouette, resolution, (y, slack) =>
    Math.max(
      ...silhouette.bounds.map((box) => {
        const beyondY = Math.max(0, Math.abs(y - box.y) - slack - box.halfHeight);
        return halfChord(box.rounding + EDGE_PIXELS * resolution.pixel, beyondY) + box.halfWidth + slack;
      }),
    ),
  );
}

/** Half of a circle's width at a distance from its centre, or minus infinity beyond the circle. */
function halfChord(radius: number, distance: number): number {
  return distance < radius ? Math.sqrt(radius * radius - distance * distance) : Number.NEGATIVE_INFINITY;
}

/**
 * `halfWidthAt` is given a row's offset from the sprite's own cell, and returns the furthest offset of a cell
 * that belongs in the row. The distance from the sprite to a pixel in a cell may differ from the cell's
 * offset by up to `slack`, on either axis.
 */
function stampOf(
  silhouette: Silhouette,
  { cell, pixel }: Resolution,
  halfWidthAt: (y: number, slack: number) => number,
): Stamp {
  const reach = Math.ceil(reachOf([extentOf(silhouette)]) / cell) + 1;
  const rows = Array.from({ length: 2 * reach + 1 }, (_, index) =>
    Math.floor(halfWidthAt((index - reach) * cell, cell - pixel / 2) / cell),
  );
  const isUsed = (halfWidth: number) => halfWidth >= 0;
  const first = rows.findIndex(isUsed);
  return { top: first - reach, halfWidths: rows.slice(first, rows.findLastIndex(isUsed) + 1) };
}
