/**
 * Toughness says how many times its own HP it takes to kill any living enemy. Tougher newcomers would only
 * queue behind the old enemies of a solid crowd, so toughness follows the clock for all the living.
 */

import type { WaveTable } from './table.ts';

interface ToughnessPoint {
  readonly tick: number;
  readonly toughness: number;
  /** The lowest toughness up to this point, and from this point on. */
  lowestBefore: number;
  lowestAfter: number;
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

/** A surge is a rise in toughness that will pass. This is the share of the toughness that came and will go. */
export function surgeAt(table: WaveTable, tick: number): number {
  const curve = curveOf(table);
  const next = curve.findIndex((point) => point.tick > tick);
  if (next < 0) return 0;
  const calm = Math.max(curve[next - 1].lowestBefore, curve[next].lowestAfter);
  return Math.max(0, 1 - calm / toughnessAt(table, tick));
}

function curveOf(table: WaveTable): readonly ToughnessPoint[] {
  const known = knownCurves.get(table);
  if (known) return known;
  const given = table.flatMap(({ tick, toughness }) => (toughness ? { tick, toughness } : []));
  const points = given[0]?.tick === 0 ? given : [{ tick: 0, toughness: 1 }, ...given];
  let lowest = Number.POSITIVE_INFINITY;
  const curve = points.map((point) => {
    lowest = Math.min(lowest, point.toughness);
    return { ...point, lowestBefore: lowest, lowestAfter: point.toughness };
  });
  for (let index = curve.length - 2; index >= 0; index--)
    curve[index].lowestAfter = Math.min(curve[index].toughness, curve[index + 1].lowestAfter);
  knownCurves.set(table, curve);
  return curve;
}
