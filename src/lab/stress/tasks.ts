/** The tasks that a sweep gives its threads. Each task reports its progress to `onProgress`, from 0 to 1. */

import { createRandom } from '../../engine/math/random.ts';
import { runToEnd } from '../../engine/sim/generators.ts';
import { hashOf } from '../../engine/sim/rules.ts';
import { secondsIn, ticksIn } from '../../engine/sim/time.ts';
import { CRYPT_RULES } from '../../games/crypt/rules/index.ts';
import type { CryptWorld } from '../../games/crypt/rules/world.ts';
import { SCENE_RULES } from '../../games/crypt/scenes/index.ts';
import { createForJump, jumpTo } from '../../games/crypt/scenes/jump.ts';
import { type Scene, sceneQuery } from '../../games/crypt/scenes/knobs.ts';
import { pilotScene } from '../../games/crypt/scenes/pilots/pilot.ts';
import { openSnapshot, type Snapshot, takeSnapshot } from '../../games/crypt/scenes/snapshot.ts';
import { spawnKnobOf } from '../../games/crypt/scenes/spawn-knobs.ts';
import { stepScene } from '../../games/crypt/scenes/step.ts';
import { applyRunningKnobs, type SceneWorld, setUpScene } from '../../games/crypt/scenes/world.ts';
import { summarise } from '../statistics/percentiles.ts';
import { buildOf, type Run } from './pure/run.ts';
import { SeriesRecorder } from './pure/run-series.ts';

/** Where a task starts: a seed for a new game, or the snapshot that a jump left. */
export type Start = string | Snapshot;

type OnProgress = (share: number) => void;

export const TASKS = { jump, play, takeOver };
export type Tasks = typeof TASKS;

const TICKS_PER_PROGRESS = 16;

function withWorldAt<Result>(start: Start, work: (world: CryptWorld) => Result): Result {
  return withWorld(typeof start === 'string' ? createForJump(start) : openSnapshot(CRYPT_RULES, start), work);
}

/** Each task leaves its WebAssembly memory to the next task, so more runs need no more memories. */
function withWorld<W extends CryptWorld, Result>(world: W, work: (world: W) => Result): Result {
  try {
    return work(world);
  } finally {
    world.enemies.dispose();
  }
}

function jump({ start, minute }: { start: Start; minute: number }, onProgress: OnProgress): Snapshot {
  return withWorldAt(start, (world) => {
    runToEnd(jumpTo(world, minute), onProgress);
    return takeSnapshot(world);
  });
}

/**
 * Plays one run. `start` must already be at the scene's minute. With `needsLostCard`, it returns null if the
 * knob `without` names a card that the build does not have.
 */
function play(
  {
    start,
    scene,
    minutes,
    needsLostCard,
  }: { start: Start; scene: Scene; minutes: number; needsLostCard?: boolean },
  onProgress: OnProgress,
): Run | null {
  return withWorldAt(start, (jumped) => {
    const world = runToEnd(setUpScene(jumped, scene));
    const isSkipped = needsLostCard && scene.without !== 'none' && !world.lostCard;
    return isSkipped ? null : playScene(world, minutes, onProgress);
  });
}

/**
 * Plays on from a player's world, with the pilot that the scene names. A bot always plays one world in the
 * same way, so any seed but the player's replaces the streams of spawns and cards.
 */
function takeOver(
  { takeover, seed, scene, minutes }: { takeover: Snapshot; seed: string; scene: Scene; minutes: number },
  onProgress: OnProgress,
): Run {
  return withWorld(openSnapshot(SCENE_RULES, takeover), (player) => {
    const world = seed === player.seed ? player : { ...player, seed, ...randomStreamsOf(seed) };
    applyRunningKnobs(world, scene);
    return { ...playScene(world, minutes, onProgress), link: null };
  });
}

function randomStreamsOf(seed: string): Pick<CryptWorld, 'spawnRandom' | 'cardRandom'> {
  return { spawnRandom: createRandom(seed, 'spawns'), cardRandom: createRandom(seed, 'cards') };
}

function playScene(world: SceneWorld, minutes: number, onProgress: OnProgress): Run {
  const { tickMs, peakEnemies, series } = playTicks(world, Math.round(ticksIn(minutes * 60)), onProgress);
  const { seed, level, kills, tick, phase, scene } = world;
  // The lab picks a waiting card at once. Doing the same here gives the hash that the lab shows on this tick.
  while (world.phase === 'levelUp') stepScene(world, pilotScene(world));

  const { p50, p95, p99, worst } = summarise(tickMs);
  const spawnKnob = spawnKnobOf(scene);
  const rounded = (ms: number) => Number(ms.toFixed(4));
  return {
    spawnInterval: spawnKnob === 'spawnInterval' ? scene.spawnInterval : spawnKnob,
    seed,
    outcome: phase === 'gameOver' ? 'died' : 'survived',
    survivalSeconds: secondsIn(tickMs.length),
    level,
    kills,
    peakEnemies,
    tickP50Ms: rounded(p50),
    tickP95Ms: rounded(p95),
    tickP99Ms: rounded(p99),
    tickWorstMs: rounded(worst),
    link: String(sceneQuery(seed, scene)),
    tick,
    hash: hashOf(CRYPT_RULES, world),
    build: buildOf(world),
    kernel: world.enemies.kernel.name,
    series,
  };
}

function playTicks(world: SceneWorld, ticks: number, onProgress: OnProgress) {
  const firstTick = world.tick;
  const tickMs = new Float64Array(ticks);
  const recorder = new SeriesRecorder(world);
  let totalMs = 0;
  let peakEnemies = world.enemies.count;
  while (world.tick < firstTick + ticks && world.phase !== 'gameOver') {
    // The time that the bot takes to decide is left out of the tick time.
    const command = pilotScene(world);
    const startMs = performance.now();
    stepScene(world, command);
    const stepMs = performance.now() - startMs;
    tickMs[world.tick - firstTick - 1] += stepMs;
    totalMs += stepMs;
    peakEnemies = Math.max(peakEnemies, world.enemies.count);
    recorder.record(world, totalMs);
    if (world.tick % TICKS_PER_PROGRESS === 0) onProgress((world.tick - firstTick) / ticks);
  }
  return {
    tickMs: tickMs.subarray(0, world.tick - firstTick),
    peakEnemies,
    series: recorder.seriesUpTo(world, totalMs),
  };
}
