/** The shapes in which a burst can arrive. No two members of a formation overlap. */

import { along, FULL_TURN, GOLDEN_ANGLE, turned } from '../../../../engine/math/angles.ts';
import { nextDirection, type Random } from '../../../../engine/math/random.ts';
import type { Direction, Point } from '../../../../engine/math/vector.ts';

interface Formation {
  readonly count: number;
  /** The least distance between two members. */
  readonly spacing: number;
  /** No member is closer than this to the player. */
  readonly nearest: number;
  /** The direction in which the player last moved. */
  readonly ahead: Direction;
  readonly random: Random;
}

/** Takes a member's offset from the player. */
type Place = (offset: Point) => void;

const PLAYER_PLACE: Point = { x: 0, y: 0 };
/** A large wall is this many times as wide as it is deep. */
const WALL_ASPECT = 4;
/** In a sunflower whose n-th member is at the distance √n, no two members are closer than this. */
const SUNFLOWER_GAP = 1.54;

export const FORMATIONS = { ring, wall, pack };

/** Members that do not fit in one circle are shared evenly among several. */
function ring({ count, spacing, nearest, random }: Formation, place: Place): void {
  for (let left = count, distance = nearest; left > 0; distance += spacing) {
    const room = Math.floor((FULL_TURN * distance) / spacing) - 1;
    const members = Math.ceil(left / Math.ceil(left / room));
    const first = nextDirection(random);
    for (let member = 0; member < members; member++)
      place(along(PLAYER_PLACE, turned(first, (FULL_TURN * member) / members), distance));
    left -= members;
  }
}

/** The members stand shoulder to shoulder. A wall that would be wider than the view has several ranks. */
function wall({ count, spacing, nearest, ahead }: Formation, place: Place): void {
  const widest = Math.max((2 * nearest) / spacing, Math.sqrt(count * WALL_ASPECT));
  const files = Math.ceil(count / Math.ceil(count / widest));
  const across = { x: -ahead.y, y: ahead.x };
  for (let member = 0; member < count; member++) {
    const middle = along(PLAYER_PLACE, ahead, nearest + Math.floor(member / files) * spacing);
    place(along(middle, across, ((member % files) - (files - 1) / 2) * spacing));
  }
}

function pack({ count, spacing, nearest, random }: Formation, place: Place): void {
  const side = nextDirection(random);
  const distanceOf = (member: number) => (spacing / SUNFLOWER_GAP) * Math.sqrt(member + 0.5);
  const middle = along(PLAYER_PLACE, side, nearest + distanceOf(count - 1));
  for (let member = 0; member < count; member++)
    place(along(middle, turned(side, member * GOLDEN_ANGLE), distanceOf(member)));
}
