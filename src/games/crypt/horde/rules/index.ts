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
import { pilotScene } from '../../scenes/pilots/pilot.ts';
import { chaseInScene, crowdEnemies, separationOf } from '../../scenes/separation.ts';
import { stepScene } from '../../scenes/step.ts';
import { createScene, type SceneWorld } from '../../scenes/world.ts';
import { HORDE_VERSION, hordeQueryOf, hordeSceneIn, isHordeQuery } from './scene.ts';

export interface HordeWorld extends SceneWorld {
  readonly version: number;
  peakEnemies: number;
  /** The ticks since the player died. The swarm closes over the place for a while before the run is over. */
  endingTicks: number;
}

export const ENDING_TICKS = ticksIn(4);

/** This is FNV's prime. Any odd factor would do, because multiplying by an odd number loses no bits. */
const CHECKSUM_FACTOR = 0x01000193;

export const HORDE_RULES = defineRules<HordeWorld, CryptAction>({
  id: 'horde',
  version: HORDE_VERSION,
  // Horde's world holds the standard game's world, and has changed once more than that world.
  layout: (CRYPT_RULES.layout ?? 1) + 1,
  action: ACTION,
  create: (seed, version, query) => create(seed, version, hordeSceneIn(query, version)),
  sceneOf: queryOf,
  isScene: isHordeQuery,
  step,
  isWaiting: (world) => world.phase === 'levelUp' || isOver(world),
  isEnding: (world) => world.phase === 'gameOver' && !isOver(world),
  isOver,
  figuresOf: (world) => ({ ...CRYPT_RULES.figuresOf(world), tick: scoreOf(world).survivedTicks }),
  recordsOf: (world) => (isStandard(world) ? recordsOf(world) : {}),
  stateOf: (world) => [
    stateOf(world, enemyColumnsOf(world).map(checksumOf)),
    world.viewScale,
    world.peakEnemies,
    world.endingTicks,
    ...(world.version > 1 ? [world.wrapRadius, world.lastOfferTick, JSON.stringify(world.waves)] : []),
  ],
  summaryOf: (world) => ({
    survived: clockTime(scoreOf(world).survivedTicks),
    kills: world.kills,
    peakEnemies: world.peakEnemies,
    scene: queryOf(world) || 'standard',
  }),
  createBot: () => (world) => (world.version > 1 ? pilotScene(world) : kitingBot(world)),
  isBotMemoryless: true,
});

export function isOver({ endingTicks }: HordeWorld): boolean {
  return endingTicks >= ENDING_TICKS;
}

function queryOf({ scene, version }: HordeWorld): string {
  return hordeQueryOf(scene, version);
}

export function isStandard(world: HordeWorld): boolean {
  return queryOf(world) === '';
}

export type Score = ReturnType<typeof scoreOf>;

/** Each version of the rules has its own records. The names of the first version's records have no suffix. */
export function recordName(figure: string, version: number): string {
  return version > 1 ? `${figure}${version}` : figure;
}

function recordsOf(world: HordeWorld): Record<string, number> {
  const figures = Object.entries(scoreOf(world));
  return Object.fromEntries(figures.map(([figure, value]) => [recordName(figure, world.version), value]));
}

export function scoreOf({ tick, scene, endingTicks, kills, peakEnemies }: HordeWorld) {
  return { survivedTicks: tick - tickOfMinute(scene.minute) - endingTicks, kills, peakEnemies };
}

/** The kill count starts at 0, because the kills of a jump belong to the bot. */
function create(seed: string, version: number, scene: Scene): HordeWorld {
  const world = createScene(seed, scene);
  return { ...world, version, kills: 0, peakEnemies: world.enemies.count, endingTicks: 0 };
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
  chaseInScene(world);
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
