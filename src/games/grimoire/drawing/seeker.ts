/** Draws the Seeker. */

import { along } from '../../../engine/math/angles.ts';
import { clamp } from '../../../engine/math/clamp.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { ELEMENT_IDS } from '../rules/tags.ts';
import type { GrimoireWorld } from '../rules/world.ts';
import { drawBodyShadow } from './body-shadow.ts';
import type { DrawContext } from './layers.ts';
import { ELEMENT_PALETTE, PALETTE } from './palette.ts';

export interface SeekerPose {
  readonly at: Point;
  readonly aim: Direction;
  /** `hurt` and `recoil` each fall from 1, at the moment of the hit or the cast, to 0. */
  readonly hurt: number;
  readonly recoil: number;
}

export const FOCUS_DISTANCE = 13;
const RECOIL_DISTANCE = 2.2;
const DASH_TRAIL_DISTANCES = [20, 10];

export function drawSeeker(
  context: DrawContext,
  world: GrimoireWorld,
  { at, aim, hurt, recoil }: SeekerPose,
): void {
  const { ground, overlay, figure, timeTicks } = context;
  const { seeker, slots, active, tick } = world;
  const colour = ELEMENT_PALETTE[ELEMENT_IDS.indexOf(slots[active]?.parts[0].element ?? 'arcane')];
  const isWalking = seeker.x !== seeker.lastX || seeker.y !== seeker.lastY;
  drawBodyShadow(context, at, seeker.radius);
  const canDash = tick >= seeker.dashTick;
  ground.dot(
    { x: at.x, y: at.y + 2 },
    11,
    canDash ? PALETTE.white : PALETTE.black,
    'ring',
    canDash ? 0.9 : 0.3,
  );
  for (const distance of seeker.dashTicksLeft > 0 ? DASH_TRAIL_DISTANCES : [])
    figure('seeker', along(at, seeker.heading, -distance), {
      opacity: 5 / distance,
      tint: [PALETTE.white, 1],
    });
  figure('seeker', along(at, aim, -RECOIL_DISTANCE * recoil), {
    angle: 0.08 * clamp(seeker.x - seeker.lastX, -2, 2) - 0.16 * aim.x * recoil,
    stretch: 1 + 0.04 * Math.sin(timeTicks * (isWalking ? 0.35 : 0.07)) - 0.07 * recoil - 0.14 * hurt,
    tint: [PALETTE.danger, 0.35 * hurt, 0.6],
  });
  const focus = along(at, aim, FOCUS_DISTANCE);
  overlay.dot(focus, 2.6, colour, 'solid');
  overlay.dot(focus, 1.3, PALETTE.white);
}
