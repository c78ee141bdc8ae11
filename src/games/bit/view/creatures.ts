/** Draws enemies from their ANATOMY entries, and draws bit. */

import { along, turned } from '../../../engine/math/angles.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { type Colour, colour, mixed } from '../../../engine/render/colour.ts';
import { KINDS, SPECIES_IDS } from '../rules/bestiary.ts';
import { ANATOMY, type Anatomy } from './anatomy.ts';
import { COLOURS, type Pens } from './layers.ts';

export interface Pose {
  readonly at: Point;
  readonly facing: Direction;
  /** The phase of the walk cycle, in radians. */
  readonly walkPhase: number;
  /** The height above the floor, in pixels. */
  readonly height?: number;
  /** Blends the whole body toward a colour, by a share from 0 to 1. */
  readonly tint?: readonly [Colour, number];
  readonly isEyesOnly?: boolean;
}

const ANATOMIES = SPECIES_IDS.map((id) => ANATOMY[id]);
const SIGNS = [-1, 1];
const TAIL_JOINTS = 6;
const LARGE_RADIUS = 10;

export function bloodColourOf(kind: number): Colour {
  return colour(ANATOMIES[kind].bloodColour);
}

export function drawCreature({ ground, bodies, overlay }: Pens, kind: number, pose: Pose): void {
  const { at, facing, walkPhase, height = 0, tint, isEyesOnly } = pose;
  const anatomy: Anatomy = ANATOMIES[kind];
  const size = KINDS[kind].radius;
  const palette = anatomy.palette.map((hex) => (tint ? mixed(colour(hex), ...tint) : colour(hex)));
  const pointAt = (forward: number, side: number): Point => ({
    x: at.x + (facing.x * forward - facing.y * side) * size,
    y: at.y + (facing.y * forward + facing.x * side) * size - height,
  });
  const signsFor = (side: number) => (side === 0 ? [1] : SIGNS);

  for (const [forward, side] of anatomy.eyes) {
    for (const sign of signsFor(side)) {
      overlay.dot(pointAt(forward, side * sign), size > LARGE_RADIUS ? 1.1 : 0.72, colour(anatomy.eyeColour));
      overlay.dot(
        pointAt(forward, side * sign),
        size > LARGE_RADIUS ? 6 : 4,
        colour(anatomy.eyeColour),
        'glow',
        0.22,
      );
    }
  }
  if (isEyesOnly) return;
  ground.dot(
    { x: at.x + 1, y: at.y + 2 },
    size * Math.max(0.3, 1.1 - height / 90),
    COLOURS.black,
    'flat',
    0.4,
  );

  const [pairs, legLength, spreadRadians, thickness] = anatomy.legs ?? [0, 0, 0, 0];
  for (let pair = 0; pair < pairs; pair++) {
    for (const sign of SIGNS) {
      // Adjacent legs swing in opposite phase, as a spider's do.
      const swing = 0.26 * Math.sin(walkPhase + Math.PI * pair + (sign > 0 ? Math.PI : 0));
      const angle = Math.PI / 2 + (pairs > 1 ? spreadRadians * (pair / (pairs - 1) - 0.5) : 0) + swing;
      const splay = (angle - Math.PI / 2) * 0.35;
      const knee = pointAt(
        Math.cos(angle - splay) * legLength * 0.62,
        Math.sin(angle - splay) * legLength * 0.62 * sign,
      );
      const raised = { x: knee.x, y: knee.y - size * 0.28 };
      const foot = pointAt(Math.cos(angle + splay) * legLength, Math.sin(angle + splay) * legLength * sign);
      bodies.stroke(pointAt(0.1, 0), raised, thickness, thickness, palette[2]);
      bodies.stroke(raised, foot, thickness, 0.5, mixed(palette[2], COLOURS.black, 0.2));
    }
  }

  const [tails, tailLength, tailRadius, gapRadians] = anatomy.tails ?? [0, 0, 0, 0];
  for (let tail = 0; tail < tails; tail++) {
    let from = pointAt(0, 0);
    for (let joint = 0; joint < TAIL_JOINTS; joint++) {
      const bend =
        Math.PI +
        (tail - (tails - 1) / 2) * gapRadians +
        0.16 * joint * Math.sin(walkPhase * 0.7 - joint * 0.9 + tail * 2);
      const to = along(from, turned(facing, bend), (tailLength * size) / TAIL_JOINTS);
      const radiusAt = (step: number) => Math.max(0.55, tailRadius * size * (1.15 - step / TAIL_JOINTS));
      bodies.stroke(
        from,
        to,
        radiusAt(joint),
        radiusAt(joint + 1),
        palette[joint % 2 === 0 ? 2 : 0],
        'solid',
      );
      from = to;
    }
  }

  for (const [forward, side, radius] of anatomy.circles) {
    for (const sign of signsFor(side))
      bodies.dot(pointAt(forward, side * sign), radius * size + 0.9, COLOURS.black);
  }
  for (const [forward, side, toForward, toSide, radius, colourIndex] of anatomy.spikes ?? []) {
    for (const sign of signsFor(toSide)) {
      bodies.stroke(
        pointAt(forward, side * sign),
        pointAt(toForward, toSide * sign),
        Math.max(0.55, radius * size),
        0.5,
        palette[colourIndex],
        'solid',
      );
    }
  }
  for (const [forward, side, radius, colourIndex] of anatomy.circles) {
    for (const sign of signsFor(side))
      bodies.dot(pointAt(forward, side * sign), radius * size, palette[colourIndex], 'solid');
  }
}

/** Draws bit on the top layer, so that neither darkness nor enemies can hide it. */
export function drawBit({ ground, overlay }: Pens, { at, facing, walkPhase, height = 0, tint }: Pose): void {
  const bodyColour = tint ? mixed(COLOURS.bit, ...tint) : COLOURS.bit;
  // Snap to the pixel grid, so that bit's face does not shimmer.
  const x = Math.round(at.x);
  const y = Math.round(at.y - height - Math.abs(Math.sin(walkPhase)));
  ground.dot({ x: at.x, y: at.y + 3 }, 3.6, COLOURS.black, 'flat', 0.45);
  overlay.dot({ x, y }, 20, COLOURS.shot, 'glow', 0.12);
  for (const sign of SIGNS) {
    const foot = { x: x + sign * 1.5 + sign * Math.sin(walkPhase), y: at.y - height + 4.5 };
    overlay.stroke({ x: x + sign * 1.5, y }, foot, 0.6, 0.6, mixed(bodyColour, COLOURS.black, 0.3));
    overlay.stroke(
      { x: x + sign * 1.5, y: y - 3 },
      { x: x + sign * 3.5 - facing.x, y: y - 6.5 },
      0.6,
      0.6,
      bodyColour,
    );
  }
  overlay.dot({ x, y: y - 1 }, 4.6, COLOURS.black);
  overlay.dot({ x, y: y - 1 }, 3.7, bodyColour, 'solid');
  for (const sign of SIGNS) {
    const eye = { x: x + sign * 1.5 + Math.round(facing.x), y: y - 1.5 + Math.round(facing.y * 0.8) };
    overlay.stroke(eye, { x: eye.x, y: eye.y + 1 }, 0.55, 0.55, COLOURS.black);
  }
}
