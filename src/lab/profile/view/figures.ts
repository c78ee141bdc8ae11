/** A profile's figures as HTML, for the lab's panel, the profiler over a game, and the report file. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { PassPictures } from '../../../engine/profile/frame-record.ts';
import { bytes, count, ms, msRange, NO_FIGURE, share, shortCount } from '../../statistics/format.ts';
import type { Interval } from '../../statistics/intervals.ts';
import { SAMPLES_NEEDED } from '../../statistics/percentiles.ts';
import { FRAME_STATISTICS, type FrameFigures, type PassFigures } from '../pure/frame-figures.ts';
import { BREAKDOWN_LABELS, breakdownRows, METHOD_NAMES, passMs } from '../pure/words.ts';

/** Lets the user open a pass, whose pictures are then shown under its row. */
export interface PassInspector {
  readonly pictures: PassPictures | null;
  /** The time on the game's clock at which the pictures were taken. */
  readonly picturesTime: string;
  toggle(name: string): void;
}

export function breakdownBar({ breakdown }: FrameFigures): TemplateResult {
  const rows = breakdownRows(breakdown);
  return html`
    <div class="profile-bar" aria-hidden="true">
      ${rows.map((row) => html`<i data-part=${row.part} style="flex-grow: ${row.share.toFixed(4)}"></i>`)}
    </div>
    <ul class="profile-key" aria-label="Where the frame goes">
      ${rows.map((row) => html`<li><span><i data-part=${row.part}></i>${BREAKDOWN_LABELS[row.part]}</span> <b>${ms(row.ms)} ms</b> ${share(row.share)}</li>`)}
    </ul>
  `;
}

export function passTable(
  { passes }: Pick<FrameFigures, 'passes'>,
  inspector?: PassInspector,
): TemplateResult {
  const open = ({ currentTarget }: Event, name: string) => {
    inspector?.toggle(name);
    const pictures = (currentTarget as Element).closest('table')?.querySelector('img');
    pictures?.addEventListener('load', () => pictures.scrollIntoView({ block: 'nearest' }), { once: true });
  };
  const row = (pass: PassFigures) => {
    const isOpen = inspector?.pictures?.name === pass.name;
    const name = inspector
      ? html`<button type="button" class="profile-disclosure" aria-expanded=${isOpen} @click=${(event: Event) => open(event, pass.name)}>${pass.name}</button>`
      : pass.name;
    return html`
      <tr>
        ${nameCell(name, 'gpu', pass.share)}
        <td>${passMs(pass)}</td>
        ${marginCell(pass.gpuMs ?? 0, pass.interval)}
        <td>${share(pass.share)}</td>
        <td>${shortCount(pass.sprites)}</td>
        <td>${shortCount(pass.pixels)}</td>
        <td>${bytes(pass.uploadBytes)}</td>
      </tr>
      ${isOpen && inspector?.pictures ? html`<tr><td colspan="7">${passPictures(inspector.pictures, inspector.picturesTime)}</td></tr>` : nothing}
    `;
  };
  const samples = Math.min(...passes.map((pass) => pass.samples));
  return html`
    <table class="profile-table" aria-label="GPU passes">
      ${headings('GPU pass', 'ms', '±', 'share', 'sprites', 'pixels', 'upload')} ${passes.map(row)}
    </table>
    ${passes.length > 0 ? html`<p class="profile-note">By ${METHOD_NAMES[passes[0].method]}, n = ${count(samples)}, ${passes.some(({ interval }) => interval) ? 'with 95% intervals' : 'too few for intervals'}.${inspector ? ' Click a pass.' : ''}</p>` : nothing}
  `;
}

export function partTable({ parts }: FrameFigures): TemplateResult {
  return html`
    <table class="profile-table" aria-label="CPU parts">
      ${headings('CPU part', 'ms', '±', 'share', 'group')}
      ${parts.map(
        (part) => html`
          <tr>
            ${nameCell(part.name, part.group, part.share)}
            <td>${ms(part.cpuMs)}</td>
            ${marginCell(part.cpuMs, part.interval)}
            <td>${share(part.share)}</td>
            <td>${part.group}</td>
          </tr>
        `,
      )}
    </table>
  `;
}

export function frameTable({ frameMs }: FrameFigures): TemplateResult {
  const needed: Partial<Record<string, number>> = SAMPLES_NEEDED;
  return html`
    <table class="profile-table" aria-label="Frame times">
      ${headings(`Frame, n = ${count(frameMs.samples)}`, 'ms', '95% interval')}
      ${FRAME_STATISTICS.map(
        (name) => html`
          <tr>
            <th scope="row">${name}</th>
            <td>${ms(frameMs[name])}</td>
            <td>${frameMs[name] === null ? `needs ${needed[name]} frames` : msRange(frameMs.intervals[name])}</td>
          </tr>
        `,
      )}
      <tr><th scope="row">worst</th><td>${ms(frameMs.worst)}</td><td></td></tr>
    </table>
  `;
}

export function passPictures(
  { name, alone, overdraw, shaders }: PassPictures,
  time?: string,
): TemplateResult {
  return html`
    <div class="profile-pictures">
      <figure><img src=${alone} alt="The pass ${name}, drawn alone" /><figcaption>${name} alone${time ? `, at ${time}` : ''}</figcaption></figure>
      <figure><img src=${overdraw} alt="The overdraw of the pass ${name}" /><figcaption>${overdrawKey()}</figcaption></figure>
      <p>${shaders.map((path) => html`<code>${path}</code> `)}</p>
    </div>
  `;
}

export function overdrawKey(): TemplateResult {
  return html`<span class="profile-overdraw">Overdraw <span>1</span><span>5</span><span>20</span><span>85+</span></span>`;
}

export function headings(...names: string[]): TemplateResult {
  return html`<tr>${names.map((name) => html`<th scope="col">${name}</th>`)}</tr>`;
}

/** The length of the bar under the name shows the row's share. */
function nameCell(name: unknown, part: string, itsShare: number): TemplateResult {
  return html`<th scope="row">${name}<i data-part=${part} style="width: ${(100 * itsShare).toFixed(1)}%"></i></th>`;
}

/** The margin is measured to the upper end, because the lower end may have been cut off at zero. */
function marginCell(estimateMs: number, interval: Interval | null): TemplateResult {
  const margin = interval ? ms(interval.high - estimateMs) : NO_FIGURE;
  return html`<td class="profile-margin" title=${msRange(interval)}>${margin}</td>`;
}
