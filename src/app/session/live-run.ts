/** A run that is being played: it records itself, saves itself, and enters the records when it ends. */

import { replayOf, writeReplay } from '../../engine/replay/replay.ts';
import { saveWorld } from '../../engine/replay/saved-run.ts';
import { Recorder } from '../../engine/replay/tape.ts';
import { type Figures, sampleIfDue, startTimeline, type Timeline } from '../../engine/replay/timeline.ts';
import type { Command } from '../../engine/sim/command.ts';
import { runToEnd } from '../../engine/sim/generators.ts';
import { hashOf, type Rules, type World } from '../../engine/sim/rules.ts';
import { ticksIn } from '../../engine/sim/time.ts';
import type { GameSaves, StoredRun } from '../storage/game-saves.ts';

const SAVE_INTERVAL_TICKS = ticksIn(3);

export class LiveRun<W extends World, Action> {
  readonly world: W;
  readonly number: number;
  readonly key: string;

  readonly #rules: Rules<W, Action>;
  readonly #saves: GameSaves<W, Action>;
  readonly #recorder: Recorder<Action>;
  readonly #timeline: Timeline;
  readonly #releaseLock: () => void;
  /** The records that this run has raised to 1 before its end. */
  readonly #unlocks: Set<string>;
  #bestsBefore: Figures | undefined;
  #savedTick: number;
  /** A large world is saved a slice a frame. */
  #unfinishedSave: Generator<number, void> | null = null;
  #isDirty = false;
  /** A run that was only offered is not written again: another tab may be playing it. */
  #wasPlayedHere = false;
  #isSaving = true;
  #isClosed = false;

  /** `origin` is the number of a new run, or the saved run that `world` was loaded from. */
  constructor(
    rules: Rules<W, Action>,
    saves: GameSaves<W, Action>,
    world: W,
    origin: number | StoredRun<Action>,
  ) {
    const saved = typeof origin === 'number' ? undefined : origin;
    this.world = world;
    this.number = typeof origin === 'number' ? origin : origin.number;
    this.#rules = rules;
    this.#saves = saves;
    this.#recorder = new Recorder(saved?.replay.tape);
    this.#timeline = saved?.timeline ?? startTimeline(rules.figuresOf(world));
    this.key = saved?.key ?? saves.newRunKey();
    this.#releaseLock = saves.lock(this.key);
    this.#unlocks = new Set(saved?.unlocks);
    this.#savedTick = world.tick;
  }

  /** The records without this run. Until it ends they are the stored ones, which an import may raise. */
  get bests(): Figures {
    const stored = Object.entries(this.#saves.records.bests);
    return this.#bestsBefore ?? Object.fromEntries(stored.filter(([name]) => !this.#unlocks.has(name)));
  }

  get replayFileName(): string {
    return `${this.#rules.id}-run-${this.number}.replay.json`;
  }

  /** Throws a FileError if the run is too long for a replay. */
  get replayText(): string {
    return writeReplay(this.#rules, replayOf(this.#rules, this.world, this.#recorder.tape));
  }

  /** Its figures from the start until now. */
  get history(): Figures[] {
    return [...this.#timeline.points, this.#rules.figuresOf(this.world)];
  }

  /** False while a game is still on its title screen. Such a run leaves no trace. */
  get hasBegun(): boolean {
    return this.#recorder.steps > 0;
  }

  get steps(): number {
    return this.#recorder.steps;
  }

  /** Raises records to 1 now, and not only when the run ends. */
  unlock(names: readonly string[]): void {
    const { runs, bests } = this.#saves.records;
    const gained = names.filter((name) => !bests[name]);
    if (gained.length === 0) return;
    for (const name of gained) this.#unlocks.add(name);
    this.#saves.raiseRecords({ runs, bests: Object.fromEntries(gained.map((name) => [name, 1])) });
    this.save();
  }

  record(command: Command<Action>): void {
    const { world } = this;
    if (!this.hasBegun) {
      this.#saves.raiseRecords({ runs: this.number, bests: {} });
      // The first action may have set the run up.
      if (command.actions.length > 0) this.#timeline.points[0] = { ...this.#rules.figuresOf(world), tick: 0 };
    }
    this.#recorder.add(command, () => hashOf(this.#rules, world));
    sampleIfDue(this.#timeline, world.tick, () => this.#rules.figuresOf(world));
    this.#isDirty = true;
    this.#wasPlayedHere = true;
    if (this.#rules.isOver(world)) this.end();
  }

  /** Called between frames. A choice can stay open for hours, so it is saved at once. */
  saveIfDue(): void {
    const isDue =
      this.world.tick - this.#savedTick >= SAVE_INTERVAL_TICKS || this.#rules.isWaiting(this.world);
    if (isDue && this.#isDirty) this.#unfinishedSave ??= this.#saveInSlices();
    if (this.#unfinishedSave?.next().done) this.#unfinishedSave = null;
  }

  setSaving(isSaving: boolean): void {
    this.#isSaving = isSaving;
  }

  /** It writes even if nothing has changed: where there are no Web Locks, another tab may have removed the last save. */
  save(): void {
    this.#unfinishedSave = null;
    runToEnd(this.#saveInSlices());
  }

  *#saveInSlices(): Generator<number, void> {
    const maySave = () => !this.#isClosed && this.#isSaving && this.#wasPlayedHere;
    if (!maySave()) return;
    this.#isDirty = false;
    this.#savedTick = this.world.tick;
    const run = {
      number: this.number,
      savedAtMs: Date.now(),
      timeline: structuredClone(this.#timeline),
      ...(this.#unlocks.size > 0 && { unlocks: [...this.#unlocks] }),
      ...(yield* saveWorld(this.#rules, this.world, this.#recorder.tape)),
    };
    if (maySave()) this.#saves.saveRun(this.key, run);
  }

  /** By death, or because the player gave it up. Either way it counts toward the records. */
  end(): void {
    if (this.#isClosed) return;
    this.#bestsBefore = this.bests;
    if (this.hasBegun)
      this.#saves.raiseRecords({ runs: this.number, bests: this.#rules.recordsOf(this.world) });
    this.#saves.removeRun(this.key);
    this.close();
  }

  /** Leaves the last save as it is, for any tab to continue. */
  close(): void {
    this.#isClosed = true;
    this.#releaseLock();
  }
}
