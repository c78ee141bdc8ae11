/**
 * An experiment, and no rule of the game: enemies push each other apart like a gas.
 *
 * No enemy looks at another. Each is counted into a grid, and is then pushed down the slope of the
 * grid's density, so the time is linear in their number. Against the pull of the chase they settle
 * into a disc that is densest at the player, with the slower brutes floated to its rim.
 */

import { lengthOf } from '../../../engine/math/vector.ts';
import type { CryptWorld } from '../rules/world.ts';

/** Wide enough for the largest swarm at rest. Nothing beyond the grid is pushed. */
const SIDE = 224;
/** Below one enemy in this area there is no pressure. */
const REST_AREA = 300;
/** The spreading rate, in units² a tick for each √enemy, at which the middle settles at four times that density. */
const DIFFUSION_PER_ROOT = 5;
/** A finer grid would hold too few enemies a cell to give a steady slope. */
const MIN_CELL_SIZE = 40;
/** On the player, in steps. Above 1, it keeps a small clearing open there. */
const CLEARING_PUSH = 1.5;
/** Counting an even share of a large swarm gives the same field. */
const MAX_COUNTED = 200_000;

const density = new Float32Array(SIDE * SIDE);
/** x and y, side by side, for the middle of the cell to the lower right of each node. */
const push = new Float32Array(SIDE * SIDE * 2);

/** Grid coordinates are `(position - corner) × cellsPerUnit`. */
interface Grid {
  readonly cornerX: number;
  readonly cornerY: number;
  readonly cellSize: number;
}

export function pushApart(world: CryptWorld): void {
  const { count } = world.enemies;
  if (count < 2) return;
  const diffusion = DIFFUSION_PER_ROOT * Math.sqrt(count);
  // An explicit step of diffusion is stable only on cells at least about this large.
  const cellSize = Math.max(MIN_CELL_SIZE, Math.sqrt(2 * diffusion));
  const rowStep = Math.ceil(count / MAX_COUNTED);
  const grid = gridAroundSwarm(world, cellSize, rowStep);
  measureDensity(world, grid, rowStep);
  measureSlopes(cellSize, diffusion);
  slideDownSlopes(world, grid);
}

/**
 * Each enemy meets the grid a little to one side of itself, by up to half a cell that follows from
 * its serial. That parts enemies that lie on one point.
 */
function jitterX(serial: number): number {
  return (Math.imul(serial, 0xc13fa9a9) >> 16) / 0x1_0000;
}

function jitterY(serial: number): number {
  return (Math.imul(serial, 0x91e10da5) >> 16) / 0x1_0000;
}

/** Leaves the outermost nodes out, as a slope needs a neighbour on each side. NaN is not inside. */
function isInside(gridX: number, gridY: number): boolean {
  return gridX >= 1 && gridX < SIDE - 2 && gridY >= 1 && gridY < SIDE - 2;
}

/** Shifted by a different part of a cell on every tick, or enemies would gather in stripes along its lines. */
function gridAroundSwarm({ enemies, tick }: CryptWorld, cellSize: number, rowStep: number): Grid {
  const { x, y } = enemies.table.columns;
  let sumX = 0;
  let sumY = 0;
  let counted = 0;
  for (let row = 0, end = enemies.table.length; row < end; row += rowStep) {
    if (Number.isNaN(x[row])) continue;
    sumX += x[row];
    sumY += y[row];
    counted++;
  }
  const cornerOf = (sum: number, shift: number) => sum / counted + (shift - SIDE / 2) * cellSize;
  return { cornerX: cornerOf(sumX, jitterX(tick)), cornerY: cornerOf(sumY, jitterY(tick)), cellSize };
}

/** In multiples of the density at rest. Each enemy is shared among the four nodes around it. */
function measureDensity(
  { enemies }: CryptWorld,
  { cornerX, cornerY, cellSize }: Grid,
  rowStep: number,
): void {
  const { x, y, serial } = enemies.table.columns;
  const cellsPerUnit = 1 / cellSize;
  const weight = rowStep * REST_AREA * cellsPerUnit * cellsPerUnit;
  density.fill(0);
  for (let row = 0, end = enemies.table.length; row < end; row += rowStep) {
    const gridX = (x[row] - cornerX) * cellsPerUnit + jitterX(serial[row]);
    const gridY = (y[row] - cornerY) * cellsPerUnit + jitterY(serial[row]);
    if (!isInside(gridX, gridY)) continue;
    const node = (gridY | 0) * SIDE + (gridX | 0);
    const right = gridX - (gridX | 0);
    const below = (gridY - (gridY | 0)) * weight;
    density[node] += (1 - right) * (weight - below);
    density[node + 1] += right * (weight - below);
    density[node + SIDE] += (1 - right) * below;
    density[node + SIDE + 1] += right * below;
  }
}

/**
 * The push is the slope as a share of the density, so it stays within a cell however dense the crowd.
 * It is taken in the middle of each four nodes: across a node, it would grow clumps the size of a cell.
 */
function measureSlopes(cellSize: number, diffusion: number): void {
  for (let node = 0; node < SIDE * (SIDE - 1) - 1; node++) {
    const upperLeft = Math.max(1, density[node]);
    const upperRight = Math.max(1, density[node + 1]);
    const lowerLeft = Math.max(1, density[node + SIDE]);
    const lowerRight = Math.max(1, density[node + SIDE + 1]);
    const strength = (2 * diffusion) / cellSize / (upperLeft + upperRight + lowerLeft + lowerRight);
    push[2 * node] = strength * (upperLeft + lowerLeft - upperRight - lowerRight);
    push[2 * node + 1] = strength * (upperLeft + upperRight - lowerLeft - lowerRight);
  }
}

function slideDownSlopes({ enemies, player }: CryptWorld, { cornerX, cornerY, cellSize }: Grid): void {
  const { x, y, serial, stepLength } = enemies.table.columns;
  const cellsPerUnit = 1 / cellSize;
  const playerX = player.x - enemies.originX;
  const playerY = player.y - enemies.originY;
  const clearingRadius = 2 * cellSize;
  for (let row = 0, end = enemies.table.length; row < end; row++) {
    const shiftX = jitterX(serial[row]);
    const shiftY = jitterY(serial[row]);
    const gridX = (x[row] - cornerX) * cellsPerUnit + shiftX - 0.5;
    const gridY = (y[row] - cornerY) * cellsPerUnit + shiftY - 0.5;
    if (!isInside(gridX, gridY)) continue;
    const at = 2 * ((gridY | 0) * SIDE + (gridX | 0));
    const right = gridX - (gridX | 0);
    const below = gridY - (gridY | 0);
    let moveX = blend(at, right, below);
    let moveY = blend(at + 1, right, below);

    // The chase draws everyone to one point, which no grid can resolve, so near it an outward push cancels the chase.
    const awayX = x[row] - playerX + shiftX;
    const awayY = y[row] - playerY + shiftY;
    if (awayX * awayX + awayY * awayY < clearingRadius * clearingRadius) {
      const distance = Math.max(lengthOf(awayX, awayY), Number.EPSILON);
      const outwardShare = (CLEARING_PUSH * stepLength[row] * (1 - distance / clearingRadius)) / distance;
      moveX += awayX * outwardShare;
      moveY += awayY * outwardShare;
    }
    x[row] += moveX;
    y[row] += moveY;
  }
}

function blend(at: number, right: number, below: number): number {
  const upper = push[at] + (push[at + 2] - push[at]) * right;
  const lower = push[at + 2 * SIDE] + (push[at + 2 * SIDE + 2] - push[at + 2 * SIDE]) * right;
  return upper + (lower - upper) * below;
}
