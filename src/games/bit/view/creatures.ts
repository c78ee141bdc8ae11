/** Draws the living: a creature from its anatomy, and bit. */

import { along, turned } from '../../../engine/math/angles.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { type Colour, colour, mixed } from '../../../engine/render/colour.ts';
import { KINDS, SPECIES_IDS } from '../rules/bestiary.ts';
import { ANATOMY, type Anatomy } from './anatomy.ts';
import { INK, type Pens } from './layers.ts';

export interface Stance {
  readonly at: Point;
  readonly facing: Direction;
  /** Radians through its walk. */
  readonly gait: number;
  /** Above the floor, in pixels. */
  readonly height?: number;
  /** Paints all of it toward a colour. */
  readonly tint?: readonly [Colour, number];
  /** In the dark, only the eyes are drawn. */
  readonly isLurking?: boolean;
}

const ANATOMIES = SPECIES_IDS.map((id) => ANATOMY[id]);
const SIDES = [-1, 1];
const TAIL_JOINTS = 6;

export function bloodOf(kind: number): Colour {
  return colour(ANATOMIES[kind].blood);
}

export function drawCreature({ ground, bodies, glints }: Pens, kind: number, stance: Stance): void {
  const { at, facing, gait, height = 0, tint, isLurking } = stance;
  const anatomy: Anatomy = ANATOMIES[kind];
  const size = KINDS[kind].radius;
  const paints = anatomy.paints.map((hex) => (tint ? mixed(colour(hex), ...tint) : colour(hex)));
  const place = (forward: number, side: number): Point => ({
    x: at.x + (facing.x * forward - facing.y * side) * size,
    y: at.y + (facing.y * forward + facing.x * side) * size - height,
  });
  const sidesOf = (side: number) => (side === 0 ? [1] : SIDES);

  for (const [forward, side] of anatomy.eyes) {
    for (const hand of sidesOf(side)) {
      glints.dot(place(forward, side * hand), size > 10 ? 1.1 : 0.72, colour(anatomy.eye));
      glints.dot(place(forward, side * hand), size > 10 ? 6 : 4, colour(anatomy.eye), 'glow', 0.22);
    }
  }
  if (isLurking) return;
  ground.dot({ x: at.x + 1, y: at.y + 2 }, size * Math.max(0.3, 1.1 - height / 90), INK.black, 'flat', 0.4);

  const [pairs, reach, spread, thickness] = anatomy.legs ?? [0, 0, 0, 0];
  for (let pair = 0; pair < pairs; pair++) {
    for (const hand of SIDES) {
      // Neighbours swing against each other, as a spider's do.
      const swing = 0.26 * Math.sin(gait + Math.PI * pair + (hand > 0 ? Math.PI : 0));
      const angle = Math.PI / 2 + (pairs > 1 ? spread * (pair / (pairs - 1) - 0.5) : 0) + swing;
      const splay = (angle - Math.PI / 2) * 0.35;
      const knee = place(
        Math.cos(angle - splay) * reach * 0.62,
        Math.sin(angle - splay) * reach * 0.62 * hand,
      );
      const raised = { x: knee.x, y: knee.y - size * 0.28 };
      const foot = place(Math.cos(angle + splay) * reach, Math.sin(angle + splay) * reach * hand);
      bodies.stroke(place(0.1, 0), raised, thickness, thickness, paints[2]);
      bodies.stroke(raised, foot, thickness, 0.5, mixed(paints[2], INK.black, 0.2));
    }
  }

  const [tails, length, girth, gap] = anatomy.tails ?? [0, 0, 0, 0];
  for (let tail = 0; tail < tails; tail++) {
    let from = place(0, 0);
    for (let joint = 0; joint < TAIL_JOINTS; joint++) {
      const bend =
        Math.PI +
        (tail - (tails - 1) / 2) * gap +
        0.16 * joint * Math.sin(gait * 0.7 - joint * 0.9 + tail * 2);
      const to = along(from, turned(facing, bend), (length * size) / TAIL_JOINTS);
      const radiusAt = (step: number) => Math.max(0.55, girth * size * (1.15 - step / TAIL_JOINTS));
      bodies.stroke(from, to, radiusAt(joint), radiusAt(joint + 1), paints[joint % 2 === 0 ? 2 : 0], 'solid');
      from = to;
    }
  }

  for (const [forward, side, radius] of anatomy.lumps) {
    for (const hand of sidesOf(side)) bodies.dot(place(forward, side * hand), radius * size + 0.9, INK.black);
  }
  for (const [forward, side, toForward, toSide, radius, paint] of anatomy.spikes ?? []) {
    for (const hand of sidesOf(toSide)) {
      bodies.stroke(
        place(forward, side * hand),
        place(toForward, toSide * hand),
        Math.max(0.55, radius * size),
        0.5,
        paints[paint],
        'solid',
      );
    }
  }
  for (const [forward, side, radius, paint] of anatomy.lumps) {
    for (const hand of sidesOf(side))
      bodies.dot(place(forward, side * hand), radius * size, paints[paint], 'solid');
  }
}

/** A pale scrap on two legs, all eyes. It is drawn over the dark, as the one thing that must never be lost. */
export function drawBit({ ground, glints }: Pens, { at, facing, gait, height = 0, tint }: Stance): void {
  const paint = tint ? mixed(INK.bit, ...tint) : INK.bit;
  // On the pixel grid, so that its face does not shimmer.
  const x = Math.round(at.x);
  const y = Math.round(at.y - height - Math.abs(Math.sin(gait)));
  ground.dot({ x: at.x, y: at.y + 3 }, 3.6, INK.black, 'flat', 0.45);
  glints.dot({ x, y }, 20, INK.shot, 'glow', 0.12);
  for (const hand of SIDES) {
    const foot = { x: x + hand * 1.5 + hand * Math.sin(gait), y: at.y - height + 4.5 };
    glints.stroke({ x: x + hand * 1.5, y }, foot, 0.6, 0.6, mixed(paint, INK.black, 0.3));
    glints.stroke(
      { x: x + hand * 1.5, y: y - 3 },
      { x: x + hand * 3.5 - facing.x, y: y - 6.5 },
      0.6,
      0.6,
      paint,
    );
  }
  glints.dot({ x, y: y - 1 }, 4.6, INK.black);
  glints.dot({ x, y: y - 1 }, 3.7, paint, 'solid');
  for (const hand of SIDES) {
    const eye = { x: x + hand * 1.5 + Math.round(facing.x), y: y - 1.5 + Math.round(facing.y * 0.8) };
    glints.stroke(eye, { x: eye.x, y: eye.y + 1 }, 0.55, 0.55, INK.black);
  }
}
