/** Computes where a frame's time goes. The profiler's panel, tables and reports all show these figures. */

import {
  type CpuGroup,
  type FrameRecord,
  groupOf,
  type PassProbe,
} from '../../../engine/profile/frame-record.ts';
import { mean, median, sum } from '../../statistics/averages.ts';
import { type Estimate, estimateOverRounds, type Interval } from '../../statistics/intervals.ts';
import { type GuardedSummary, guardedSummary, summarise } from '../../statistics/percentiles.ts';

export interface Frame extends FrameRecord {
  /** The tick that the frame shows. */
  readonly tick: number;
}

/** Frames that were measured together. Different rounds are treated as independent samples. */
export interface Round {
  readonly frames: readonly Frame[];
  readonly probes: readonly PassProbe[];
  /** True for a stretch of live play, during which the GPU also works for the rest of the browser. */
  readonly isLive?: boolean;
}

export type Method = 'timer' | 'ablation';
export const FRAME_STATISTICS = ['mean', 'p50', 'p95', 'p99'] as const;
type FrameStatistic = (typeof FRAME_STATISTICS)[number];

interface FrameTimes extends GuardedSummary {
  readonly mean: number;
  readonly samples: number;
  readonly intervals: Readonly<Record<FrameStatistic, Interval | null>>;
}

export interface PassFigures {
  readonly name: string;
  /** Null until there is a sample. */
  readonly gpuMs: number | null;
  readonly interval: Interval | null;
  readonly samples: number;
  readonly method: Method;
  /** This pass's share of the time of all passes, from 0 to 1. */
  readonly share: number;
  readonly sprites: number;
  readonly pixels: number | null;
  readonly uploadBytes: number;
}

interface PartFigures {
  readonly name: string;
  readonly group: CpuGroup;
  readonly cpuMs: number;
  readonly interval: Interval | null;
  readonly samples: number;
  /** This part's share of all the time on the CPU, from 0 to 1. */
  readonly share: number;
}

/** Mean milliseconds in a frame. The first four fields, minus `overlap`, add up to the frame's time. */
export interface Breakdown {
  readonly simulation: number;
  readonly drawing: number;
  readonly gpu: number;
  /** The time spent outside the game's code and its passes. */
  readonly other: number;
  /** The CPU and the GPU were both at work for at least this long. */
  readonly overlap: number;
}

export interface FrameFigures {
  readonly frameMs: FrameTimes;
  readonly framesPerSecond: number;
  readonly drawCalls: number;
  readonly breakdown: Breakdown;
  /** The passes and the parts are both sorted with the costliest first. */
  readonly passes: readonly PassFigures[];
  readonly parts: readonly PartFigures[];
}

/** A list of samples for each round. */
type Samples = number[][];

export function methodOf(rounds: readonly Round[]): Method {
  const isTimed = ({ passes }: FrameRecord) => passes.some(({ gpuMs }) => gpuMs !== null);
  return rounds.some(({ frames }) => frames.some(isTimed)) ? 'timer' : 'ablation';
}

/**
 * A pass's time in each round, or null for a round with no sample. Ablation uses the median, because each of
 * its samples is the difference of two long timings, and a hitch in either would swamp a mean.
 */
export function passMsByRound(rounds: readonly Round[], name: string): (number | null)[] {
  const statistic = methodOf(rounds) === 'timer' ? mean : median;
  return passSamples(rounds, name).map((samples) => (samples.length > 0 ? statistic(samples) : null));
}

export function frameSamples(rounds: readonly Round[]): Samples {
  return rounds.map(({ frames }) => frames.map(({ frameMs }) => frameMs));
}

export function cpuMsOf({ spans }: FrameRecord): number {
  return sum(spans.map(({ ms }) => ms));
}

/** A part may run several times in a frame, or not at all. */
export function partMsOf({ spans }: FrameRecord, name: string): number {
  return spans.reduce((total, span) => (span.name === name ? total + span.ms : total), 0);
}

export function partSamples(rounds: readonly Round[], name: string): Samples {
  return rounds.map(({ frames }) => frames.map((frame) => partMsOf(frame, name)));
}

/**
 * Some passes are drawn only at some zooms. A sample is therefore scaled by the share of the frames that have
 * the pass, so that it stands for the mean frame.
 */
function passSamples(rounds: readonly Round[], name: string): Samples {
  const isTimed = methodOf(rounds) === 'timer';
  return rounds.map(({ frames, probes }) => {
    const records = recordsOf(frames, name);
    const samples = isTimed
      ? records.map(({ gpuMs }) => gpuMs)
      : probesOf(probes, name).map(({ ablationMs }) => ablationMs);
    return samples.flatMap((ms) => (ms === null ? [] : ms * (records.length / frames.length)));
  });
}

/** There must be at least one frame. */
export function figuresOf(rounds: readonly Round[]): FrameFigures {
  const frames = rounds.flatMap((round) => round.frames);
  const frameMs = frameTimesOf(frameSamples(rounds));
  const passes = passFiguresOf(rounds, frames);
  const parts = partFiguresOf(rounds, frames);

  const cpuMsIn = (wanted: CpuGroup) => sum(parts.map(({ group, cpuMs }) => (group === wanted ? cpuMs : 0)));
  const simulation = cpuMsIn('simulation');
  const drawing = cpuMsIn('drawing');
  // A pass's figure is never below zero. Adding those figures would turn the cheap passes' noise into time.
  const gpu = Math.max(0, sum(passes.map(({ name }) => passTimeOf(rounds, name)?.estimate ?? 0)));
  const rest = frameMs.mean - simulation - drawing - gpu;
  return {
    frameMs,
    framesPerSecond: 1000 / frameMs.mean,
    drawCalls: mean(frames.map((frame) => frame.passes.length)),
    breakdown: { simulation, drawing, gpu, other: Math.max(0, rest), overlap: Math.max(0, -rest) },
    passes,
    parts,
  };
}

function frameTimesOf(rounds: Samples): FrameTimes {
  const all = rounds.flat();
  const summary = guardedSummary(all);
  // The interval comes from each round's own percentile, so every round needs enough samples.
  const intervalFor = (name: Exclude<FrameStatistic, 'mean'>) =>
    rounds.every((samples) => samples.length > 0 && guardedSummary(samples)[name] !== null)
      ? intervalOfTime(estimateOverRounds(rounds, (samples) => summarise(samples)[name]))
      : null;
  return {
    mean: mean(all),
    ...summary,
    samples: all.length,
    intervals: {
      mean: intervalOfTime(estimateOverRounds(rounds)),
      p50: intervalFor('p50'),
      p95: intervalFor('p95'),
      p99: intervalFor('p99'),
    },
  };
}

function passFiguresOf(rounds: readonly Round[], frames: readonly FrameRecord[]): PassFigures[] {
  const method = methodOf(rounds);
  const probes = rounds.flatMap((round) => round.probes);
  const passes = namesIn(frames, 'passes').map((name) => {
    const count = passSamples(rounds, name).flat().length;
    const time = passTimeOf(rounds, name);
    const records = recordsOf(frames, name);
    const perFrame = (counts: number[]) => Math.round(mean(counts) * (records.length / frames.length));
    const pixelCounts = probesOf(probes, name).flatMap(({ pixels }) => pixels ?? []);
    return {
      name,
      gpuMs: time && Math.max(0, time.estimate),
      interval: time && intervalOfTime(time),
      samples: count,
      method,
      sprites: perFrame(records.map(({ sprites }) => sprites)),
      pixels: pixelCounts.length > 0 ? perFrame(pixelCounts) : null,
      uploadBytes: perFrame(records.map(({ uploadBytes }) => uploadBytes)),
    };
  });
  return withShares(passes, ({ gpuMs }) => gpuMs ?? 0);
}

function passTimeOf(rounds: readonly Round[], name: string): Estimate | null {
  if (passSamples(rounds, name).every(({ length }) => length === 0)) return null;
  // In live play, a timer query sometimes includes the GPU's compositing of the page, which adds a whole
  // frame to one pass. The median ignores those samples.
  if (rounds[0].isLive) return estimateOverRounds(passSamples(rounds, name), median);
  return estimateOverRounds(passMsByRound(rounds, name).map((ms) => (ms === null ? [] : [ms])));
}

function partFiguresOf(rounds: readonly Round[], frames: readonly FrameRecord[]): PartFigures[] {
  const parts = namesIn(frames, 'spans').map((name) => {
    const time = estimateOverRounds(partSamples(rounds, name));
    return {
      name,
      group: groupOf(name),
      cpuMs: time.estimate,
      interval: intervalOfTime(time),
      samples: frames.length,
    };
  });
  return withShares(parts, ({ cpuMs }) => cpuMs);
}

/** Adds each row's share of the total, and sorts the rows with the costliest first. */
function withShares<Row>(rows: readonly Row[], msOf: (row: Row) => number): (Row & { share: number })[] {
  const totalMs = sum(rows.map(msOf));
  return rows
    .map((row) => ({ ...row, share: totalMs > 0 ? msOf(row) / totalMs : 0 }))
    .sort((a, b) => b.share - a.share);
}

/** Noise can put an end of the interval below zero, but a time cannot be negative. */
function intervalOfTime({ low, high }: Estimate): Interval | null {
  return low === null || high === null ? null : { low: Math.max(0, low), high: Math.max(0, high) };
}

function namesIn(frames: readonly FrameRecord[], list: 'spans' | 'passes'): string[] {
  const names = new Set<string>();
  for (const frame of frames) for (const { name } of frame[list]) names.add(name);
  return [...names];
}

function recordsOf(frames: readonly FrameRecord[], name: string) {
  return frames.flatMap(({ passes }) => passes.find((pass) => pass.name === name) ?? []);
}

function probesOf(probes: readonly PassProbe[], name: string): PassProbe[] {
  return probes.filter((probe) => probe.name === name);
}
