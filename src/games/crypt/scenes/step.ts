/** One step of a scene, which wraps the standard game's step. */

import type { Lap } from '../../../engine/sim/rules.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../../engine/sim/time.ts';
import { spawnDueEnemies, spawnEnemy, spawnIntervalAt } from '../rules/spawning.ts';
import { isWaiting, type Mechanics, step } from '../rules/step.ts';
import type { CryptCommand } from '../rules/world.ts';
import { attack } from './attack.ts';
import { levelUpInScene } from './card-pacing.ts';
import { nextViewScale } from './draw-back.ts';
import { placeSpawns } from './placing.ts';
import { intervalAt } from './schedule.ts';
import { chaseInScene, crowdEnemies, separationOf } from './separation.ts';
import { limitStats } from './stat-limits.ts';
import { spawnWaves } from './waves/spawning.ts';
import type { SceneWorld } from './world.ts';
import { wrapIfDue } from './wrap.ts';

const MECHANICS: Mechanics<SceneWorld> = {
  moveEnemies: chaseInScene,
  attack,
  spawnEnemies: spawnInScene,
  levelUpIfDue: levelUpInScene,
};

export function stepScene(world: SceneWorld, command: CryptCommand, lap?: Lap): void {
  const timePasses = !isWaiting(world);
  step(world, command, lap, MECHANICS);
  limitStats(world);
  if (!timePasses || separationOf(world.scene) !== 'fluid') return;
  crowdEnemies(world);
  lap?.('crowding');
}

/** The spawns a second in the next tick, apart from bursts and top-ups. */
export function spawnRateOf({ scene, waves, setup, tick }: SceneWorld): number {
  if (scene.waves.length > 0) return waves.streams.reduce((sum, { rate }) => sum + rate, 0);
  if (scene.schedule.length > 0) return 1 / intervalAt(scene.schedule, tick + 1);
  return 1 / (setup.spawnIntervalSeconds ?? spawnIntervalAt((tick + 1) / TICKS_PER_SECOND));
}

function spawnInScene(world: SceneWorld): void {
  const { scene, enemies } = world;
  if (scene.waves.length === 0) {
    if (scene.schedule.length > 0) followSchedule(world);
    spawnDueEnemies(world);
  }
  while (scene.topUp && enemies.count < scene.enemies) spawnEnemy(world);
  if (scene.drawBack) world.viewScale = nextViewScale(world.viewScale, enemies.count);
  if (scene.wrap) wrapIfDue(world);
  placeSpawns(world, enemies.births - world.firstNewborn);
  spawnWaves(world);
}

/** Sets this tick's interval, and shortens the wait that is under way if the interval has fallen. */
function followSchedule(world: SceneWorld): void {
  const { scene, setup, tick } = world;
  setup.spawnIntervalSeconds = intervalAt(scene.schedule, tick);
  const interval = ticksIn(setup.spawnIntervalSeconds);
  const tickStart = tick - 1;
  // A wait that would cost a whole spawn begins again at the start of this tick. The first rules begin it at
  // the tick's end, and so lose the first tick of a sudden burst.
  const losesSpawns = world.nextSpawnTick > tickStart + 2 * interval && scene.rules > 1;
  world.nextSpawnTick = Math.min(world.nextSpawnTick, (losesSpawns ? tickStart : tick) + interval);
}
