/**
 * Packs the enemies that can be seen, oldest first, so that newer enemies are drawn on top. From afar, the
 * enemies are counted into a density image instead.
 */

import { SwarmCuller } from '../../../swarm/render/culler.ts';
import { spansOf } from '../../../swarm/render/kinds.ts';
import type { Motion, SwarmMoment } from '../../../swarm/render/motion.ts';
import { breedOf, type Kinds, STANDARD_KINDS } from '../rules/breeds.ts';
import type { CryptWorld } from '../rules/world.ts';
import { blobKindsOf, silhouettesOf, sizeScaleOf } from './blob-kinds.ts';
import type { DistantSwarm } from './distant/distant-swarm.ts';
import type { CryptFrame } from './layers.ts';
import { Stacks } from './stacks.ts';

const BATCH = 256;
const FLASH_TICKS = 8;
/** How much white is added to an enemy that has just been struck. */
const FULL_FLASH = 0.72;
/** A blob squashes and stretches once in 36 units of its walk. */
const CYCLES_PER_UNIT = 1 / 36;
/** The golden ratio's fraction puts enemies that spawn in a row far apart in their walk cycles. */
const CYCLE_OFFSET = 0.618034;

export interface SwarmOptions {
  /** These two options are turned off only to measure what culling saves and what the swarm costs. */
  readonly cullsHidden: boolean;
  readonly showsSwarm: boolean;
  /** A heap shows only the top of a deep stack. If this is true, the rest of the stack is drawn under the heap. */
  readonly showsBuried?: boolean;
  /** The motion of enemies that push each other. Such enemies form no stacks. */
  readonly motion?: Motion;
  /** Whether the enemies lie side by side. Such enemies cover more of the floor than enemies that overlap. */
  readonly isSolid?: boolean;
  /** Changes the look of the packed blobs. */
  restyle?(frame: CryptFrame): void;
}

/** All pictures share a culler, which holds a scarce WebAssembly memory and keeps nothing between frames. */
let sharedCuller: SwarmCuller | undefined;

export class BlobPacker {
  readonly culler: SwarmCuller;
  readonly #distantSwarm?: DistantSwarm;
  #prepared = prepare(STANDARD_KINDS);

  /** Without `distantSwarm`, every enemy is a blob at any scale. */
  constructor(distantSwarm?: DistantSwarm) {
    this.#distantSwarm = distantSwarm;
    sharedCuller ??= new SwarmCuller();
    this.culler = sharedCuller;
  }

  pack(frame: CryptFrame, world: CryptWorld, options: SwarmOptions, flashes: boolean): void {
    const { cullsHidden, showsSwarm, motion, isSolid = false } = options;
    if (world.kinds !== this.#prepared.source) this.#prepared = prepare(world.kinds);
    const { kinds, silhouettes, stacks } = this.#prepared;
    const { camera, lagTicks } = frame;
    const { enemies, player } = world;
    // A frame that lags shows a time before this tick's spawns.
    const justSpawned = lagTicks > 0 ? enemies.births - world.firstNewborn : 0;
    const end = showsSwarm ? enemies.table.length - justSpawned : 0;
    const moment: SwarmMoment = {
      swarm: enemies,
      camera,
      lagTicks,
      originX: enemies.originX - camera.x,
      originY: enemies.originY - camera.y,
      targetX: player.x - camera.x,
      targetY: player.y - camera.y,
    };

    const distant = this.#distantSwarm?.planFrame(kinds, camera.pixelsPerUnit, end, isSolid);
    const spans = spansOf(distant?.blobs ?? kinds.map(() => ({ start: 0, end })));
    if (!motion) stacks.measure(moment, spans[0]?.start ?? end, end);
    for (const moved of motion ? [motion] : options.showsBuried ? [stacks.buried, stacks] : [stacks]) {
      this.culler.cull(moment, { silhouettes, spans, motion: distant?.sampled(moved) ?? moved, cullsHidden });
      for (let last = this.culler.count; last > 0; last -= BATCH)
        packBatch(frame, world, this.culler, flashes ? FULL_FLASH : 0, last);
    }
    options.restyle?.(frame);
    if (!motion) stacks.packGlows(frame);
    distant?.packDensity(frame, moment, flashes ? world.tick - lagTicks : 0);
  }
}

/** Everything that depends on the world's kinds of enemy. */
function prepare(source: Kinds) {
  const kinds = blobKindsOf(source);
  return { source, kinds, silhouettes: silhouettesOf(source), stacks: new Stacks(kinds) };
}

/**
 * Packs the visible enemies that come just before `end`. V8 runs a long loop at half speed in a function
 * that is called only once a frame, so this function takes a batch at a time.
 */
function packBatch(
  { sprites: { blobs }, lagTicks }: CryptFrame,
  world: CryptWorld,
  { visibleRows, visiblePlaces, visibleBoxes }: SwarmCuller,
  fullFlash: number,
  end: number,
): void {
  const { stepLength, serial, hp, struckTick } = world.enemies.table.columns;
  const shownTick = world.tick - lagTicks;
  const start = Math.max(0, end - BATCH);
  const first = blobs.add(end - start);
  const { floatsPerSprite } = blobs;
  const { x, y, radius, colour, barScale, walkCycle, health, flash, left, top, right, bottom } = blobs.fields;

  // The visible rows of a large swarm lie far apart. A short loop lets the processor wait for many at once.
  for (let index = end - 1, at = first; index >= start; index--, at += floatsPerSprite) {
    const row = visibleRows[index];
    const walked = shownTick * stepLength[row] * CYCLES_PER_UNIT + serial[row] * CYCLE_OFFSET;
    walkCycle[at] = walked - Math.floor(walked);
  }
  for (let index = end - 1, at = first; index >= start; index--, at += floatsPerSprite) {
    const row = visibleRows[index];
    const sinceStruck = shownTick - struckTick[row];
    const isFlashing = struckTick[row] !== 0 && sinceStruck < FLASH_TICKS;
    flash[at] = isFlashing ? fullFlash * Math.min(1, 1 - sinceStruck / FLASH_TICKS) : 0;
    const breed = breedOf(world, row);
    health[at] = hp[row] / breed.hp;
    radius[at] = breed.radius;
    colour[at] = breed.colour;
    barScale[at] = sizeScaleOf(breed.radius);
  }
  for (let index = end - 1, at = first; index >= start; index--, at += floatsPerSprite) {
    x[at] = visiblePlaces[2 * index];
    y[at] = visiblePlaces[2 * index + 1];
    left[at] = visibleBoxes[4 * index];
    top[at] = visibleBoxes[4 * index + 1];
    right[at] = visibleBoxes[4 * index + 2];
    bottom[at] = visibleBoxes[4 * index + 3];
  }
}
