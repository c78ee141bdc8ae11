/** The contract between a game's pure rules and whatever runs them. */

import type { Command } from './command.ts';

/**
 * A world's state is its enumerable properties: numbers, strings, booleans, arrays, objects and
 * tables. Caches and cosmetic events live in `#private` fields, which hashing never sees.
 */
export interface World {
  readonly seed: string;
  tick: number;
  phase: string;
}

export interface Rules<W extends World, Setup, Action> {
  create(seed: string, setup: Setup): W;
  step(world: W, command: Command<Action>): void;
  /** True while time stands still: a step then applies its actions and nothing else. */
  isWaiting(world: W): boolean;
}

/** Plays in place of a person. */
export type Pilot<W extends World, Action> = (world: W) => Command<Action>;
