/** The columns that every swarm has, which are the columns that the kernel works on. */

import type { Columns } from '../../engine/sim/table.ts';

export const BODY_SCHEMA = {
  /** A position is relative to the swarm's origin. A removed row has NaN, which fails every comparison. */
  x: Float32Array,
  y: Float32Array,
  /** The distance that the body moves in one tick. */
  stepLength: Float32Array,
  /** The low 32 bits of the body's id, which is the number of bodies that were born before it. */
  serial: Uint32Array,
  /** The first tick on which the body may touch the target again. */
  readyTick: Uint32Array,
  radius: Float32Array,
  /** The id's high bits. */
  era: Uint8Array,
};

export type BodySchema = typeof BODY_SCHEMA;
export type Bodies = Columns<BodySchema>;

/** What the kit needs of a swarm's table, whatever other columns a game has added. */
export interface BodyTable {
  readonly columns: Bodies;
  /** The number of rows, including the removed rows. */
  readonly length: number;
  /** The number of living bodies. */
  readonly count: number;
}

export interface SizedBodies {
  readonly table: BodyTable;
  /** No body has a larger radius. */
  readonly largestRadius: number;
}

/** Tells a SIMD module where the columns are. bodies.as.ts takes the addresses. */
export function sendColumns(simd: { setColumns(...addresses: number[]): void }, bodies: Bodies): void {
  const { x, y, stepLength, serial, readyTick, radius } = bodies;
  simd.setColumns(...[x, y, stepLength, serial, readyTick, radius].map(({ byteOffset }) => byteOffset));
}
