/**
 * Packs the enemies that can be seen, oldest first, so that newer enemies are drawn on top. From afar, the
 * enemies are counted into a density image instead.
 */

import { clamp } from '../../../engine/math/clamp.ts';
import { SwarmCuller } from '../../../swarm/render/culler.ts';
import { Density } from '../../../swarm/render/density.ts';
import type { Motion, SwarmMoment } from '../../../swarm/render/motion.ts';
import { ENEMY_KINDS } from '../rules/data.ts';
import type { CryptWorld } from '../rules/world.ts';
import { BLOB_SILHOUETTES, type CryptFrame, DISTANT_SCALE, SHIMMER_TICKS } from './layers.ts';
import { Stacks } from './stacks.ts';

const FLASH_TICKS = 8;
/** How much white is added to an enemy that has just been struck. */
const FULL_FLASH = 0.72;
/** A blob squashes and stretches once in 36 units of its walk. */
const CYCLES_PER_UNIT = 1 / 36;
/** The golden ratio's fraction puts enemies that spawn in a row far apart in their walk cycles. */
const CYCLE_OFFSET = 0.618034;

/** At this many pixels a unit, no enemy is a blob. Blobs start to give way to counts at DISTANT_SCALE. */
const DENSITY_ONLY_SCALE = 0.08;
/**
 * As the camera draws back, the share of enemies drawn as blobs falls geometrically, by about this factor.
 * The fall is steep because a pile still looks like blobs with only one enemy in a hundred drawn.
 */
const THINNING = 1000;
/** A cell about as wide as a crawler shows a lone crawler at its real size. */
const MIN_DENSITY_CELL_SIZE = 18;

export interface SwarmOptions {
  /** These two options are turned off only to measure what culling saves and what the swarm costs. */
  readonly cullsHidden: boolean;
  readonly showsSwarm: boolean;
  /** The motion of enemies that push each other. Such enemies form no stacks. */
  readonly motion?: Motion;
}

/** All pictures share a culler, which holds a scarce WebAssembly memory and keeps nothing between frames. */
let sharedCuller: SwarmCuller | undefined;

export class BlobPacker {
  readonly culler: SwarmCuller;
  readonly #stacks = new Stacks();
  readonly #density = new Density();

  constructor() {
    sharedCuller ??= new SwarmCuller(BLOB_SILHOUETTES);
    this.culler = sharedCuller;
  }

  pack(
    frame: CryptFrame,
    world: CryptWorld,
    { cullsHidden, showsSwarm, motion }: SwarmOptions,
    flashes: boolean,
  ): void {
    const { camera, lagTicks } = frame;
    const { enemies, player } = world;
    // A frame that lags shows a time before this tick's spawns.
    const justSpawned = lagTicks > 0 ? enemies.births - world.firstNewborn : 0;
    const end = showsSwarm ? enemies.table.length - justSpawned : 0;
    // Each enemy is a blob or a count and never both, so the picture keeps its brightness. The oldest
    // enemies, which lie lowest, are the first to become counts.
    const counted = Math.round(end * (1 - blobShareAt(camera.pixelsPerUnit)));
    const moment: SwarmMoment = {
      swarm: enemies,
      camera,
      lagTicks,
      start: counted,
      end,
      originX: enemies.originX - camera.x,
      originY: enemies.originY - camera.y,
      targetX: player.x - camera.x,
      targetY: player.y - camera.y,
    };
    if (!motion) this.#stacks.measure(moment);
    this.culler.cull(moment, motion ?? this.#stacks, cullsHidden);
    packVisible(frame, world, this.culler, flashes ? FULL_FLASH : 0);
    if (!motion) this.#stacks.packGlows(frame);
    if (counted > 0) this.#packDensity(frame, moment, flashes ? world.tick - lagTicks : 0);
  }

  #packDensity({ sprites: { density }, camera }: CryptFrame, moment: SwarmMoment, tick: number): void {
    const box = this.#density.count(moment, moment.start, MIN_DENSITY_CELL_SIZE);
    const { image, total } = this.#density;
    const remoteness = clamp(2 - (2 * camera.pixelsPerUnit) / DENSITY_ONLY_SCALE, 0, 1);
    density.put({
      ...box,
      columns: image.width,
      rows: image.height,
      tick: tick % SHIMMER_TICKS,
      remoteness,
      enemies: total,
    });
    density.image = image;
  }
}

function blobShareAt(pixelsPerUnit: number): number {
  const nearness =
    Math.log(pixelsPerUnit / DENSITY_ONLY_SCALE) / Math.log(DISTANT_SCALE / DENSITY_ONLY_SCALE);
  return (THINNING ** clamp(nearness, 0, 1) - 1) / (THINNING - 1);
}

function packVisible(
  { sprites: { blobs }, lagTicks }: CryptFrame,
  { enemies, tick }: CryptWorld,
  { visibleRows, visiblePlaces, visibleBoxes, count }: SwarmCuller,
  fullFlash: number,
): void {
  const { stepLength, serial, kind, hp, struckTick } = enemies.table.columns;
  const shownTick = tick - lagTicks;
  let at = blobs.add(count);
  const { floatsPerSprite, fields } = blobs;

  for (let index = count - 1; index >= 0; index--, at += floatsPerSprite) {
    const row = visibleRows[index];
    fields.x[at] = visiblePlaces[2 * index];
    fields.y[at] = visiblePlaces[2 * index + 1];
    fields.kind[at] = kind[row];
    fields.health[at] = hp[row] / ENEMY_KINDS[kind[row]].hp;

    const walkCycle = shownTick * stepLength[row] * CYCLES_PER_UNIT + serial[row] * CYCLE_OFFSET;
    fields.walkCycle[at] = walkCycle - Math.floor(walkCycle);

    const sinceStruck = shownTick - struckTick[row];
    const isFlashing = struckTick[row] !== 0 && sinceStruck < FLASH_TICKS;
    fields.flash[at] = isFlashing ? fullFlash * Math.min(1, 1 - sinceStruck / FLASH_TICKS) : 0;

    fields.left[at] = visibleBoxes[4 * index];
    fields.top[at] = visibleBoxes[4 * index + 1];
    fields.right[at] = visibleBoxes[4 * index + 2];
    fields.bottom[at] = visibleBoxes[4 * index + 3];
  }
}
