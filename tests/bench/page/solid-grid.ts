/**
 * A peer for solid bodies: typed arrays, a counting sort into a grid, and one scalar loop over the pairs.
 * Each body is pushed out of its neighbours, and shortens its own step as far as they block it.
 */

import { PLAYER } from '../../../src/games/crypt/rules/data.ts';

/** The share of its summed overlaps by which a body moves in a tick. A larger share makes the crowd shake. */
const PUSH_SHARE = 0.22;
/** A body stands still once the overlaps that oppose its heading add up to this many world units. */
const FULL_BLOCK = 1.5;

/** JavaScript computes in doubles, so Float64 columns save a conversion at each read and write. */
function createColumns(count) {
  const [x, y, radius, stepLength] = Array.from({ length: 4 }, () => new Float64Array(count));
  return { x, y, radius, stepLength, id: new Int32Array(count) };
}

/** Fits the grid around the bodies. A border of empty cells saves the pair loop from testing for edges. */
function fitGrid(grid, { x, y }) {
  let [left, top, right, bottom] = [x[0], y[0], x[0], y[0]];
  for (let row = 1; row < x.length; row++) {
    if (x[row] < left) left = x[row];
    if (x[row] > right) right = x[row];
    if (y[row] < top) top = y[row];
    if (y[row] > bottom) bottom = y[row];
  }
  grid.left = left;
  grid.top = top;
  grid.width = (((right - left) * grid.cellsPerUnit) | 0) + 3;
  grid.cellCount = grid.width * ((((bottom - top) * grid.cellsPerUnit) | 0) + 2);
  if (grid.starts.length < grid.cellCount + 2) grid.starts = new Int32Array(2 * grid.cellCount);
}

/** Leaves the first row of each cell in `starts[cell + 1]`, where `scatter` uses it as a cursor. */
function countCells({ left, top, width, cellCount, cellsPerUnit, starts, unsortedCell }, { x, y }) {
  starts.fill(0, 0, cellCount + 2);
  for (let row = 0; row < x.length; row++) {
    const cell = (((y[row] - top) * cellsPerUnit) | 0) * width + (((x[row] - left) * cellsPerUnit) | 0) + 1;
    unsortedCell[row] = cell;
    starts[cell + 2]++;
  }
  for (let index = 2, sum = 0; index < cellCount + 2; index++) {
    sum += starts[index];
    starts[index] = sum;
  }
}

/** Copies the bodies in the order of their cells. Afterward, `starts[cell]` is the cell's first row. */
function scatter({ starts, unsortedCell, sortedCell }, from, to, { headingX, headingY }) {
  const { x, y, radius, stepLength, id } = from;
  const { x: toX, y: toY, radius: toRadius, stepLength: toStepLength, id: toId } = to;
  for (let row = 0; row < x.length; row++) {
    const cell = unsortedCell[row];
    const place = starts[cell + 1]++;
    const atX = x[row];
    const atY = y[row];
    const inward = -1 / (Math.sqrt(atX * atX + atY * atY) + 1e-6);
    sortedCell[place] = cell;
    toX[place] = atX;
    toY[place] = atY;
    toRadius[place] = radius[row];
    toStepLength[place] = stepLength[row];
    toId[place] = id[row];
    headingX[place] = atX * inward;
    headingY[place] = atY * inward;
  }
}

/**
 * Visits each pair once, from its earlier row. A body's sums are complete at the end of its turn, and no
 * later turn reads its position, so the body moves in place.
 */
function separateAndMove({ width, starts, sortedCell }, { x, y, radius, stepLength }, scratch) {
  const { headingX, headingY, pushX, pushY, blocked, touching } = scratch;
  for (let row = 0; row < x.length; row++) {
    const cell = sortedCell[row];
    const atX = x[row];
    const atY = y[row];
    const ownRadius = radius[row];

    // The later neighbours are two runs: the rest of this cell with the next cell, and the three cells below.
    // Listing the touching rows without a branch avoids a misprediction for most contacts.
    let touchCount = 0;
    for (let other = row + 1, end = starts[cell + 2]; other < end; other++) {
      const dx = atX - x[other];
      const dy = atY - y[other];
      const reach = ownRadius + radius[other];
      touching[touchCount] = other;
      touchCount += +(dx * dx + dy * dy < reach * reach);
    }
    for (let other = starts[cell + width - 1], end = starts[cell + width + 2]; other < end; other++) {
      const dx = atX - x[other];
      const dy = atY - y[other];
      const reach = ownRadius + radius[other];
      touching[touchCount] = other;
      touchCount += +(dx * dx + dy * dy < reach * reach);
    }

    const towardX = headingX[row];
    const towardY = headingY[row];
    let sumX = pushX[row];
    let sumY = pushY[row];
    let block = blocked[row];
    for (let index = 0; index < touchCount; index++) {
      const other = touching[index];
      // The small offset parts two bodies that stand on one point.
      const dx = atX - x[other] + 1e-6;
      const dy = atY - y[other];
      const share = (ownRadius + radius[other]) / Math.sqrt(dx * dx + dy * dy) - 1;
      const overlapX = dx * share;
      const overlapY = dy * share;
      sumX += overlapX;
      sumY += overlapY;
      block += positivePart(-overlapX * towardX - overlapY * towardY);
      pushX[other] -= overlapX;
      pushY[other] -= overlapY;
      blocked[other] += positivePart(overlapX * headingX[other] + overlapY * headingY[other]);
    }

    const targetOverlap = positivePart(ownRadius + PLAYER.radius + atX * towardX + atY * towardY);
    const freedom = positivePart(1 - (block + targetOverlap) * (1 / FULL_BLOCK));
    const advance = stepLength[row] * freedom - targetOverlap * PUSH_SHARE;
    x[row] = atX + sumX * PUSH_SHARE + towardX * advance;
    y[row] = atY + sumY * PUSH_SHARE + towardY * advance;
    pushX[row] = 0;
    pushY[row] = 0;
    blocked[row] = 0;
  }
}

/** Equal to `Math.max(value, 0)`, which V8 compiles with branches. */
function positivePart(value) {
  return (value + Math.abs(value)) * 0.5;
}

export async function gridSolids(start) {
  const { count } = start;
  let bodies = createColumns(count);
  let spare = createColumns(count);
  for (const name of ['x', 'y', 'radius', 'stepLength']) bodies[name].set(start[name].subarray(0, count));
  for (let row = 0; row < count; row++) bodies.id[row] = row;

  const [headingX, headingY, pushX, pushY, blocked] = Array.from(
    { length: 5 },
    () => new Float64Array(count),
  );
  const scratch = { headingX, headingY, pushX, pushY, blocked, touching: new Int32Array(count) };
  const grid = {
    cellsPerUnit: 0.5 / bodies.radius.reduce((largest, radius) => Math.max(largest, radius)),
    left: 0,
    top: 0,
    width: 0,
    cellCount: 0,
    starts: new Int32Array(0),
    unsortedCell: new Int32Array(count),
    sortedCell: new Int32Array(count),
  };

  return {
    step() {
      fitGrid(grid, bodies);
      countCells(grid, bodies);
      scatter(grid, bodies, spare, scratch);
      // The bodies keep their sorted order, so the next sort reads and writes memory almost in sequence.
      [bodies, spare] = [spare, bodies];
      separateAndMove(grid, bodies, scratch);
    },
    /** The positions in birth order. A game would read the sorted columns, and know each body by its id. */
    positions() {
      const x = new Float32Array(count);
      const y = new Float32Array(count);
      for (let row = 0; row < count; row++) {
        x[bodies.id[row]] = bodies.x[row];
        y[bodies.id[row]] = bodies.y[row];
      }
      return { x, y };
    },
    dispose() {},
  };
}
