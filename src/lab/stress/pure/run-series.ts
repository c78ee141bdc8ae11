/** A run's figures over time, in a bounded number of samples: the longer it lasts, the further apart they are. */

import { secondsIn, TICKS_PER_SECOND } from '../../../engine/sim/time.ts';
import type { SceneWorld } from '../../../games/crypt/scenes/scene.ts';
import { BLOCK_ROWS } from '../../../swarm/kernel/memory.ts';

/** Columns of one length. A rate or a time is the mean since the sample before, and so is null in the first. */
export interface Series {
  /** Since the scene began. */
  readonly seconds: readonly number[];
  readonly hp: readonly number[];
  readonly enemies: readonly number[];
  readonly enemiesInView: readonly number[];
  readonly spawnsPerSecond: readonly (number | null)[];
  readonly killsPerSecond: readonly (number | null)[];
  readonly level: readonly number[];
  readonly tickMs: readonly (number | null)[];
}

/** Counts are totals, so that a sample can be dropped and the rates around it stay true. */
type Sample = ReturnType<typeof sampleOf>;

export const MAX_SAMPLES = 128;

export class SeriesRecorder {
  #samples: readonly Sample[];
  #ticksApart = TICKS_PER_SECOND;

  constructor(first: SceneWorld) {
    this.#samples = [sampleOf(first, 0)];
  }

  /** After each step. `totalMs` is the time that all of them have taken. */
  record(world: SceneWorld, totalMs = 0): void {
    if (world.tick < this.#samples[0].tick + this.#samples.length * this.#ticksApart) return;
    this.#samples = [...this.#samples, sampleOf(world, totalMs)];
    if (this.#samples.length < MAX_SAMPLES) return;
    this.#samples = this.#samples.filter((_, index) => index % 2 === 0);
    this.#ticksApart *= 2;
  }

  /** For when what follows this tick will be played otherwise than it was. */
  dropAfter(tick: number): void {
    this.#samples = this.#samples.filter((sample, index) => index === 0 || sample.tick <= tick);
  }

  /** It ends on this world, and leaves out what was recorded of later ones, before a rewind. */
  seriesUpTo(world: SceneWorld, totalMs = 0): Series {
    // Rates over a short last stretch would be noise.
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
