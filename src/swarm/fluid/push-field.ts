/**
 * Measures a swarm's density on a grid, and works out crowding's push at each node from the density's slope.
 */

import type { BodyTable } from '../kernel/bodies.ts';
import type { Kernel } from '../kernel/kernel.ts';
import { BLOCK_ROWS, MAX_GRID_NODES, MAX_GRID_SIDE, MAX_SAMPLES } from '../kernel/memory.ts';
import type { Points, PushGrid } from '../kernel/sliding.ts';
import type { FluidScale } from './scale.ts';

/** The density at rest is one body in this many square units. A thinner crowd has no pressure. */
const REST_AREA = 300;
/**
 * The rate of spreading, in square units a tick, is this number times the square root of the body count. At
 * that rate the middle of a crowd settles at four times the density at rest.
 */
const DIFFUSION_PER_ROOT = 5;
/** A finer grid would hold too few bodies in a cell to give a steady slope. */
const MIN_CELL_SIZE = 40;
/** A cell's side grows with the square root of the body count, so that a settled swarm fits the grid. */
const MIN_CELL_SIZE_PER_ROOT = 0.18;
/**
 * A cell's area is at least this many times the rate of spreading. A factor of 2 would be stable, but a noisy
 * count would jolt the bodies.
 */
const CELL_AREA_PER_DIFFUSION = 6;
/** The grid reaches this far beyond the samples, to hold their jitter and the border's nodes. */
const MARGIN_CELLS = 4;

/** The density at each node, in multiples of the density at rest. */
const density = new Float64Array(MAX_GRID_NODES);

/** Fills `kernel.pushes`, and returns the grid on which the pushes lie. */
export function measurePushes(table: BodyTable, kernel: Kernel, { size, speed }: FluidScale): PushGrid {
  const root = Math.sqrt(table.count);
  const diffusion = DIFFUSION_PER_ROOT * root * size * speed;
  const cellSize = Math.max(
    MIN_CELL_SIZE * size,
    Math.sqrt(CELL_AREA_PER_DIFFUSION * diffusion),
    MIN_CELL_SIZE_PER_ROOT * root * size,
  );
  const sampleCount = takeSamples(table, kernel.samples);
  const grid = gridAround(kernel.samples, sampleCount, cellSize);
  const areaPerSample = (REST_AREA * size * size * table.count) / Math.max(1, sampleCount);
  measureDensity(kernel, sampleCount, shifted(grid, -cellSize / 2), areaPerSample / (cellSize * cellSize));
  measureSlopes(grid, diffusion, kernel.pushes);
  return grid;
}

/**
 * Copies an even share of the bodies, and returns how many it copied. Bodies are chosen by serial instead of
 * by row, so that no outcome depends on where the table has gaps.
 */
function takeSamples(table: BodyTable, samples: Points): number {
  const { x, y, serial } = table.columns;
  const { length } = table;
  let step = 1;
  while (table.count > step * MAX_SAMPLES) step *= 2;
  let count = 0;
  for (let row = 0; row < length && count < MAX_SAMPLES; row++) {
    if ((serial[row] & (step - 1)) !== 0 || Number.isNaN(x[row])) continue;
    samples.x[count] = x[row];
    samples.y[count] = y[row];
    samples.serial[count++] = serial[row];
    // If no serial is missing up to the next sample, the rows in between need not be read.
    if (row + step < length && serial[row + step] - serial[row] === step) row += step - 1;
  }
  return count;
}

/**
 * The grid is centred on the samples' mean, so the grid moves only as the swarm does. Bodies would shiver on
 * a grid that jumped, and would gather in a checkerboard on a grid that drifted.
 */
function gridAround(samples: Points, count: number, cellSize: number): PushGrid {
  const alongX = extentOf(samples.x, count);
  const alongY = extentOf(samples.y, count);
  const reachCells = Math.ceil(Math.max(alongX.reach, alongY.reach) / cellSize);
  const side = Math.min(MAX_GRID_SIDE, 2 * (reachCells + MARGIN_CELLS));
  return {
    cornerX: Math.fround(alongX.mean - (side / 2) * cellSize),
    cornerY: Math.fround(alongY.mean - (side / 2) * cellSize),
    cellsPerUnit: Math.fround(1 / cellSize),
    side,
  };
}

/** The mean of the values, and the distance from the mean to the furthest value. */
function extentOf(values: Float32Array, count: number): { mean: number; reach: number } {
  let sum = 0;
  let least = Number.POSITIVE_INFINITY;
  let most = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < count; index++) {
    const value = values[index];
    sum += value;
    if (value < least) least = value;
    if (value > most) most = value;
  }
  const mean = sum / Math.max(1, count);
  return { mean, reach: Math.max(0, mean - least, most - mean) };
}

function shifted(grid: PushGrid, units: number): PushGrid {
  return { ...grid, cornerX: Math.fround(grid.cornerX + units), cornerY: Math.fround(grid.cornerY + units) };
}

/** Each sample's weight is shared among the four nodes around it. */
function measureDensity(kernel: Kernel, sampleCount: number, grid: PushGrid, weight: number): void {
  const { side } = grid;
  density.fill(0, 0, (side + 2) * side);
  for (let start = 0; start < sampleCount; start += BLOCK_ROWS) {
    const rows = Math.min(BLOCK_ROWS, sampleCount - start);
    const { node, right, below } = kernel.locateSamples(start, start + rows, grid);
    for (let index = 0; index < rows; index++) {
      const upper = node[index];
      const lowerWeight = below[index] * weight;
      const upperWeight = weight - lowerWeight;
      const toRight = right[index];
      density[upper] += (1 - toRight) * upperWeight;
      density[upper + 1] += toRight * upperWeight;
      density[upper + side] += (1 - toRight) * lowerWeight;
      density[upper + side + 1] += toRight * lowerWeight;
    }
  }
}

/**
 * The push is the slope as a share of the density, so a push stays shorter than a cell in any crowd. The
 * slope is taken between adjacent nodes. A slope that skipped a node would let clumps grow on that node.
 */
function measureSlopes({ cellsPerUnit, side }: PushGrid, diffusion: number, pushes: Float32Array): void {
  pushes.fill(0, 0, 2 * (side + 2) * side);
  for (let row = 1; row < side - 2; row++) {
    for (let node = row * side + 1, end = (row + 1) * side - 2; node < end; node++) {
      const upperLeft = Math.max(1, density[node]);
      const upperRight = Math.max(1, density[node + 1]);
      const lowerLeft = Math.max(1, density[node + side]);
      const lowerRight = Math.max(1, density[node + side + 1]);
      const strength = (2 * diffusion * cellsPerUnit) / (upperLeft + upperRight + lowerLeft + lowerRight);
      pushes[2 * node] = strength * (upperLeft + lowerLeft - upperRight - lowerRight);
      pushes[2 * node + 1] = strength * (upperLeft + upperRight - lowerLeft - lowerRight);
    }
  }
}
