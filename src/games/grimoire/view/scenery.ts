/** Draws the part of the floor that is in view, with its props and scrolls. */

import { tileCentre } from '../../../dungeon/walls.ts';
import { TICKS_PER_SECOND } from '../../../engine/sim/time.ts';
import { TILE } from '../rules/data.ts';
import { TILES } from '../rules/layout.ts';
import { isHazardActive } from '../rules/seeker.ts';
import { HAZARDS, TILESETS, type Tileset } from '../rules/tilesets.ts';
import type { GrimoireWorld } from '../rules/world.ts';
import { drawFigure } from './figures.ts';
import type { DrawContext } from './layers.ts';
import { PALETTE, TILESET_COLOURS } from './palette.ts';

/** In the order of their bits in tile.frag. */
const NEIGHBOURS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** The shader's time wraps at this, before a 32-bit float loses precision. */
const TIME_WRAP_SECONDS = 600;

export function drawScenery(
  { frame, ground, timeTicks }: DrawContext,
  { walls, scrolls, tick }: GrimoireWorld,
  tileset: Tileset,
): void {
  const { camera, sprites } = frame;
  const kindAt = (column: number, row: number) =>
    (column < 0 || column >= walls.columns ? undefined : walls.tiles[row * walls.columns + column]) ??
    TILES['#'];
  // The sign tells the shader whether the hazard is active, so the time starts at 1 and is never 0.
  const wrappedSeconds = 1 + ((timeTicks / TICKS_PER_SECOND) % TIME_WRAP_SECONDS);
  const seconds = isHazardActive(HAZARDS[tileset], tick) ? wrappedSeconds : -wrappedSeconds;
  const shared = {
    cameraX: camera.x,
    cameraY: camera.y,
    tileset: TILESETS.indexOf(tileset),
    seconds,
    ...TILESET_COLOURS[tileset],
  };

  const firstRow = Math.floor((camera.y - camera.halfHeight) / TILE);
  const firstColumn = Math.floor((camera.x - camera.halfWidth) / TILE);
  for (let row = firstRow; row * TILE < camera.y + camera.halfHeight; row++) {
    for (let column = firstColumn; column * TILE < camera.x + camera.halfWidth; column++) {
      const kind = kindAt(column, row);
      const joiningKind = kind === TILES['~'] ? kind : TILES['#'];
      const neighbours = NEIGHBOURS.reduce(
        (bits, [x, y], bit) => bits | (Number(kindAt(column + x, row + y) === joiningKind) << bit),
        0,
      );
      sprites.tiles.put({ column, row, kind, neighbours, ...shared });
      if (kind !== TILES.o) continue;
      const { x, y } = tileCentre(walls, row * walls.columns + column);
      ground.dot({ x, y: y + 2 }, 8, PALETTE.black, 'flat', 0.35);
      drawFigure(frame, tileset, { x, y: y + 8 }, { scale: 1.2 });
    }
  }

  for (let row = 0; row < scrolls.length; row++) {
    const at = { x: scrolls.columns.x[row], y: scrolls.columns.y[row] };
    ground.dot(at, 18, PALETTE.heal, 'glow', 0.5);
    drawFigure(frame, 'scroll', { x: at.x, y: at.y + 4 + 1.5 * Math.sin(timeTicks * 0.08 + at.x) });
  }
}
