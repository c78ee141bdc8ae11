/** Runs a timedemo, which draws the same ticks in several rounds. A comparison's two sides take turns. */

import type { FrameRecord, PassProbe } from '../../engine/profile/frame-record.ts';
import type { PassPictures } from '../../engine/profile/pass-pictures.ts';
import { clockTime } from '../../engine/sim/time.ts';
import { plural } from '../statistics/format.ts';
import { CONFIDENCE } from '../statistics/intervals.ts';
import { RequestError } from '../statistics/request-error.ts';
import { explainFailure } from './failure.ts';
import type { Progress } from './progress.ts';
import { commandFor } from './pure/command.ts';
import { CONFIDENCE_AT_A_LOOK, compare, isSettled, LOOKS } from './pure/comparison.ts';
import type { Method, Round } from './pure/frame-figures.ts';
import type { Measurement, RunInfo } from './pure/report.ts';
import type { TimedemoRequest } from './pure/request.ts';
import { queriesOf } from './scene-query.ts';
import { openSideIframe, type SideIframe } from './side-iframe.ts';
import type { SideApi } from './timedemo-side.ts';

export interface MeasurementWithPictures extends Measurement {
  readonly pictures: readonly PassPictures[];
}

interface PlayedRound extends Round {
  readonly runInfo: Omit<RunInfo, 'scene'>;
  readonly pictures: readonly PassPictures[];
}

/**
 * Turns are short, so that other work on the machine slows both sides alike. A turn must also have fewer
 * frames than the timer can have in flight.
 */
const FRAMES_PER_TURN = 5;
/** The sides share these probes, because each probe by ablation draws the frame about a dozen times. */
const PROBES_PER_ROUND = 8;
/** The time left is estimated only after this share of a round. */
const MIN_SHARE_FOR_TIME_LEFT = 0.2;

export class Timedemo {
  readonly #request: TimedemoRequest;
  readonly #signal: AbortSignal;
  readonly #onProgress: (progress: Progress) => void;
  readonly #sides: readonly { readonly site: string; readonly query: string }[];
  /** The finished rounds, indexed by round and then by side. */
  readonly #rounds: PlayedRound[][] = [];
  readonly #openSide: typeof openSideIframe;
  /** The method is chosen in the first round, so that every round is timed in the same way. */
  #method: Method | null = null;
  /** Why a round after the first could not be played. */
  #failure: string | null = null;
  #startMs = 0;

  /** Throws a ParameterError or a RequestError. */
  constructor(
    request: TimedemoRequest,
    signal: AbortSignal,
    onProgress: (progress: Progress) => void,
    openSide = openSideIframe,
  ) {
    this.#request = request;
    this.#openSide = openSide;
    this.#signal = signal;
    this.#onProgress = onProgress;
    const queries = queriesOf(request);
    const a = { site: location.href, query: queries.a };
    const b = { site: request.against?.url ?? location.href, query: queries.b };
    this.#sides = request.vs === undefined && !request.against ? [a] : [a, b];
  }

  /**
   * An aborted timedemo resolves to its finished rounds. If it has none, it resolves to the frames of the
   * first round, or to null if no frame was drawn.
   */
  async run(): Promise<MeasurementWithPictures | null> {
    this.#startMs = performance.now();
    try {
      while (!this.#isDone && !this.#signal.aborted) {
        this.#report(0);
        const round = await this.#playRound();
        if (round && (!this.#signal.aborted || this.#rounds.length === 0)) this.#rounds.push(round);
      }
    } catch (error) {
      if (this.#rounds.length === 0) throw error;
      this.#failure = explainFailure(error);
    }
    return this.#rounds.length > 0 ? this.#measurement() : null;
  }

  /** The numbers of rounds after which the timedemo may end. */
  get #looks(): readonly number[] {
    const { rounds } = this.#request;
    return rounds ? [rounds] : this.#sides.length === 1 ? LOOKS.slice(0, 1) : LOOKS;
  }

  get #confidence(): number {
    return this.#looks.length > 1 ? CONFIDENCE_AT_A_LOOK : CONFIDENCE;
  }

  get #isDone(): boolean {
    const count = this.#rounds.length;
    if (count === this.#looks.at(-1)) return true;
    if (!this.#looks.includes(count)) return false;
    return isSettled(
      compare(this.#roundsOf(0), this.#roundsOf(1), this.#confidence),
      this.#request.maxSlowdown,
    );
  }

  #roundsOf(side: number): PlayedRound[] {
    return this.#rounds.map((round) => round[side]);
  }

  /** Resolves to null if the timedemo was aborted before the round's first frame. */
  async #playRound(): Promise<PlayedRound[] | null> {
    const { size, replay, from } = this.#request;
    // The sides swap places in each round, so any effect of going first falls on both equally.
    const order = [...this.#sides.keys()];
    if (this.#rounds.length % 2 === 1) order.reverse();
    const opened: SideIframe[] = [];
    try {
      for (const index of order) {
        const { site, query } = this.#sides[index];
        const frame = await this.#openSide(site, size, query, replay?.text);
        opened.push(frame);
        await frame.side.warmUp();
        if (!(await frame.side.seek(from, () => this.#report(0), this.#signal))) return null;
      }
      const sides = opened.map(({ side }) => side);
      this.#method ??= await this.#chooseMethod(sides);
      for (const side of sides) side.setMethod(this.#method);
      const played = await this.#takeTurns(sides);
      // Copy the records, because any object from an iframe would keep all of that iframe's memory alive.
      return structuredClone(order.map((index) => played[index]));
    } finally {
      for (const frame of opened) frame.close();
    }
  }

  /** The check uses the real scene, because in a cheaper scene a wrong timer's error is too small to see. */
  async #chooseMethod(sides: readonly SideApi[]): Promise<Method> {
    const { method } = this.#request;
    if (method === 'ablation') return method;
    const timers = [];
    for (const side of sides) timers.push(await side.checkTimer());
    if (method === 'timer' && timers.includes('missing'))
      throw new RequestError('This browser has no timer queries. Use the method "ablation".');
    return method === 'timer' || timers.every((timer) => timer === 'sound') ? 'timer' : 'ablation';
  }

  async #takeTurns(sides: readonly SideApi[]): Promise<PlayedRound[]> {
    const isFirstRound = this.#rounds.length === 0;
    const turns = Math.ceil(this.#request.frames / FRAMES_PER_TURN);
    const recordings = sides.map((side) => ({
      side,
      frames: [] as FrameRecord[],
      probes: [] as PassProbe[],
    }));
    for (let turn = 0; turn < turns; turn++) {
      const wanted = Math.min(FRAMES_PER_TURN, this.#request.frames - turn * FRAMES_PER_TURN);
      // The order A, B, B, A cancels a steady drift in the machine's speed.
      for (const { side, frames } of turn % 2 === 0 ? recordings : recordings.toReversed())
        frames.push(...(await side.play(wanted)));
      const hasEnded = recordings.some(({ frames }) => frames.length < turn * FRAMES_PER_TURN + wanted);
      const isLast = hasEnded || this.#signal.aborted;
      const probesDueBy = (turnsDone: number) =>
        Math.floor((turnsDone * PROBES_PER_ROUND) / sides.length / turns);
      // Every round shades the same pixels, so they are counted once.
      if (isLast || probesDueBy(turn + 1) > probesDueBy(turn))
        for (const { side, probes } of recordings) probes.push(...side.probe(isFirstRound));
      if (isLast) break;
      this.#report((turn + 1) / turns);
    }
    return recordings.map(({ side, frames, probes }, index) => {
      const runInfo = side.runInfo();
      if (frames.length === 0)
        throw new RequestError(`The run ends at ${clockTime(runInfo.tick)}, with no frame left to draw.`);
      return { frames, probes, runInfo, pictures: isFirstRound && index === 0 ? side.pictures() : [] };
    });
  }

  #report(shareOfRound: number): void {
    const over = this.#rounds.length;
    const rounds = this.#looks.find((look) => look > over) ?? over;
    const share = (over + shareOfRound) / rounds;
    const seconds = (performance.now() - this.#startMs) / 1000;
    const canEstimate = over + shareOfRound >= MIN_SHARE_FOR_TIME_LEFT;
    this.#onProgress({
      round: over + 1,
      rounds,
      share,
      secondsLeft: canEstimate ? (seconds * (1 - share)) / share : null,
    });
  }

  #measurement(): MeasurementWithPictures {
    const { replay, vs, against } = this.#request;
    const [a, b] = this.#sides.map(({ query }, index) => {
      const rounds = this.#roundsOf(index);
      const scene = replay ? [replay.name, query].filter(Boolean).join(', ') : query;
      return { runInfo: { scene, ...rounds[0].runInfo }, rounds };
    });
    const label =
      [against && `the build in ${against.name}`, vs].filter(Boolean).join(', with ') || 'the same';
    return {
      mode: 'timedemo',
      a,
      b: b && { ...b, label, confidence: this.#confidence },
      command: commandFor(this.#request),
      notes: this.#notes(),
      pictures: a.rounds[0].pictures,
    };
  }

  #notes(): string[] {
    const { frames, against, vs } = this.#request;
    const [first] = this.#rounds;
    const drawn = Math.min(...first.map((side) => side.frames.length));
    const hashesOf = (rounds: readonly PlayedRound[]) => new Set(rounds.map(({ runInfo }) => runInfo.hash));
    const notes = [];
    if (this.#failure) notes.push(`Round ${this.#rounds.length + 1} failed. ${this.#failure}`);
    if (this.#signal.aborted && drawn < frames)
      notes.push(`Stopped after ${plural(drawn, 'frame')} of the first round.`);
    else if (this.#signal.aborted) notes.push(`Stopped after ${plural(this.#rounds.length, 'round')}.`);
    if (!this.#signal.aborted && drawn < frames)
      notes.push(`The run ended after ${plural(drawn, 'frame')} of the ${frames} asked for.`);
    if (against && !vs && hashesOf(first).size > 1)
      notes.push('The two builds end on different hashes, so they did not draw the same frames.');
    return notes;
  }
}
