/** The contract between a game and the host that runs it in a page. */

import type { TemplateResult } from 'lit-html';
import type { Comfort } from '../render/commotion.ts';
import type { Frame, Look } from '../render/frame.ts';
import type { Layers } from '../render/layer.ts';
import type { Command } from '../sim/command.ts';
import type { Rules, World } from '../sim/rules.ts';
import type { Figures } from '../sim/timeline.ts';
import type { Language } from '../ui/language.ts';
import type { Bindings, Control } from '../ui/settings.ts';
import type { Sound } from './sound.ts';
import type { Bed } from './synth.ts';

/** The state of the player's devices, as one step sees it. */
export interface Controls<Action> extends Command<Action> {
  /** In CSS pixels. */
  readonly screenWidth: number;
  readonly screenHeight: number;
}

/** What a last screen can show and offer, beyond what the world holds. */
export interface Recap {
  /** The records before this run. */
  readonly bests: Figures;
  readonly link: string;
  history(): readonly Figures[];
  /** The run so far, as the text of a replay file. */
  replayText(): string;
  saveReplay(): void;
  openMenu(page?: 'settings'): void;
}

/** What a view may know of the page around it, and ask of it. */
export interface Shell<Action> {
  /** Null in a replay, which makes its own choices and so shows no dialog. */
  readonly runNumber: number | null;
  /** Null where runs are not kept, as in the lab. */
  readonly recap: Recap | null;
  comfort(): Comfort;
  /** For hints that name keys. */
  bindings(): Bindings;
  /** `cents` transposes it. */
  play(sound: Sound, cents?: number): void;
  /** Sends an action to the rules, through the next command. Once this run has been replaced, it does nothing. */
  act(action: Action): void;
  /** Begins a new run, with a new seed unless one is given. */
  restart(seed?: string): void;
}

export interface KeyPress {
  /** What the key types or does, and where it is: as in a `KeyboardEvent`. */
  readonly key: string;
  readonly code: string;
  /** Which of the game's controls it is bound to. */
  readonly control: Control | undefined;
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
  /** A fresh key press, while no menu of the engine's is open. Says whether the view took it. */
  pressed?(world: W, key: KeyPress): boolean;
  /** The game's part of `window.cryptShuffle.inspect()`. */
  census(world: W): Census;
}

export interface Game<W extends World, Action, L extends Layers> {
  readonly rules: Rules<W, Action>;
  readonly look: Look<L>;
  /** Set for a game that has only one. The engine's menus then speak it too. */
  readonly language?: Language;
  /** Those that it listens to, and so lets the player rebind. Escape pauses every game. */
  readonly controls: readonly Control[];
  /** One more key that opens and closes the pause menu, unless it is bound to a control. */
  readonly menuKey?: string;
  /** Matches the codes of keys that have a fixed job, and so are not for rebinding. */
  readonly fixedKeys?: RegExp;
  /** What should be playing under the effects. */
  bedOf(world: W): Bed | null;
  /** Played when the volume of effects is set. */
  readonly sampleSound: Sound;
  /** For the pause menu. */
  describeBuild(world: W): TemplateResult;
  /** Its own rows on the settings page. */
  settingsRows?(): TemplateResult;
  /** Each run gets a new view, so nothing of one run can leak into the next. */
  createView(world: W, shell: Shell<Action>): View<W, Action, L>;
}
