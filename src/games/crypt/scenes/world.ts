/** The world of a scene, and how a scene begins. */

import { runToEnd } from '../../../engine/sim/generators.ts';
import { SPARE_ROWS } from '../../../engine/sim/table.ts';
import { SPAWN, UPGRADE_IDS, type UpgradeId } from '../rules/data.ts';
import { applyUpgrade } from '../rules/levels.ts';
import { viewExtent } from '../rules/view-extent.ts';
import type { CryptWorld } from '../rules/world.ts';
import { applyNumbers } from './apply-numbers.ts';
import { hasOwnView, moveSpawnsOut, viewScaleFor } from './draw-back.ts';
import { createForJump, jumpTo } from './jump.ts';
import { SCENE_KNOB_NAMES, type Scene } from './knobs.ts';
import { addToLayout, openClearing } from './layouts.ts';
import { limitStats } from './stat-limits.ts';
import { skipPastWaves, type WaveProgress } from './waves/spawning.ts';
import { measureWrapRadius } from './wrap.ts';

export interface SceneWorld extends CryptWorld {
  scene: Scene;
  readonly waves: WaveProgress;
  /** Whether the knob `without` found a card to take away. */
  lostCard: boolean;
  /** The picture's width as a multiple of the width of `view`. */
  viewScale: number;
  /** The distance from the player at which a crypt that wraps comes round. */
  wrapRadius: number;
  /** The tick of the last card dialog, for the knob `cardPacing`. */
  lastOfferTick: number;
}

const ENEMIES_PER_PROGRESS = 100_000;

export function createScene(seed: string, scene: Scene): SceneWorld {
  return runToEnd(buildScene(seed, scene));
}

/** Builds a scene's world, yielding the progress of its jump and then of its layout, each from 0 to 1. */
export function* buildScene(seed: string, scene: Scene): Generator<number, SceneWorld> {
  const jumped = createForJump(seed);
  yield* jumpTo(jumped, scene.minute);
  return yield* setUpScene(jumped, scene);
}

/** Applies the other knobs to the world that a jump has left. The caller must not use `jumped` afterward. */
export function* setUpScene(jumped: CryptWorld, scene: Scene): Generator<number, SceneWorld> {
  const world: SceneWorld = {
    ...jumped,
    scene,
    waves: { nextRow: 0, streams: [], repeats: [] },
    lostCard: false,
    viewScale: scene.viewScale,
    wrapRadius: 0,
    lastOfferTick: jumped.tick,
  };
  applyRunningKnobs(world, scene);
  applyNumbers(world, scene);
  skipPastWaves(world);
  world.lostCard = (cardsGiven(world) as string[]).includes(scene.without);
  for (const id of cardsHeld(world)) applyUpgrade(world.stats, id, world.setup.cardAmounts);
  limitStats(world);
  if (scene.drawBack)
    world.viewScale = Math.max(scene.viewScale, viewScaleFor(world.enemies.count + scene.enemies));
  if (scene.screen !== 'auto') world.view = viewExtent(scene.screen.width, scene.screen.height);

  const { table, births } = world.enemies;
  table.reserve(Math.min(table.length + scene.enemies, SPAWN.maxEnemies) + SPARE_ROWS);
  for (let added = 0; added < scene.enemies; added += ENEMIES_PER_PROGRESS) {
    if (added > 0) yield added / scene.enemies;
    addToLayout(world, scene, added, Math.min(ENEMIES_PER_PROGRESS, scene.enemies - added));
  }
  if (hasOwnView(scene) && scene.layout === 'ring')
    moveSpawnsOut(world, world.enemies.births - births, world.viewScale);
  if (scene.clearing > 0) openClearing(world, scene.clearing);
  if (scene.wrap) measureWrapRadius(world);
  return world;
}

/** Gives a world a scene that may differ from its own in the knobs that can change while it runs. */
export function applyRunningKnobs(world: SceneWorld, scene: Scene): void {
  // The copy leaves out any other fields of the value, and is frozen so that a snapshot restores it whole.
  world.scene = Object.freeze(
    Object.fromEntries(SCENE_KNOB_NAMES.map((name) => [name, scene[name]])) as Scene,
  );
  world.setup = {
    ...world.setup,
    invulnerable: scene.invulnerable,
    levelling: scene.pilot !== 'still',
    bruteShare: scene.bruteShare,
  };
  const intervalSeconds = scene.spawnInterval === 'ramp' ? null : scene.spawnInterval;
  if (scene.schedule.length > 0 || intervalSeconds === world.setup.spawnIntervalSeconds) return;
  world.setup.spawnIntervalSeconds = intervalSeconds;
  world.nextSpawnTick = world.tick + 1;
}

/** The cards that the knobs give stay out of `build`, so that they do not sway the bot's later picks. */
function cardsGiven({ build, scene }: SceneWorld): UpgradeId[] {
  return [...build, ...UPGRADE_IDS.flatMap((id) => Array<UpgradeId>(scene[id]).fill(id))];
}

/** The cards that the player holds, with one entry for each copy. */
export function cardsHeld(world: SceneWorld): UpgradeId[] {
  const cards = cardsGiven(world);
  const lost = world.lostCard ? cards.lastIndexOf(world.scene.without as UpgradeId) : -1;
  return cards.filter((_, index) => index !== lost);
}
