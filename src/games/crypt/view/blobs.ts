/** Packs the enemies that can be seen, oldest first, so that newer ones are drawn on top. */

import { perTick } from '../../../engine/sim/time.ts';
import {
  type CullingOptions,
  rewindShare,
  type SwarmCuller,
  type SwarmMoment,
} from '../../../swarm/render/culler.ts';
import { ENEMY_KINDS } from '../rules/data.ts';
import type { CryptWorld } from '../rules/world.ts';
import { BLOB_SHAPE, type CryptFrame } from './layers.ts';

const FLASH_TICKS = 8;
/** Below 1, since it shares a float with the health. */
const FULL_FLASH = 0.9;
/** A blob squashes and stretches once in 36 units of its walk. */
const CYCLES_PER_UNIT = 1 / 36;
/** The golden ratio's fraction, which puts enemies that spawn in turn far apart in their walk cycles. */
const CYCLE_OFFSET = 0.618034;
/** Keeps a walk cycle from rounding up into the kind that it shares a float with. */
const CYCLE_LIMIT = 0.999;

const LONGEST_STEP = perTick(Math.max(...ENEMY_KINDS.map(({ speed }) => speed)));
const HEALTH_PER_HP = ENEMY_KINDS.map(({ hp }) => BLOB_SHAPE.FULL_HEALTH / hp);

export function packBlobs(
  frame: CryptFrame,
  world: CryptWorld,
  culler: SwarmCuller,
  culling: CullingOptions,
  flashes: boolean,
): void {
  const { camera, lagTicks } = frame;
  const { enemies, player } = world;
  // A frame that lags shows a time before this tick's spawns.
  const justSpawned = lagTicks > 0 ? enemies.births - world.firstNewborn : 0;
  const moment: SwarmMoment = {
    swarm: enemies,
    camera,
    lagTicks,
    end: enemies.table.length - justSpawned,
    originX: enemies.originX - camera.x,
    originY: enemies.originY - camera.y,
    targetX: player.x - camera.x,
    targetY: player.y - camera.y,
    longestStep: LONGEST_STEP,
  };
  culler.cull(moment, culling);
  packVisible(frame, world, moment, culler, flashes ? FULL_FLASH : 0);
}

function packVisible(
  { sprites: { blobs }, lagTicks }: CryptFrame,
  { enemies, tick }: CryptWorld,
  { originX, originY, targetX, targetY }: SwarmMoment,
  { visibleRows, count }: SwarmCuller,
  fullFlash: number,
): void {
  const { x, y, stepLength, serial, kind, hp, struckTick } = enemies.table.columns;
  const shownTick = tick - lagTicks;
  let at = blobs.add(count);
  const { floatsPerSprite } = blobs;
  const { x: shownX, y: shownY, kindAndWalkCycle, healthAndFlash } = blobs.fields;

  for (let index = count - 1; index >= 0; index--, at += floatsPerSprite) {
    const row = visibleRows[index];
    const nowX = originX + x[row];
    const nowY = originY + y[row];
    const rewind = rewindShare(nowX - targetX, nowY - targetY, stepLength[row], lagTicks);
    shownX[at] = nowX + (nowX - targetX) * rewind;
    shownY[at] = nowY + (nowY - targetY) * rewind;

    const walkCycle = shownTick * stepLength[row] * CYCLES_PER_UNIT + serial[row] * CYCLE_OFFSET;
    kindAndWalkCycle[at] = kind[row] + (walkCycle - Math.floor(walkCycle)) * CYCLE_LIMIT;

    const sinceStruck = shownTick - struckTick[row];
    const isFlashing = struckTick[row] !== 0 && sinceStruck < FLASH_TICKS;
    const flash = isFlashing ? fullFlash * Math.min(1, 1 - sinceStruck / FLASH_TICKS) : 0;
    healthAndFlash[at] = ((hp[row] * HEALTH_PER_HP[kind[row]] + 0.5) | 0) + flash;
  }
}
