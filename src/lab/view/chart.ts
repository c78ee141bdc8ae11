/** Draws every chart of the lab, the profiler and the report files, as SVG that needs no script. */

import type { ScaleContinuousNumeric } from 'd3-scale';
import { scaleLinear, scaleLog } from 'd3-scale';
import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { clockTime, ticksIn } from '../../engine/sim/time.ts';
import { shortCount } from '../statistics/format.ts';

export type Point = readonly [x: number, y: number];

/** The scale maps a value to a percentage of the plot, from the left or from the bottom. */
export interface Axis {
  readonly scale: ScaleContinuousNumeric<number, number>;
  readonly marks: readonly number[];
  write(value: number): string;
}

export interface Line {
  readonly name: string;
  readonly points: readonly Point[];
  /** The outline of an area to shade, such as a confidence interval. */
  readonly band?: readonly Point[];
}

interface Dot {
  readonly at: Point;
  /** The ends of a vertical bar through the dot. */
  readonly interval?: readonly [number, number];
  readonly radius?: number;
}

export interface Plot {
  readonly title: string;
  readonly x: Axis;
  readonly y: Axis;
  readonly lines: readonly Line[];
  readonly dots?: readonly Dot[];
  /** A labelled horizontal line to read the data against. */
  readonly guide?: { readonly y: number; readonly label: string };
  /** The plot is dimmed to the left of this x, which an upright line marks. */
  readonly dimmedBefore?: number;
}

export interface Chart extends Plot {
  readonly xLabel?: string;
}

/** The number of lines that chart.css can tell apart by their dashes, without colour. */
export const MAX_LINES = 6;

const MARKS = 4;
const CLOCK_STEPS_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200];

export function linearAxis(max: number, write: Axis['write'] = shortCount): Axis {
  const scale = scaleLinear([0, max || 1], [0, 100]).nice(MARKS);
  return { scale, marks: [0, 50, 100].map((place) => scale.invert(place)), write };
}

export function logAxis(min: number, max: number, write: Axis['write'] = shortCount): Axis {
  const scale = scaleLog([min, max], [0, 100]);
  const decades = Math.log10(max / min);
  const digits = decades > 2.5 ? [1] : [1, 2, 5];
  const powers = Array.from({ length: decades + 2 }, (_, index) => Math.floor(Math.log10(min)) + index);
  const rounds = powers.flatMap((power) => digits.map((digit) => Number(`${digit}e${power}`)));
  const marks = decades < 0.7 ? scale.ticks(MARKS) : rounds.filter((mark) => mark >= min && mark <= max);
  return { scale, marks, write };
}

export function frameAxis(frames: number): Axis {
  const scale = scaleLinear([1, Math.max(2, frames)], [0, 100]);
  return { scale, marks: scale.ticks(MARKS).filter(Number.isInteger), write: shortCount };
}

export function clockAxis(fromSeconds: number, toSeconds: number, maxSteps = MARKS + 1): Axis {
  const span = Math.max(1, toSeconds - fromSeconds);
  const step = CLOCK_STEPS_SECONDS.find((seconds) => span / seconds <= maxSteps) ?? span;
  const first = Math.ceil(fromSeconds / step);
  const marks = Array.from(
    { length: Math.floor((fromSeconds + span) / step) - first + 1 },
    (_, index) => (first + index) * step,
  );
  return {
    scale: scaleLinear([fromSeconds, fromSeconds + span], [0, 100]),
    marks,
    write: (seconds) => clockTime(ticksIn(seconds)),
  };
}

export function chart({ xLabel, ...content }: Chart): TemplateResult {
  const { title, lines } = content;
  const key = lines.map(
    ({ name }, index) =>
      html`<span><svg viewBox="0 0 30 4" aria-hidden="true"><polyline data-line=${index} points="0,2 30,2"></polyline></svg>${name}</span>`,
  );
  return html`
    <figure class="chart">
      <figcaption><b>${title}</b>${lines.some(({ name }) => name) ? html`<p>${key}</p>` : nothing}</figcaption>
      ${plot(content)}
      ${xLabel ? html`<p class="chart-x-label">${xLabel}</p>` : nothing}
    </figure>
  `;
}

/**
 * The picture alone, which belongs in an element of the class `chart`. Text and dots are placed by
 * percentages, so they keep their size at any width. Only the lines are stretched.
 */
export function plot({ title, x, y, lines, dots = [], guide, dimmedBefore }: Plot): TemplateResult {
  const left = (value: number) => x.scale(value).toFixed(2);
  const top = (value: number) => (100 - y.scale(value)).toFixed(2);
  const path = (points: readonly Point[]) =>
    points.map(([across, up]) => `${left(across)},${top(up)}`).join(' ');
  const level = (value: number, kind: string) =>
    svg`<line class=${kind} x2="100%" y1="${top(value)}%" y2="${top(value)}%"></line>`;
  const bar = ({ at: [across], interval }: Dot) =>
    interval &&
    svg`<line class="chart-bar" x1="${left(across)}%" x2="${left(across)}%" y1="${top(interval[0])}%" y2="${top(interval[1])}%"></line>`;
  const dimming = (end: string) =>
    svg`<rect class="chart-dimmed" y="-2%" width="${end}%" height="104%"></rect><line class="chart-mark" x1="${end}%" x2="${end}%" y2="100%"></line>`;
  return html`
    <svg class="chart-plot" role="img" aria-label=${title}>
      ${y.marks.map((mark) => svg`${level(mark, 'chart-grid')}<text class="chart-y" x="-5" y="${top(mark)}%">${y.write(mark)}</text>`)}
      ${x.marks.map((mark) => svg`<text class="chart-x" x="${left(mark)}%" y="100%" dy="1.35em">${x.write(mark)}</text>`)}
      ${guide && svg`${level(guide.y, 'chart-guide')}<text class="chart-guide-label" x="100%" y="${top(guide.y)}%" dy="-0.4em">${guide.label}</text>`}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        ${lines.map(({ band }, index) => band && svg`<polygon data-line=${index} points=${path(band)}></polygon>`)}
        ${lines.map(({ points }, index) => svg`<polyline data-line=${index} points=${path(points)}></polyline>`)}
      </svg>
      ${dots.map((dot) => svg`${bar(dot)}<circle cx="${left(dot.at[0])}%" cy="${top(dot.at[1])}%" r=${dot.radius ?? 3}></circle>`)}
      ${dimmedBefore === undefined ? nothing : dimming(left(dimmedBefore))}
    </svg>
  `;
}
