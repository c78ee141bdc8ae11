/** Draws the room: its tiles, its doors, and what lies on its floor. */

import { isSolid, openSpots, type Walls } from '../../../dungeon/walls.ts';
import { along, directionAt, FULL_TURN, ringOf } from '../../../engine/math/angles.ts';
import { createRandom, nextItem } from '../../../engine/math/random.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { mixed } from '../../../engine/render/colour.ts';
import { TICKS_PER_SECOND } from '../../../engine/sim/time.ts';
import { PICTURE, TILE, themeOf } from '../rules/data.ts';
import { SIDES } from '../rules/layout.ts';
import { SLAM_TICKS } from '../rules/sectors.ts';
import { type BitWorld, PATCHES } from '../rules/world.ts';
import { type BitFrame, INK, type Pens } from './layers.ts';

/** In the order of their bits in tile.frag. */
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

/** Where moonlight lands: once in each half of the room. */
export function shaftsIn(walls: Walls, seed: string, sector: number): Point[] {
  const random = createRandom(seed, `moon ${sector}`);
  const spots = openSpots(walls);
  const isIn =
    (half: number) =>
    ({ x, y }: Point) =>
      Math.abs(x - PICTURE.width * (0.32 + 0.38 * half)) < 36 && Math.abs(y - PICTURE.height * 0.55) < 52;
  return [0, 1].map((half) => nextItem(random, spots.filter(isIn(half))));
}

export function drawDoors(
  { ground, glints }: Pens,
  { doors, areExitsOpen, clock, enteredAt }: BitWorld,
  time: number,
): void {
  const slammed = Math.min(1, (clock - enteredAt) / SLAM_TICKS) ** 3;
  for (const [index, door] of doors.entries()) {
    const out = SIDES[door.side];
    const across = { x: -out.y, y: out.x };
    const isOpen = areExitsOpen && index > 0;
    for (const hand of [-1, 1]) {
      const post = along(door, across, hand * DOOR_HALF_WIDTH);
      const reach = isOpen ? 2 : DOOR_HALF_WIDTH * slammed;
      // Each leaf is a rack of teeth.
      ground.stroke(
        along(post, out, 2),
        along(along(post, out, 2), across, -hand * reach),
        1.6,
        1.6,
        mixed(INK.iron, INK.black, 0.4),
        'solid',
      );
      for (let tooth = 2; tooth < reach; tooth += 4) {
        const root = along(post, across, -hand * tooth);
        ground.stroke(along(root, out, 2), along(root, out, -4), 1.5, 0.5, INK.iron, 'solid');
      }
      glints.dot(post, 1.3, isOpen ? INK.lamp : INK.warning, 'flat', index > 0 ? 1 : 0.35);
    }
    if (!isOpen) continue;
    glints.dot(door, 30, INK.lamp, 'glow', 0.45 + 0.1 * Math.sin(time * 0.08));
    const tip = along(door, out, -9 + 3 * Math.sin(time * 0.1));
    for (const hand of [-1, 1])
      glints.stroke(tip, along(along(tip, out, -4), across, 4 * hand), 0.8, 0.8, INK.lamp);
  }
}

export function drawPatches({ ground, glints }: Pens, { patches, clock }: BitWorld): void {
  const { x, y, kind, radius, bornAt, until } = patches.columns;
  for (let row = 0; row < patches.length; row++) {
    const at = { x: x[row], y: y[row] };
    const fade = Math.min(1, (until[row] - clock) / PATCH_FADE_TICKS);
    const size = radius[row] * Math.min(1, (clock - bornAt[row] + 2) / 8);
    if (kind[row] === PATCHES.web || kind[row] === PATCHES.silk) {
      const thread = kind[row] === PATCHES.web ? INK.web : INK.shot;
      const spokes = ringOf(directionAt(bornAt[row]), 8);
      for (const [spoke, direction] of spokes.entries()) {
        ground.stroke(at, along(at, direction, size), 0.5, 0.5, thread, 'flat', 0.6 * fade);
        for (const share of [0.35, 0.62, 0.9]) {
          ground.stroke(
            along(at, direction, size * share),
            along(at, spokes[(spoke + 1) % spokes.length], size * share),
            0.5,
            0.5,
            thread,
            'flat',
            0.45 * fade,
          );
        }
      }
      continue;
    }
    const paint = kind[row] === PATCHES.acid ? INK.acid : INK.fire;
    if (kind[row] === PATCHES.acid) {
      ground.dot(at, size, paint, 'flat', 0.45 * fade);
      glints.dot(at, size, paint, 'ring', 0.7 * fade);
    }
    glints.dot(at, size * 1.8, paint, 'glow', 0.25 * fade);
    for (let bubble = 0; bubble < 3; bubble++) {
      const age = (clock / 24 + bubble / 3 + x[row]) % 1;
      const spot = along(at, directionAt((bubble * FULL_TURN) / 3 + y[row]), size * 0.5);
      glints.dot({ x: spot.x, y: spot.y - 4 * age }, 1.6 * (1 - age), paint, 'flat', fade);
    }
  }
}
