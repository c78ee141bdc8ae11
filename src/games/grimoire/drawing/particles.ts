/** The sparks and drops of ink that each event throws. */

import { along } from '../../../engine/math/angles.ts';
import type { Point } from '../../../engine/math/vector.ts';
import type { Effects } from '../../../engine/render/effects.ts';
import type { Burst } from '../../../engine/render/particles.ts';
import { ELEMENT_IDS } from '../rules/tags.ts';
import type { GrimoireEvent } from '../rules/world.ts';
import type { DrawContext } from './layers.ts';
import { ELEMENT_PALETTE, PALETTE } from './palette.ts';

/** A particle's tint indexes this list. Elements come first, so an element's index is a valid tint. */
const TINTS = [...ELEMENT_PALETTE, PALETTE.white, PALETTE.black, PALETTE.danger, PALETTE.heal];
const [WHITE, INK, DANGER, HEAL] = [0, 1, 2, 3].map((index) => ELEMENT_PALETTE.length + index);
const BY_ELEMENT = -1;

const burst = (count: number, reach: number, tint: number): Burst => ({
  count,
  reach,
  tint,
  lifeTicks: 14 + reach / 2,
  radius: 1.8,
});
const BURSTS: Partial<Record<GrimoireEvent, readonly Burst[]>> = {
  hit: [burst(3, 20, BY_ELEMENT), burst(3, 16, INK)],
  blast: [burst(14, 48, BY_ELEMENT)],
  blocked: [burst(2, 20, WHITE)],
  splash: [burst(3, 10, WHITE)],
  kill: [burst(12, 32, INK)],
  boom: [burst(16, 46, DANGER)],
  blink: [burst(10, 20, ELEMENT_IDS.indexOf('shadow'))],
  scroll: [burst(14, 26, HEAL)],
  hurt: [burst(6, 20, DANGER)],
  cleared: [burst(80, 130, WHITE)],
  death: [burst(40, 70, WHITE), burst(30, 60, INK)],
};

export function emitParticles(effects: Effects, kind: GrimoireEvent, { x, y }: Point, amount: number): void {
  for (const particles of BURSTS[kind] ?? [])
    effects.emit(particles.tint === BY_ELEMENT ? { ...particles, tint: amount } : particles, x, y);
}

export function drawParticles({ frame, overlay }: DrawContext, { particles }: Effects, tick: number): void {
  particles.forEach(tick, frame.camera, (particle) => {
    const at = along(particle, frame.camera, 1);
    const tail = along(at, { x: particle.velocityX, y: particle.velocityY }, -1.5);
    overlay.stroke(at, tail, particle.radius * particle.life, 0.3, TINTS[particle.tint]);
  });
}
