/** Beams, arcs, ripples and the flare of a cast or a hit. Each lasts a few ticks, and lights the page. */

import { fadeAt } from '../../../engine/math/clamp.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { type Colour, mixed } from '../../../engine/render/colour.ts';
import { tiles } from '../rules/data.ts';
import type { DrawContext } from './layers.ts';
import { PALETTE } from './palette.ts';

interface Flash {
  readonly shape: 'ray' | 'ripple' | 'flare';
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
  readonly colour: Colour;
  readonly tick: number;
}

const LIFE_TICKS = { ray: 12, ripple: 16, flare: 7 };
const MAX_FLASHES = 600;
const RAY_RADIUS = 2.2;
/** A light's radius is the flash's radius plus `reach`. A beam is drawn as many short `ray` flashes. */
const LIGHTS = {
  ray: { reach: tiles(2.6), strength: 0.3 },
  ripple: { reach: tiles(3), strength: 0.55 },
  flare: { reach: tiles(3), strength: 0.45 },
};

export class Flashes {
  #flashes: Flash[] = [];
  #tick = 0;

  /** Removes the expired flashes. Call it before adding a step's new flashes. */
  advanceTo(tick: number): void {
    this.#tick = tick;
    this.#flashes = this.#flashes
      .filter((flash) => tick - flash.tick < LIFE_TICKS[flash.shape])
      .slice(-MAX_FLASHES);
  }

  clear(): void {
    this.#flashes = [];
  }

  addRay(from: Point, to: Point, colour: Colour): void {
    this.#flashes.push({ shape: 'ray', from, to, radius: RAY_RADIUS, colour, tick: this.#tick });
  }

  add(shape: 'ripple' | 'flare', at: Point, radius: number, colour: Colour): void {
    this.#flashes.push({ shape, from: at, to: at, radius, colour, tick: this.#tick });
  }

  /** If `lights` is false, the flashes cast no light, so the page's brightness does not flicker. */
  draw({ ground, overlay, light }: DrawContext, tick: number, lights: boolean): void {
    const lifeOf = (flash: Flash) => fadeAt(tick, flash.tick, LIFE_TICKS[flash.shape]);
    const rays = this.#flashes.filter(({ shape }) => shape === 'ray');
    // Draw all the rays one tone at a time. Otherwise each segment would cover the end of the previous one.
    for (const [width, tone, share] of [
      [1.4, PALETTE.black, 0.55],
      [1, PALETTE.black, 0],
      [0.42, PALETTE.white, 1],
    ] as const) {
      for (const ray of rays) {
        const radius = width * ray.radius * lifeOf(ray);
        overlay.stroke(ray.from, ray.to, radius, radius, mixed(ray.colour, tone, share));
      }
    }
    for (const flash of this.#flashes) {
      const { shape, to: at, radius, colour } = flash;
      const life = lifeOf(flash);
      if (lights) light.add(at, radius + LIGHTS[shape].reach, colour, LIGHTS[shape].strength * life);
      if (shape === 'ripple') {
        const reached = radius * (1 - 0.7 * life ** 3);
        ground.dot(at, reached, colour, 'flat', 0.3 * life * life);
        overlay.dot(at, reached, mixed(colour, PALETTE.white, 0.5), 'ring', life);
      } else if (shape === 'flare') {
        overlay.dot(at, radius * (1.6 - life), colour, 'ring', life);
        overlay.dot(at, 0.6 * radius * life * life, PALETTE.white);
      }
    }
  }
}
