/** Puts a profile's answers into sentences. The terminal, the page and the HTML report share them. */

import { sizeText, ticksText } from '../../../app/unit-parameters.ts';
import { clockTime } from '../../../engine/sim/time.ts';
import {
  count,
  figure,
  listed,
  ms,
  msRange,
  NO_FIGURE,
  percentRange,
  plural,
  range,
  share,
  signedPercent,
} from '../../statistics/format.ts';
import type { Interval } from '../../statistics/intervals.ts';
import type { Change } from './comparison.ts';
import type { Breakdown, FrameFigures, PassFigures } from './frame-figures.ts';
import type { ComparisonReport, PictureChange, ProfileReport, Scaling, SideReport } from './report.ts';
import type { WorstFrame } from './worst-frames.ts';

export type BreakdownPart = Exclude<keyof Breakdown, 'overlap'>;

export const BREAKDOWN_LABELS: Readonly<Record<BreakdownPart, string>> = {
  simulation: 'Simulation',
  drawing: 'Drawing, CPU',
  gpu: 'GPU passes',
  other: 'Other',
};

const BREAKDOWN_PHRASES: Readonly<Record<BreakdownPart, string>> = {
  simulation: 'the simulation',
  drawing: 'drawing on the CPU',
  gpu: 'GPU passes',
  other: 'the browser’s own work or waiting',
};

/** A part is named as the cause only if it explains this much of the frame's change. */
const MIN_CAUSE_SHARE = 1 / 3;

export const SOFTWARE_WARNING = 'Software rendering: these are not a GPU’s figures.';

/** A 60 Hz display's period, with room for its jitter. */
const SLOWEST_REFRESH_MS = 17.2;

/** Each part's share of the four parts' sum. That sum is the frame, unless the CPU and the GPU overlapped. */
export function breakdownRows(breakdown: Breakdown): { part: BreakdownPart; ms: number; share: number }[] {
  const { simulation, drawing, gpu, other } = breakdown;
  const totalMs = simulation + drawing + gpu + other || 1;
  const parts = Object.keys(BREAKDOWN_LABELS) as BreakdownPart[];
  return parts.map((part) => ({ part, ms: breakdown[part], share: breakdown[part] / totalMs }));
}

/** Without an interval, the sentence gives the frame's time and claims nothing about where the time goes. */
export function frameSentence({ frameMs, breakdown, passes, parts }: FrameFigures): string {
  const opening = `A frame takes ${ms(frameMs.mean)} ms`;
  if (!frameMs.intervals.mean)
    return `${opening}. That is only a rough figure, from ${plural(frameMs.samples, 'frame')}.`;
  const rows = breakdownRows(breakdown).sort((a, b) => b.ms - a.ms);
  const [largest] = rows.filter(({ part }) => part !== 'other');
  const other = rows[0] === largest ? '' : `${share(rows[0].share)} is ${BREAKDOWN_PHRASES.other}, and `;
  const members =
    largest.part === 'gpu'
      ? passes.map(({ name, gpuMs, interval }) => ({ name, ms: gpuMs ?? 0, interval }))
      : parts.flatMap(({ name, group, cpuMs, interval }) =>
          group === largest.part ? { name, ms: cpuMs, interval } : [],
        );
  const leader = leaderOf(members);
  // A pass is timed apart from the frame, so noise can make the pass seem longer than the whole frame.
  const lead =
    leader && leader.ms <= frameMs.mean
      ? `led by ${leader.name} at ${ms(leader.ms)} ms`
      : `with no clear leader among ${largest.part === 'gpu' ? 'them' : 'its parts'}`;
  return `${opening} (${msRange(frameMs.intervals.mean)}). ${other}${share(largest.share)} is ${BREAKDOWN_PHRASES[largest.part]}, ${lead}.`;
}

/** The first row, if its interval lies above the interval of every other row. */
function leaderOf<Row extends { interval: Interval | null }>([first, ...others]: readonly Row[]): Row | null {
  const low = first?.interval?.low ?? 0;
  return low > 0 && others.every(({ interval }) => interval && interval.high < low) ? first : null;
}

/** A pass that drew something never reads 0. If noise hides its cost, the text gives the most that it can be. */
export function passMs({ gpuMs, sprites, interval }: PassFigures): string {
  if (gpuMs !== 0 || sprites === 0) return ms(gpuMs);
  return interval?.high ? `<${ms(interval.high)}` : NO_FIGURE;
}

/** Explains the time in a frame that no timer in a page can attribute. */
export function explainOther(
  { frameMs, breakdown }: FrameFigures,
  { mode, softwareRendering }: Pick<ProfileReport, 'mode' | 'softwareRendering'>,
): string {
  if (breakdown.overlap > 0 && mode === 'timedemo')
    return `The GPU starts before the CPU has finished, so the parts come to ${ms(breakdown.overlap)} ms more than the frame.`;
  if (breakdown.overlap > 0)
    return `The CPU and the GPU work at once, so the parts come to ${ms(breakdown.overlap)} ms more than the frame.`;
  if (mode === 'timedemo')
    return 'Other is the browser passing commands and uploads to the GPU, the clear, and reading back the finished pixel.';
  if (frameMs.p50 <= SLOWEST_REFRESH_MS)
    return 'Other is the browser compositing the page, and then the wait for the display, which is time to spare.';
  return softwareRendering
    ? 'Other is the browser copying the canvas and compositing the page in software, and then the wait for the display.'
    : 'Other is the browser’s layout, compositing and garbage collection, and then the wait for the display.';
}

function speedSentence({ verdict, percent, rounds, parts, aMs, bMs, differences }: ComparisonReport): string {
  const times = `${ms(bMs)} ms a frame against ${ms(aMs)}`;
  if (differences?.some(({ field }) => field === 'mode'))
    return 'The frames of A and B cannot be compared, because only a live frame includes the wait for the display. Their parts can.';
  if (!percent || percent.low === null) {
    const opening = verdict === 'unsure' ? 'Cannot tell B from A in speed' : `B is ${verdict}`;
    return `${opening}: ${times}, with no interval after ${plural(rounds, 'round')}.`;
  }
  const evidence = `95% interval ${percentRange(percent)}, ${plural(rounds, 'round')}`;
  if (verdict === 'unsure') return `Cannot tell B from A in speed: ${times} (${evidence}).`;
  const cause = parts.find(
    (part) => part.verdict === verdict && (part.bMs - part.aMs) / (bMs - aMs) >= MIN_CAUSE_SHARE,
  );
  const size = Math.abs(percent.estimate);
  // The sentence says "40% less time", because "40% faster" can be read in two ways.
  const amount = `${size.toFixed(size < 100 ? 1 : 0)}% ${verdict === 'slower' ? 'more' : 'less'} time`;
  const where = cause
    ? ` The largest clear change is in ${cause.name}, from ${ms(cause.aMs)} to ${ms(cause.bMs)} ms.`
    : '';
  return `B is ${verdict}: it takes ${amount}, ${times} (${evidence}).${where}`;
}

/** Noise can bring a cheap part's time to zero, and a change from or to such a zero says nothing. */
export function changeText({ aMs, bMs, percent, verdict }: Change): string {
  return percent && (verdict !== 'unsure' || aMs * bMs > 0) ? signedPercent(percent.estimate) : NO_FIGURE;
}

export function describePictureChange({
  share: changed,
  changedPixels,
  maxError,
  tick,
}: PictureChange): string {
  return `${figure(100 * changed)}% of the pixels (${count(changedPixels)}) differ at tick ${count(tick)}, by up to ${maxError} of 255`;
}

function comparisonSentences(comparison: ComparisonReport): string[] {
  const { picture, differences, verdict } = comparison;
  const speed = speedSentence(comparison);
  if (differences) {
    const fields = listed(differences.map(({ field }) => field));
    const sameness = fields ? `They differ in ${fields}.` : 'Their device, build and scene are the same.';
    return [speed, `${sameness} Saved reports hold no pictures to compare.`];
  }
  if (!picture) return [speed];
  if (picture.changedPixels === 0)
    return [speed, `The picture is unchanged at the ${plural(picture.ticks.length, 'tick')} compared.`];
  const changed = `The picture changed: ${describePictureChange(picture)}.`;
  return verdict === 'unsure' ? [changed, speed] : [speed, changed];
}

function costRangeSentence({ name, points }: Scaling): string {
  const costs = points.toSorted((a, b) => a.frameMs.mean - b.frameMs.mean);
  const [cheapest, costliest] = [costs[0], costs[costs.length - 1]].map(
    ({ value, frameMs }) => `${ms(frameMs.mean)} ms at ${name}=${value}`,
  );
  return `A frame takes from ${cheapest} to ${costliest}.`;
}

function budgetSentence({ name, points, budgetMs, atBudget }: Scaling): string {
  const budget = `the budget of ${budgetMs} ms`;
  if (atBudget && atBudget.estimate !== null) {
    const write = (amount: number) => (name === 'size' ? sizeWith(amount, points[0].canvas) : figure(amount));
    const interval = range(atBudget, write);
    const evidence = interval === NO_FIGURE ? 'no interval' : `95% interval ${interval}`;
    return `The mean frame passes ${budget} at about ${name}=${write(atBudget.estimate)}, if the cost is linear between the measured values (${evidence}).`;
  }
  const over = points.filter(({ frameMs }) => frameMs.mean > budgetMs).map(({ value }) => String(value));
  const unsure = points.filter(
    ({ frameMs }) => (frameMs.intervals.mean?.high ?? Number.POSITIVE_INFINITY) > budgetMs,
  );
  if (over.length === 0 && unsure.length === 0) return `The mean frame is within ${budget} at every value.`;
  if (over.length === 0)
    return `No mean frame was over ${budget}, but that is not ruled out at ${name}=${listed(unsure.map(({ value }) => String(value)))}.`;
  return `The mean frame is over ${budget} at ${over.length === points.length ? 'every value' : `${name}=${listed(over)}`}.`;
}

/** The size that has this many pixels and the shape of `canvas`. */
function sizeWith(pixels: number, { width, height }: SideReport['canvas']): string {
  const scale = Math.sqrt(pixels / (width * height));
  return sizeText({ width: Math.round(width * scale), height: Math.round(height * scale) });
}

/** The answer in parts, with the most important first. */
export function answersOf(report: ProfileReport): string[] {
  if (report.scaling) return [budgetSentence(report.scaling), costRangeSentence(report.scaling)];
  return report.comparison ? comparisonSentences(report.comparison) : [frameSentence(report)];
}

export function answerOf(report: ProfileReport): string {
  return answersOf(report).join(' ');
}

export function warningsOf(report: ProfileReport): string[] {
  const isSoftware = report.softwareRendering || report.comparison?.b.softwareRendering;
  return [...(isSoftware ? [SOFTWARE_WARNING] : []), ...report.notes];
}

export const WORST_FRAME_HEADINGS = ['Worst frames', 'tick', 'ms', 'usual ms', 'what grew', 'recurs'];

export function worstFrameCells({ tick, ms: frameMs, usualMs, part, grewMs, recurs }: WorstFrame): string[] {
  const recurrence = recurs === null ? NO_FIGURE : recurs ? 'yes' : 'no';
  return [
    ticksText(tick),
    count(tick),
    ms(frameMs),
    ms(usualMs),
    `${part} +${ms(Math.max(0, grewMs))}`,
    recurrence,
  ];
}

export const RECURRENCE_NOTE =
  'A frame that recurs is slow in the other rounds too, so the game is the cause. Otherwise the machine was probably busy. Without timer queries, “other” includes the GPU.';
export const CORRECTION_NOTE =
  'Many rows are judged at once, so their intervals are widened to keep a false verdict rare.';

export function describeBuild({ build, game, rules, sceneRules }: SideReport): string {
  if (build === null) return 'Not named';
  return `${build}, rules ${rules} of ${game}${sceneRules === null ? '' : `, scene rules ${sceneRules}`}`;
}

export function describeFrames(
  { frames, rounds, tick, canvas }: SideReport,
  mode: ProfileReport['mode'],
): string {
  const repeats = mode === 'live' ? 'of live play' : `in each of ${plural(rounds, 'round')}`;
  return `${plural(frames, 'frame')} ${repeats}, up to tick ${count(tick)} (${clockTime(tick)}), at ${canvas.width}×${canvas.height}`;
}

export const METHOD_NAMES = { timer: 'timer queries', ablation: 'ablation' };
