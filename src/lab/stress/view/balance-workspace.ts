/** The Balance workspace. Bots play the scene on many seeds, and their lives answer a designer's question. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ParameterError } from '../../../app/parameters.ts';
import { textField } from '../../controls/fields.ts';
import {
  answerLine,
  formBox,
  mainButton,
  refusalLine,
  sceneFolds,
  type Workbench,
  type Workspace,
  type WorkspaceParts,
} from '../../controls/workspace.ts';
import type { Lab } from '../../lab.ts';
import { plural } from '../../statistics/format.ts';
import { RequestError } from '../../statistics/request-error.ts';
import { type Axis, clockAxis } from '../../view/chart.ts';
import { commandWithCopy } from '../../view/command.ts';
import { problemLine, progressLine } from '../../view/status-lines.ts';
import { PAGE_QUESTIONS, questionIn, requestIn } from '../form-request.ts';
import { LabSweeps } from '../lab-sweeps.ts';
import type { StressReport } from '../pure/report.ts';
import { DEFAULTS, type StressRequest } from '../pure/request.ts';
import { QUESTIONS } from '../questions/index.ts';
import { answerOf } from '../report/answer.ts';
import { commandFor } from '../report/command.ts';
import { answerCharts } from './answer-charts.ts';
import { numbersFold } from './numbers-editor.ts';
import { runSection } from './run-section.ts';
import { SpawnEditor } from './spawn-editor.ts';
import { survivalChart } from './survival-chart.ts';
import { sweepControls } from './sweep-controls.ts';
import { SweepResults } from './sweep-results.ts';
import './answers.css';
import './balance.css';

const INVITATION = 'Press Run. A bot that can die then plays this scene on many seeds, in the background.';

export class BalanceWorkspace implements Workspace {
  readonly questions = PAGE_QUESTIONS.map((name) => [name, QUESTIONS[name].page?.label ?? name] as const);
  readonly formName = 'question';

  readonly #workbench: Workbench;
  readonly #sweeps = new LabSweeps();
  readonly #spawning: SpawnEditor;
  readonly #results: SweepResults;

  /** `show` brings this workspace to the front, for a wave table that arrives while the other is shown. */
  constructor(workbench: Workbench, show: () => void) {
    this.#workbench = workbench;
    this.#spawning = new SpawnEditor(workbench, show);
    this.#results = new SweepResults(workbench);
    this.#sweeps.events.on('change', workbench.refresh);
    const { request } = this.#readForm();
    this.#sweeps.restore(request && commandFor(request));
  }

  get isSweeping(): boolean {
    return this.#sweeps.sweep !== null;
  }

  /** The answer to another question waits until that question is chosen again. */
  get #report(): StressReport | null {
    const { report } = this.#sweeps;
    return report?.question === questionIn(this.#workbench.lab.form) ? report : null;
  }

  parts(): WorkspaceParts {
    const workbench = this.#workbench;
    const { lab, folds, knobs } = workbench;
    const { sweep } = this.#sweeps;
    const report = this.#report;
    const { request, problem } = this.#readForm();
    const command = request && commandFor(request);
    const refused = knobs.problem ?? this.#spawning.problem;
    const isOld = report !== null && (report.command !== command || refused !== undefined);
    const minutes = request?.minutes ?? DEFAULTS.minutes;
    return {
      action: sweep
        ? mainButton('Stop', () => sweep.stop())
        : mainButton('Run', () => this.#run(), !request || refused !== undefined),
      status: sweep
        ? progressLine(sweep.progress)
        : refused
          ? refusalLine(refused)
          : html`
            ${problemLine(problem ?? this.#sweeps.problem)}
            ${problem ? nothing : report ? answerLine(headlineOf(report), isOld) : html`<p class="profile-note">${INVITATION}</p>`}
          `,
      controls: html`${sweepControls(workbench, minutes)} ${alteredPictureNote(lab)}`,
      answer: this.#answer(request, minutes, isOld),
      folds: html`
        ${numbersFold(workbench)} ${sceneFolds(workbench, QUESTIONS[questionIn(lab.form)].choosesRates ? ['skill', 'minute'] : ['skill', 'minute', 'schedule'])}
        ${folds.fold('The run on the stage', () => runSection(lab))}
        ${folds.fold(
          'As a command',
          () =>
            html`${textField({ label: 'Seeds begin with' }, formBox(lab.form, 'seed', DEFAULTS.seed))} ${command ? commandWithCopy(command) : nothing}`,
        )}
      `,
    };
  }

  #answer(request: StressRequest | null, minutes: number, isOld: boolean): TemplateResult {
    const { sweep } = this.#sweeps;
    const latest = this.#report;
    const report = latest?.runs.length ? latest : null;
    const clock = this.#clockFor(request, minutes, report);
    const hasCurves = ['survival', 'vs'].includes(questionIn(this.#workbench.lab.form));
    const emptyChart = hasCurves
      ? survivalChart([], { groups: [], settings: { minutes } }, { clock })
      : nothing;
    const finished = sweep ? null : report;
    // Everything that grows during a sweep comes after the charts, so that the charts hold still.
    return html`
      <div class="lab-result" ?data-old=${isOld}>${report ? guard([report, ...clock.scale.domain()], () => answerCharts(report, clock)) : emptyChart}</div>
      ${this.#spawning.template(clock, request)}
      ${report ? html`<div class="lab-result" ?data-old=${isOld}>${finished ? this.#results.findings(finished) : nothing} ${this.#results.runs(report)}</div>` : nothing}
      ${finished ? this.#results.files(finished) : nothing}
    `;
  }

  /** The stretch of the game's clock that covers both the next sweep and the sweep on show. */
  #clockFor(request: StressRequest | null, minutes: number, report: StressReport | null): Axis {
    const stretches = [
      ...(request?.grid.minute ?? [this.#workbench.lab.ownSettings.minute]).map((start) => [
        start,
        start + minutes,
      ]),
      ...(report?.groups ?? []).map(({ knobs }) => [
        knobs.minute,
        knobs.minute + (report?.settings.minutes ?? 0),
      ]),
    ].flat();
    return clockAxis(60 * Math.min(...stretches), 60 * Math.max(...stretches));
  }

  #readForm(): { request: StressRequest | null; problem?: string } {
    const { form, ownSettings } = this.#workbench.lab;
    try {
      return { request: requestIn(form, ownSettings) };
    } catch (error) {
      if (error instanceof ParameterError || error instanceof RequestError)
        return { request: null, problem: error.message };
      throw error;
    }
  }

  #run(): void {
    const { request } = this.#readForm();
    if (!request) return;
    this.#sweeps.start(request);
    this.#workbench.revealAnswer();
  }
}

/** The notes say that a sweep is unfinished too, but they stand under the charts and may be out of sight. */
function headlineOf(report: StressReport): string {
  const { complete, runs } = report;
  const stopped = complete || runs.length === 0 ? '' : `Stopped early, after ${plural(runs.length, 'run')}. `;
  return stopped + answerOf(report);
}

/** The switches that alter the picture belong to the other workspace, so their effect needs an explanation here. */
function alteredPictureNote(lab: Lab): TemplateResult | typeof nothing {
  const { hide, overdraw, cells } = lab.settings;
  if (hide.length === 0 && !overdraw && !cells) return nothing;
  const restore = () => lab.change({ hide: [], overdraw: false, cells: false });
  return html`<div class="profile-row lab-callout"><p>Profile’s switches alter the picture.</p><button type="button" @click=${restore}>Restore</button></div>`;
}
