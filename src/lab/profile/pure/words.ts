/** Puts a profile's answers into sentences. The terminal, the page and the HTML report share them. */

import { clockTime } from '../../../engine/sim/time.ts';
import { count, ms, msRange, percentRange, plural, share } from '../../statistics/format.ts';
import type { Comparison } from './comparison.ts';
import type { Breakdown, FrameFigures } from './frame-figures.ts';
import type { ProfileReport, SideReport } from './report.ts';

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

export function frameSentence({ frameMs, breakdown, passes, parts }: FrameFigures): string {
  const interval = frameMs.intervals.mean ? ` (${msRange(frameMs.intervals.mean)})` : '';
  const opening = `A frame takes ${ms(frameMs.mean)} ms${interval}`;
  const rows = breakdownRows(breakdown).sort((a, b) => b.ms - a.ms);
  const [largest] = rows.filter(({ part }) => part !== 'other');
  const other = rows[0] === largest ? '' : `${share(rows[0].share)} is ${BREAKDOWN_PHRASES.other}, and `;
  const part = parts.find(({ group }) => group === largest.part);
  const [name, itsMs] = part ? [part.name, part.cpuMs] : [passes[0]?.name, passes[0]?.gpuMs ?? null];
  if (name === undefined) return `${opening}.`;
  return `${opening}. ${other}${share(largest.share)} is ${BREAKDOWN_PHRASES[largest.part]}, led by ${name} at ${ms(itsMs)} ms.`;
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

function comparisonSentence({ verdict, percent, rounds, parts, aMs, bMs }: Comparison): string {
  const times = `${ms(bMs)} ms a frame against ${ms(aMs)}`;
  if (!percent || percent.low === null) {
    const opening = verdict === 'unsure' ? 'Cannot tell B from A' : `B is ${verdict}`;
    return `${opening}: ${times}, with no interval after ${plural(rounds, 'round')}.`;
  }
  const evidence = `95% interval ${percentRange(percent)}, ${plural(rounds, 'round')}`;
  if (verdict === 'unsure') return `Cannot tell B from A: ${times} (${evidence}).`;
  const cause = parts.find(
    (part) => part.verdict === verdict && (part.bMs - part.aMs) / (bMs - aMs) >= MIN_CAUSE_SHARE,
  );
  const size = Math.abs(percent.estimate);
  // The sentence says "40% less time", because "40% faster" can be read in two ways.
  const amount = `${size.toFixed(size < 100 ? 1 : 0)}% ${verdict === 'slower' ? 'more' : 'less'} time`;
  const where = cause
    ? ` The largest change is in ${cause.name}, from ${ms(cause.aMs)} to ${ms(cause.bMs)} ms.`
    : '';
  return `B is ${verdict}: it takes ${amount}, ${times} (${evidence}).${where}`;
}

export function answerOf(report: ProfileReport): string {
  return report.comparison ? comparisonSentence(report.comparison) : frameSentence(report);
}

export function describeFrames(
  { frames, rounds, tick, canvas }: SideReport,
  mode: ProfileReport['mode'],
): string {
  const repeats = mode === 'live' ? 'of live play' : `in each of ${plural(rounds, 'round')}`;
  return `${plural(frames, 'frame')} ${repeats}, up to tick ${count(tick)} (${clockTime(tick)}), at ${canvas.width}×${canvas.height}`;
}

export const METHOD_NAMES = { timer: 'timer queries', ablation: 'ablation' };
