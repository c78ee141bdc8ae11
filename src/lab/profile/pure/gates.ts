/** Judges a report against the limits that a script has set. */

import type { Finding } from '../../statistics/finding.ts';
import { ms, percentRange, range } from '../../statistics/format.ts';
import { endsOf } from '../../statistics/intervals.ts';
import { SAMPLES_NEEDED } from '../../statistics/percentiles.ts';
import type { ProfileReport } from './report.ts';
import { describePictureChange } from './words.ts';

export interface Limits {
  readonly budget?: number;
  readonly maxSlowdown?: number;
  readonly maxPictureChange?: number;
}

export function judge(report: ProfileReport, { budget, maxSlowdown, maxPictureChange }: Limits): Finding[] {
  // A scale is meant to cross its budget, so there the budget is no gate.
  const gates = [
    budget !== undefined && !report.scaling && judgeBudget(report, budget),
    maxSlowdown !== undefined && judgeSlowdown(report, maxSlowdown),
    maxPictureChange !== undefined && judgePicture(report, maxPictureChange),
  ].filter((findings) => findings !== false);
  const unfinished: Finding = {
    kind: 'error',
    text: 'the measurement did not finish, so it cannot pass a gate.',
  };
  return [...gates.flat(), ...(gates.length > 0 && !report.complete ? [unfinished] : [])];
}

function judgeBudget(report: ProfileReport, budgetMs: number): Finding[] {
  const sides = report.comparison ? { 'A’s': report, 'B’s': report.comparison.b } : { the: report };
  return Object.entries(sides).flatMap(([whose, { frameMs }]): Finding[] => {
    if (frameMs.p95 === null)
      return [{ kind: 'error', text: `${frameMs.samples} frames are too few for ${whose} p95.` }];
    const { p95, worst, intervals } = frameMs;
    const figure = `${whose} p95 frame is ${ms(p95)} ms${intervals.p95 ? ` (${range(intervals.p95, ms)})` : ''}`;
    if (p95 > budgetMs) return [{ kind: 'failed', text: `${figure}, over the budget of ${budgetMs}.` }];
    // Short rounds give the p95 no interval, but none is needed if every frame of several rounds fits.
    if (intervals.mean && worst <= budgetMs) return [];
    if (!intervals.p95) {
      const text = `--budget cannot be judged, because ${whose} p95 has no interval. An interval needs two rounds of ${SAMPLES_NEEDED.p95} frames.`;
      return [{ kind: 'error', text }];
    }
    const text = `${figure}, so a p95 over the budget of ${budgetMs} was not ruled out.`;
    return intervals.p95.high > budgetMs ? [{ kind: 'warning', text }] : [];
  });
}

function judgeSlowdown({ comparison }: ProfileReport, maxPercent: number): Finding[] {
  const percent = comparison?.percent ?? null;
  const { low, high } = endsOf(percent);
  const interval = percentRange(percent);
  if (low > maxPercent)
    return [{ kind: 'failed', text: `B is slower by ${interval}, and ${maxPercent}% is allowed.` }];
  if (!Number.isFinite(high)) {
    const cause = Number.isFinite(low)
      ? `A’s time varied so much that the interval is ${interval}`
      : 'the comparison has no interval';
    return [{ kind: 'error', text: `--max-slowdown cannot be judged, because ${cause}.` }];
  }
  if (high > maxPercent) {
    const text = `a slowdown of more than ${maxPercent}% was not ruled out. The interval is ${interval}. Measuring more rounds or frames would narrow it.`;
    return [{ kind: 'warning', text }];
  }
  if (high >= -maxPercent) return [];
  return [{ kind: 'warning', text: 'A is the slower side, and --max-slowdown limits only a slowdown of B.' }];
}

function judgePicture({ comparison }: ProfileReport, maxPercent: number): Finding[] {
  const picture = comparison?.picture;
  if (!picture)
    return [
      { kind: 'error', text: '--max-picture-change cannot be judged, because no pictures were compared.' },
    ];
  const text = `${describePictureChange(picture)}, and ${maxPercent}% is allowed.`;
  return 100 * picture.share > maxPercent ? [{ kind: 'failed', text }] : [];
}
