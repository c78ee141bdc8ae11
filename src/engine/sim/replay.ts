/** A run as a file: its seed and commands, which the rules turn back into the run. See docs/saving.md. */

import * as v from 'valibot';
import type { Command } from './command.ts';
import { COUNT, decode, FileError, type Format, parseFile, refuseOversized, stamp } from './format.ts';
import { hashOf, type Rules, type World } from './rules.ts';
import { commandsOn, HASH, STEPS_PER_HASH, type Tape, tapeSchema } from './tape.ts';
import { ticksIn } from './time.ts';

export interface Replay<Action> {
  readonly game: string;
  readonly rules: number;
  readonly seed: string;
  readonly end: { readonly tick: number; readonly hash: string };
  readonly tape: Tape<Action>;
}

/** The world matched the replay at one tick, and no longer did at a later one. */
export interface Divergence {
  readonly matchedTick: number;
  readonly tick: number;
  readonly expected: string;
  readonly actual: string;
}

/** The size holds the length even if both sticks move on every tick. */
export const REPLAY_LIMITS = { megabytes: 16, hours: 6 };
const MAX_STEPS = ticksIn(REPLAY_LIMITS.hours * 3600);
const FORMAT_NAME = 'crypt-shuffle-replay';

export function replaySchema<Action>(
  action: v.GenericSchema<unknown, Action>,
): v.GenericSchema<unknown, Replay<Action>> {
  return v.object({
    game: v.string(),
    rules: COUNT,
    seed: v.string(),
    end: v.object({ tick: COUNT, hash: HASH }),
    tape: tapeSchema(action),
  });
}

function formatOf<Action>(action: v.GenericSchema<unknown, Action>): Format<Replay<Action>> {
  return { name: FORMAT_NAME, version: 1, schema: replaySchema(action) };
}

export function replayOf<W extends World, Action>(
  rules: Rules<W, Action>,
  world: W,
  tape: Tape<Action>,
): Replay<Action> {
  const end = { tick: world.tick, hash: hashOf(rules, world) };
  return { game: rules.id, rules: rules.version, seed: world.seed, end, tape };
}

/** Throws a FileError for a run that `readReplay` would refuse. */
export function writeReplay<W extends World, Action>(
  rules: Rules<W, Action>,
  replay: Replay<Action>,
): string {
  refuseOverlong(replay);
  return `${JSON.stringify(stamp(formatOf(rules.action), replay))}\n`;
}

/** Throws a FileError, and nothing else, whatever the bytes. */
export function readReplay<W extends World, Action>(
  rules: Rules<W, Action>,
  bytes: Uint8Array,
): Replay<Action> {
  return decodeReplay(rules, parseReplay(bytes));
}

/** The JSON in a replay file. */
export function parseReplay(bytes: Uint8Array): unknown {
  refuseOversized(bytes.length, REPLAY_LIMITS.megabytes);
  return parseFile(bytes, FORMAT_NAME);
}

/** A replay of any game, with its actions unchecked. */
export function decodeAnyReplay(value: unknown): Replay<unknown> {
  return decode(formatOf(v.unknown()), value);
}

export function decodeReplay<W extends World, Action>(
  rules: Rules<W, Action>,
  value: unknown,
): Replay<Action> {
  // Whose it is comes first, or another game's actions would be reported as damage.
  const replay = decodeAnyReplay(value);
  refuseOtherRules(rules, replay);
  refuseOverlong(replay);
  return decode(formatOf(rules.action), value);
}

export function refuseOtherRules(
  { id, version }: { id: string; version: number },
  { game, rules }: Replay<unknown>,
): void {
  if (game !== id) throw new FileError('otherGame', JSON.stringify(game.slice(0, 40)));
  if (rules > version) throw new FileError('newer', `rules ${rules}`);
  if (rules < version) throw new FileError('otherRules', `${id} ${rules}`);
}

function refuseOverlong({ tape, end }: Replay<unknown>): void {
  if (Math.max(tape.steps, end.tick) > MAX_STEPS) throw new FileError('overlong', `${REPLAY_LIMITS.hours} h`);
}

/** A replay's world, stepped through its commands and checked against its hashes. */
export class Playback<W extends World, Action> {
  readonly world: W;
  /** Once there is one, there are no more commands. */
  divergence: Divergence | null = null;

  readonly #rules: Rules<W, Action>;
  readonly #replay: Replay<Action>;
  readonly #commands: Generator<Command<Action>, void>;
  #steps = 0;
  #matchedTick = 0;

  constructor(rules: Rules<W, Action>, replay: Replay<Action>) {
    this.world = rules.create(replay.seed);
    this.#rules = rules;
    this.#replay = replay;
    this.#commands = commandsOn(replay.tape);
    if (this.isOver) this.#compare(replay.end.hash, replay.end.tick);
  }

  get isOver(): boolean {
    return this.#steps === this.#replay.tape.steps || this.divergence !== null;
  }

  /** Whoever takes a command must step the world with it, and then call `stepped`. */
  nextCommand(): Command<Action> | null {
    return this.isOver ? null : (this.#commands.next().value ?? null);
  }

  stepped(): void {
    const { tape, end } = this.#replay;
    if (++this.#steps % STEPS_PER_HASH === 0) this.#compare(tape.hashes[this.#steps / STEPS_PER_HASH - 1]);
    if (this.#steps === tape.steps) this.#compare(end.hash, end.tick);
  }

  /** Steps until a tick, or to the end, yielding the share of the replay that is behind it. */
  *runTo(tick = Number.POSITIVE_INFINITY): Generator<number, this> {
    while (this.world.tick < tick || this.#rules.isWaiting(this.world)) {
      const command = this.nextCommand();
      if (!command) break;
      this.#rules.step(this.world, command);
      this.stepped();
      yield this.#steps / this.#replay.tape.steps;
    }
    return this;
  }

  #compare(expected: string, expectedTick = this.world.tick): void {
    const { tick } = this.world;
    const actual = hashOf(this.#rules, this.world);
    if (actual === expected && tick === expectedTick) this.#matchedTick = tick;
    else this.divergence ??= { matchedTick: this.#matchedTick, tick, expected, actual };
  }
}
