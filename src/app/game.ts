/** What a game supplies to be played in a page. docs/extending.md walks through an example. */

import { html, type TemplateResult } from 'lit-html';
import { glide, type Sound, sound } from '../engine/audio/sound.ts';
import type { Music } from '../engine/audio/synth.ts';
import type { Control } from '../engine/input/bindings.ts';
import type { KeyPress } from '../engine/input/keyboard.ts';
import type { CommandMapping } from '../engine/input/player-source.ts';
import type { Frame, Graphics } from '../engine/render/frame.ts';
import type { Layers } from '../engine/render/layer.ts';
import type { RunStart } from '../engine/replay/replay.ts';
import type { Rules, World } from '../engine/sim/rules.ts';
import type { RunContext } from './context.ts';

export interface WorldInspection {
  player: { x: number; y: number; hp: number };
  counts: Record<string, number>;
}

/** The picture, sound and HTML of one run, whoever drives the run. A view never writes to the world. */
export interface View<W extends World, Action, L extends Layers> {
  draw(world: W, frame: Frame<L>): void;
  /** Called after every step, while the step's events can still be read. */
  react?(world: W): void;
  ui?(world: W): TemplateResult;
  inspect?(world: W): WorldInspection;
  createControls?(run: RunContext<Action>): Controls<W, Action>;
}

/** The input handling and dialogs of a run. They exist only while a person plays the run. */
export interface Controls<W extends World, Action> extends CommandMapping<W, Action> {
  /** Called for a new key press while the pause menu is closed. Returns true if it used the key. */
  pressed?(world: W, press: KeyPress): boolean;
  /** Called after every step, following `View.react`. */
  react?(world: W): void;
  /** Replaces `View.ui`, so that the HTML can include dialogs and anything else that can be pressed. */
  ui?(world: W): TemplateResult;
}

interface RequiredParts<W extends World, Action, L extends Layers> {
  readonly rules: Rules<W, Action>;
  readonly graphics: Graphics<L>;
  /** Each run gets a new view, so no state leaks between runs. `label` returns "Run 3" or "Replay". */
  createView(world: W, label: () => string): View<W, Action, L>;
}

/** `defineGame` supplies a default for each of these parts. */
interface OptionalParts<W extends World> {
  /** The controls that the game listens to, which the player can rebind. Escape pauses every game. */
  readonly controls: readonly Control[];
  /** An extra key that opens and closes the pause menu, unless the player has bound it to a control. */
  readonly menuKey?: string;
  /** Matches the codes of keys that have a fixed job, and so cannot be bound. */
  readonly fixedKeys?: RegExp;
  musicFor(world: W): Music | null;
  /** The sound that is played when the player changes the effects volume. */
  readonly sampleSound: Sound;
  /** The scene of a new run, as `rules.create` takes it. */
  readonly scene: string;
  /** Whether the page offers this saved run unasked. By default, the run must be of the page's `scene`. */
  offers(start: RunStart): boolean;
  /** A label that sets a run apart from ordinary runs, in the menu, the offer and the list of saved runs. */
  labelOf(start: RunStart): string;
  /** Whether a new run's time stands still until the player first moves. */
  readonly waitsForFirstMove: boolean;
  /** The game's own links in the pause menu. */
  menuLinks(world: W): TemplateResult;
  /**
   * Set this if the game stores a result of its own when a run is over. If the player leaves during the run's
   * ending, the run then stays saved, and the next visit plays the ending. In other games, such a run is
   * entered in the records at once.
   */
  readonly storesResultWhenOver: boolean;
  /** Describes the player's build in the pause menu. */
  describeBuild(world: W): TemplateResult;
  settingsRows(): TemplateResult;
}

export interface Game<W extends World, Action, L extends Layers>
  extends RequiredParts<W, Action, L>,
    OptionalParts<W> {}

export function defineGame<W extends World, Action, L extends Layers>(
  game: RequiredParts<W, Action, L> & Partial<OptionalParts<W>>,
): Game<W, Action, L> {
  return {
    controls: ['up', 'left', 'down', 'right', 'pause'],
    musicFor: () => null,
    sampleSound: sound(0.1, 0, glide('triangle', 660, 660, 0.15, 0.15)),
    scene: '',
    offers: ({ scene = '' }) => scene === (game.scene ?? ''),
    labelOf: () => '',
    waitsForFirstMove: false,
    menuLinks: () => html``,
    storesResultWhenOver: false,
    describeBuild: () => html``,
    settingsRows: () => html``,
    ...game,
  };
}
