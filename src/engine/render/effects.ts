/**
 * Particles, screen shake and a flash, as far as the player's settings allow them. All three are timed in
 * ticks, so they last equally long on any display.
 */

import { fadeAt } from '../math/clamp.ts';
import { createRandom, nextDirection, type Random } from '../math/random.ts';
import type { Direction, Point } from '../math/vector.ts';
import { type Burst, Particles } from './particles.ts';

export interface EffectSettings {
  readonly shakes: boolean;
  readonly flashes: boolean;
  /** The share of each burst's particles that are shown, from 0 to 1. */
  readonly particleShare: number;
}

const SHAKE = { ticks: 14, radiansPerTick: 1.5 };
const LONG_AGO = Number.NEGATIVE_INFINITY;

export class Effects {
  /** A random stream for any other cosmetic choice. The rules never use this stream. */
  readonly random: Random;
  readonly particles: Particles;

  readonly #effectSettings: () => EffectSettings;
  readonly #shakeAmplitude: number;
  #tick = 0;
  #shakeDirection: Direction = { x: 0, y: 0 };
  #shakeTick = LONG_AGO;
  #flashTick = LONG_AGO;

  constructor(seed: string, effectSettings: () => EffectSettings, shakeAmplitude: number) {
    this.random = createRandom(seed, 'effects');
    this.particles = new Particles(this.random);
    this.#effectSettings = effectSettings;
    this.#shakeAmplitude = shakeAmplitude;
  }

  get flashes(): boolean {
    return this.#effectSettings().flashes;
  }

  /** Call this after each step, before starting the effects of that step. */
  advanceTo(tick: number): void {
    this.#tick = tick;
    this.particles.expire(tick);
  }

  emit(burst: Burst, x: number, y: number): void {
    this.particles.emit(burst, x, y, this.#tick, this.#effectSettings().particleShare);
  }

  shake(): void {
    if (!this.#effectSettings().shakes) return;
    this.#shakeTick = this.#tick;
    this.#shakeDirection = nextDirection(this.random);
  }

  flash(): void {
    if (this.flashes) this.#flashTick = this.#tick;
  }

  /** The camera's offset. `tick` may have a fraction. */
  shakeAt(tick: number): Point {
    const age = Math.max(0, tick - this.#shakeTick);
    if (age >= SHAKE.ticks) return { x: 0, y: 0 };
    const swing = Math.cos(age * SHAKE.radiansPerTick) * this.#shakeAmplitude * (1 - age / SHAKE.ticks);
    return { x: this.#shakeDirection.x * swing, y: this.#shakeDirection.y * swing };
  }

  /** The strength of the last flash, which fades from 1 to 0 over `ticks`. */
  flashAt(tick: number, ticks: number): number {
    return fadeAt(tick, this.#flashTick, ticks);
  }
}
