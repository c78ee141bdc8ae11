/**
 * Short-lived particles thrown out in bursts. A particle's flight follows from its age, so nothing is
 * stepped and any moment between two ticks can be drawn.
 */

import { nextBetween, nextDirection, type Random } from '../math/random.ts';
import { Table } from '../sim/table.ts';
import type { Camera } from './camera.ts';

/** Each particle flies between half and all of `reach`, and lives for between half and all of `lifeTicks`. */
export interface Burst {
  readonly count: number;
  readonly reach: number;
  readonly lifeTicks: number;
  readonly radius: number;
  /** Passed through to whoever draws the particles. */
  readonly tint: number;
}

/** One particle at one moment, relative to the camera. `forEach` reuses the same object for every visit. */
export interface Particle {
  x: number;
  y: number;
  /** The velocity is in units a tick. */
  velocityX: number;
  velocityY: number;
  radius: number;
  /** From 1 at birth to 0 at death. */
  life: number;
  tint: number;
}

const SCHEMA = {
  x: Float64Array,
  y: Float64Array,
  flightX: Float32Array,
  flightY: Float32Array,
  radius: Float32Array,
  lifeTicks: Float32Array,
  tint: Float32Array,
  bornTick: Uint32Array,
};

/** A particle is born this far along its flight, so that a burst opens as a ring instead of a blot. */
const HEAD_START = 0.25;
/** A burst that would pass this number of particles is dropped. */
const MAX_PARTICLES = 4096;

export class Particles {
  readonly #table = new Table(SCHEMA);
  readonly #random: Random;
  readonly #particle: Particle = { x: 0, y: 0, velocityX: 0, velocityY: 0, radius: 0, life: 0, tint: 0 };

  constructor(random: Random) {
    this.#random = random;
  }

  get count(): number {
    return this.#table.count;
  }

  /** Throws a share, from 0 to 1, of the burst's particles. */
  emit(burst: Burst, x: number, y: number, tick: number, share: number): void {
    if (this.count + burst.count > MAX_PARTICLES) return;
    const random = this.#random;
    for (let thrown = 0; thrown < burst.count * share; thrown++) {
      const row = this.#table.add();
      const { columns } = this.#table;
      const direction = nextDirection(random);
      const reach = nextBetween(random, burst.reach / 2, burst.reach);
      columns.x[row] = x;
      columns.y[row] = y;
      columns.flightX[row] = direction.x * reach;
      columns.flightY[row] = direction.y * reach;
      columns.radius[row] = nextBetween(random, burst.radius * 0.6, burst.radius);
      columns.lifeTicks[row] = nextBetween(random, burst.lifeTicks / 2, burst.lifeTicks);
      columns.tint[row] = burst.tint;
      columns.bornTick[row] = tick;
    }
  }

  clear(): void {
    this.#table.clear();
  }

  expire(tick: number): void {
    const { bornTick, lifeTicks } = this.#table.columns;
    this.#table.removeWhere((row) => tick - bornTick[row] >= lifeTicks[row]);
  }

  /** Visits each particle as it is at `tick`, which may have a fraction. */
  forEach(tick: number, camera: Camera, visit: (particle: Readonly<Particle>) => void): void {
    const { x, y, flightX, flightY, radius, lifeTicks, tint, bornTick } = this.#table.columns;
    const particle = this.#particle;
    for (let row = 0; row < this.#table.length; row++) {
      const life = 1 - Math.max(0, tick - bornTick[row]) / lifeTicks[row];
      // The flight is a cubic ease-out, which is quick at first and then drifts. The pace is its derivative.
      const flown = 1 - (1 - HEAD_START) * life ** 3;
      const pace = ((1 - HEAD_START) * 3 * life ** 2) / lifeTicks[row];
      particle.x = x[row] - camera.x + flightX[row] * flown;
      particle.y = y[row] - camera.y + flightY[row] * flown;
      particle.velocityX = flightX[row] * pace;
      particle.velocityY = flightY[row] * pace;
      particle.radius = radius[row];
      particle.life = life;
      particle.tint = tint[row];
      visit(particle);
    }
  }
}
