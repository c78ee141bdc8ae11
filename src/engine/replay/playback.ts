/** Steps a world through a replay's commands, and checks the world against the replay's hashes. */

import type { Command } from '../sim/command.ts';
import { hashOf, type Rules, type World } from '../sim/rules.ts';
import type { Replay } from './replay.ts';
import { commandsOn, STEPS_PER_HASH } from './tape.ts';

/** The world matched the replay's hash at `matchedTick`, and no longer matched at `tick`. */
export interface Divergence {
  readonly matchedTick: number;
  readonly tick: number;
  readonly expected: string;
  readonly actual: string;
}

export class Playback<W extends World, Action> {
  readonly world: W;
  /** The first mismatch. The playback gives no more commands after a mismatch. */
  divergence: Divergence | null = null;

  readonly #rules: Rules<W, Action>;
  readonly #replay: Replay<Action>;
  readonly #commands: Generator<Command<Action>, void>;
  #steps: number;
  #matchedTick: number;
  readonly #hashOfWorld = () => hashOf(this.#rules, this.world);

  /** To start in the middle of the replay, pass a world and the number of steps that led to it. */
  constructor(
    rules: Rules<W, Action>,
    replay: Replay<Action>,
    world = rules.create(replay.seed, replay.rules, replay.scene),
    steps = 0,
  ) {
    this.world = world;
    this.#rules = rules;
    this.#replay = replay;
    this.#commands = commandsOn(replay.tape, steps);
    this.#steps = steps;
    this.#matchedTick = world.tick;
    if (this.isOver) this.#compare(this.#hashOfWorld(), replay.end.hash, replay.end.tick);
  }

  get steps(): number {
    return this.#steps;
  }

  get isOver(): boolean {
    return this.#steps === this.#replay.tape.steps || this.divergence !== null;
  }

  /** The caller must step the world with the command, and then call `checkStep`. Returns null at the end. */
  nextCommand(): Command<Action> | null {
    const { world } = this;
    const rules = this.#rules;
    // A file may hold any number of steps that change nothing. Such steps are skipped, and the world is
    // hashed only once for all of them.
    let unchangedHash: string | undefined;
    const hashOnce = () => (unchangedHash ??= hashOf(rules, world));
    while (!this.isOver) {
      const command = this.#commands.next().value as Command<Action>;
      const changesNothing = rules.isOver(world) || (rules.isWaiting(world) && command.actions.length === 0);
      if (!changesNothing) return command;
      this.checkStep(hashOnce);
    }
    return null;
  }

  checkStep(hashOfWorld = this.#hashOfWorld): void {
    const { tape, end } = this.#replay;
    if (++this.#steps % STEPS_PER_HASH === 0)
      this.#compare(hashOfWorld(), tape.hashes[this.#steps / STEPS_PER_HASH - 1]);
    if (this.#steps === tape.steps) this.#compare(hashOfWorld(), end.hash, end.tick);
  }

  /** Steps up to a tick, or to the end. Yields the share of the whole replay that has been played. */
  *runTo(tick = Number.POSITIVE_INFINITY): Generator<number, this> {
    while (this.world.tick < tick || this.#rules.isWaiting(this.world)) {
      const command = this.nextCommand();
      if (!command) break;
      this.#rules.step(this.world, command);
      this.checkStep();
      yield this.#steps / this.#replay.tape.steps;
    }
    return this;
  }

  #compare(actual: string, expected: string, expectedTick = this.world.tick): void {
    const { tick } = this.world;
    if (actual === expected && tick === expectedTick) this.#matchedTick = tick;
    else this.divergence ??= { matchedTick: this.#matchedTick, tick, expected, actual };
  }
}
