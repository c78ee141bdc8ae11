/**
 * A saved run that is on offer before its world is in memory. Opening a run can take minutes, or more memory
 * than the device has, so the player can give the run up or leave it for later without ever opening it.
 */

import { createNanoEvents } from 'nanoevents';
import { runInSlices } from '../../engine/loop/slices.ts';
import type { World } from '../../engine/sim/rules.ts';
import type { GameSaves, StoredRun } from '../storage/game-saves.ts';
import type { MenuPage } from './menu-state.ts';

/** A world of up to this size opens in a fraction of a second. The size is about 250,000 enemies. */
const SMALL_WORLD_BYTES = 8e6;
/** The progress bar is not shown for a run that opens within this time. */
const UNNOTICED_MS = 250;
/** The time that the browser gets to paint the offer, before a step that may block the page. */
const PAINT_MS = 50;

export interface OfferTerms {
  /** The run is not opened until the player asks, however small it is. */
  readonly waitsForPlayer?: boolean;
  /** The run is a later state of the present run, whose save is removed once this run has opened. */
  readonly replacesPresentRun?: boolean;
}

/** An opening is `stopped` if it was cancelled, if it threw, or if another opening was already under way. */
type Opening<W> =
  | { readonly outcome: 'opened'; readonly world: W; readonly wasReplayed: boolean }
  | { readonly outcome: 'damaged' }
  | { readonly outcome: 'stopped' };

export class UnopenedRun<W extends World, Action> {
  /** `show` is emitted once, when the offer must come into view. */
  readonly events = createNanoEvents<{ show(): void; progress(): void }>();
  readonly saved: StoredRun<Action>;
  /** A small run is opened without being asked for, so that the offer can show its picture and its build. */
  readonly opensUnasked: boolean;
  readonly replacesPresentRun: boolean;
  /** The page that the menu shows once the run has opened. */
  pageAfterOpening: MenuPage | null = 'offer';
  /** How much of the run has been opened, from 0 to 1. */
  progress = 0;
  /** The error that the last attempt to open the run threw. */
  failure: string | null = null;

  readonly #saves: GameSaves<W, Action>;
  readonly #releaseLock: () => void;
  readonly #cancelling = new AbortController();
  #isOpening = false;
  #isShown = false;

  constructor(saves: GameSaves<W, Action>, saved: StoredRun<Action>, terms: OfferTerms) {
    this.#saves = saves;
    this.saved = saved;
    this.opensUnasked =
      !terms.waitsForPlayer && (saved.worldBytes ?? Number.POSITIVE_INFINITY) <= SMALL_WORLD_BYTES;
    this.replacesPresentRun = terms.replacesPresentRun ?? false;
    this.#releaseLock = saves.lock(saved.key);
  }

  get isShown(): boolean {
    return this.#isShown;
  }

  show(): void {
    if (this.#isShown) return;
    this.#isShown = true;
    this.events.emit('show');
  }

  async open(): Promise<Opening<W>> {
    if (this.#isOpening) return { outcome: 'stopped' };
    const { signal } = this.#cancelling;
    const report = (progress: number) => {
      if (signal.aborted) return;
      this.progress = progress;
      this.show();
      this.events.emit('progress');
    };
    this.#isOpening = true;
    this.failure = null;
    const timer = setTimeout(() => report(this.progress), UNNOTICED_MS);
    try {
      const snapshot = await this.#saves.snapshotOf(this.saved.key);
      if (!snapshot) {
        report(0);
        await new Promise((resolve) => setTimeout(resolve, PAINT_MS));
      }
      const world = await runInSlices(this.#saves.loadWorld(this.saved, snapshot), report, signal);
      if (signal.aborted) return { outcome: 'stopped' };
      const wasReplayed = snapshot?.steps !== this.saved.replay.tape.steps || this.progress > 0;
      return world ? { outcome: 'opened', world, wasReplayed } : { outcome: 'damaged' };
    } catch (error) {
      this.failure = String(error);
      report(0);
      return { outcome: 'stopped' };
    } finally {
      clearTimeout(timer);
      this.#isOpening = false;
    }
  }

  /** Stops any opening, and leaves the save for any tab to continue. */
  close(): void {
    this.#cancelling.abort();
    this.#releaseLock();
  }
}
