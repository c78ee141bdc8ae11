/** Draws shots, blasts and enemy darts. A shot's element sets its look, and its tags decorate it. */

import { along, directionAt, distanceBetween, ringOf, turned } from '../../../engine/math/angles.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { type Colour, mixed } from '../../../engine/render/colour.ts';
import type { Pen } from '../../../engine/render/shapes.ts';
import { tiles } from '../rules/data.ts';
import { isSolid, LOB_TICKS } from '../rules/flight.ts';
import { isCursed } from '../rules/spells.ts';
import { ELEMENT_IDS, type Element, TAGS, type Tag } from '../rules/tags.ts';
import { type GrimoireWorld, partAt, SHOT_MODES } from '../rules/world.ts';
import type { DrawContext } from './layers.ts';
import { ELEMENT_PALETTE, PALETTE } from './palette.ts';

interface ShotDrawing {
  readonly pen: Pen;
  readonly at: Point;
  readonly heading: Direction;
  readonly radius: number;
  readonly colour: Colour;
  /** The animation time, which is offset for each shot so that shots do not animate in unison. */
  readonly timeTicks: number;
}

type DrawShot = (shot: ShotDrawing) => void;

const LOB_HEIGHT_PIXELS = 44;
const LEAVING = { ticks: 8, distance: 9 };
const SHOT_LIGHT = { reach: tiles(2.8), strength: 0.5 };

const spokes =
  (count: number, length: number, spin: number): DrawShot =>
  ({ pen, at, radius, colour, timeTicks }) => {
    for (const direction of ringOf(directionAt(timeTicks * spin), count))
      pen.stroke(at, along(at, direction, radius * length), radius * 0.4, 0.2, colour);
  };
const comet =
  (length: number, flicker: number): DrawShot =>
  ({ pen, at, heading, radius, colour, timeTicks }) =>
    pen.stroke(
      at,
      along(at, turned(heading, flicker * Math.sin(timeTicks * 0.9)), -radius * length),
      radius * 0.8,
      0.3,
      colour,
    );
const beads: DrawShot = ({ pen, at, heading, radius, colour, timeTicks }) => {
  for (const back of [0, 1, 2, 3])
    pen.dot(
      along(at, turned(heading, 0.3 * Math.sin(timeTicks * 0.3 + back)), -back * radius * 1.3),
      radius * (0.9 - 0.2 * back),
      colour,
      'solid',
    );
};
const satellites =
  (count: number): DrawShot =>
  ({ pen, at, radius, colour, timeTicks }) => {
    for (const direction of ringOf(directionAt(timeTicks * 0.22), count))
      pen.dot(along(at, direction, radius * 1.9), 1.1, mixed(colour, PALETTE.white, 0.5));
  };
const halo: DrawShot = ({ pen, at, radius, colour, timeTicks }) =>
  pen.dot(at, radius * (1.9 + 0.3 * Math.sin(timeTicks * 0.3)), colour, 'ring', 0.8);
const zigzag: DrawShot = ({ pen, at, heading, radius, colour, timeTicks }) => {
  let from = at;
  for (let bend = 0; bend < 4; bend++) {
    const to = along(
      from,
      turned(heading, Math.PI + Math.sin(Math.floor(timeTicks / 2) * 7 + bend * 2.6)),
      radius * 1.5,
    );
    pen.stroke(from, to, 0.9, 0.7, colour);
    from = to;
  }
};
const needle: DrawShot = ({ pen, at, heading, radius }) =>
  pen.stroke(at, along(at, heading, radius * 3), radius * 0.35, 0.2, PALETTE.white);
const wings: DrawShot = ({ pen, at, heading, radius, colour, timeTicks }) => {
  for (const side of [-1, 1])
    pen.stroke(
      at,
      along(at, turned(heading, side * (2.1 + 0.4 * Math.sin(timeTicks * 0.5))), radius * 2.6),
      radius * 0.4,
      0.2,
      colour,
    );
};

const ELEMENT_SHAPES: Readonly<Record<Element, DrawShot>> = {
  arcane: comet(3.5, 0),
  fire: comet(4.5, 0.25),
  ice: spokes(6, 2, 0.04),
  lightning: zigzag,
  venom: beads,
  earth: ({ pen, at, radius, colour, timeTicks }) => {
    for (const direction of ringOf(directionAt(timeTicks * 0.12), 3))
      pen.dot(along(at, direction, radius * 0.45), radius * 0.75, colour, 'solid');
  },
  shadow: (shot) => {
    spokes(3, 2.2, -0.2)(shot);
    shot.pen.dot(shot.at, shot.radius, PALETTE.black);
  },
  light: spokes(4, 2.8, 0.02),
};

/** A decoration is looked up by the tag first, and then by the tag's kind. */
const TAG_DECORATIONS: Partial<Record<Tag | (typeof TAGS)[Tag]['kind'], DrawShot>> = {
  movement: wings,
  trajectory: comet(7, 0),
  impact: halo,
  status: satellites(2),
  PIERCE: needle,
  ARMOR_PIERCING: needle,
  CHAIN: zigzag,
  FRAGMENTING: satellites(5),
  BOOMERANG: spokes(2, 3, 0.45),
  DETONATING: spokes(8, 1.6, 0.1),
};

export function drawSpells(
  { frame, ground, overlay, light, timeTicks }: DrawContext,
  world: GrimoireWorld,
): void {
  const { shots, blasts, tick } = world;
  const { part, mode, radius, age, bornTick, isGhost, isOffspring, speed } = shots.columns;
  for (let row = 0; row < shots.count; row++) {
    if (isGhost[row] || shots.isExpired(row)) continue;
    const spell = partAt(world, part[row]);
    const colour = ELEMENT_PALETTE[ELEMENT_IDS.indexOf(spell.element)];
    const groundPosition = shots.positionAgo(row, frame.lagTicks);
    // Hide a new shot until it has left the Seeker's centre, where it would cover the Seeker.
    if (
      age[row] > 0 &&
      age[row] < LEAVING.ticks &&
      distanceBetween(groundPosition, world.seeker) < LEAVING.distance
    )
      continue;
    if (mode[row] === SHOT_MODES.burrowed || !isSolid(spell.tags, age[row])) {
      overlay.dot(groundPosition, radius[row] + 2, colour, 'ring', 0.6);
      continue;
    }
    const lobProgress = mode[row] === SHOT_MODES.lobbed ? age[row] / LOB_TICKS : 0;
    if (lobProgress > 0)
      ground.dot(
        along(shots.positionOf(row), shots.directionOf(row), (LOB_TICKS - age[row]) * speed[row]),
        24,
        colour,
        'ring',
        lobProgress,
      );
    const shot: ShotDrawing = {
      pen: overlay,
      at: {
        x: groundPosition.x,
        y: groundPosition.y - 4 * LOB_HEIGHT_PIXELS * lobProgress * (1 - lobProgress),
      },
      heading:
        mode[row] === SHOT_MODES.orbiting
          ? turned(shots.directionOf(row), Math.PI / 2)
          : shots.directionOf(row),
      radius: radius[row] * (0.75 + 0.5 * lobProgress),
      colour,
      timeTicks: timeTicks + bornTick[row] * 5,
    };
    if (mode[row] === SHOT_MODES.held) overlay.stroke(world.seeker, shot.at, 2, 5, colour, 'glow', 0.4);
    light.add(groundPosition, SHOT_LIGHT.reach + 2 * radius[row], colour, SHOT_LIGHT.strength);
    // Draw a dark disc behind the shot. Otherwise a pale shot would be lost in its own light.
    overlay.dot(
      shot.at,
      shot.radius * 1.5,
      mixed(isCursed(spell) ? PALETTE.danger : colour, PALETTE.black, 0.6),
      'flat',
      0.7,
    );
    for (const tag of isOffspring[row] ? [] : spell.tags) {
      const drawDecoration = TAG_DECORATIONS[tag] ?? TAG_DECORATIONS[TAGS[tag].kind];
      drawDecoration?.(shot);
    }
    ELEMENT_SHAPES[spell.element](shot);
    overlay.dot(shot.at, shot.radius * 0.5, PALETTE.white);
  }

  const { x, y, element, isPool, pulses } = blasts.columns;
  for (let row = 0; row < blasts.length; row++) {
    const at = { x: x[row], y: y[row] };
    const colour = ELEMENT_PALETTE[element[row]];
    const size = blasts.columns.radius[row];
    light.add(at, isPool[row] ? 1.6 * size : SHOT_LIGHT.reach, colour, SHOT_LIGHT.strength / 2);
    if (isPool[row]) ground.dot(at, size, colour, 'flat', Math.min(0.16, 0.06 * pulses[row]));
    else overlay.dot(at, 8, colour, 'glow', 0.6 + 0.4 * Math.sin(timeTicks * 0.5));
    ground.dot(at, isPool[row] ? size : 4 + (blasts.columns.tick[row] - tick) / 10, colour, 'ring', 0.6);
  }
}

/** Every dart looks the same, even a mimic's, so that no dart can be mistaken for a spell or a creature. */
export function drawDarts({ frame, overlay }: DrawContext, { darts }: GrimoireWorld): void {
  for (let row = 0; row < darts.count; row++) {
    const at = darts.positionAgo(row, frame.lagTicks);
    const tail = along(at, darts.directionOf(row), -5 - 2.5 * darts.columns.speed[row]);
    overlay.stroke(at, tail, 4.7, 0.9, PALETTE.white);
    overlay.stroke(at, tail, 3.9, 0.2, PALETTE.black);
    overlay.dot(at, 2.8, PALETTE.danger);
    overlay.dot(
      at,
      1.5,
      mixed(PALETTE.white, ELEMENT_PALETTE[darts.columns.look[row] - 1] ?? PALETTE.white, 0.4),
    );
  }
}
