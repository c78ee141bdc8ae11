/** Shows a timedemo in the page: its fields, its progress, its result and the matching command. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { ParameterError, readQuery } from '../../../app/parameters.ts';
import { download, JSON_TYPE } from '../../../app/ui/file-transfer.ts';
import { clamp } from '../../../engine/math/clamp.ts';
import type { PageProfile, PageProfiler } from '../page-profiler.ts';
import { DEFAULT_FRAMES, OPTIONS, type TimedemoRequest } from '../pure/request.ts';
import { answerOf, describeFrames } from '../pure/words.ts';
import { changeTable } from './change-table.ts';
import { downloadButtons } from './downloads.ts';
import { breakdownBar, passTable } from './figures.ts';
import { pictureChange } from './picture-change.ts';
import { type TickViewer, worstFramesTable } from './worst-frames.ts';

/** In the page a round should last about this long, so a slow scene gets fewer frames than in the command. */
const SHORT_ROUND = { ms: 1500, minFrames: 10 };
const MAX_CHANGED_PARTS = 4;

export type FieldName = 'from' | 'frames' | 'vs';

export class TimedemoView {
  readonly #profiler: PageProfiler;
  readonly #measure: () => void;
  /** The fields as typed. For an empty field, the page chooses the value. */
  readonly #fields: Record<FieldName, string> = { from: '', frames: '', vs: '' };

  /** The button and the Enter key call `measure`, which should call `start`. */
  constructor(profiler: PageProfiler, measure: () => void) {
    this.#profiler = profiler;
    this.#measure = measure;
  }

  start(changes: Partial<TimedemoRequest> = {}): void {
    const profiler = this.#profiler;
    const typed = Object.entries(this.#fields).filter(([, text]) => text !== '');
    try {
      const request = profiler.requestFor({
        frames: this.#framesForShortRound(),
        ...readQuery(OPTIONS, typed),
        vs: this.#fields.vs || undefined,
        ...changes,
      });
      profiler.measure(request);
    } catch (error) {
      if (!(error instanceof ParameterError)) throw error;
      profiler.problem = error.message;
      profiler.events.emit('change');
    }
  }

  field(name: FieldName, label: string, placeholder = ''): TemplateResult {
    const onInput = ({ target }: Event) => {
      this.#fields[name] = (target as HTMLInputElement).value.trim();
    };
    const onKeyDown = ({ key, repeat }: KeyboardEvent) => {
      if (key === 'Enter' && !repeat) this.#measure();
    };
    return html`
      <label data-field=${name}>${label} <input type="text" spellcheck="false" autocapitalize="off" value=${this.#fields[name]} placeholder=${placeholder} @input=${onInput} @keydown=${onKeyDown} /></label>
    `;
  }

  button(label: string): TemplateResult {
    const isRunning = this.#profiler.progress !== null;
    const onClick = () => {
      if (isRunning) this.#profiler.stop();
      else this.#measure();
    };
    return html`<button type="button" class="profile-main" @click=${onClick}>${isRunning ? 'Stop' : label}</button>`;
  }

  /** `viewer` shows the tick of a worst frame. In a comparison, the worst frames are those of side B. */
  outcome(viewer: TickViewer): TemplateResult | typeof nothing {
    const { progress, problem, result } = this.#profiler;
    if (problem) return html`<p class="profile-problem" role="alert">${problem}</p>`;
    if (!progress) return result ? this.#result(result, viewer) : nothing;
    return html`
      <label class="profile-progress">${progress.text} <progress .value=${progress.share}></progress></label>
    `;
  }

  #framesForShortRound(): number {
    const frameMs = this.#profiler.live.history.at(-1)?.frameMs ?? 0;
    return clamp(Math.round(SHORT_ROUND.ms / frameMs), SHORT_ROUND.minFrames, DEFAULT_FRAMES);
  }

  #result(profile: PageProfile, viewer: TickViewer): TemplateResult {
    const { report, measurement } = profile;
    const { comparison, command, notes } = report;
    const { replay } = profile.request;
    return html`
      <p class="profile-answer" role="status">${answerOf(report)}</p>
      ${notes.map((note) => html`<p class="profile-warning">${note}</p>`)}
      ${comparison?.picture?.changedPixels ? pictureChange(comparison.picture, measurement.pictures.change) : nothing}
      ${comparison ? changeTable(comparison, MAX_CHANGED_PARTS) : html`${breakdownBar(report)} ${passTable(report)}`}
      ${worstFramesTable((comparison?.b ?? report).worstFrames, viewer)}
      <p class="profile-note">${describeFrames(report, report.mode)}. As a command:</p>
      <code class="profile-command">${command}</code>
      ${replay ? html`<div class="profile-row"><button type="button" @click=${() => download(replay.name, JSON_TYPE, replay.text)}>Download that replay</button></div>` : nothing}
      ${downloadButtons('This result as', () => profile)}
    `;
  }
}
