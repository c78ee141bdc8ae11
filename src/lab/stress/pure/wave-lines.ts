/** What a wave table spawns over a stretch of the game's clock, in a form that can be charted. */

import { secondsIn } from '../../../engine/sim/time.ts';
import type { Wave, WaveTable } from '../../../games/crypt/scenes/waves/table.ts';

/** Seconds on the game's clock, and an amount. */
type Point = readonly [number, number];

/** A repeat could have a burst in every tick. Beyond this many, its bursts are thinned evenly. */
const MAX_BURSTS_OF_A_ROW = 200;

/** Each enemy's spawns a second as a line of steps. The usual mix has the name "mix". */
export function rateSteps(table: WaveTable, from: number, to: number): { name: string; points: Point[] }[] {
  const rows = table.filter(({ tick, rate }) => rate !== undefined && secondsIn(tick) < to);
  return [...new Set(rows.map(({ enemy }) => enemy))].map((enemy) => {
    const own = rows.filter((row) => row.enemy === enemy);
    const points = own.flatMap(({ tick, rate = 0 }, index): Point[] => {
      const [start, end] = [
        Math.max(from, secondsIn(tick)),
        own[index + 1] ? secondsIn(own[index + 1].tick) : to,
      ];
      return end > start
        ? [
            [start, rate],
            [end, rate],
          ]
        : [];
    });
    return { name: enemy ?? 'mix', points };
  });
}

/** The time and the count of each burst, with the repeats. */
export function burstsOf(table: WaveTable, from: number, to: number): Point[] {
  return table.flatMap((wave, index) => {
    const count = wave.burst?.count;
    if (!count) return [];
    const next = table.find(
      (later, at) => at > index && later.enemy === wave.enemy && later.every !== undefined,
    );
    return timesOf(wave, from, Math.min(to, next && wave.every ? secondsIn(next.tick) : to)).map(
      (time): Point => [time, count],
    );
  });
}

function timesOf({ tick, every }: Wave, from: number, to: number): number[] {
  const start = secondsIn(tick);
  if (!every) return start >= from && start < to ? [start] : [];
  const first = Math.max(0, Math.ceil((from - start) / every));
  const count = Math.max(0, Math.ceil((to - start) / every) - first);
  const stride = Math.max(1, Math.ceil(count / MAX_BURSTS_OF_A_ROW));
  return Array.from(
    { length: Math.ceil(count / stride) },
    (_, index) => start + (first + index * stride) * every,
  );
}
