/** A scene is the real game, set up from knobs. The lab, the benchmark, `stress` and the tests all run these. */

import { IDLE } from '../../../engine/sim/command.ts';
import type { Lap } from '../../../engine/sim/rules.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { kitingBot } from '../rules/bot.ts';
import { SPAWN, UPGRADE_IDS } from '../rules/data.ts';
import { applyUpgrade } from '../rules/levels.ts';
import { spawnEnemy } from '../rules/spawning.ts';
import { isWaiting, step } from '../rules/step.ts';
import { type CryptCommand, type CryptWorld, create, STANDARD_SETUP } from '../rules/world.ts';
import { pushApart } from './crowding.ts';
import type { SceneKnobs } from './knobs.ts';
import { addToLayout } from './layouts.ts';

export interface SceneWorld extends CryptWorld {
  knobs: Readonly<SceneKnobs>;
}

const BARRAGE_SHOTS_PER_SECOND = 300;
const TICKS_PER_MINUTE = ticksIn(60);
const TICKS_PER_PROGRESS = ticksIn(5);
const ENEMIES_PER_PROGRESS = 100_000;
/** Room for the first seconds' spawns, so that they do not move a full table at once. */
const SPARE_ROWS = 256;

/**
 * Builds a scene, yielding the progress of its jump and then of its layout, each from 0 to 1. A jump
 * to a minute is no estimate: an invulnerable bot plays the standard game that far, and the other knobs apply to what it leaves.
 */
export function* buildScene(seed: string, knobs: SceneKnobs): Generator<number, SceneWorld> {
  const world = { ...create(seed, { ...STANDARD_SETUP, invulnerable: true }), knobs };
  const lastTick = knobs.minute * TICKS_PER_MINUTE;
  while (world.tick < lastTick || isWaiting(world)) {
    step(world, kitingBot(world));
    if (world.tick % TICKS_PER_PROGRESS === 0) yield world.tick / lastTick;
  }

  applyRunningKnobs(world, knobs);
  for (const id of UPGRADE_IDS) {
    for (let copy = 0; copy < knobs[id]; copy++) applyUpgrade(world.stats, id);
  }
  applyBarrage(world);
  const { table } = world.enemies;
  table.reserve(Math.min(table.length + knobs.enemies, SPAWN.maxEnemies) + SPARE_ROWS);
  for (let added = 0; added < knobs.enemies; added += ENEMIES_PER_PROGRESS) {
    if (added > 0) yield added / knobs.enemies;
    addToLayout(world, knobs.layout, knobs.enemies, Math.min(ENEMIES_PER_PROGRESS, knobs.enemies - added));
  }
  return world;
}

export function createScene(seed: string, knobs: SceneKnobs): SceneWorld {
  const building = buildScene(seed, knobs);
  for (;;) {
    const { done, value } = building.next();
    if (done) return value;
  }
}

/** Applies the knobs that may change while a world runs. */
export function applyRunningKnobs(world: SceneWorld, knobs: SceneKnobs): void {
  const spawnIntervalSeconds = knobs.spawnInterval === 'ramp' ? null : knobs.spawnInterval;
  if (spawnIntervalSeconds !== world.setup.spawnIntervalSeconds) {
    world.nextSpawnTick = world.tick + 1;
  }
  world.knobs = knobs;
  world.setup = {
    ...world.setup,
    invulnerable: knobs.invulnerable,
    levelling: knobs.pilot !== 'still',
    bruteShare: knobs.bruteShare,
    spawnIntervalSeconds,
  };
}

/** The game's own step, then the lab's additions. */
export function stepScene(world: SceneWorld, command: CryptCommand, lap?: Lap): void {
  const timePasses = !isWaiting(world);
  step(world, command, lap);
  applyBarrage(world);
  if (!timePasses) return;
  const { knobs, enemies } = world;
  while (knobs.topUp && enemies.count < knobs.enemies) spawnEnemy(world);
  if (knobs.topUp) lap?.('spawn');
  if (!knobs.crowding) return;
  pushApart(world);
  lap?.('crowding');
}

/** Whatever cards the pilot takes. */
function applyBarrage({ knobs, stats }: SceneWorld): void {
  if (knobs.barrage) stats.fireIntervalSeconds = 1 / BARRAGE_SHOTS_PER_SECOND;
}

/** The command of the scene's pilot, given that of the person. */
export function pilotScene(world: SceneWorld, player: CryptCommand = IDLE): CryptCommand {
  const { pilot } = world.knobs;
  if (pilot === 'human') return player;
  const piloted = pilot === 'bot' || isWaiting(world) ? kitingBot(world) : IDLE;
  if (player.actions.length === 0) return piloted;
  return { ...piloted, actions: [...player.actions, ...piloted.actions] };
}
