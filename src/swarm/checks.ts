/** Checks of the swarm's arguments. A bad number would otherwise spoil the swarm silently, and much later. */

import { COLUMN_TYPES, type Schema } from '../engine/sim/table.ts';
import { BODY_SCHEMA, type BodyTable } from './kernel/bodies.ts';

/** Positions are stored as f32, and the square of any distance between them must still be finite. */
const MAX_MAGNITUDE = 1e18;

export function refuse(name: string, value: unknown, allowed: string): never {
  throw new RangeError(`${name} cannot be ${value}. It must be ${allowed}.`);
}

export function checkPoint(x: number, y: number): void {
  if (!(Math.abs(x) <= MAX_MAGNITUDE)) refuse('x', x, `a number within ±${MAX_MAGNITUDE.toExponential()}`);
  if (!(Math.abs(y) <= MAX_MAGNITUDE)) refuse('y', y, `a number within ±${MAX_MAGNITUDE.toExponential()}`);
}

export function checkBox(minX: number, minY: number, maxX: number, maxY: number): void {
  checkPoint(minX, minY);
  checkPoint(maxX, maxY);
  if (maxX < minX) refuse('maxX', maxX, `at least minX, which is ${minX}`);
  if (maxY < minY) refuse('maxY', maxY, `at least minY, which is ${minY}`);
}

/** The value is judged as the f32 that will be stored. */
export function checkPositive(name: string, value: number): void {
  if (!(Math.fround(value) > 0 && value <= MAX_MAGNITUDE)) refuse(name, value, 'a finite number above 0');
}

export function checkSize(name: string, value: number): void {
  if (!(value >= 0 && value <= MAX_MAGNITUDE)) refuse(name, value, 'a finite number of at least 0');
}

export function checkRow({ columns, length }: BodyTable, row: number): void {
  if (!(Number.isInteger(row) && row >= 0 && row < length))
    refuse('row', row, 'the row of a body in the swarm');
  if (Number.isNaN(columns.x[row])) throw new RangeError(`Row ${row} is already removed.`);
}

/** Ticks are stored in 32 bits. */
export function checkTick(name: string, tick: number): void {
  if (tick >>> 0 !== tick) refuse(name, tick, 'a whole number from 0 to 4294967295');
}

export function checkSchema(schema: Schema): void {
  for (const [name, type] of Object.entries(schema)) {
    if (name in BODY_SCHEMA) refuse("A column's name", name, `none of ${Object.keys(BODY_SCHEMA)}`);
    if (!COLUMN_TYPES.includes(type)) refuse(`The column ${name}`, type, 'a type such as Float32Array');
  }
}
