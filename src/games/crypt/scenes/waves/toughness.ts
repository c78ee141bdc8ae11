/**
 * Toughness says how many times its own HP it takes to kill any living enemy. Tougher newcomers would only
 * queue behind the old enemies of a solid crowd, so toughness follows the clock for all the living.
 */

import type { WaveTable } from './table.ts';

interface ToughnessPoint {
  readonly tick: number;
  readonly toughness: number;
  /** The lowest toughness from this point on. */
  readonly lowest: number;
}

const knownCurves = new WeakMap<WaveTable, readonly ToughnessPoint[]>();

/** Toughness starts at 1, runs in a straight line from each row to the next, and stays level after the last. */
export function toughnessAt(table: WaveTable, tick: number): number {
  const curve = curveOf(table);
  const index = curve.findLastIndex((point) => point.tick <= tick);
  const [from, to] = [curve[index], curve.at(index + 1)];
  if (!to) return from.toughness;
  return from.toughness + ((to.toughness - from.toughness) * (tick - from.tick)) / (to.tick - from.tick);
}

/** A surge is a rise in toughness that will pass. This is the share by which the toughness will fall again. */
export function surgeAt(table: WaveTable, tick: number): number {
  const lowest = curveOf(table).find((point) => point.tick > tick)?.lowest ?? Number.POSITIVE_INFINITY;
  return Math.max(0, 1 - lowest / toughnessAt(table, tick));
}

function curveOf(table: WaveTable): readonly ToughnessPoint[] {
  const known = knownCurves.get(table);
  if (known) return known;
  const given = table.flatMap(({ tick, toughness }) => (toughness ? { tick, toughness } : []));
  const curve = [{ tick: 0, toughness: 1 }, ...given].map((point) => ({ ...point, lowest: point.toughness }));
  for (let index = curve.length - 2; index >= 0; index--)
    curve[index].lowest = Math.min(curve[index].lowest, curve[index + 1].lowest);
  knownCurves.set(table, curve);
  return curve;
}
