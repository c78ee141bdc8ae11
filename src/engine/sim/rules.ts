/** The contract between a game's pure rules and whatever runs them. */

import type { GenericSchema } from 'valibot';
import type { Command } from './command.ts';
import { hashState, type State } from './state-hash.ts';

export interface World {
  readonly seed: string;
  tick: number;
  phase: string;
}

/** Tells a profiler that the named part of a step has just ended. Rules have no clock of their own. */
export type Lap = (part: string) => void;

export interface Rules<W extends World, Action> {
  /** The game's name in URLs and files. */
  readonly id: string;
  /** Raised whenever a seed and its commands would give another run. */
  readonly version: number;
  /** Set, and then raised, when the world changes shape under the same rules. Older snapshots are then not trusted. */
  readonly layout?: number;
  /** Which actions a file may hold. */
  readonly action: GenericSchema<unknown, Action>;
  /** The standard game. A game's own `create` may take a setup too, for the lab and the tests. */
  create(seed: string): W;
  step(world: W, command: Command<Action>, lap?: Lap): void;
  /** True while time stands still: a step then applies its actions and nothing else. */
  isWaiting(world: W): boolean;
  isOver(world: W): boolean;
  /** What a run is charted and ranked by. The best of each is kept as a record. */
  figuresOf(world: W): Record<string, number>;
  /** The figures to keep as records, where they are not the charted ones. An unlock is a figure that reaches 1. */
  recordsOf?(world: W): Record<string, number>;
  /** What the world's hash is taken over. */
  stateOf(world: W): State;
}

export function hashOf<W extends World>(rules: { stateOf(world: W): State }, world: W): string {
  return hashState(rules.stateOf(world));
}
