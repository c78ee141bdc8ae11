// AssemblyScript, compiled by the build. Four rows at a time, with the same operations in the same
// order as crowding-scalar-kernel.ts, which explains them. The pushes lie at address 0, and one block's columns at `block`.

import { integersOf } from '../../../swarm/lanes.as';

/** As in swarm/kernel.ts. It is a constant so that each column is a fixed offset in a load. */
const BLOCK_ROWS: usize = 4096;
const COLUMN_BYTES: usize = BLOCK_ROWS * sizeof<f32>();
const X: usize = 0;
const Y: usize = COLUMN_BYTES;
const SERIAL: usize = 2 * COLUMN_BYTES;
const NODE: usize = 3 * COLUMN_BYTES;
const RIGHT: usize = 4 * COLUMN_BYTES;
const BELOW: usize = 5 * COLUMN_BYTES;
const PUSH_BYTES: usize = 2 * sizeof<f32>();

export function locate(
  block: usize,
  rows: usize,
  cornerX: f32,
  cornerY: f32,
  cellsPerUnit: f32,
  side: f32,
  jitterFactorX: i32,
  jitterFactorY: i32,
  jitterScale: f32,
): void {
  const cornersX = f32x4.splat(cornerX);
  const cornersY = f32x4.splat(cornerY);
  const scales = f32x4.splat(cellsPerUnit);
  const sides = f32x4.splat(side);
  const lastNodes = f32x4.splat(side - 1);
  const factorsX = i32x4.splat(jitterFactorX);
  const factorsY = i32x4.splat(jitterFactorY);
  const jitterScales = f32x4.splat(jitterScale);
  for (let at = block, last = block + rows * sizeof<f32>(); at < last; at += sizeof<v128>()) {
    const serials = v128.load(at, SERIAL);
    const cellsX = f32x4.mul(f32x4.sub(v128.load(at, X), cornersX), scales);
    const cellsY = f32x4.mul(f32x4.sub(v128.load(at, Y), cornersY), scales);
    const gridX = clamp(f32x4.add(cellsX, jitterOf(serials, factorsX, jitterScales)), lastNodes);
    const gridY = clamp(f32x4.add(cellsY, jitterOf(serials, factorsY, jitterScales)), lastNodes);
    const nodeX = f32x4.floor(gridX);
    const nodeY = f32x4.floor(gridY);
    v128.store(at, integersOf(f32x4.add(f32x4.mul(nodeY, sides), nodeX)), NODE);
    v128.store(at, f32x4.sub(gridX, nodeX), RIGHT);
    v128.store(at, f32x4.sub(gridY, nodeY), BELOW);
  }
}

export function slide(block: usize, rows: usize, side: usize): void {
  const lineBytes = side * PUSH_BYTES;
  for (let at = block, last = block + rows * sizeof<f32>(); at < last; at += sizeof<v128>()) {
    const first = pushesBeside(at, lineBytes);
    const second = pushesBeside(at + 4, lineBytes);
    const third = pushesBeside(at + 8, lineBytes);
    const fourth = pushesBeside(at + 12, lineBytes);

    // Transposed, so that each vector holds one of the four values for all four enemies.
    const earlyLeft = f32x4.shuffle(first, second, 0, 4, 1, 5);
    const lateLeft = f32x4.shuffle(third, fourth, 0, 4, 1, 5);
    const earlyRight = f32x4.shuffle(first, second, 2, 6, 3, 7);
    const lateRight = f32x4.shuffle(third, fourth, 2, 6, 3, 7);
    const leftX = f32x4.shuffle(earlyLeft, lateLeft, 0, 1, 4, 5);
    const leftY = f32x4.shuffle(earlyLeft, lateLeft, 2, 3, 6, 7);
    const rightX = f32x4.shuffle(earlyRight, lateRight, 0, 1, 4, 5);
    const rightY = f32x4.shuffle(earlyRight, lateRight, 2, 3, 6, 7);
    const right = v128.load(at, RIGHT);
    v128.store(at, f32x4.add(v128.load(at, X), blend(leftX, rightX, right)), X);
    v128.store(at, f32x4.add(v128.load(at, Y), blend(leftY, rightY, right)), Y);
  }
}

/** For one enemy: the push on its cell's left edge, x and y, then on its right. One load holds two nodes. */
function pushesBeside(at: usize, lineBytes: usize): v128 {
  const upper = <usize>load<u32>(at, NODE) * PUSH_BYTES;
  return blend(v128.load(upper), v128.load(upper + lineBytes), v128.load32_splat(at, BELOW));
}

function jitterOf(serials: v128, factors: v128, scales: v128): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(i32x4.shr_s(i32x4.mul(serials, factors), 16)), scales);
}

function clamp(places: v128, lastNodes: v128): v128 {
  return f32x4.pmin(f32x4.pmax(f32x4.splat(0), places), lastNodes);
}

function blend(from: v128, to: v128, share: v128): v128 {
  return f32x4.add(from, f32x4.mul(f32x4.sub(to, from), share));
}
