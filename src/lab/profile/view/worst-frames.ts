/** Shows the worst frames as a table. In the page, a click on a frame shows its tick. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { RECURRENCE_NOTE, WORST_FRAME_HEADINGS, worstFrameCells } from '../pure/words.ts';
import type { WorstFrame } from '../pure/worst-frames.ts';
import { headings } from './figures.ts';

export interface TickViewer {
  /** The tick that is being shown, or null. */
  readonly tick: number | null;
  toggle(tick: number): void;
  /** What is shown under that tick's row. */
  template(): TemplateResult | typeof nothing;
}

export function worstFramesTable(
  frames: readonly WorstFrame[],
  viewer?: TickViewer,
): TemplateResult | typeof nothing {
  if (frames.length === 0) return nothing;
  const hasRounds = frames[0].recurs !== null;
  const shown = <Cell>(cells: Cell[]) => (hasRounds ? cells : cells.slice(0, -1));
  const [title, ...columns] = shown(WORST_FRAME_HEADINGS);
  // Two live frames can show the same tick, and only the first of them opens.
  const opened = frames.find(({ tick }) => tick === viewer?.tick);
  const row = (frame: WorstFrame) => {
    const [time, ...cells] = shown(worstFrameCells(frame));
    const name = viewer
      ? html`<button type="button" class="profile-disclosure" aria-expanded=${frame === opened}>${time}</button>`
      : time;
    return html`
      <tr @click=${viewer && (() => viewer.toggle(frame.tick))}><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>
      ${frame === opened ? html`<tr><td colspan=${columns.length + 1}>${viewer?.template()}</td></tr>` : nothing}
    `;
  };
  const notes = [hasRounds && RECURRENCE_NOTE, viewer && 'Click a frame to see its tick.'].filter(Boolean);
  return html`
    <table class="profile-table profile-worst" aria-label=${title}>${headings(title, ...columns)} ${frames.map(row)}</table>
    ${notes.length > 0 ? html`<p class="profile-note">${notes.join(' ')}</p>` : nothing}
  `;
}
