/** A run that is being played. It records its commands, saves itself, and enters the records at its end. */

import { replayOf, writeReplay } from '../../engine/replay/replay.ts';
import { tableBytesOf } from '../../engine/replay/snapshot.ts';
import { Recorder, type Tape } from '../../engine/replay/tape.ts';
import {
  addToTimeline,
  type Figures,
  type History,
  startTimeline,
  type Timeline,
} from '../../engine/replay/timeline.ts';
import type { Command } from '../../engine/sim/command.ts';
import { hashOf, type Rules, type World } from '../../engine/sim/rules.ts';
import { ticksIn } from '../../engine/sim/time.ts';
import type { GameSaves, StoredRun } from '../storage/game-saves.ts';
import { SnapshotWriter } from './snapshot-writer.ts';

const SAVE_INTERVAL_TICKS = ticksIn(3);

export class LiveRun<W extends World, Action> {
  readonly world: W;
  readonly number: number;

  readonly #rules: Rules<W, Action>;
  readonly #saves: GameSaves<W, Action>;
  readonly #recorder: Recorder<Action>;
  readonly #timeline: Timeline;
  readonly #snapshots: SnapshotWriter<W, Action>;
  #key: string;
  #releaseLock: () => void;
  /** The records that this run has raised to 1 before its end. */
  readonly #unlocks: Set<string>;
  /** The records as they were just before this run ended. Undefined until then. */
  #bestsBefore: Figures | undefined;
  #savedTick: number;
  #isDirty = false;
  /** A run that was only offered is not saved again, because another tab may be playing it. */
  #wasPlayedHere = false;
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
    this.#snapshots = new SnapshotWriter(rules, saves, world);
    this.#key = saved?.key ?? saves.newRunKey();
    this.#releaseLock = saves.lock(this.#key);
    this.#unlocks = new Set(saved?.unlocks);
    this.#savedTick = world.tick;
  }

  get key(): string {
    return this.#key;
  }

  get scene(): string {
    return this.#rules.sceneOf(this.world);
  }

  get tape(): Tape<Action> {
    return this.#recorder.tape;
  }

  /** The records without this run. Until the run ends, an import may still raise them. */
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

  get history(): History {
    const { points, peaks } = this.#timeline;
    return { points: [...points, this.#rules.figuresOf(this.world)], peaks };
  }

  /** False while a game is still on its title screen. Such a run is neither saved nor counted. */
  get hasBegun(): boolean {
    return this.#recorder.steps > 0;
  }

  get steps(): number {
    return this.#recorder.steps;
  }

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
      // The first action may have set the run up, as by choosing a class, so the first point is taken again.
      if (command.actions.length > 0) this.#timeline.points[0] = { ...this.#rules.figuresOf(world), tick: 0 };
    }
    this.#recorder.add(command, () => hashOf(this.#rules, world));
    addToTimeline(this.#timeline, world.tick, this.#rules.figuresOf(world));
    this.#isDirty = true;
    this.#wasPlayedHere = true;
    if (this.#rules.isOver(world)) this.end();
  }

  /** Called between frames. A run that waits for a choice is saved at once, as the wait may last hours. */
  saveIfDue(): void {
    const isDue =
      this.world.tick - this.#savedTick >= SAVE_INTERVAL_TICKS || this.#rules.isWaiting(this.world);
    if (isDue && this.#isDirty) this.save();
    else this.#snapshots.advance(this.#key, this.steps);
  }

  /** Saves even an unchanged run. Without Web Locks, another tab may have removed the last save. */
  save(): void {
    if (this.#isClosed || !this.#wasPlayedHere) return;
    const { world } = this;
    this.#saves.saveRun(this.#key, {
      number: this.number,
      savedAtMs: Date.now(),
      timeline: structuredClone(this.#timeline),
      replay: replayOf(this.#rules, world, this.tape),
      worldBytes: tableBytesOf(world),
      records: this.#rules.recordsOf(world),
      ...(this.#unlocks.size > 0 && { unlocks: [...this.#unlocks] }),
    });
    if (this.#isDirty) this.#snapshots.request();
    this.#snapshots.advance(this.#key, this.steps);
    this.#isDirty = false;
    this.#savedTick = world.tick;
  }

  /** Leaves the old key to a later state of the same run, which an import has brought. */
  moveToNewKey(): void {
    this.#releaseLock();
    this.#snapshots.cancel();
    this.#key = this.#saves.newRunKey();
    this.#releaseLock = this.#saves.lock(this.#key);
    this.#isDirty = true;
    this.#wasPlayedHere = true;
    this.save();
  }

  /** Call this after rebuilding a world from its replay, so that the next visit can skip the replay. */
  requestSnapshot(): void {
    this.#snapshots.request();
  }

  /** Enters the run in the records and removes its save. A second call only updates the records. */
  end(): void {
    const hasEnded = this.#bestsBefore !== undefined;
    if (this.#isClosed && !hasEnded) return;
    this.#bestsBefore ??= this.bests;
    if (this.hasBegun)
      this.#saves.raiseRecords({ runs: this.number, bests: this.#rules.recordsOf(this.world) });
    if (!hasEnded) this.erase();
  }

  erase(): void {
    if (this.hasBegun) this.#saves.removeRun(this.#key);
    this.close();
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Stops saving, and releases the last save for any tab to continue. */
  close(): void {
    this.#isClosed = true;
    this.#snapshots.cancel();
    this.#releaseLock();
  }
}
