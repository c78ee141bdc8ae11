/** Draws spells. The element gives a shot its colour and its body, and each tag adds something of its own. */

import { along, directionAt, ringOf, turned } from '../../../engine/math/angles.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { type Colour, mixed } from '../../../engine/render/colour.ts';
import type { Pen } from '../../../engine/render/shapes.ts';
import { isSolid, LOB_TICKS } from '../rules/flight.ts';
import { isCursed } from '../rules/spells.ts';
import { ELEMENT_IDS, type Element, TAGS, type Tag } from '../rules/tags.ts';
import { type GrimoireWorld, MODES, partAt } from '../rules/world.ts';
import type { Easel } from './layers.ts';
import { ELEMENT_INKS, INK } from './palette.ts';

interface Look {
  readonly pen: Pen;
  readonly at: Point;
  readonly heading: Direction;
  readonly radius: number;
  readonly ink: Colour;
  /** In ticks, and different for each shot. */
  readonly time: number;
}

type Painter = (look: Look) => void;

const LOB_HEIGHT = 44;

const spokes =
  (count: number, length: number, spin: number): Painter =>
  ({ pen, at, radius, ink, time }) => {
    for (const direction of ringOf(directionAt(time * spin), count))
      pen.stroke(at, along(at, direction, radius * length), radius * 0.4, 0.2, ink);
  };
const comet =
  (length: number, flicker: number): Painter =>
  ({ pen, at, heading, radius, ink, time }) =>
    pen.stroke(
      at,
      along(at, turned(heading, flicker * Math.sin(time * 0.9)), -radius * length),
      radius * 0.8,
      0.3,
      ink,
    );
const beads: Painter = ({ pen, at, heading, radius, ink, time }) => {
  for (const back of [0, 1, 2, 3])
    pen.dot(
      along(at, turned(heading, 0.3 * Math.sin(time * 0.3 + back)), -back * radius * 1.3),
      radius * (0.9 - 0.2 * back),
      ink,
      'solid',
    );
};
const satellites =
  (count: number): Painter =>
  ({ pen, at, radius, ink, time }) => {
    for (const direction of ringOf(directionAt(time * 0.22), count))
      pen.dot(along(at, direction, radius * 1.9), 1.1, mixed(ink, INK.white, 0.5));
  };
const halo: Painter = ({ pen, at, radius, ink, time }) =>
  pen.dot(at, radius * (1.9 + 0.3 * Math.sin(time * 0.3)), ink, 'ring', 0.8);
const crackle: Painter = ({ pen, at, heading, radius, ink, time }) => {
  let from = at;
  for (let bend = 0; bend < 4; bend++) {
    const to = along(
      from,
      turned(heading, Math.PI + Math.sin(Math.floor(time / 2) * 7 + bend * 2.6)),
      radius * 1.5,
    );
    pen.stroke(from, to, 0.9, 0.7, ink);
    from = to;
  }
};
const needle: Painter = ({ pen, at, heading, radius }) =>
  pen.stroke(at, along(at, heading, radius * 3), radius * 0.35, 0.2, INK.white);
const wings: Painter = ({ pen, at, heading, radius, ink, time }) => {
  for (const side of [-1, 1])
    pen.stroke(
      at,
      along(at, turned(heading, side * (2.1 + 0.4 * Math.sin(time * 0.5))), radius * 2.6),
      radius * 0.4,
      0.2,
      ink,
    );
};

const BODIES: Readonly<Record<Element, Painter>> = {
  arcane: comet(3.5, 0),
  fire: comet(4.5, 0.25),
  ice: spokes(6, 2, 0.04),
  lightning: crackle,
  venom: beads,
  earth: ({ pen, at, radius, ink, time }) => {
    for (const direction of ringOf(directionAt(time * 0.12), 3))
      pen.dot(along(at, direction, radius * 0.45), radius * 0.75, ink, 'solid');
  },
  shadow: (look) => {
    spokes(3, 2.2, -0.2)(look);
    look.pen.dot(look.at, look.radius, INK.black);
  },
  light: spokes(4, 2.8, 0.02),
};

/** By a tag's kind, unless it has its own. */
const ORNAMENTS: Partial<Record<Tag | (typeof TAGS)[Tag]['kind'], Painter>> = {
  movement: wings,
  trajectory: comet(7, 0),
  impact: halo,
  status: satellites(2),
  PIERCE: needle,
  ARMOR_PIERCING: needle,
  CHAIN: crackle,
  FRAGMENTING: satellites(5),
  BOOMERANG: spokes(2, 3, 0.45),
  DETONATING: spokes(8, 1.6, 0.1),
};

export function drawSpells({ frame, ground, magic, time }: Easel, world: GrimoireWorld): void {
  const { shots, blasts, tick } = world;
  const { part, mode, radius, age, bornTick, isGhost, isOffspring, speed } = shots.columns;
  for (let row = 0; row < shots.count; row++) {
    if (isGhost[row] || shots.isExpired(row)) continue;
    const spell = partAt(world, part[row]);
    const ink = ELEMENT_INKS[ELEMENT_IDS.indexOf(spell.element)];
    const below = shots.positionAgo(row, frame.lagTicks);
    if (mode[row] === MODES.burrowed || !isSolid(spell.tags, age[row])) {
      magic.dot(below, radius[row] + 2, ink, 'ring', 0.6);
      continue;
    }
    const flown = mode[row] === MODES.lobbed ? age[row] / LOB_TICKS : 0;
    if (flown > 0)
      ground.dot(
        along(shots.positionOf(row), shots.directionOf(row), (LOB_TICKS - age[row]) * speed[row]),
        24,
        ink,
        'ring',
        flown,
      );
    const look: Look = {
      pen: magic,
      at: { x: below.x, y: below.y - 4 * LOB_HEIGHT * flown * (1 - flown) },
      heading:
        mode[row] === MODES.orbiting ? turned(shots.directionOf(row), Math.PI / 2) : shots.directionOf(row),
      radius: radius[row] * (0.75 + 0.5 * flown),
      ink,
      time: time + bornTick[row] * 5,
    };
    if (mode[row] === MODES.held) magic.stroke(world.seeker, look.at, 2, 5, ink, 'glow', 0.4);
    ground.dot(below, 14 + 3 * radius[row], isCursed(spell) ? INK.danger : ink, 'glow', 0.4);
    if (!isOffspring[row])
      for (const tag of spell.tags) (ORNAMENTS[tag] ?? ORNAMENTS[TAGS[tag].kind])?.(look);
    BODIES[spell.element](look);
    magic.dot(look.at, look.radius * 0.5, INK.white);
  }

  const { x, y, element, isPool, pulses } = blasts.columns;
  for (let row = 0; row < blasts.length; row++) {
    const [at, ink, size] = [
      { x: x[row], y: y[row] },
      ELEMENT_INKS[element[row]],
      blasts.columns.radius[row],
    ];
    if (isPool[row]) ground.dot(at, size, ink, 'flat', Math.min(0.16, 0.06 * pulses[row]));
    else magic.dot(at, 8, ink, 'glow', 0.6 + 0.4 * Math.sin(time * 0.5));
    ground.dot(at, isPool[row] ? size : 4 + (blasts.columns.tick[row] - tick) / 10, ink, 'ring', 0.6);
  }
}

/** Always with a red rim, even a mimic's, so that they are never taken for the Seeker's. */
export function drawDarts({ frame, magic }: Easel, { darts }: GrimoireWorld): void {
  for (let row = 0; row < darts.count; row++) {
    const at = darts.positionAgo(row, frame.lagTicks);
    magic.stroke(at, along(at, darts.directionOf(row), -3 * darts.columns.speed[row]), 4.2, 1.5, INK.black);
    magic.dot(at, 3.3, INK.danger);
    magic.dot(at, 1.7, ELEMENT_INKS[darts.columns.look[row] - 1] ?? INK.white);
  }
}
