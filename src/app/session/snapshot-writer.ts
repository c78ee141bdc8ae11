/** Updates a saved run's snapshot in one slice a frame, so that a large world causes no hitch. */

import { saveSnapshot } from '../../engine/replay/saved-run.ts';
import { fitsInSnapshot } from '../../engine/replay/snapshot.ts';
import type { Rules, World } from '../../engine/sim/rules.ts';
import type { GameSaves } from '../storage/game-saves.ts';

export class SnapshotWriter<W extends World, Action> {
  readonly #rules: Rules<W, Action>;
  readonly #saves: GameSaves<W, Action>;
  readonly #world: W;
  #work: Generator<number, void> | null = null;
  #isRequested = false;

  constructor(rules: Rules<W, Action>, saves: GameSaves<W, Action>, world: W) {
    this.#rules = rules;
    this.#saves = saves;
    this.#world = world;
  }

  /** Asks for a snapshot, which begins in the first `advance` after the previous snapshot has been stored. */
  request(): void {
    this.#isRequested = fitsInSnapshot(this.#world);
  }

  /** Does one slice. `steps` is the number of steps that led to the world as it is now. */
  advance(runKey: string, steps: number): void {
    if (this.#work?.next().done) this.#work = null;
    if (this.#work || !this.#isRequested) return;
    this.#isRequested = false;
    this.#work = this.#write(runKey, steps);
    this.#work.next();
  }

  cancel(): void {
    this.#work = null;
    this.#isRequested = false;
  }

  *#write(runKey: string, steps: number): Generator<number, void> {
    let isStored = false;
    try {
      const snapshot = yield* saveSnapshot(this.#rules, this.#world, steps);
      this.#saves.saveSnapshot(runKey, snapshot).then(() => {
        isStored = true;
      });
    } catch (error) {
      // There is no memory for a copy of the world. The run can do without a snapshot.
      if (error instanceof RangeError) return;
      throw error;
    }
    // Wait for the write. Otherwise snapshots would pile up in memory behind a slow disk.
    while (!isStored) yield 1;
  }
}
