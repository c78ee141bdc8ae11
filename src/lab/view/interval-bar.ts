/** Draws an estimate as a dot on its interval, for a row of a table. */

import { html, type TemplateResult } from 'lit-html';
import { clamp } from '../../engine/math/clamp.ts';
import type { Estimate, Interval, OpenEstimate } from '../statistics/intervals.ts';

/** An interval with no upper end needs an axis of this multiple of its estimate, so that it can fade out. */
const OPEN_END_ROOM = 1.5;

/** The values that an axis must cover to show this estimate. */
export function extentOf({ estimate, low, high }: OpenEstimate): number[] {
  if (estimate === null) return [];
  return low === null ? [estimate] : [low, estimate, high ?? OPEN_END_ROOM * estimate];
}

/** The axis must include zero. An interval that goes on above the axis fades out. */
export function intervalBar({ estimate, low, high }: Estimate, axis: Interval): TemplateResult {
  const place = (value: number) =>
    `${(100 * clamp((value - axis.low) / (axis.high - axis.low || 1), 0, 1)).toFixed(1)}%`;
  const [from, to] = low === null ? [estimate, estimate] : [low, high ?? Number.POSITIVE_INFINITY];
  const style = `--zero: ${place(0)}; --low: ${place(from)}; --at: ${place(estimate)}; --high: ${place(to)}`;
  return html`<i class="profile-interval" ?data-open=${to > axis.high} style="${style}"></i>`;
}
