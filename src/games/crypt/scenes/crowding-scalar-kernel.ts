/**
 * Crowding's passes over every enemy, in plain TypeScript: the reference for crowding-kernel.as.ts, and its
 * fallback. Rounding after every operation is what makes them equal to f32 hardware.
 */

export interface Bodies {
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly serial: Uint32Array;
}

/** A place on the grid is `(position - corner) × cellsPerUnit`. All three are f32 values. */
export interface Grid {
  readonly cornerX: number;
  readonly cornerY: number;
  readonly cellsPerUnit: number;
  /** In nodes. Those on the border push nothing, and whatever lies beyond them is treated as lying on them. */
  readonly side: number;
}

/** Where each row of a block lies: after which node, and what share of a cell to its right and below it. */
export interface Places {
  readonly node: Uint32Array;
  readonly right: Float32Array;
  readonly below: Float32Array;
}

export const MAX_SIDE = 192;
/** Each node's x and y, side by side. The spare rows are for the neighbours of the last node. */
export const PUSH_FLOATS = 2 * (MAX_SIDE + 2) * MAX_SIDE;

/** The fractions of the plastic number's R2 sequence, which spreads consecutive serials evenly over a square. */
export const JITTER = { factorX: 0xc13fa9a9, factorY: 0x91e10da5, scale: 1 / 0x1_0000 } as const;

/**
 * Each enemy meets the grid a little to one side of itself, by up to half a cell that follows from
 * its serial. That parts enemies that lie on one point.
 */
export function jitterX(serial: number): number {
  return (Math.imul(serial, JITTER.factorX) >> 16) * JITTER.scale;
}

export function jitterY(serial: number): number {
  return (Math.imul(serial, JITTER.factorY) >> 16) * JITTER.scale;
}

export function locate(
  { x, y, serial }: Bodies,
  start: number,
  end: number,
  grid: Grid,
  places: Places,
): void {
  for (let row = start, index = 0; row < end; row++, index++) {
    const gridX = placeOf(x[row], grid.cornerX, jitterX(serial[row]), grid);
    const gridY = placeOf(y[row], grid.cornerY, jitterY(serial[row]), grid);
    places.node[index] = (gridY | 0) * grid.side + (gridX | 0);
    places.right[index] = gridX - (gridX | 0);
    places.below[index] = gridY - (gridY | 0);
  }
}

/** Moves rows that were just located by the push at their places. */
export function slide(
  { x, y }: Bodies,
  start: number,
  end: number,
  side: number,
  { node, right, below }: Places,
  pushes: Float32Array,
): void {
  const pushAt = (upper: number, index: number) => {
    const lower = upper + 2 * side;
    const onLeft = blend(pushes[upper], pushes[lower], below[index]);
    return blend(onLeft, blend(pushes[upper + 2], pushes[lower + 2], below[index]), right[index]);
  };
  for (let row = start, index = 0; row < end; row++, index++) {
    x[row] += pushAt(2 * node[index], index);
    y[row] += pushAt(2 * node[index] + 1, index);
  }
}

/** A removed row's NaN gives 0. */
function placeOf(position: number, corner: number, jitter: number, { cellsPerUnit, side }: Grid): number {
  const place = Math.fround(Math.fround(Math.fround(position - corner) * cellsPerUnit) + jitter);
  return place > 0 ? Math.min(place, side - 1) : 0;
}

function blend(from: number, to: number, share: number): number {
  return Math.fround(from + Math.fround(Math.fround(to - from) * share));
}
