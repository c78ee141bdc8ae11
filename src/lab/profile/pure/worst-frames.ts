/** Finds the slowest frames, what made each of them slow, and whether the game or the machine is to blame. */

import { median, sum } from '../../statistics/averages.ts';
import { cpuMsOf, type Frame, partMsOf, type Round } from './frame-figures.ts';

export interface WorstFrame {
  readonly tick: number;
  /** The longest time that this tick's frame took in any round. */
  readonly ms: number;
  /** The median frame of that round. */
  readonly usualMs: number;
  /** The part or pass that grew most beyond its own median, or `other` for time that neither accounts for. */
  readonly part: string;
  readonly grewMs: number;
  /** Whether the tick is slow in the other rounds too. It is null if there is no other round. */
  readonly recurs: boolean | null;
}

/** Each frame's time, as the median over the rounds. The three lists are equally long. */
export interface Timeline {
  readonly ticks: readonly number[];
  readonly frameMs: readonly number[];
  readonly cpuMs: readonly number[];
}

/** A busy machine can fill the list of the slowest frames, so some room is kept for hitches that recur. */
const LISTED = { slowest: 5, hitches: 3 };
/** A hitch exceeds the usual frame by at least this share of the usual frame. */
const HITCH_SHARE = 0.5;
/** A frame recurs if this share of the other rounds has this share of its excess, or has a hitch. */
const RECURRENCE = { rounds: 0.75, excess: 0.5 };

/** The slowest frame comes first. There must be at least one frame. */
export function worstFramesOf(rounds: readonly Round[]): WorstFrame[] {
  const takes = takesOf(rounds);
  const usualMs = takes.map((frames) => median(frames.map(({ frameMs }) => frameMs)));
  const candidates = takes[0].map((_, index) => {
    const times = takes.map((frames) => frames[index].frameMs);
    const ms = Math.max(...times);
    const take = times.indexOf(ms);
    const excessMs = times.map((time, at) => time - usualMs[at]);
    const hitchMs = HITCH_SHARE * usualMs[take];
    const slowMs = Math.min(RECURRENCE.excess * excessMs[take], hitchMs);
    const slowOthers = excessMs.filter((excess, at) => at !== take && excess >= slowMs).length;
    const recurs = takes.length > 1 ? slowOthers >= RECURRENCE.rounds * (takes.length - 1) : null;
    return { index, take, ms, recurs, isHitch: recurs === true && excessMs[take] >= hitchMs };
  });
  // A frame that is no slower than usual has nothing to explain, unless it is the slowest of all.
  const slow = candidates
    .sort((a, b) => b.ms - a.ms)
    .filter(({ ms, take }, rank) => rank === 0 || ms > usualMs[take]);
  const hitches = slow.filter(({ isHitch }) => isHitch).slice(0, LISTED.hitches);
  return slow
    .filter((candidate, rank) => rank < LISTED.slowest || hitches.includes(candidate))
    .map(({ index, take, ms, recurs }) => {
      const frame = takes[take][index];
      const cause = causeOf(frame, takes[take], !rounds[0].isLive);
      return { tick: frame.tick, ms, usualMs: usualMs[take], ...cause, recurs };
    });
}

export function timelineOf(rounds: readonly Round[]): Timeline {
  const takes = takesOf(rounds);
  const seriesOf = (msOf: (frame: Frame) => number) =>
    takes[0].map((_, index) => Number(median(takes.map((frames) => msOf(frames[index]))).toFixed(3)));
  return {
    ticks: takes[0].map(({ tick }) => tick),
    frameMs: seriesOf(({ frameMs }) => frameMs),
    cpuMs: seriesOf(cpuMsOf),
  };
}

/** A take is one drawing of all the frames. The stretches of live play together make a single take. */
function takesOf(rounds: readonly Round[]): (readonly Frame[])[] {
  const takes = rounds.map(({ frames }) => frames);
  return rounds[0].isLive ? [takes.flat()] : takes;
}

/** In live play only a few frames have their passes timed, so the passes are left to `other`. */
function causeOf(
  frame: Frame,
  take: readonly Frame[],
  countsPasses: boolean,
): { part: string; grewMs: number } {
  const passesOf = ({ passes }: Frame) => (countsPasses ? passes : []);
  const passMsOf = (of: Frame, name?: string) =>
    sum(passesOf(of).map((pass) => (name === undefined || pass.name === name ? (pass.gpuMs ?? 0) : 0)));
  const growthOf = (part: string, msOf: (of: Frame) => number) => ({
    part,
    grewMs: msOf(frame) - median(take.map(msOf)),
  });
  const growths = [
    growthOf('other', (of) => of.frameMs - cpuMsOf(of) - passMsOf(of)),
    ...[...new Set(frame.spans.map(({ name }) => name))].map((name) =>
      growthOf(name, (of) => partMsOf(of, name)),
    ),
    ...passesOf(frame).map(({ name }) => growthOf(name, (of) => passMsOf(of, name))),
  ];
  return growths.reduce((most, growth) => (growth.grewMs > most.grewMs ? growth : most));
}
