/** A short, fading jolt of the camera. It is timed in ticks, so it lasts as long on any display. */

import { nextDirection, type Random } from '../sim/random.ts';
import type { Direction } from '../sim/vector.ts';

const DURATION_TICKS = 14;
const RADIANS_PER_TICK = 1.5;

export class Shake {
  readonly #random: Random;
  readonly #amplitude: number;
  #direction: Direction = { x: 0, y: 0 };
  #startTick = Number.NEGATIVE_INFINITY;

  constructor(random: Random, amplitude: number) {
    this.#random = random;
    this.#amplitude = amplitude;
  }

  start(tick: number): void {
    this.#startTick = tick;
    this.#direction = nextDirection(this.#random);
  }

  /** `tick` may have a fraction. */
  offsetAt(tick: number): { x: number; y: number } {
    const age = Math.max(0, tick - this.#startTick);
    if (age >= DURATION_TICKS) return { x: 0, y: 0 };
    const swing = Math.cos(age * RADIANS_PER_TICK) * this.#amplitude * (1 - age / DURATION_TICKS);
    return { x: this.#direction.x * swing, y: this.#direction.y * swing };
  }
}
