/** Shows the figures behind a timedemo's answer in the page, with the matching command and the downloads. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { download, JSON_TYPE } from '../../../app/ui/file-transfer.ts';
import { commandWithCopy } from '../../view/command.ts';
import type { PageProfile } from '../page-profiler.ts';
import { describeFrames } from '../pure/words.ts';
import { changeTable } from './change-table.ts';
import { downloadButtons } from './downloads.ts';
import { breakdownBar, passTable } from './figures.ts';
import { pictureChange } from './picture-change.ts';
import { type TickViewer, worstFramesTable } from './worst-frames.ts';

const MAX_CHANGED_PARTS = 4;

/** `viewer` shows the tick of a worst frame. In a comparison, the worst frames are those of side B. */
export function timedemoResult(profile: PageProfile, viewer: TickViewer): TemplateResult {
  const { report, measurement } = profile;
  const { comparison, command, notes } = report;
  const { replay } = profile.request;
  return html`
    ${comparison ? changeTable(comparison, MAX_CHANGED_PARTS) : html`${breakdownBar(report)} ${passTable(report)}`}
    ${comparison?.picture?.changedPixels ? pictureChange(comparison.picture, measurement.pictures.change) : nothing}
    ${comparison ? html`<p class="profile-note">The worst frames are those of side B.</p>` : nothing}
    ${worstFramesTable((comparison?.b ?? report).worstFrames, viewer)}
    ${notes.map((note) => html`<p class="profile-warning">${note}</p>`)}
    <p class="profile-note">${describeFrames(report, report.mode)}. As a command:</p>
    ${commandWithCopy(command)}
    ${replay ? html`<div class="profile-row"><button type="button" @click=${() => download(replay.name, JSON_TYPE, replay.text)}>Download that replay</button></div>` : nothing}
    ${downloadButtons('This result as', () => profile)}
  `;
}
