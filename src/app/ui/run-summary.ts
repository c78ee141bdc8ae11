/** Parts for any game's last screen: a chart of the run, and a link that shares its seed. */

import { html, svg, type TemplateResult } from 'lit-html';
import type { History } from '../../engine/replay/timeline.ts';
import { clockTime } from '../../engine/sim/time.ts';
import { linkToShare } from '../address.ts';
import type { RunContext } from '../context.ts';
import { appText } from '../text/app-text.ts';
import { dialogButton } from './dialog.ts';

export interface Series {
  /** The name of the run's figure that this series plots. */
  readonly figure: string;
  readonly label: string;
  readonly colour: string;
  /** True for a figure that only rises. Its peak is its final value, so the legend does not say "peak". */
  readonly isTotal?: boolean;
}

/**
 * Each series has its own scale, from zero to the peak in the legend. This chart has no axes, so it does not
 * use the lab's chart, which would add to every game's first load.
 */
export function runChart(
  title: string,
  { points, peaks }: History,
  series: readonly Series[],
): TemplateResult {
  const text = appText();
  const lastTick = points.at(-1)?.tick || 1;
  const lines = series.map(({ figure, label, colour, isTotal }) => {
    const peak = Math.max(peaks[figure] ?? 0, ...points.map((point) => point[figure]));
    const path = points
      .map((point) => `${(100 * point.tick) / lastTick},${100 - (96 * point[figure]) / (peak || 1)}`)
      .join(' ');
    return {
      drawing: svg`<polygon points="0,100 ${path} 100,100" fill=${colour} /><polyline points=${path} stroke=${colour} />`,
      legend: html`<span .style=${`--series: ${colour}`}>${label} ${isTotal ? text.count(peak) : text.peak(text.count(peak))}</span>`,
    };
  });
  return html`
    <figure class="run-chart">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${title}>${lines.map(({ drawing }) => drawing)}</svg>
      <figcaption><time>${clockTime(0)}</time>${lines.map(({ legend }) => legend)}<time>${clockTime(lastTick)}</time></figcaption>
    </figure>
  `;
}

export function runLinks(
  seed: string,
  { saveReplay, openMenu }: Pick<RunContext<never>, 'saveReplay' | 'openMenu'>,
  href = linkToShare(seed),
  moreButtons?: TemplateResult,
): TemplateResult {
  const text = appText();
  return html`
    ${seedLink(seed, href)}
    <div class="menu-pair">
      ${moreButtons}
      ${dialogButton({ className: 'menu-button', content: text.saveReplay, onChoose: saveReplay })}
      ${dialogButton({ className: 'menu-button', content: text.menu, onChoose: openMenu })}
    </div>
  `;
}

/** The link is shown in a field, so that the player can copy it by hand if the clipboard is blocked. */
export function seedLink(seed: string, href = linkToShare(seed)): TemplateResult {
  const text = appText();
  const copy = async ({ currentTarget }: Event) => {
    const button = currentTarget as HTMLElement;
    const field = button.previousElementSibling as HTMLInputElement;
    try {
      await navigator.clipboard.writeText(href);
      button.textContent = text.copied;
    } catch {
      field.focus();
      field.select();
    }
  };
  return html`
    <div class="seed-link">
      <input readonly aria-label=${text.seedLink} title=${text.seedLink} .value=${href} />
      <button type="button" class="menu-button" aria-live="polite" .textContent=${text.copy} @click=${copy}></button>
    </div>
  `;
}
