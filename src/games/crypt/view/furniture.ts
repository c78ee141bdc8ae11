/** What stands in each room. */

import {
  createRandom,
  nextBetween,
  nextFraction,
  type Random,
  shuffled,
} from '../../../engine/math/random.ts';
import { FLAGSTONE, type Room } from '../rules/dungeon.ts';
import { WALL } from './layers.ts';
import type { PropShape } from './prop-sheet.ts';

/** A prop's position is relative to the centre of its room. */
export interface Prop {
  readonly shape: PropShape;
  readonly x: number;
  readonly y: number;
  readonly angle: number;
}

export interface FurnishedRoom extends Room {
  /** The marks lie under the props, and disappear first as the camera draws back. */
  readonly marks: readonly Prop[];
  readonly props: readonly Prop[];
}

type Plan = (room: Room, random: Random) => Prop[];

const QUARTER_TURN = Math.PI / 2;
/** The distance from a floor's edge to the middle of its stairs. */
const STAIRS_OFFSET = 24;
/**
 * The share of flagstones with any mark, the share with a mason's cross, and how far a mark may lie from a
 * stone's middle.
 */
const MARKS = { share: 0.35, crossShare: 0.1, scatter: 10 };

function prop(shape: Prop['shape'], x: number, y: number, angle = 0): Prop {
  return { shape, x, y, angle };
}

function inFourCorners(shape: Prop['shape'], x: number, y: number): Prop[] {
  return [prop(shape, -x, -y), prop(shape, x, -y), prop(shape, -x, y), prop(shape, x, y)];
}

/** Evenly spaced positions, centred on 0, that keep clear of both walls. */
function spacedWithin(halfSide: number, spacing: number): number[] {
  const count = Math.floor((2 * (halfSide - FLAGSTONE)) / spacing) + 1;
  return Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * spacing);
}

const shrine: Plan = ({ halfWidth, halfHeight }) => [
  prop('SIGIL', 0, 0),
  ...inFourCorners('CANDLES', halfWidth - FLAGSTONE * 0.75, halfHeight - FLAGSTONE * 0.75),
];

const catacomb: Plan = ({ halfWidth, halfHeight }, random) =>
  spacedWithin(halfWidth, 54).flatMap((x) =>
    [-1, 1].map((side) => {
      const y = side * (halfHeight - 42);
      const isRobbed = nextFraction(random) < 0.25;
      return isRobbed
        ? prop('BONES', x, y, nextBetween(random, -1, 1))
        : prop('TOMB', x, y, nextBetween(random, -0.05, 0.05));
    }),
  );

const colonnade: Plan = ({ halfWidth, halfHeight }) =>
  spacedWithin(halfWidth, 2 * FLAGSTONE).flatMap((x) =>
    [-1, 1].map((side) => prop('PILLAR', x, side * (halfHeight - FLAGSTONE))),
  );

const mausoleum: Plan = ({ halfWidth, halfHeight }) => [
  prop('TOMB', 0, 0),
  prop('CANDLES', -FLAGSTONE, -8),
  prop('CANDLES', FLAGSTONE, -8),
  ...inFourCorners('PILLAR', halfWidth - FLAGSTONE, halfHeight - FLAGSTONE),
];

const ossuary: Plan = ({ halfWidth, halfHeight }, random) =>
  inFourCorners('BONES', halfWidth / 2, halfHeight / 2).map(({ x, y }, index) => {
    const scatter = () => nextBetween(random, -24, 24);
    return index === 0
      ? prop('CANDLES', x + scatter(), y + scatter())
      : prop('BONES', x + scatter(), y + scatter(), nextBetween(random, -1, 1));
  });

const PLANS = [catacomb, colonnade, mausoleum, ossuary, catacomb, shrine];

/** The first room, where the run begins, is always a shrine. */
export function furnish(rooms: readonly Room[], seed: string): FurnishedRoom[] {
  const random = createRandom(seed, 'furniture');
  const markRandom = createRandom(seed, 'marks');
  const plans = shuffled(random, PLANS);
  return rooms.map((room, index) => {
    const plan = index === 0 ? shrine : plans[index % plans.length];
    const posts = inFourCorners('POST', room.halfWidth + WALL / 2, room.halfHeight + WALL / 2);
    const props = [...posts, ...plan(room, random), stairsOutOf(room, random)];
    return { ...room, marks: markFloor(room, markRandom), props };
  });
}

function markFloor({ halfWidth, halfHeight }: Room, random: Random): Prop[] {
  const marks: Prop[] = [];
  const scatter = () => nextBetween(random, -MARKS.scatter, MARKS.scatter);
  for (let y = FLAGSTONE / 2 - halfHeight; y < halfHeight; y += FLAGSTONE) {
    for (let x = FLAGSTONE / 2 - halfWidth; x < halfWidth; x += FLAGSTONE) {
      const draw = nextFraction(random);
      if (draw < MARKS.share)
        marks.push(prop(draw < MARKS.crossShare ? 'CROSS' : 'SPECK', x + scatter(), y + scatter()));
    }
  }
  return marks;
}

function stairsOutOf({ halfWidth, halfHeight }: Room, random: Random): Prop {
  // Stairs are off centre, and mirrored on opposite walls, so that two flights seldom seem to join rooms.
  const [stairs] = shuffled(random, [
    prop('STAIRS', FLAGSTONE, halfHeight + STAIRS_OFFSET),
    prop('STAIRS', -halfWidth - STAIRS_OFFSET, FLAGSTONE, QUARTER_TURN),
    prop('STAIRS', -FLAGSTONE, -halfHeight - STAIRS_OFFSET, 2 * QUARTER_TURN),
    prop('STAIRS', halfWidth + STAIRS_OFFSET, -FLAGSTONE, 3 * QUARTER_TURN),
  ]);
  return stairs;
}
