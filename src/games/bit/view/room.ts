/** Draws the room: its tiles, its doors, and its floor patches. */

import { isSolid, openSpots, type Walls } from '../../../dungeon/walls.ts';
import { along, directionAt, FULL_TURN, ringOf } from '../../../engine/math/angles.ts';
import { createRandom, nextItem } from '../../../engine/math/random.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { mixed } from '../../../engine/render/colour.ts';
import { TICKS_PER_SECOND } from '../../../engine/sim/time.ts';
import { PICTURE, TILE, themeOf } from '../rules/data.ts';
import { SIDES } from '../rules/layout.ts';
import { DOOR_CLOSE_TICKS } from '../rules/sectors.ts';
import { type BitWorld, PATCH_KINDS } from '../rules/world.ts';
import { type BitFrame, COLOURS, type Pens } from './layers.ts';

/** The offsets of a tile's neighbours, in the order of their bits in tile.frag. */
const NEIGHBOURS = [...SIDES, { x: 0, y: 2 }];
const DOOR_HALF_WIDTH = 12;
const PATCH_FADE_TICKS = 20;

export function drawTiles({ sprites, camera }: BitFrame, { walls, sector }: BitWorld, time: number): void {
  const theme = themeOf(sector);
  const seconds = time / TICKS_PER_SECOND;
  for (const [index, kind] of walls.tiles.entries()) {
    const column = index % walls.columns;
    const row = Math.floor(index / walls.columns);
    const neighbours = NEIGHBOURS.reduce(
      (bits, { x, y }, bit) => bits | (Number(isSolid(walls, column + x, row + y)) << bit),
      0,
    );
    sprites.tiles.put({
      x: column * TILE - camera.x,
      y: row * TILE - camera.y,
      column,
      row,
      kind,
      neighbours,
      theme,
      seconds,
    });
  }
}

/** Where the shafts of moonlight hit the floor: one in each half of the room. */
export function shaftsIn(walls: Walls, seed: string, sector: number): Point[] {
  const random = createRandom(seed, `moon ${sector}`);
  const spots = openSpots(walls);
  const isInHalf =
    (half: number) =>
    ({ x, y }: Point) =>
      Math.abs(x - PICTURE.width * (0.32 + 0.38 * half)) < 36 && Math.abs(y - PICTURE.height * 0.55) < 52;
  return [0, 1].map((half) => nextItem(random, spots.filter(isInHalf(half))));
}

export function drawDoors(
  { ground, overlay }: Pens,
  { doors, areExitsOpen, clock, enteredAt }: BitWorld,
  time: number,
): void {
  const closedShare = Math.min(1, (clock - enteredAt) / DOOR_CLOSE_TICKS) ** 3;
  for (const [index, door] of doors.entries()) {
    const out = SIDES[door.side];
    const across = { x: -out.y, y: out.x };
    const isOpen = areExitsOpen && index > 0;
    for (const sign of [-1, 1]) {
      const post = along(door, across, sign * DOOR_HALF_WIDTH);
      const barLength = isOpen ? 2 : DOOR_HALF_WIDTH * closedShare;
      ground.stroke(
        along(post, out, 2),
        along(along(post, out, 2), across, -sign * barLength),
        1.6,
        1.6,
        mixed(COLOURS.iron, COLOURS.black, 0.4),
        'solid',
      );
      for (let spike = 2; spike < barLength; spike += 4) {
        const root = along(post, across, -sign * spike);
        ground.stroke(along(root, out, 2), along(root, out, -4), 1.5, 0.5, COLOURS.iron, 'solid');
      }
      overlay.dot(post, 1.3, isOpen ? COLOURS.gold : COLOURS.warning, 'flat', index > 0 ? 1 : 0.35);
    }
    if (!isOpen) continue;
    overlay.dot(door, 30, COLOURS.gold, 'glow', 0.45 + 0.1 * Math.sin(time * 0.08));
    const tip = along(door, out, -9 + 3 * Math.sin(time * 0.1));
    for (const sign of [-1, 1])
      overlay.stroke(tip, along(along(tip, out, -4), across, 4 * sign), 0.8, 0.8, COLOURS.gold);
  }
}

export function drawPatches({ ground, overlay }: Pens, { patches, clock }: BitWorld): void {
  const { x, y, kind, radius, bornAt, until } = patches.columns;
  for (let row = 0; row < patches.length; row++) {
    const at = { x: x[row], y: y[row] };
    const fade = Math.min(1, (until[row] - clock) / PATCH_FADE_TICKS);
    const size = radius[row] * Math.min(1, (clock - bornAt[row] + 2) / 8);
    if (kind[row] === PATCH_KINDS.web || kind[row] === PATCH_KINDS.silk) {
      const threadColour = kind[row] === PATCH_KINDS.web ? COLOURS.web : COLOURS.shot;
      const spokes = ringOf(directionAt(bornAt[row]), 8);
      for (const [spoke, direction] of spokes.entries()) {
        ground.stroke(at, along(at, direction, size), 0.5, 0.5, threadColour, 'flat', 0.6 * fade);
        for (const share of [0.35, 0.62, 0.9]) {
          ground.stroke(
            along(at, direction, size * share),
            along(at, spokes[(spoke + 1) % spokes.length], size * share),
            0.5,
            0.5,
            threadColour,
            'flat',
            0.45 * fade,
          );
        }
      }
      continue;
    }
    const colour = kind[row] === PATCH_KINDS.acid ? COLOURS.acid : COLOURS.fire;
    if (kind[row] === PATCH_KINDS.acid) {
      ground.dot(at, size, colour, 'flat', 0.45 * fade);
      overlay.dot(at, size, colour, 'ring', 0.7 * fade);
    }
    overlay.dot(at, size * 1.8, colour, 'glow', 0.25 * fade);
    for (let bubble = 0; bubble < 3; bubble++) {
      const age = (clock / 24 + bubble / 3 + x[row]) % 1;
      const spot = along(at, directionAt((bubble * FULL_TURN) / 3 + y[row]), size * 0.5);
      overlay.dot({ x: spot.x, y: spot.y - 4 * age }, 1.6 * (1 - age), colour, 'flat', fade);
    }
  }
}
