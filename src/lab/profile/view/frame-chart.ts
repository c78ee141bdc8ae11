/** Frame times as a plain SVG chart, which needs no script and so can stand in a report file. */

import { html, svg, type TemplateResult } from 'lit-html';
import { ms } from '../../statistics/format.ts';

export interface Line {
  readonly name: string;
  /** Milliseconds, one for each frame. */
  readonly values: readonly number[];
}

const HEIGHT = 100;
const HEADROOM = 1.08;

/** The lines differ by dashes as well as by colour. It takes three at most. */
export function frameChart(title: string, lines: readonly Line[]): TemplateResult {
  const topMs =
    HEADROOM * lines.reduce((top, { values }) => values.reduce((a, b) => Math.max(a, b), top), 0) || 1;
  const width = Math.max(1, ...lines.map(({ values }) => values.length - 1));
  const pointsOf = ({ values }: Line) =>
    values.map((value, frame) => `${frame},${(HEIGHT * (1 - value / topMs)).toFixed(1)}`).join(' ');
  return html`
    <figure class="profile-chart">
      <div aria-hidden="true"><span>${ms(topMs)} ms</span><span>${ms(topMs / 2)}</span><span>0</span></div>
      <svg viewBox="0 0 ${width} ${HEIGHT}" preserveAspectRatio="none" role="img" aria-label=${title}>
        <path d="M0 0H${width}M0 ${HEIGHT / 2}H${width}M0 ${HEIGHT}H${width}"></path>
        ${lines.map((line, index) => svg`<polyline data-line=${index} points=${pointsOf(line)}></polyline>`)}
      </svg>
      <figcaption>
        ${title}
        ${lines.map(({ name }, index) => html`<span><svg viewBox="0 0 24 4" aria-hidden="true"><polyline data-line=${index} points="0,2 24,2"></polyline></svg>${name}</span>`)}
      </figcaption>
    </figure>
  `;
}
