/** Plays a workload's run with no picture, to reach a tick or to find the run's end. */

import { Loop, type Presenter } from '../../../engine/loop/loop.ts';
import { fitsInSnapshot, restoreWorld, snapshotText } from '../../../engine/replay/snapshot.ts';
import type { World } from '../../../engine/sim/rules.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import type { Bookmarks } from './bookmarks.ts';
import { checkStep, type Workload, type WorkloadRun } from './workload.ts';

/** The ticks before the first frame are played with a view, so that the first frame has its particles. */
export const LEAD_IN_TICKS = ticksIn(1);

const TICKS_PER_SLICE = 10;
/** While the end is not known, this many bookmarks cover the stretch in which the first frame may lie. */
const ROLLING_BOOKMARKS = { count: 6, minTicksApart: ticksIn(10) };

const NO_PICTURE: Presenter = {
  react() {},
  draw() {},
  updateUi() {},
  canDraw: () => true,
  animatesWhileWaiting: () => false,
};

/** Has a loop check each step of its current run, and throw its errors at whoever steps it. */
export function superviseLoop(loop: Loop<World, unknown>, currentRun: () => WorkloadRun | null): void {
  loop.events.on('step', () => {
    const run = currentRun();
    if (run) checkStep(run);
  });
  loop.events.on('error', (error) => {
    throw error;
  });
}

/** Every number of ticks here counts from the scene's start. */
export class Seeker {
  readonly #workload: Workload;
  readonly #bookmarks: Bookmarks;

  constructor(workload: Workload, bookmarks: Bookmarks) {
    this.#workload = workload;
    this.#bookmarks = bookmarks;
  }

  /** Returns the run at `ticks`, or at its end if that comes first. Yields its progress from 0 to 1. */
  *runAt(ticks: number): Generator<number, WorkloadRun> {
    const run = yield* this.#runBefore(ticks);
    const startTicks = this.#ticksOf(run);
    for (const played of this.#play(run, ticks)) yield (played - startTicks) / (ticks - startTicks);
    if (this.#bookmarks.before(ticks)?.ticks !== ticks) this.#mark(run);
    this.#bookmarks.dropBefore(ticks);
    return run;
  }

  /**
   * Returns the ticks that the run lasts, or Infinity if it lasts longer than `maxTicks`. It leaves a bookmark
   * from which `from` is soon reached. Yields the ticks played.
   */
  *findEnd(from: number, maxTicks: number): Generator<number, number> {
    if (this.#workload.ticks !== undefined) return this.#workload.ticks;
    const leadInTicks = Math.max(0, from - LEAD_IN_TICKS);
    const seeking = this.runAt(leadInTicks);
    let step = seeking.next();
    for (; !step.done; step = seeking.next()) yield step.value * leadInTicks;
    const run = step.value;
    const ticksApart = Math.max(ROLLING_BOOKMARKS.minTicksApart, -from / ROLLING_BOOKMARKS.count);
    let markedTicks = 0;
    for (const played of this.#play(run, maxTicks + 1)) {
      if (from < 0 && played >= markedTicks + ticksApart) {
        markedTicks = played;
        this.#mark(run);
        this.#bookmarks.dropBefore(played + from - LEAD_IN_TICKS);
      }
      yield played;
    }
    return this.#ticksOf(run) > maxTicks ? Number.POSITIVE_INFINITY : this.#ticksOf(run);
  }

  #ticksOf({ world }: WorkloadRun): number {
    return world.tick - this.#workload.firstTick;
  }

  *#runBefore(ticks: number): Generator<number, WorkloadRun> {
    const workload = this.#workload;
    const bookmark = this.#bookmarks.before(ticks);
    const restored = bookmark && restoreWorld(workload.game.rules, workload.seed, bookmark.snapshot);
    return restored
      ? workload.runOf(restored, bookmark.steps)
      : workload.runOf(yield* workload.createWorld(), 0);
  }

  /** A world at tick 0 is quicker to build than to restore. */
  #mark(run: WorkloadRun): void {
    const { world, playback } = run;
    if (this.#workload.canResume && world.tick > 0 && fitsInSnapshot(world))
      this.#bookmarks.add(this.#ticksOf(run), playback?.steps ?? 0, snapshotText(world));
  }

  /** Stops early if the run ends. Yields the ticks played. */
  *#play(run: WorkloadRun, untilTicks: number): Generator<number, void> {
    const loop = new Loop(this.#workload.game.rules);
    superviseLoop(loop, () => run);
    loop.start({ ...run, presenter: NO_PICTURE });
    // A game may open with choices, such as a title screen. They are made now, so that no frame is charged.
    loop.advance(0);
    for (let played = this.#ticksOf(run); played < untilTicks; played = this.#ticksOf(run)) {
      loop.advance(Math.min(TICKS_PER_SLICE, untilTicks - played));
      if (this.#ticksOf(run) === played) return;
      yield this.#ticksOf(run);
    }
  }
}
