/** Records a run's figures over time. The number of samples is bounded, so a long run has wider gaps. */

import { secondsIn, TICKS_PER_SECOND } from '../../../engine/sim/time.ts';
import type { SceneWorld } from '../../../games/crypt/scenes/world.ts';
import { BLOCK_ROWS } from '../../../swarm/kernel/memory.ts';

/**
 * Columns of equal length. A rate or a time is the mean since the sample before, so it is null in the first
 * sample.
 */
export interface Series {
  /** The time since the scene began. */
  readonly seconds: readonly number[];
  readonly hp: readonly number[];
  readonly enemies: readonly number[];
  readonly enemiesInView: readonly number[];
  readonly spawnsPerSecond: readonly (number | null)[];
  readonly killsPerSecond: readonly (number | null)[];
  readonly level: readonly number[];
  readonly tickMs: readonly (number | null)[];
}

/** Counts are running totals, so dropping a sample leaves the rates around it correct. */
type Sample = ReturnType<typeof sampleOf>;

export const MAX_SAMPLES = 128;

export class SeriesRecorder {
  #samples: readonly Sample[];
  #ticksApart = TICKS_PER_SECOND;

  constructor(first: SceneWorld) {
    this.#samples = [sampleOf(first, 0)];
  }

  /** Call this after each step. `totalMs` is the time that all the steps so far have taken. */
  record(world: SceneWorld, totalMs = 0): void {
    if (world.tick < this.#samples[0].tick + this.#samples.length * this.#ticksApart) return;
    this.#samples = [...this.#samples, sampleOf(world, totalMs)];
    if (this.#samples.length < MAX_SAMPLES) return;
    this.#samples = this.#samples.filter((_, index) => index % 2 === 0);
    this.#ticksApart *= 2;
  }

  /** Forgets the samples after a tick, for when the run will go differently from there on. */
  dropAfter(tick: number): void {
    this.#samples = this.#samples.filter((sample, index) => index === 0 || sample.tick <= tick);
  }

  /** The series up to and including this world. After a rewind, the samples of later ticks are left out. */
  seriesUpTo(world: SceneWorld, totalMs = 0): Series {
    // Rates over a very short last stretch would be noise.
    const lastTick = world.tick - this.#ticksApart / 2;
    const samples = this.#samples.filter(({ tick }, index) => index === 0 || tick <= lastTick);
    if (world.tick > samples[0].tick) samples.push(sampleOf(world, totalMs));

    const column = (name: keyof Sample) => samples.map((sample) => sample[name]);
    const rates = (name: keyof Sample, ticks: number) =>
      samples.map((sample, index) => {
        const before = samples[index - 1];
        if (!before) return null;
        return Number((((sample[name] - before[name]) * ticks) / (sample.tick - before.tick)).toPrecision(3));
      });
    return {
      seconds: samples.map(({ tick }) => secondsIn(tick - samples[0].tick)),
      hp: column('hp'),
      enemies: column('enemies'),
      enemiesInView: column('enemiesInView'),
      spawnsPerSecond: rates('spawns', TICKS_PER_SECOND),
      killsPerSecond: rates('kills', TICKS_PER_SECOND),
      level: column('level'),
      tickMs: rates('totalMs', 1),
    };
  }
}

function sampleOf({ tick, player, enemies, view, viewScale, kills, level }: SceneWorld, totalMs: number) {
  const box = {
    x: player.x - enemies.originX,
    y: player.y - enemies.originY,
    halfWidth: view.halfWidth * viewScale,
    halfHeight: view.halfHeight * viewScale,
  };
  const { length } = enemies.table;
  let enemiesInView = 0;
  for (let start = 0; start < length; start += BLOCK_ROWS)
    enemiesInView += enemies.listInBox(start, Math.min(start + BLOCK_ROWS, length), box).count;
  return {
    tick,
    hp: player.hp,
    enemies: enemies.count,
    enemiesInView,
    spawns: enemies.births,
    kills,
    level,
    totalMs,
  };
}
