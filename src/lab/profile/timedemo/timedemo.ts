/**
 * Conducts a timedemo, which draws the same ticks in several rounds. It orders each round, decides when there
 * are enough, and assembles the measurement. It runs in the page or in the command, and never draws.
 */

import { sizeText } from '../../../app/unit-parameters.ts';
import { clockTime } from '../../../engine/sim/time.ts';
import { plural } from '../../statistics/format.ts';
import { CONFIDENCE } from '../../statistics/intervals.ts';
import { RequestError } from '../../statistics/request-error.ts';
import { explainFailure } from '../failure.ts';
import { commandFor } from '../pure/command.ts';
import { CONFIDENCE_AT_A_LOOK, compare, isSettled, LOOKS } from '../pure/comparison.ts';
import type { Measurement } from '../pure/report.ts';
import { DEFAULT_REQUEST, type TimedemoRequest } from '../pure/request.ts';
import type { Activity, Plan, PlayedRound, PlayedSide, PlayRound } from '../pure/round.ts';
import { Pace, type Progress } from './progress.ts';
import { type CheckedScene, checkScene } from './scene-query.ts';

const ROUGH_NAME_NOTE =
  'Firefox gave only a rough name for the GPU. Turn off webgl.sanitize-unmasked-renderer in about:config for the real name.';

export class Timedemo {
  readonly #request: TimedemoRequest;
  readonly #scene: CheckedScene;
  readonly #rounds: PlayedRound[] = [];
  readonly #pace = new Pace();
  #plan: Plan | null = null;
  /** Why a round after the first could not be played. */
  #failure: string | null = null;

  /** Throws a ParameterError or a RequestError for a request that cannot be measured. */
  constructor(request: TimedemoRequest) {
    this.#request = request;
    this.#scene = checkScene(request);
  }

  /**
   * An aborted timedemo resolves to its finished rounds. If it has none, it resolves to the frames of the
   * first round, or to null if no frame was drawn.
   */
  async run(
    play: PlayRound,
    onProgress: (progress: Progress) => void,
    signal: AbortSignal,
  ): Promise<Measurement | null> {
    try {
      while (!this.#isDone && !signal.aborted) await this.#playRound(play, onProgress, signal);
    } catch (error) {
      // A signal may have stopped the browser as well, which is then no failure.
      if (!signal.aborted && this.#rounds.length === 0) throw error;
      if (!signal.aborted) this.#failure = explainFailure(error);
    }
    return this.#rounds.length > 0 ? this.#measurement(signal.aborted) : null;
  }

  get #isComparison(): boolean {
    return !this.#request.scale && this.#scene.sides.length === 2;
  }

  /** The numbers of rounds after which the timedemo may end. */
  get #looks(): readonly number[] {
    const { rounds } = this.#request;
    return rounds ? [rounds] : this.#isComparison ? LOOKS : LOOKS.slice(0, 1);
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

  #roundsOf(side: number): PlayedSide[] {
    return this.#rounds.map(({ sides }) => sides[side]);
  }

  async #playRound(
    play: PlayRound,
    onProgress: (progress: Progress) => void,
    signal: AbortSignal,
  ): Promise<void> {
    const { frames, every, method, replay } = this.#request;
    const { sides, from } = this.#scene;
    const index = this.#rounds.length;
    const rounds = this.#looks.find((look) => look > index) ?? index;
    const onActivity = (activity: Activity) =>
      onProgress(this.#pace.progressAt(activity, rounds, rounds === this.#looks.at(-1)));
    this.#pace.beginRound();
    onActivity({ doing: 'seeking', amount: 0 });
    const order = { index, sides, isComparison: this.#isComparison, replayText: replay?.text, every };
    const round = await play({ ...order, from, frames, method, ...this.#plan }, onActivity, signal);
    if (!round && !signal.aborted) throw new RequestError('The round was not played.');
    if (!round || (signal.aborted && index > 0)) return;
    if (round.sides.length !== sides.length)
      throw new RequestError('The round came back without all its sides.');

    const drawn = Math.min(...round.sides.map((side) => side.frames.length));
    const isShort = !signal.aborted && drawn < round.plan.frames;
    if (
      this.#plan &&
      !signal.aborted &&
      round.sides.some((side) => side.frames.length !== this.#plan?.frames)
    )
      throw new RequestError('The round drew other frames than the first round.');
    // A run that ends early leaves the round with few probes, so the round is played again over the right ticks.
    this.#plan = isShort ? { ...round.plan, frames: drawn } : round.plan;
    if (isShort) return;
    this.#refuseUnchangedSize(round);
    this.#rounds.push(round);
    this.#pace.endRound();
  }

  #refuseUnchangedSize({ sides }: PlayedRound): void {
    const canvases = new Set(sides.map(({ runInfo }) => sizeText(runInfo.canvas)));
    if (this.#request.scale?.name === 'size' && canvases.size === 1)
      throw new RequestError(`"size" cannot change this game, which always draws ${[...canvases]} pixels.`);
  }

  #measurement(wasStopped: boolean): Measurement {
    const { replay, scale, every } = this.#request;
    const [first] = this.#rounds;
    const sides = this.#scene.sides.map(({ query, label }, index) => {
      const scene = replay ? [replay.name, query].filter(Boolean).join(', ') : query;
      return { label, runInfo: { scene, ...first.sides[index].runInfo }, rounds: this.#roundsOf(index) };
    });
    const { sides: ordered, budgetMs } = this.#scene;
    return {
      mode: 'timedemo',
      sides,
      ...(this.#isComparison && {
        comparison: { confidence: this.#confidence, picture: first.pictureChange },
      }),
      ...(scale && { scale: { name: scale.name, amounts: ordered.map(({ amount }) => amount), budgetMs } }),
      command: commandFor(this.#request),
      request: {
        scene: ordered[0].query,
        replay: replay?.name ?? null,
        fromTicks: first.plan.from,
        every,
        size: ordered[0].size,
      },
      notes: [...this.#notesOnRounds(wasStopped), ...this.#notesOnScene()],
      complete: !wasStopped && this.#failure === null,
      pictures: first.pictures,
    };
  }

  #notesOnRounds(wasStopped: boolean): string[] {
    const rounds = this.#rounds;
    const drawn = rounds[0].sides[0].frames.length;
    const discarded = rounds.reduce((total, round) => total + round.discarded, 0);
    const finished =
      drawn < rounds[0].plan.frames
        ? `${plural(drawn, 'frame')} of the first round`
        : plural(rounds.length, 'round');
    return [
      this.#failure && `Round ${rounds.length + 1} failed. ${this.#failure}`,
      wasStopped && `Stopped after ${finished}.`,
      discarded > 0 &&
        `The page was hidden, so ${plural(discarded, 'round')} had to be discarded and played again.`,
      new Set(this.#roundsOf(0).map(({ runInfo }) => runInfo.hash)).size > 1 &&
        'The rounds end on different hashes, so they did not draw the same frames.',
      ...new Set(rounds.flatMap(({ notes }) => notes)),
    ].filter((note) => typeof note === 'string');
  }

  #notesOnScene(): string[] {
    const { frames, against, vs, size, scale } = this.#request;
    const { plan, sides } = this.#rounds[0];
    const { canvas, renderer } = sides[0].runInfo;
    const { from } = this.#scene;
    const isSizeIgnored =
      !scale &&
      !this.#scene.sides[0].query.includes('pixelRatio=') &&
      ![canvas, DEFAULT_REQUEST.size].map(sizeText).includes(sizeText(size));
    return [
      frames !== 'all' &&
        plan.frames < frames &&
        `The run ended after ${plural(plan.frames, 'frame')} of the ${frames} asked for.`,
      from < 0 &&
        plan.from === 0 &&
        `The run is no longer than ${clockTime(-from)}, so the frames begin at its start.`,
      isSizeIgnored && `This game always draws ${sizeText(canvas)} pixels, so --size changed nothing.`,
      against &&
        !vs &&
        sides[0].runInfo.hash !== sides[1].runInfo.hash &&
        'The two builds end on different hashes, so they did not draw the same frames.',
      renderer.endsWith('or similar') && ROUGH_NAME_NOTE,
    ].filter((note) => typeof note === 'string');
  }
}
