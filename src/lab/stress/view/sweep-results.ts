/** Shows the rest of a sweep's answer: its notes, each setting's runs to watch, and the downloads. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { download, JSON_TYPE } from '../../../app/ui/file-transfer.ts';
import { DEFAULT_SCENE } from '../../../games/crypt/scenes/knobs.ts';
import { changedScene } from '../../../games/crypt/scenes/spawn-knobs.ts';
import type { Workbench } from '../../controls/workspace.ts';
import { count, lifetime, lifetimeIn, range } from '../../statistics/format.ts';
import { commandWithCopy } from '../../view/command.ts';
import { markupInPage } from '../../view/report-file.ts';
import { saveRow } from '../../view/save-row.ts';
import type { Group, StressReport } from '../pure/report.ts';
import { LAST_TICKS, type Run } from '../pure/run.ts';
import { buildText, machineSentence } from '../pure/words.ts';
import { foundIn, notesOf } from '../report/answer.ts';
import { scheduleKey, stressAsCsv, stressAsJson } from '../report/tables.ts';
import { readLink } from '../scene-grid.ts';
import { machineChart } from './charts.ts';
import { htmlReportOf } from './html-report.ts';

/** Longer lists would slow the page while they fill. The downloads hold every run. */
const MAX_LISTED = { groups: 60, runs: 100 };

export class SweepResults {
  readonly #workbench: Workbench;
  /** The label of the group whose runs are listed. */
  #opened: string | null = null;
  #watchedLink: string | null = null;

  constructor(workbench: Workbench) {
    this.#workbench = workbench;
  }

  get #linkOnStage(): string | null {
    return this.#workbench.lab.watchedName ? this.#watchedLink : null;
  }

  /** What a search has found, and the warnings about a finished sweep. */
  findings(report: StressReport): TemplateResult {
    const { lab } = this.#workbench;
    const found = foundIn(report);
    const use = () => {
      lab.pageHistory.keep();
      lab.change(changedScene(lab.ownSettings, found?.knobs ?? {}));
    };
    return html`
      ${notesOf(report).map((note) => html`<p class="profile-warning">${note}</p>`)}
      ${found ? html`${commandWithCopy(found.flags)} <div class="profile-row"><button type="button" @click=${use}>Use in my scene</button></div>` : nothing}
    `;
  }

  runs(report: StressReport): unknown {
    const groups = report.groups.slice(0, MAX_LISTED.groups);
    const runsOf = (index: number) => report.runs.filter((run) => run.group === index);
    const list = () => html`
      <h3>Runs to watch</h3>
      ${repeat(
        groups,
        ({ label }) => label,
        (group, index) => this.#group(group, group.label === this.#opened ? runsOf(index) : null),
      )}
      ${report.groups.length > groups.length ? html`<p class="profile-note">The downloads have all ${count(report.groups.length)} settings.</p>` : nothing}
      ${scheduleKey(report).map((line) => html`<p class="profile-note">${line}</p>`)}
    `;
    return guard([report, this.#linkOnStage, this.#opened], list);
  }

  files(report: StressReport): TemplateResult {
    const site = location.origin + location.pathname;
    return html`
      ${saveRow('This sweep as', {
        HTML: () => download('stress.html', 'text/html', htmlReportOf(report, site, markupInPage)),
        JSON: () =>
          download('stress.json', JSON_TYPE, stressAsJson(report, { browser: navigator.userAgent })),
        CSV: () => download('stress.csv', 'text/csv', stressAsCsv(report)),
      })}
      ${this.#workbench.folds.fold('The cost of a tick', () => html`<p class="profile-note">${machineSentence(report.machine)}</p> ${machineChart(report.machine)}`)}
    `;
  }

  /** `runs` is null while the group is collapsed. */
  #group({ label, runs: total, died, medianSurvival }: Group, runs: readonly Run[] | null): TemplateResult {
    const toggle = () => {
      this.#opened = runs ? null : label;
      this.#workbench.refresh();
    };
    const { estimate, low, high } = medianSurvival;
    const write = lifetimeIn(medianSurvival);
    const interval = (low ?? high) === null ? '' : ` (${range(medianSurvival, write)})`;
    return html`
      <button type="button" class="profile-disclosure" aria-expanded=${runs !== null} @click=${toggle}>
        ${label}: <small>${died} of ${total} died${estimate === null ? '' : `, median ${write(estimate)}${interval}`}</small>
      </button>
      ${repeat(
        runs?.slice(0, MAX_LISTED.runs) ?? [],
        ({ seed }) => seed,
        (run) => this.#run(run),
      )}
    `;
  }

  #run(run: Run): TemplateResult {
    const isWatched = run.link === this.#linkOnStage;
    return html`
      <div class="profile-row lab-run-row">
        <button type="button" title=${buildText(run.build)} aria-pressed=${isWatched} @click=${() => this.#watch(run, 0)}>
          <span>${run.seed}</span> ${run.outcome === 'died' ? 'died after' : 'survived'} ${lifetime(run.survivalSeconds)}
        </button>
        <button type="button" aria-label="Last 10 s of ${run.seed}" @click=${() => this.#watch(run, run.tick - LAST_TICKS)}>Last 10 s</button>
      </div>
    `;
  }

  #watch(run: Run, tick: number): void {
    const { lab } = this.#workbench;
    this.#watchedLink = run.link;
    const settings = {
      ...lab.settings,
      ...DEFAULT_SCENE,
      ...readLink(run.link ?? ''),
      zoom: 1,
      paused: false,
    };
    lab.watch(run.seed, settings, tick, run.tick);
    this.#workbench.revealScene();
  }
}
