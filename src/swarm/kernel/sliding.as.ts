// The SIMD twin of sliding.ts. It does the same operations in the same order, on four rows at a time.

import { byteOf, serialColumn, xColumn, yColumn } from './bodies.as';
import { clamp, integersOf } from './lanes.as';
import {
  BELOW_AT,
  JITTER_FACTOR_X,
  JITTER_FACTOR_Y,
  JITTER_STEPS,
  NODE_AT,
  PUSHES_AT,
  RIGHT_AT,
  SAMPLE_SERIAL_AT,
  SAMPLE_X_AT,
  SAMPLE_Y_AT,
} from './memory';

const PUSH_BYTES: usize = 2 * sizeof<f32>();

let gridCornerX: f32 = 0;
let gridCornerY: f32 = 0;
let gridCellsPerUnit: f32 = 0;
let gridSide: u32 = 0;

export function setPushGrid(cornerX: f32, cornerY: f32, cellsPerUnit: f32, side: u32): void {
  gridCornerX = cornerX;
  gridCornerY = cornerY;
  gridCellsPerUnit = cellsPerUnit;
  gridSide = side;
}

export function locateSamples(start: u32, end: u32): void {
  const first = byteOf(start);
  locate(first + SAMPLE_X_AT, first + SAMPLE_Y_AT, first + SAMPLE_SERIAL_AT, end - start);
}

export function slide(start: u32, end: u32): void {
  const xs = xColumn + byteOf(start);
  const ys = yColumn + byteOf(start);
  locate(xs, ys, serialColumn + byteOf(start), end - start);

  const lineBytes = <usize>gridSide * PUSH_BYTES;
  for (let byte: usize = 0, last = byteOf(end - start); byte < last; byte += sizeof<v128>()) {
    const first = pushesBeside(byte, lineBytes);
    const second = pushesBeside(byte + 4, lineBytes);
    const third = pushesBeside(byte + 8, lineBytes);
    const fourth = pushesBeside(byte + 12, lineBytes);

    // Transposes the four vectors, so that each vector holds one of the four values for all four bodies.
    const earlyLeft = f32x4.shuffle(first, second, 0, 4, 1, 5);
    const lateLeft = f32x4.shuffle(third, fourth, 0, 4, 1, 5);
    const earlyRight = f32x4.shuffle(first, second, 2, 6, 3, 7);
    const lateRight = f32x4.shuffle(third, fourth, 2, 6, 3, 7);
    const leftX = f32x4.shuffle(earlyLeft, lateLeft, 0, 1, 4, 5);
    const leftY = f32x4.shuffle(earlyLeft, lateLeft, 2, 3, 6, 7);
    const rightX = f32x4.shuffle(earlyRight, lateRight, 0, 1, 4, 5);
    const rightY = f32x4.shuffle(earlyRight, lateRight, 2, 3, 6, 7);
    const right = v128.load(byte, RIGHT_AT);
    v128.store(xs + byte, f32x4.add(v128.load(xs + byte), blend(leftX, rightX, right)));
    v128.store(ys + byte, f32x4.add(v128.load(ys + byte), blend(leftY, rightY, right)));
  }
}

/** The three addresses are those of the first row to locate. */
function locate(xs: usize, ys: usize, serials: usize, rows: u32): void {
  const cornersX = f32x4.splat(gridCornerX);
  const cornersY = f32x4.splat(gridCornerY);
  const scales = f32x4.splat(gridCellsPerUnit);
  const sides = f32x4.splat(<f32>gridSide);
  const lastNodes = f32x4.splat(<f32>gridSide - 1);
  const factorsX = i32x4.splat(<i32>JITTER_FACTOR_X);
  const factorsY = i32x4.splat(<i32>JITTER_FACTOR_Y);
  const jitterScales = f32x4.splat(1 / <f32>JITTER_STEPS);
  for (let byte: usize = 0, last = byteOf(rows); byte < last; byte += sizeof<v128>()) {
    const serial = v128.load(serials + byte);
    const cellsX = f32x4.mul(f32x4.sub(v128.load(xs + byte), cornersX), scales);
    const cellsY = f32x4.mul(f32x4.sub(v128.load(ys + byte), cornersY), scales);
    const gridX = clamp(f32x4.add(cellsX, jitterOf(serial, factorsX, jitterScales)), lastNodes);
    const gridY = clamp(f32x4.add(cellsY, jitterOf(serial, factorsY, jitterScales)), lastNodes);
    const nodeX = f32x4.floor(gridX);
    const nodeY = f32x4.floor(gridY);
    v128.store(byte, integersOf(f32x4.add(f32x4.mul(nodeY, sides), nodeX)), NODE_AT);
    v128.store(byte, f32x4.sub(gridX, nodeX), RIGHT_AT);
    v128.store(byte, f32x4.sub(gridY, nodeY), BELOW_AT);
  }
}

/**
 * For one body, the x and y of the push on the left edge of the body's cell, and then the x and y on the
 * right edge. One load reads two neighbouring nodes.
 */
function pushesBeside(byte: usize, lineBytes: usize): v128 {
  const upper = <usize>load<u32>(byte, NODE_AT) * PUSH_BYTES;
  return blend(
    v128.load(upper, PUSHES_AT),
    v128.load(upper + lineBytes, PUSHES_AT),
    v128.load32_splat(byte, BELOW_AT),
  );
}

function jitterOf(serials: v128, factors: v128, scales: v128): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(i32x4.shr_s(i32x4.mul(serials, factors), 16)), scales);
}

function blend(from: v128, to: v128, share: v128): v128 {
  return f32x4.add(from, f32x4.mul(f32x4.sub(to, from), share));
}
