/** The contract between a game's pure rules and whatever runs them. */

import type { Command } from './command.ts';
import type { State } from './state-hash.ts';

export interface World {
  readonly seed: string;
  tick: number;
  phase: string;
}

/** Tells a profiler that the named part of a step has just ended. Rules have no clock of their own. */
export type Lap = (part: string) => void;

export interface Rules<W extends World, Action> {
  /** The standard game. A game's own `create` may take a setup too, for the lab and the tests. */
  create(seed: string): W;
  step(world: W, command: Command<Action>, lap?: Lap): void;
  /** True while time stands still: a step then applies its actions and nothing else. */
  isWaiting(world: W): boolean;
  /** What the world's hash is taken over. */
  stateOf(world: W): State;
}
