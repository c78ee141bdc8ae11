/** A run that is being played: it records itself, saves itself, and enters the records when it ends. */

import { replayOf, writeReplay } from '../../engine/replay/replay.ts';
import { saveWorld } from '../../engine/replay/saved-run.ts';
import { Recorder } from '../../engine/replay/tape.ts';
import { type Figures, sampleIfDue, startTimeline, type Timeline } from '../../engine/replay/timeline.ts';
import type { Command } from '../../engine/sim/command.ts';
import { hashOf, type Rules, type World } from '../../engine/sim/rules.ts';
import { ticksIn } from '../../engine/sim/time.ts';
import type { GameSaves, StoredRun } from '../storage/game-saves.ts';

const SAVE_INTERVAL_TICKS = ticksIn(3);

export class LiveRun<W extends World, Action> {
  readonly world: W;
  readonly number: number;

  readonly #rules: Rules<W, Action>;
  readonly #saves: GameSaves<W, Action>;
  readonly #recorder: Recorder<Action>;
  readonly #timeline: Timeline;
  /** New even for a continued run, whose old key another tab may still be writing. */
  readonly #key: string;
  readonly #unlocks: (() => void)[];
  #bestsBefore: Figures | undefined;
  #oldKey: string | undefined;
  #savedTick: number;
  #isDirty = false;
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
    this.#key = saves.newRunKey();
    this.#oldKey = saved?.key;
    this.#unlocks = [this.#key, saved?.key].filter((key) => key !== undefined).map((key) => saves.lock(key));
    this.#savedTick = world.tick;
  }

  /** The records without this run. Until it ends they are the stored ones, which an import may raise. */
  get bests(): Figures {
    return this.#bestsBefore ?? this.#saves.records.bests;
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

  isSavedAs(key: string): boolean {
    return key === this.#key || key === this.#oldKey;
  }

  record(command: Command<Action>): void {
    const { world } = this;
    this.#recorder.add(command, () => hashOf(this.#rules, world));
    sampleIfDue(this.#timeline, world.tick, () => this.#rules.figuresOf(world));
    this.#isDirty = true;
    if (this.#rules.isOver(world)) this.end();
  }

  /** Called between frames. A choice can stay open for hours, so it is saved at once. */
  saveIfDue(): void {
    const isDue =
      this.world.tick - this.#savedTick >= SAVE_INTERVAL_TICKS || this.#rules.isWaiting(this.world);
    if (isDue && this.#isDirty) this.save();
  }

  /** It writes even if nothing has changed: where there are no Web Locks, another tab may have removed the last save. */
  save(): void {
    if (this.#isClosed || !this.hasBegun) return;
    const run = {
      number: this.number,
      savedAtMs: Date.now(),
      timeline: structuredClone(this.#timeline),
      ...saveWorld(this.#rules, this.world, this.#recorder.tape),
    };
    this.#saves.saveRun(this.#key, run, this.#oldKey);
    if (this.#savedTick === 0) this.#saves.raiseRecords({ runs: this.number, bests: {} });
    this.#oldKey = undefined;
    this.#isDirty = false;
    this.#savedTick = this.world.tick;
  }

  /** By death, or because the player gave it up. Either way it counts toward the records. */
  end(): void {
    if (this.#isClosed) return;
    this.#bestsBefore = this.bests;
    if (this.hasBegun)
      this.#saves.raiseRecords({ runs: this.number, bests: this.#rules.recordsOf(this.world) });
    this.#saves.removeRun(this.#oldKey ?? this.#key);
    this.close();
  }

  /** Leaves the last save as it is, for any tab to continue. */
  close(): void {
    this.#isClosed = true;
    for (const unlock of this.#unlocks) unlock();
  }
}
