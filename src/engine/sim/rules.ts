/** The contract between a game's pure rules and whatever runs them. */

import * as v from 'valibot';
import type { Command, CommandSource } from './command.ts';
import { hashState, type State } from './state-hash.ts';

export interface World {
  readonly seed: string;
  /** The version of the rules that this run is played under. A game with only version 1 leaves it out. */
  readonly version?: number;
  tick: number;
  phase: string;
}

/** Tells a profiler that the named part of a step has just ended. The rules have no clock of their own. */
export type Lap = (part: string) => void;

interface RequiredRules<W extends World, Action> {
  /** The game's name in URLs and files. */
  readonly id: string;
  /**
   * A game with several versions must keep `version` in the world that it returns. `scene` is text that says
   * how the world is set up, and is empty for the usual start.
   */
  create(seed: string, version: number, scene: string): W;
  step(world: W, command: Command<Action>, lap?: Lap): void;
  /** The values that the world's hash is taken over. */
  stateOf(world: W): State;
  /** Creates a computer player for one run. The bot also makes every choice. */
  createBot(seed: string): CommandSource<W, Action>;
}

/** `defineRules` supplies a default for each of these members. */
interface OptionalRules<W extends World, Action> {
  /** The newest version. Raise it whenever the same seed and commands would give a different run. */
  readonly version: number;
  /**
   * The version of the world's shape. Set or raise it when the shape changes and the rules do not. A snapshot
   * of another layout is ignored, and its run is replayed instead.
   */
  readonly layout?: number;
  /** True if the bot decides from the world alone, so that a new bot can continue a run from a snapshot. */
  readonly isBotMemoryless?: boolean;
  /** The schema of the actions that a replay may hold, under any version of the rules. */
  readonly action: v.GenericSchema<unknown, Action>;
  /** The `scene` that creates this world again. A replay holds that text. */
  sceneOf(world: W): string;
  /** Whether `create` accepts this text as a scene. */
  isScene(text: string): boolean;
  /** True while time stands still. A step then applies its actions and does nothing else. */
  isWaiting(world: W): boolean;
  /** True once the outcome is settled, while the last moments still play out. */
  isEnding(world: W): boolean;
  /** True once the run has finished. No step may change the world after that. */
  isOver(world: W): boolean;
  /** The figures that the run's charts show. */
  figuresOf(world: W): Record<string, number>;
  /**
   * The figures that are stored as records. The highest value under each name is kept, and an unlock is a
   * figure that reaches 1. All versions of the rules share a name's record, so use a new name to keep them
   * apart.
   */
  recordsOf(world: W): Record<string, number>;
  /** The extra lines that `verify` prints about a run. */
  summaryOf(world: W): Record<string, string | number | boolean>;
}

export interface Rules<W extends World, Action> extends RequiredRules<W, Action>, OptionalRules<W, Action> {
  /** Without a version, the run gets the newest. */
  create(seed: string, version?: number, scene?: string): W;
}

export function defineRules<W extends World, Action = never>(
  rules: RequiredRules<W, Action> & Partial<OptionalRules<W, Action>>,
): Rules<W, Action> {
  const { version: newest = 1, figuresOf = ({ tick }) => ({ tick }) } = rules;
  return {
    version: newest,
    action: v.never(),
    sceneOf: () => '',
    isScene: (text) => text === '',
    isWaiting: ({ phase }) => phase !== 'playing',
    isEnding: () => false,
    isOver: ({ phase }) => phase === 'gameOver',
    figuresOf,
    recordsOf: figuresOf,
    summaryOf: () => ({}),
    ...rules,
    create: (seed, version = newest, scene = '') => rules.create(seed, version, scene),
  };
}

export function versionOf({ version = 1 }: Pick<World, 'version'>): number {
  return version;
}

export function hashOf<W extends World>(rules: { stateOf(world: W): State }, world: W): string {
  return hashState(rules.stateOf(world));
}
