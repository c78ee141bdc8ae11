/**
 * Horde's rules. Horde is a scene that a person plays. Horde's step wraps the scene's step, which wraps the
 * standard game's step.
 */

import { defineRules, type Lap } from '../../../../engine/sim/rules.ts';
import { clockTime, ticksIn } from '../../../../engine/sim/time.ts';
import { kitingBot } from '../../rules/bot.ts';
import { CRYPT_RULES } from '../../rules/index.ts';
import { enemyColumnsOf, stateOf } from '../../rules/state.ts';
import { ACTION, type CryptAction, type CryptCommand } from '../../rules/world.ts';
import { tickOfMinute } from '../../scenes/jump.ts';
import type { Scene } from '../../scenes/knobs.ts';
import { chaseOf, crowdEnemies, separationOf } from '../../scenes/separation.ts';
import { stepScene } from '../../scenes/step.ts';
import { createScene, type SceneWorld } from '../../scenes/world.ts';
import { hordeQueryOf, hordeSceneIn, isHordeQuery } from './scene.ts';

export interface HordeWorld extends SceneWorld {
  peakEnemies: number;
  /** The ticks since the player died. The swarm closes over the place for a while before the run is over. */
  endingTicks: number;
}

export const ENDING_TICKS = ticksIn(4);

/** This is FNV's prime. Any odd factor would do, because multiplying by an odd number loses no bits. */
const CHECKSUM_FACTOR = 0x01000193;

export const HORDE_RULES = defineRules<HordeWorld, CryptAction>({
  id: 'horde',
  version: 1,
  layout: CRYPT_RULES.layout,
  action: ACTION,
  create: (seed, _, query) => create(seed, hordeSceneIn(query)),
  sceneOf: ({ scene }) => hordeQueryOf(scene),
  isScene: isHordeQuery,
  step,
  isWaiting: (world) => world.phase === 'levelUp' || isOver(world),
  isEnding: (world) => world.phase === 'gameOver' && !isOver(world),
  isOver,
  figuresOf: (world) => ({ ...CRYPT_RULES.figuresOf(world), tick: scoreOf(world).survivedTicks }),
  recordsOf: (world) => (isStandard(world) ? scoreOf(world) : {}),
  stateOf: (world) => [
    stateOf(world, enemyColumnsOf(world).map(checksumOf)),
    world.viewScale,
    world.peakEnemies,
    world.endingTicks,
  ],
  summaryOf: (world) => ({
    survived: clockTime(scoreOf(world).survivedTicks),
    kills: world.kills,
    peakEnemies: world.peakEnemies,
    scene: hordeQueryOf(world.scene) || 'standard',
  }),
  createBot: () => kitingBot,
});

export function isOver({ endingTicks }: HordeWorld): boolean {
  return endingTicks >= ENDING_TICKS;
}

export function isStandard({ scene }: HordeWorld): boolean {
  return hordeQueryOf(scene) === '';
}

export function scoreOf({ tick, scene, endingTicks, kills, peakEnemies }: HordeWorld) {
  return { survivedTicks: tick - tickOfMinute(scene.minute) - endingTicks, kills, peakEnemies };
}

/** The kill count starts at 0, because the kills of a jump belong to the bot. */
function create(seed: string, scene: Scene): HordeWorld {
  const world = createScene(seed, scene);
  return { ...world, kills: 0, peakEnemies: world.enemies.count, endingTicks: 0 };
}

function step(world: HordeWorld, command: CryptCommand, lap?: Lap): void {
  if (world.phase === 'gameOver') {
    if (!isOver(world)) stepEnding(world, lap);
    return;
  }
  stepScene(world, command, lap);
  world.peakEnemies = Math.max(world.peakEnemies, world.enemies.count);
}

/** Nothing spawns during the ending, because the camera draws back and would show the spawns. */
function stepEnding(world: HordeWorld, lap?: Lap): void {
  const { player, enemies } = world;
  world.tick++;
  world.endingTicks++;
  world.events.clear();
  world.shots.clear();
  world.firstNewborn = enemies.births;
  player.movedX = 0;
  player.movedY = 0;
  chaseOf(world.scene)(world);
  lap?.('chase');
  if (separationOf(world.scene) === 'fluid') crowdEnemies(world);
  lap?.('crowding');
}

/**
 * A quick stand-in for hashing a column. A replay takes a hash every five seconds, and the full hash of
 * 100,000 enemies would cost two frames.
 */
function checksumOf(column: ReturnType<typeof enemyColumnsOf>[number]): number {
  const words = column instanceof Float32Array ? new Int32Array(column.buffer) : new Int32Array(column);
  let sum = words.length;
  for (let row = 0; row < words.length; row++) {
    sum = (Math.imul(sum, CHECKSUM_FACTOR) + words[row]) | 0;
    // Mix the high bits down. Otherwise two flipped sign bits would cancel out.
    sum ^= sum >>> 15;
  }
  return sum;
}
