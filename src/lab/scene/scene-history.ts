/**
 * One scene's past. It records the figures over time, and can rebuild the world at any tick. The rules only
 * run forward, so going back plays the scene again from a keyframe.
 */

import type { CommandSource } from '../../engine/sim/command.ts';
import { ticksIn } from '../../engine/sim/time.ts';
import type { CryptAction } from '../../games/crypt/rules/world.ts';
import { SCENE_RULES } from '../../games/crypt/scenes/index.ts';
import { tickOfMinute } from '../../games/crypt/scenes/jump.ts';
import type { Scene } from '../../games/crypt/scenes/knobs.ts';
import { openSnapshot, type Snapshot, takeSnapshot } from '../../games/crypt/scenes/snapshot.ts';
import { stepScene } from '../../games/crypt/scenes/step.ts';
import { applyRunningKnobs, buildScene, type SceneWorld } from '../../games/crypt/scenes/world.ts';
import { type Series, SeriesRecorder } from '../stress/pure/run-series.ts';
import { makeDueTurns, sceneBefore, type Turns, turnBetween } from './turns.ts';

interface Keyframe {
  readonly tick: number;
  readonly snapshot: Snapshot;
}

const FIRST_KEYFRAME_TICKS = ticksIn(10);
/** When there are this many keyframes, every second keyframe is dropped. */
const MAX_KEYFRAMES = 32;
/** A snapshot takes about 35 bytes for each enemy, so this limit keeps all the keyframes near 100 MB. */
const MAX_KEYFRAME_ENEMIES = 100_000;

export class SceneHistory {
  readonly firstTick: number;
  /** The latest tick that the scene is known to reach. */
  lastTick: number;
  turns: Turns;

  readonly #seed: string;
  #scene: Scene;
  #recorder: SeriesRecorder | null = null;
  /** Keyframes are taken only while seeking, so that they never slow a profiled frame. */
  #keyframes: Keyframe[] = [];
  #keyframeTicks = FIRST_KEYFRAME_TICKS;

  constructor(seed: string, scene: Scene, lastTick = 0, turns: Turns = []) {
    this.turns = turns;
    this.#seed = seed;
    this.#scene = scene;
    this.firstTick = tickOfMinute(scene.minute);
    this.lastTick = Math.max(this.firstTick, lastTick);
  }

  /** Whether a person has steered at any time. Such a run cannot be played again. */
  get wasSteered(): boolean {
    return [this.#scene, ...this.turns.map(({ before }) => before)].some(({ pilot }) => pilot === 'human');
  }

  /** Gives the world these knobs from its present tick on. Whatever came after that tick is forgotten. */
  turn(world: SceneWorld, scene: Scene): void {
    if (!turnBetween(this.#scene, scene, world.tick)) return;
    this.makeDueTurns(world);
    const earlier = this.turns.filter(({ tick }) => tick <= world.tick);
    const turn = turnBetween(sceneBefore(earlier.length, this.#scene, this.turns), scene, world.tick);
    this.turns = turn ? [...earlier, turn] : earlier;
    this.#scene = scene;
    this.#keyframes = this.#keyframes.filter(({ tick }) => tick <= world.tick);
    this.#recorder?.dropAfter(world.tick);
    this.lastTick = Math.max(this.firstTick, world.tick);
    applyRunningKnobs(world, scene);
  }

  /** Call this before each step, so that a rewound scene goes the same way again. */
  makeDueTurns(world: SceneWorld): void {
    makeDueTurns(world, this.#scene, this.turns);
  }

  record(world: SceneWorld): void {
    this.#recorder?.record(world);
    this.lastTick = world.phase === 'gameOver' ? world.tick : Math.max(this.lastTick, world.tick);
  }

  seriesUpTo(world: SceneWorld): Series | undefined {
    return this.#recorder?.seriesUpTo(world);
  }

  /** Yields its progress from 0 to 1. Stops before the tick if the player dies or must choose a card. */
  *worldAt(tick: number, pilot: CommandSource<SceneWorld, CryptAction>): Generator<number, SceneWorld> {
    const world = yield* this.#worldBefore(Math.max(tick, this.firstTick));
    const firstTick = world.tick;
    while (world.phase !== 'gameOver' && (world.tick < tick || world.phase === 'levelUp')) {
      this.#addKeyframeIfDue(world);
      this.makeDueTurns(world);
      const command = pilot(world);
      if (!command || (world.phase === 'levelUp' && command.actions.length === 0)) break;
      stepScene(world, command);
      this.record(world);
      yield (world.tick - firstTick) / (tick - firstTick || 1);
    }
    return world;
  }

  *#worldBefore(tick: number): Generator<number, SceneWorld> {
    const keyframe = this.#keyframes.findLast((candidate) => candidate.tick <= tick);
    if (keyframe) return openSnapshot(SCENE_RULES, keyframe.snapshot);
    const world = yield* buildScene(this.#seed, sceneBefore(0, this.#scene, this.turns));
    // The recorder must see every second, so nothing may skip ahead of it.
    this.#recorder = new SeriesRecorder(world);
    this.#keyframes = [];
    return world;
  }

  #addKeyframeIfDue(world: SceneWorld): void {
    const { tick, enemies } = world;
    const dueTick = (this.#keyframes.at(-1)?.tick ?? Number.NEGATIVE_INFINITY) + this.#keyframeTicks;
    if (tick < dueTick || enemies.count > MAX_KEYFRAME_ENEMIES) return;
    this.#keyframes.push({ tick, snapshot: takeSnapshot(world) });
    if (this.#keyframes.length < MAX_KEYFRAMES) return;
    this.#keyframes = this.#keyframes.filter((_, index) => index % 2 === 0);
    this.#keyframeTicks *= 2;
  }
}
