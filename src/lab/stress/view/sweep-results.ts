/** Shows a sweep's answer as it fills in, and lists the runs so that they can be watched. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { download, JSON_TYPE } from '../../../app/ui/file-transfer.ts';
import { changedScene } from '../../../games/crypt/scenes/spawn-knobs.ts';
import { count, lifetime, range } from '../../statistics/format.ts';
import { markupInPage } from '../../view/report-file.ts';
import type { LabSweeps } from '../lab-sweeps.ts';
import type { Group, StressReport } from '../pure/report.ts';
import type { Run } from '../pure/run.ts';
import { buildText, machineSentence } from '../pure/words.ts';
import { answerOf, foundIn, notesOf } from '../report/answer.ts';
import { scheduleKey, stressAsCsv, stressAsJson } from '../report/tables.ts';
import { answerCharts } from './answer-charts.ts';
import { machineChart } from './charts.ts';
import { htmlReportOf } from './html-report.ts';

/** Longer lists would slow the page while they fill. The downloads hold every run. */
const MAX_LISTED = { groups: 60, runs: 100 };

const BEFORE_ANY_SWEEP =
  'Press Run, and the bot plays the scene on many seeds in the background. The answer appears here, and you can watch each run.';

export class SweepResults {
  readonly #sweeps: LabSweeps;
  readonly #refresh: () => void;
  /** The label of the group whose runs are listed. */
  #opened: string | null = null;

  constructor(sweeps: LabSweeps, refresh: () => void) {
    this.#sweeps = sweeps;
    this.#refresh = refresh;
  }

  template(): TemplateResult {
    const { sweep, report, problem, watchedRun } = this.#sweeps;
    if (!sweep && !report) return html`<p class="profile-note">${BEFORE_ANY_SWEEP}</p>`;
    const progress =
      sweep &&
      html`
        <div class="profile-row lab-question">
          <label class="profile-progress">${sweep.progress.text} <progress .value=${sweep.progress.share}></progress></label>
          <button type="button" aria-label="Stop the sweep" @click=${() => sweep.stop()}>Stop</button>
        </div>
      `;
    return html`
      <section class="lab-results" aria-label="Sweep results">
        <h2>${sweep ? 'Sweep, so far' : 'Sweep'}</h2>
        ${progress ?? nothing} ${problem ? html`<p class="profile-problem" role="alert">${problem}</p>` : nothing}
        ${guard([report, sweep, watchedRun, this.#opened], () => (report ? this.#findings(report, sweep === null) : nothing))}
      </section>
    `;
  }

  /** Everything that grows during a sweep comes after the charts, so that the charts hold still. */
  #findings(report: StressReport, isOver: boolean): TemplateResult {
    const answer = html`<p class="profile-answer" role="status">${answerOf(report)}</p>`;
    if (report.runs.length === 0) return isOver ? answer : html``;
    const groups = report.groups.slice(0, MAX_LISTED.groups);
    const opened = this.#opened ?? (groups.length === 1 ? groups[0].label : null);
    return html`
      ${isOver ? html`${answer} ${notesOf(report).map((note) => html`<p class="profile-warning">${note}</p>`)} ${this.#found(report)}` : nothing}
      ${answerCharts(report)}
      ${scheduleKey(report).map((line) => html`<p class="profile-note">${line}</p>`)}
      ${repeat(
        groups,
        ({ label }) => label,
        (group, index) =>
          this.#group(
            group,
            group.label === opened ? report.runs.filter((run) => run.group === index) : null,
          ),
      )}
      ${report.groups.length > groups.length ? html`<p class="profile-note">The downloads have all ${count(report.groups.length)} settings.</p>` : nothing}
      ${isOver ? html`<p class="profile-note">${machineSentence(report.machine)}</p> ${machineChart(report.machine)} ${downloads(report)}` : nothing}
    `;
  }

  #found(report: StressReport): TemplateResult | typeof nothing {
    const found = foundIn(report);
    if (!found) return nothing;
    const use = () => this.#sweeps.changeOwnScene(changedScene(this.#sweeps.ownScene, found.knobs));
    return html`
      <code class="profile-command">${found.flags}</code>
      <div class="profile-row"><button type="button" @click=${use}>Use in my scene</button></div>
    `;
  }

  /** `runs` is null while the group is collapsed. */
  #group({ label, runs: total, died, medianSurvival }: Group, runs: readonly Run[] | null): TemplateResult {
    const toggle = () => {
      this.#opened = runs ? '' : label;
      this.#refresh();
    };
    const { estimate, low, high } = medianSurvival;
    const interval = (low ?? high) === null ? '' : ` (${range(medianSurvival, lifetime)})`;
    return html`
      <button type="button" class="profile-pass" aria-expanded=${runs !== null} @click=${toggle}>
        ${label}: <small>${died} of ${total} died${estimate === null ? '' : `, median ${lifetime(estimate)}${interval}`}</small>
      </button>
      ${repeat(
        runs?.slice(0, MAX_LISTED.runs) ?? [],
        ({ seed }) => seed,
        (run) => this.#run(run),
      )}
    `;
  }

  #run(run: Run): TemplateResult {
    const sweeps = this.#sweeps;
    return html`
      <div class="profile-row lab-run-row">
        <button type="button" title=${buildText(run.build)} aria-pressed=${run.link === sweeps.watchedRun?.link} @click=${() => sweeps.watch(run, 'start')}>
          <span>${run.seed}</span> ${run.outcome === 'died' ? 'died after' : 'survived'} ${lifetime(run.survivalSeconds)}
        </button>
        <button type="button" aria-label="Last 10 s of ${run.seed}" @click=${() => sweeps.watch(run, 'last seconds')}>Last 10 s</button>
      </div>
    `;
  }
}

function downloads(report: StressReport): TemplateResult {
  const files = {
    HTML: () =>
      download(
        'stress.html',
        'text/html',
        htmlReportOf(report, location.origin + location.pathname, markupInPage),
      ),
    JSON: () => download('stress.json', JSON_TYPE, stressAsJson(report, { browser: navigator.userAgent })),
    CSV: () => download('stress.csv', 'text/csv', stressAsCsv(report)),
  };
  const buttons = Object.entries(files).map(
    ([label, save]) =>
      html`<button type="button" aria-label="This sweep as ${label}" @click=${save}>${label}</button>`,
  );
  return html`<div class="profile-row"><span>This sweep as</span>${buttons}</div>`;
}
