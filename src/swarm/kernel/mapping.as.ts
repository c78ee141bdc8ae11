// The SIMD twin of mapping.ts. It replaces the map at RESULT_AT, whereas the reference adds to a map.
//
// Each body first sets a whole byte, and the bytes are then packed into bits. Setting a bit directly would make
// each body of a clump wait for the body before it, because they all change the same word.

import { byteOf, xColumn, yColumn } from './bodies.as';
import { clamp, integersOf } from './lanes.as';
import { MAP_BYTES_AT, MAP_SIDE, RESULT_AT } from './memory';

export function mapBodies(
  start: u32,
  end: u32,
  left: f32,
  top: f32,
  columnsPerUnit: f32,
  linesPerUnit: f32,
): void {
  const xs = xColumn;
  const ys = yColumn;
  const lefts = f32x4.splat(left);
  const tops = f32x4.splat(top);
  const scalesX = f32x4.splat(columnsPerUnit);
  const scalesY = f32x4.splat(linesPerUnit);
  const sides = f32x4.splat(<f32>MAP_SIDE);
  const lastCells = f32x4.splat(<f32>MAP_SIDE - 1);
  memory.fill(MAP_BYTES_AT, 0, MAP_SIDE * MAP_SIDE);
  for (let byte = byteOf(start), last = byteOf(end); byte < last; byte += sizeof<v128>()) {
    const column = f32x4.floor(clamp(f32x4.mul(f32x4.sub(v128.load(xs + byte), lefts), scalesX), lastCells));
    const line = f32x4.floor(clamp(f32x4.mul(f32x4.sub(v128.load(ys + byte), tops), scalesY), lastCells));
    const cells = integersOf(f32x4.add(f32x4.mul(line, sides), column));
    store<i8>(i32x4.extract_lane(cells, 0), -1, MAP_BYTES_AT);
    store<i8>(i32x4.extract_lane(cells, 1), -1, MAP_BYTES_AT);
    store<i8>(i32x4.extract_lane(cells, 2), -1, MAP_BYTES_AT);
    store<i8>(i32x4.extract_lane(cells, 3), -1, MAP_BYTES_AT);
  }
  for (let cell: usize = 0; cell < <usize>(MAP_SIDE * MAP_SIDE); cell += sizeof<v128>())
    store<u16>(cell / 8, i8x16.bitmask(v128.load(cell, MAP_BYTES_AT)), RESULT_AT);
}
