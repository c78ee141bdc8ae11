/** The contract between a game and the host that runs it in a page. */

import type { TemplateResult } from 'lit-html';
import type { Frame, Look } from '../render/frame.ts';
import type { Layers } from '../render/layer.ts';
import type { Command } from '../sim/command.ts';
import type { Rules, World } from '../sim/rules.ts';
import type { Figures } from '../sim/timeline.ts';
import type { Ambience, Sound } from './mixer.ts';

/** The state of the player's devices, as one step sees it. */
export interface Controls<Action> extends Command<Action> {
  /** In CSS pixels. */
  readonly screenWidth: number;
  readonly screenHeight: number;
}

/** How much commotion the player wants. */
export interface Comfort {
  readonly shakes: boolean;
  readonly flashes: boolean;
  /** From 0 to 1. */
  readonly particleShare: number;
}

/** What a last screen can show and offer, beyond what the world holds. */
export interface Recap {
  /** The records before this run. */
  readonly bests: Figures;
  readonly link: string;
  history(): readonly Figures[];
  saveReplay(): void;
  openMenu(): void;
}

/** What a view may know of the page around it, and ask of it. */
export interface Shell<Action> {
  /** Null in a replay, which makes its own choices and so shows no dialog. */
  readonly runNumber: number | null;
  /** Null where runs are not kept, as in the lab. */
  readonly recap: Recap | null;
  comfort(): Comfort;
  play(sound: Sound): void;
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
  readonly rules: Rules<W, Action>;
  readonly look: Look<L>;
  readonly ambience: Ambience;
  /** Played when the volume of effects is set. */
  readonly sampleSound: Sound;
  /** For the pause menu. */
  describeBuild(world: W): TemplateResult;
  /** Each run gets a new view, so nothing of one run can leak into the next. */
  createView(world: W, shell: Shell<Action>): View<W, Action, L>;
}
