/** Checks of the swarm's arguments. A bad number would otherwise spoil the swarm silently, and much later. */

import { COLUMN_TYPES, type Schema } from '../engine/sim/table.ts';
import { BODY_SCHEMA, type BodyTable } from './kernel/bodies.ts';

/** Positions are stored as f32, and the square of any distance between them must still be finite. */
const MAX_MAGNITUDE = 1e18;

export function refuse(name: string, value: unknown, allowed: string): never {
  throw new RangeError(`${name} cannot be ${value}. It must be ${allowed}.`);
}

export function refuseDisposed(): never {
  throw new Error('The swarm has been disposed.');
}

function isInRange(value: number): boolean {
  return typeof value === 'number' && Math.abs(value) <= MAX_MAGNITUDE;
}

export function checkPoint(x: number, y: number, xName = 'x', yName = 'y'): void {
  if (!isInRange(x)) refuse(xName, x, 'a number within ±1e18');
  if (!isInRange(y)) refuse(yName, y, 'a number within ±1e18');
}

export function checkBox(minX: number, minY: number, maxX: number, maxY: number): void {
  checkPoint(minX, minY, 'minX', 'minY');
  checkPoint(maxX, maxY, 'maxX', 'maxY');
  if (maxX < minX) refuse('maxX', maxX, `at least minX, which is ${minX}`);
  if (maxY < minY) refuse('maxY', maxY, `at least minY, which is ${minY}`);
}

/** The value is judged as the f32 that will be stored. */
export function checkPositive(name: string, value: number): void {
  if (!(isInRange(value) && Math.fround(value) > 0)) refuse(name, value, 'a finite number above 0');
}

export function checkSize(name: string, value: number): void {
  if (!(isInRange(value) && value >= 0)) refuse(name, value, 'a finite number of at least 0');
}

export function checkRow({ columns, length }: BodyTable, row: number): void {
  if (!(Number.isInteger(row) && row >= 0 && row < length))
    refuse('row', row, 'the row of a body in the swarm');
  if (Number.isNaN(columns.x[row]))
    throw new RangeError(`Row ${row} is already removed. Check a row with isAlive.`);
}

/** Ticks are stored in 32 bits. */
export function checkTick(name: string, tick: number): void {
  if (tick >>> 0 !== tick) refuse(name, tick, 'a whole number from 0 to 4294967295');
}

export function checkSchema(schema: Schema): void {
  if (typeof schema !== 'object') refuse('columns', schema, 'an object such as { hp: Float32Array }');
  for (const [name, type] of Object.entries(schema)) {
    if (name in BODY_SCHEMA) refuse("A column's name", name, `none of ${Object.keys(BODY_SCHEMA)}`);
    if (!COLUMN_TYPES.includes(type)) refuse(`The column ${name}`, type, 'a type such as Float32Array');
    // The kit itself reads these columns.
    const pair = /^(heading|push)[XY]$/.exec(name)?.[1];
    if (pair && [`${pair}X`, `${pair}Y`].some((each) => schema[each] !== Float32Array))
      refuse("A column's name", name, `declared by ${pair.toUpperCase()}_COLUMNS`);
  }
}
