/**
 * The services that the app gives a game. A `PageContext` lasts as long as the page is open. A `RunContext`
 * lasts for one run, and exists only when a person plays that run.
 */

import type { Sound } from '../engine/audio/sound.ts';
import type { Bindings } from '../engine/input/bindings.ts';
import type { Point } from '../engine/math/vector.ts';
import type { EffectSettings } from '../engine/render/effects.ts';
import type { Figures, History } from '../engine/replay/timeline.ts';
import type { Messages } from './messages.ts';
import type { Store } from './storage/store.ts';

export interface PageContext {
  /** The page's storage. A game's own keys begin with the game's id and a slash. */
  readonly store: Store;
  readonly messages: Messages;
  /** Set only by a profiler: whether hidden sprites are culled, and which layers are not drawn. */
  readonly drawing?: { readonly cull: boolean; readonly hide: readonly string[] };
  effectSettings(): EffectSettings;
  /** The player's key bindings, for hints that name keys. */
  bindings(): Bindings;
  /** Plays a sound, with its pitch shifted by `cents`. */
  play(sound: Sound, cents?: number): void;
  /** Renders the game's HTML and the menus again. Call it after a change that no step caused. */
  refresh(): void;
}

export interface RunContext<Action> {
  /** Sends an action to the rules in the next command. Does nothing once this run has been replaced. */
  act(action: Action): void;
  /** Begins a new run, with a new seed unless one is given. */
  restart(seed?: string): void;
  openMenu(page?: 'settings'): void;
  /** The mouse position, in the same form as `Input.pointer`. A view can read it between ticks. */
  pointer(): Point | null;
  /** The player's records as they stood before this run. */
  bests(): Figures;
  /** Raises the named records to 1 at once, as for an achievement. `bests` does not show the change. */
  unlock(names: readonly string[]): void;
  history(): History;
  /** The run so far, as the text of a replay file. Throws a FileError if the run is too long for a file. */
  replayText(): string;
  saveReplay(): void;
  /** Draws the run again, and returns the canvas. The canvas keeps its pixels only until the caller returns. */
  drawnCanvas(): HTMLCanvasElement;
}
