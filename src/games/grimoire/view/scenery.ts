/** Draws the part of the floor that is in view, with its props and scrolls. */

import { tileCentre } from '../../../dungeon/walls.ts';
import { TICKS_PER_SECOND } from '../../../engine/sim/time.ts';
import { TILE } from '../rules/data.ts';
import { TILES } from '../rules/layout.ts';
import { isHazardLive } from '../rules/seeker.ts';
import { HAZARDS, TILESETS, type Tileset } from '../rules/tilesets.ts';
import type { GrimoireWorld } from '../rules/world.ts';
import { packFigure } from './figures.ts';
import type { Easel } from './layers.ts';
import { INK, TILESET_COLOURS } from './palette.ts';

/** In the order of their bits in tile.frag. */
const NEIGHBOURS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** The shader's clock starts again after this, before a float grows too coarse. */
const CLOCK_SECONDS = 600;

export function drawScenery(
  { frame, ground, time }: Easel,
  { walls, scrolls, tick }: GrimoireWorld,
  tileset: Tileset,
): void {
  const { camera, sprites } = frame;
  const kindAt = (column: number, row: number) =>
    (column < 0 || column >= walls.columns ? undefined : walls.tiles[row * walls.columns + column]) ??
    TILES['#'];
  const seconds =
    (1 + ((time / TICKS_PER_SECOND) % CLOCK_SECONDS)) * (isHazardLive(HAZARDS[tileset], tick) ? 1 : -1);
  const shared = {
    cameraX: camera.x,
    cameraY: camera.y,
    tileset: TILESETS.indexOf(tileset),
    seconds,
    ...TILESET_COLOURS[tileset],
  };

  for (
    let row = Math.floor((camera.y - camera.halfHeight) / TILE);
    row * TILE < camera.y + camera.halfHeight;
    row++
  ) {
    for (
      let column = Math.floor((camera.x - camera.halfWidth) / TILE);
      column * TILE < camera.x + camera.halfWidth;
      column++
    ) {
      const kind = kindAt(column, row);
      const alike = kind === TILES['~'] ? kind : TILES['#'];
      const neighbours = NEIGHBOURS.reduce(
        (bits, [x, y], bit) => bits | (Number(kindAt(column + x, row + y) === alike) << bit),
        0,
      );
      sprites.tiles.put({ column, row, kind, neighbours, ...shared });
      if (kind !== TILES.o) continue;
      const { x, y } = tileCentre(walls, row * walls.columns + column);
      ground.dot({ x, y: y + 2 }, 8, INK.black, 'flat', 0.35);
      packFigure(frame, tileset, { x, y: y + 8 }, { scale: 1.2 });
    }
  }

  for (let row = 0; row < scrolls.length; row++) {
    const at = { x: scrolls.columns.x[row], y: scrolls.columns.y[row] };
    ground.dot(at, 18, INK.heal, 'glow', 0.5);
    packFigure(frame, 'scroll', { x: at.x, y: at.y + 4 + 1.5 * Math.sin(time * 0.08 + at.x) });
  }
}
