/** Measures a swarm's density on a grid, and from its slopes the push at each place. */

import { BLOCK_ROWS } from '../../../swarm/kernel.ts';
import type { CryptWorld } from '../rules/world.ts';
import type { CrowdingKernel } from './crowding-kernel.ts';
import { type Grid, MAX_SIDE } from './crowding-scalar-kernel.ts';

type Enemies = CryptWorld['enemies'];

/** Below one enemy in this area there is no pressure. */
const REST_AREA = 300;
/** The spreading rate, in units² a tick for each √enemy, at which the middle settles at four times that density. */
const DIFFUSION_PER_ROOT = 5;
/** A finer grid would hold too few enemies a cell to give a steady slope. */
const MIN_CELL_SIZE = 40;
/** In units for each √enemy. It keeps the largest swarm at rest within the grid. */
const MIN_CELL_SIZE_PER_ROOT = 0.18;
/** An explicit step of diffusion is stable from about 2. At three times that, a noisy count no longer jolts anyone. */
const CELL_AREA_PER_DIFFUSION = 6;
/** Counting an even share of a large swarm gives the same field. */
const MAX_SAMPLES = 32_768;
/** Around the samples: room for their jitter, and for the outermost nodes, which push nothing. */
const MARGIN_CELLS = 4;

/** In multiples of the density at rest. The spare rows are for the neighbours of the last node. */
const density = new Float64Array((MAX_SIDE + 2) * MAX_SIDE);
const samples = {
  count: 0,
  x: new Float32Array(MAX_SAMPLES),
  y: new Float32Array(MAX_SAMPLES),
  serial: new Uint32Array(MAX_SAMPLES),
};

/** Fills the kernel's pushes, and returns where they lie. */
export function measurePushes(enemies: Enemies, kernel: CrowdingKernel): Grid {
  const root = Math.sqrt(enemies.count);
  const diffusion = DIFFUSION_PER_ROOT * root;
  const cellSize = Math.max(
    MIN_CELL_SIZE,
    Math.sqrt(CELL_AREA_PER_DIFFUSION * diffusion),
    MIN_CELL_SIZE_PER_ROOT * root,
  );
  takeSamples(enemies);
  const grid = gridAroundSamples(cellSize);
  const areaPerSample = (REST_AREA * enemies.count) / Math.max(1, samples.count);
  measureDensity(kernel, shifted(grid, -cellSize / 2), areaPerSample / (cellSize * cellSize));
  measureSlopes(grid, diffusion, kernel.pushes);
  return grid;
}

/** They go by serial and not by row, so that no outcome depends on where the table has gaps. */
function takeSamples({ table }: Enemies): void {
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
    if (row + step < length && serial[row + step] - serial[row] === step) row += step - 1;
  }
  samples.count = count;
}

/** It moves only with the swarm. On a grid that jumps enemies shiver, and on one that drifts they gather in a checkerboard. */
function gridAroundSamples(cellSize: number): Grid {
  const alongX = extentOf(samples.x, samples.count);
  const alongY = extentOf(samples.y, samples.count);
  const reachCells = Math.ceil(Math.max(alongX.reach, alongY.reach) / cellSize);
  const side = Math.min(MAX_SIDE, 2 * (reachCells + MARGIN_CELLS));
  return {
    cornerX: Math.fround(alongX.mean - (side / 2) * cellSize),
    cornerY: Math.fround(alongY.mean - (side / 2) * cellSize),
    cellsPerUnit: Math.fround(1 / cellSize),
    side,
  };
}

/** The mean, and how far from it the furthest value lies. */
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

function shifted(grid: Grid, units: number): Grid {
  return { ...grid, cornerX: Math.fround(grid.cornerX + units), cornerY: Math.fround(grid.cornerY + units) };
}

/** Each sample's weight is shared among the four nodes around it. */
function measureDensity(kernel: CrowdingKernel, grid: Grid, weight: number): void {
  const { side } = grid;
  density.fill(0, 0, (side + 2) * side);
  for (let start = 0; start < samples.count; start += BLOCK_ROWS) {
    const rows = Math.min(BLOCK_ROWS, samples.count - start);
    const { node, right, below } = kernel.locate(samples, start, start + rows, grid);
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
 * The push is the slope as a share of the density, so it stays within a cell however dense the crowd.
 * It is taken in the middle of each four nodes: across a node, it would grow clumps the size of a cell.
 */
function measureSlopes({ cellsPerUnit, side }: Grid, diffusion: number, pushes: Float32Array): void {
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
