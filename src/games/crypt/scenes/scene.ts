/** A scene is the real game, set up from knobs for the lab, the benchmark, `stress` or a test. */

import { readParameter } from '../../../app/parameters.ts';
import { SIZE } from '../../../app/unit-parameters.ts';
import { IDLE } from '../../../engine/sim/command.ts';
import { runToEnd } from '../../../engine/sim/generators.ts';
import type { Lap } from '../../../engine/sim/rules.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../../engine/sim/time.ts';
import { pick } from '../rules/bot.ts';
import { SPAWN, STARTING_STATS, UPGRADE_IDS, type UpgradeId } from '../rules/data.ts';
import { applyUpgrade, raiseLevel } from '../rules/levels.ts';
import { spawnEnemy, spawnIntervalAt } from '../rules/spawning.ts';
import { isWaiting, step } from '../rules/step.ts';
import { viewExtent } from '../rules/view-extent.ts';
import type { CryptCommand, CryptWorld } from '../rules/world.ts';
import { chooseCard } from './card-policy.ts';
import { moveSpawnsOut, nextViewScale, viewScaleFor } from './draw-back.ts';
import { createForJump, jumpTo } from './jump.ts';
import { DEFAULT_SCENE, type SceneKnobs } from './knobs.ts';
import { addToLayout } from './layouts.ts';
import { steerLazily } from './pilots/lazy.ts';
import { steerWith } from './pilots/skills.ts';
import { intervalAt, readSchedule, type Schedule } from './schedule.ts';
import { chaseOf, crowdEnemies, separationOf } from './separation.ts';

export interface SceneWorld extends CryptWorld {
  knobs: Readonly<SceneKnobs>;
  schedule: Schedule;
  /** Whether the knob `without` found a card to take away. */
  lostCard: boolean;
  /** The picture's width as a multiple of the width of `view`. */
  viewScale: number;
}

const BARRAGE_SHOTS_PER_SECOND = 300;
const ENEMIES_PER_PROGRESS = 100_000;
/** Room for the spawns of the first seconds. Otherwise the first spawn would make a huge table grow. */
const SPARE_ROWS = 256;

/** Builds a scene, yielding the progress of its jump and then of its layout, each from 0 to 1. */
export function* buildScene(seed: string, knobs: SceneKnobs): Generator<number, SceneWorld> {
  const jumped = createForJump(seed);
  yield* jumpTo(jumped, knobs.minute);
  return yield* setUpScene(jumped, knobs);
}

/** Applies the other knobs to the world that a jump has left. The caller must not use `jumped` afterward. */
export function* setUpScene(jumped: CryptWorld, knobs: SceneKnobs): Generator<number, SceneWorld> {
  const world: SceneWorld = { ...jumped, knobs: DEFAULT_SCENE, schedule: [], lostCard: false, viewScale: 1 };
  applyRunningKnobs(world, knobs);
  world.lostCard = (cardsGiven(world) as string[]).includes(knobs.without);
  Object.assign(world.stats, STARTING_STATS);
  for (const id of cardsHeld(world)) applyUpgrade(world.stats, id);
  applyBarrage(world);
  while (world.level < knobs.level) raiseLevel(world);
  if (knobs.drawBack) world.viewScale = viewScaleFor(world.enemies.count + knobs.enemies);
  if (knobs.screen !== 'auto') {
    const { width, height } = readParameter('screen', SIZE, knobs.screen);
    world.view = viewExtent(width, height);
  }

  const { table, births } = world.enemies;
  table.reserve(Math.min(table.length + knobs.enemies, SPAWN.maxEnemies) + SPARE_ROWS);
  for (let added = 0; added < knobs.enemies; added += ENEMIES_PER_PROGRESS) {
    if (added > 0) yield added / knobs.enemies;
    addToLayout(world, knobs, Math.min(ENEMIES_PER_PROGRESS, knobs.enemies - added));
  }
  if (knobs.drawBack && knobs.layout === 'ring')
    moveSpawnsOut(world, world.enemies.births - births, world.viewScale);
  return world;
}

/** The cards that the knobs give stay out of `build`, so that they do not sway the bot's later picks. */
function cardsGiven({ build, knobs }: SceneWorld): UpgradeId[] {
  return [...build, ...UPGRADE_IDS.flatMap((id) => Array<UpgradeId>(knobs[id]).fill(id))];
}

/** The cards that the player holds, with one entry for each copy. */
export function cardsHeld(world: SceneWorld): UpgradeId[] {
  const cards = cardsGiven(world);
  const lost = world.lostCard ? cards.lastIndexOf(world.knobs.without as UpgradeId) : -1;
  return cards.filter((_, index) => index !== lost);
}

export function createScene(seed: string, knobs: SceneKnobs): SceneWorld {
  return runToEnd(buildScene(seed, knobs));
}

export function applyRunningKnobs(world: SceneWorld, knobs: SceneKnobs): void {
  const spawnIntervalSeconds = knobs.spawnInterval === 'ramp' ? null : knobs.spawnInterval;
  if (knobs.schedule === '' && spawnIntervalSeconds !== world.setup.spawnIntervalSeconds) {
    world.nextSpawnTick = world.tick + 1;
  }
  world.knobs = knobs;
  world.schedule = readSchedule(knobs.schedule);
  world.setup = {
    ...world.setup,
    invulnerable: knobs.invulnerable,
    levelling: knobs.pilot !== 'still',
    bruteShare: knobs.bruteShare,
    spawnIntervalSeconds,
  };
}

/** The spawn interval of the next tick, in seconds. */
export function spawnIntervalOf({ schedule, setup, tick }: SceneWorld): number {
  if (schedule.length > 0) return intervalAt(schedule, tick + 1);
  return setup.spawnIntervalSeconds ?? spawnIntervalAt((tick + 1) / TICKS_PER_SECOND);
}

export function stepScene(world: SceneWorld, command: CryptCommand, lap?: Lap): void {
  const timePasses = !isWaiting(world);
  if (timePasses && world.schedule.length > 0) followSchedule(world);
  step(world, command, lap, chaseOf(world.knobs));
  applyBarrage(world);
  if (!timePasses) return;
  const { knobs, enemies } = world;
  while (knobs.topUp && enemies.count < knobs.enemies) spawnEnemy(world);
  if (knobs.drawBack) {
    world.viewScale = nextViewScale(world.viewScale, enemies.count);
    moveSpawnsOut(world, enemies.births - world.firstNewborn, world.viewScale);
  }
  if (knobs.topUp || knobs.drawBack) lap?.('spawn');
  if (separationOf(knobs) !== 'fluid') return;
  crowdEnemies(world);
  lap?.('crowding');
}

function followSchedule(world: SceneWorld): void {
  const intervalSeconds = spawnIntervalOf(world);
  world.setup.spawnIntervalSeconds = intervalSeconds;
  // Shorten the wait that is under way. Otherwise a long wait would skip a rush that starts during the wait.
  world.nextSpawnTick = Math.min(world.nextSpawnTick, world.tick + 1 + ticksIn(intervalSeconds));
}

/** A barrage keeps its rate of fire, whatever cards the pilot takes. */
function applyBarrage({ knobs, stats }: SceneWorld): void {
  if (knobs.barrage) stats.fireIntervalSeconds = 1 / BARRAGE_SHOTS_PER_SECOND;
}

/** The command of the scene's pilot. `player` is the command of the person at the controls. */
export function pilotScene(world: SceneWorld, player: CryptCommand = IDLE): CryptCommand {
  const { pilot, screen } = world.knobs;
  const piloted = pilot === 'human' ? { ...player, actions: IDLE.actions } : botCommand(world);
  if (player.actions.length === 0) return piloted;
  const actions = player.actions.filter(({ type }) => type !== 'resize' || screen === 'auto');
  return { ...piloted, actions: [...actions, ...piloted.actions] };
}

function botCommand(world: SceneWorld): CryptCommand {
  const { pilot, skill, cards } = world.knobs;
  if (world.phase === 'levelUp') return pick(chooseCard(cards, world));
  if (pilot === 'bot') return steerWith(skill, world);
  return pilot === 'human' || pilot === 'still' ? IDLE : steerLazily(pilot, world);
}
