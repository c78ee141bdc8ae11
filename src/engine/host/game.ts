/** The contract between a game and the host that runs it in a page. */

import type { TemplateResult } from 'lit-html';
import type { Frame, Look } from '../render/frame.ts';
import type { Layers } from '../render/layer.ts';
import type { Command } from '../sim/command.ts';
import type { Rules, World } from '../sim/rules.ts';

/** The state of the player's devices, as one step sees it. */
export interface Controls<Action> extends Command<Action> {
  /** In CSS pixels. */
  readonly screenWidth: number;
  readonly screenHeight: number;
}

/** What a view may know of the host, and ask of it. */
export interface Shell<Action> {
  readonly runNumber: number;
  /** Sends an action to the rules, through the next command. */
  act(action: Action): void;
  /** Begins a new run with a new seed. */
  restart(): void;
}

export interface Census {
  player: { x: number; y: number; hp: number };
  counts: Record<string, number>;
}

/** One run as a person meets it. A view reads its world and never writes to it. */
export interface View<W extends World, Action, L extends Layers> {
  control(world: W, controls: Controls<Action>): Command<Action>;
  /** Called after every step, while its events are there to be read. */
  react(world: W): void;
  draw(world: W, frame: Frame<L>): void;
  ui(world: W): TemplateResult;
  /** The game's part of `window.cryptShuffle.inspect()`. */
  census(world: W): Census;
}

export interface Game<W extends World, Action, L extends Layers> {
  /** Its value of the `game` parameter. */
  readonly id: string;
  readonly rules: Rules<W, Action>;
  readonly look: Look<L>;
  /** Each run gets a new view, so nothing of one run can leak into the next. */
  createView(world: W, shell: Shell<Action>): View<W, Action, L>;
}
