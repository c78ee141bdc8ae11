/**
 * Horde's rules. Horde is a scene that a person plays. Horde's step wraps the scene's step, which wraps the
 * standard game's step.
 */

import * as v from 'valibot';
import type { Command } from '../../../../engine/sim/command.ts';
import { defineRules, type Lap } from '../../../../engine/sim/rules.ts';
import { clockTime, ticksIn } from '../../../../engine/sim/time.ts';
import { kitingBot } from '../../rules/bot.ts';
import { CRYPT_RULES } from '../../rules/index.ts';
import { enemyColumnsOf, stateOf } from '../../rules/state.ts';
import { ACTION, type CryptAction } from '../../rules/world.ts';
import { tickOfMinute } from '../../scenes/jump.ts';
import type { SceneKnobs } from '../../scenes/knobs.ts';
import { createScene, type SceneWorld, stepScene } from '../../scenes/scene.ts';
import { chaseOf, crowdEnemies, separationOf } from '../../scenes/separation.ts';
import { HORDE_SCENE, hordeQueryOf, hordeSceneIn, isHordeQuery, SceneFromQuery } from './scene.ts';

export interface HordeWorld extends SceneWorld {
  /** The knobs in which this run's scene differs from the standard scene, as a query string. */
  sceneQuery: string;
  peakEnemies: number;
  /** The ticks since the player died. The swarm closes over the place for a while before the run is over. */
  endingTicks: number;
}

export const ENDING_TICKS = ticksIn(4);

/** This is FNV's prime. Any odd factor would do, because multiplying by an odd number loses no bits. */
const CHECKSUM_FACTOR = 0x01000193;
/** This length leaves room for a schedule with the most points allowed. */
const MAX_QUERY_LENGTH = 10_000;

/** As a run's first action, this action replaces the standard scene with another scene. */
const SCENE_ACTION = v.object({
  type: v.literal('scene'),
  query: v.pipe(v.string(), v.maxLength(MAX_QUERY_LENGTH), v.check(isHordeQuery)),
});

export type HordeAction = CryptAction | v.InferOutput<typeof SCENE_ACTION>;

export const HORDE_RULES = defineRules<HordeWorld, HordeAction>({
  id: 'horde',
  version: 1,
  layout: CRYPT_RULES.layout,
  action: v.union([ACTION, SCENE_ACTION]),
  create: (seed) => createHordeWorld(seed, HORDE_SCENE),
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
    scene: world.sceneQuery || 'standard',
  }),
  createBot: () => kitingBot,
});

export function isOver({ endingTicks }: HordeWorld): boolean {
  return endingTicks >= ENDING_TICKS;
}

export function isStandard({ sceneQuery }: HordeWorld): boolean {
  return sceneQuery === '';
}

export function scoreOf({ tick, knobs, endingTicks, kills, peakEnemies }: HordeWorld) {
  return { survivedTicks: tick - tickOfMinute(knobs.minute) - endingTicks, kills, peakEnemies };
}

/** The kill count starts at 0, because the kills of a jump belong to the bot. */
function createHordeWorld(seed: string, sceneKnobs: SceneKnobs): HordeWorld {
  const { knobs, schedule: _, ...scene } = createScene(seed, sceneKnobs);
  const own = { sceneQuery: hordeQueryOf(knobs), kills: 0, peakEnemies: scene.enemies.count, endingTicks: 0 };
  return Object.assign(new SceneFromQuery(), scene, own);
}

function step(world: HordeWorld, command: Command<HordeAction>, lap?: Lap): void {
  if (world.phase === 'gameOver') {
    if (!isOver(world)) stepEnding(world, lap);
    return;
  }
  const scene = world.tick === 0 && command.actions.find((action) => action.type === 'scene');
  if (scene) Object.assign(world, createHordeWorld(world.seed, hordeSceneIn(scene.query)));
  stepScene(world, { ...command, actions: command.actions.filter((action) => action.type !== 'scene') }, lap);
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
  chaseOf(world.knobs)(world);
  lap?.('chase');
  if (separationOf(world.knobs) === 'fluid') crowdEnemies(world);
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
