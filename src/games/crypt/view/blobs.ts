/** Packs the enemies that are on screen, oldest first, so that newer ones are drawn on top. */

import { lengthOf } from '../../../engine/sim/vector.ts';
import { ENEMY_KINDS } from '../rules/data.ts';
import type { CryptWorld } from '../rules/world.ts';
import { BLOB_SHAPE, type CryptFrame } from './layers.ts';

/** How far a blob's bar reaches beyond its radius (see blob-shape.glsl), plus a tick's lag. */
const BOUNDS_MARGIN = 9;
const FLASH_TICKS = 8;
/** Below 1, since it shares a float with the health. */
const FULL_FLASH = 0.9;
/** A blob squashes and stretches once in this distance. */
const GAIT_LENGTH = 36;
/** The golden ratio's fraction, which puts neighbours in birth far apart in gait. */
const GAIT_OFFSET = 0.618034;
/** Keeps a gait from rounding up into the kind that it shares a float with. */
const GAIT_LIMIT = 0.999;

export function packBlobs(frame: CryptFrame, { enemies, firstNewborn, player, tick }: CryptWorld): void {
  const { camera, lagTicks } = frame;
  const { blobs } = frame.sprites;
  const { x, y, stride, serial, radius, kind, hp, struckTick } = enemies.table.columns;
  const originX = enemies.originX - camera.x;
  const originY = enemies.originY - camera.y;
  const playerX = player.x - camera.x;
  const playerY = player.y - camera.y;
  const shownTick = tick - lagTicks;

  // A picture that lags is of a moment before this tick's births.
  const end = enemies.table.length - (lagTicks > 0 ? enemies.births - firstNewborn : 0);

  for (let row = 0; row < end; row++) {
    const nowX = originX + x[row];
    const nowY = originY + y[row];
    if (!camera.sees(nowX, nowY, radius[row] + BOUNDS_MARGIN)) continue;

    // It came straight at the player, so where it was a moment ago needs no column.
    const awayX = nowX - playerX;
    const awayY = nowY - playerY;
    const rewind = (lagTicks * stride[row]) / Math.max(lengthOf(awayX, awayY), stride[row]);
    const gait = (shownTick * stride[row]) / GAIT_LENGTH + serial[row] * GAIT_OFFSET;
    const sinceStruck = struckTick[row] === 0 ? FLASH_TICKS : Math.max(0, shownTick - struckTick[row]);
    const flash = FULL_FLASH * Math.max(0, 1 - sinceStruck / FLASH_TICKS);

    const at = blobs.add();
    const { fields } = blobs;
    fields.x[at] = nowX + awayX * rewind;
    fields.y[at] = nowY + awayY * rewind;
    fields.kindAndGait[at] = kind[row] + (gait - Math.floor(gait)) * GAIT_LIMIT;
    fields.healthAndFlash[at] =
      Math.round((hp[row] / ENEMY_KINDS[kind[row]].hp) * BLOB_SHAPE.FULL_HEALTH) + flash;
  }
}
