/** Writes a sweep's report as one HTML file, with no script and nothing to fetch. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Finding } from '../../statistics/finding.ts';
import { count, lifetime, ms, NO_FIGURE } from '../../statistics/format.ts';
import { commandText } from '../../view/command.ts';
import { findingLines } from '../../view/findings.ts';
import { reportFile } from '../../view/report-file.ts';
import { table } from '../../view/table.ts';
import type { StressReport } from '../pure/report.ts';
import { lastSecondsLink, type Run } from '../pure/run.ts';
import { buildText, machineSentence } from '../pure/words.ts';
import { answerOf, featuredGroups, foundIn, notesOf, originOf } from '../report/answer.ts';
import { groupCells, scheduleKey } from '../report/tables.ts';
import { answerCharts, overlaysOf } from './answer-charts.ts';
import answerStyles from './answers.css?inline';
import { inChartfuls, machineChart, runCharts } from './charts.ts';
import reportStyles from './report.css?inline';
import { scheduleCharts } from './schedule-charts.ts';

/** A browser is slow to lay out a longer table. */
const MAX_LISTED_RUNS = 2000;
const MAX_CHARTED_GROUPS = 24;

/** `site` is the address of the game, which the runs link to. `markupOf` renders in a page or in Node. */
export function htmlReportOf(
  report: StressReport,
  site: string,
  markupOf: (template: TemplateResult) => string,
  findings: readonly Finding[] = [],
): string {
  const { groups, runs, machine, command } = report;
  const found = foundIn(report);
  const body = html`
    <main class="profile">
      ${heading(answerOf(report))}
      ${findingLines(findings)}
      ${notesOf(report).map((note) => html`<p class="profile-warning">${note}</p>`)}
      ${found ? commandText(found.flags) : nothing}
      <div class="stress-answer">${answerCharts(report)}</div>
      ${table(groupCells(report))}
      ${commandText(command)}
      <p class="profile-note">
        A run that reaches the time limit counts as alive until then, and never as a death. A setting has no median if fewer than half of its runs died.
        The bot's skill levels are models, and are not based on measurements of people.
      </p>
      ${spawningSection(report)} ${overTimeSection(report)}
      <h2>The machine</h2>
      <p>${machineSentence(machine)}</p>
      ${machineChart(machine)}
      <h2>Runs</h2>
      <p class="profile-note">${runs[0].link === null ? "These runs go on from the player's world, so no link can play them." : html`Each link plays its run in the lab at <code>${site}</code>, where the game must be served.`}</p>
      ${runTable(
        groups.map(({ medianRun }) => runs[medianRun]),
        'median run of',
        report,
        site,
      )}
      <details>
        <summary>${runs.length > MAX_LISTED_RUNS ? `The first ${count(MAX_LISTED_RUNS)} of` : 'All'} ${count(runs.length)} runs</summary>
        ${runTable(runs.slice(0, MAX_LISTED_RUNS), 'setting', report, site)}
      </details>
      <p class="profile-note">${originOf(report)}</p>
    </main>
  `;
  return reportFile('stress', markupOf(body), answerStyles + reportStyles);
}

/** A first sentence that is a verdict, with no interval in it, stands out from the figures that follow. */
function heading(answer: string): TemplateResult {
  const [, verdict, figures] = /^([^(]+?\.) ([A-Z].*)$/s.exec(answer) ?? [];
  return verdict ? html`<h1>${verdict} <small>${figures}</small></h1>` : html`<h1>${answer}</h1>`;
}

function runTable(
  runs: StressReport['runs'],
  heading: string,
  { groups }: StressReport,
  site: string,
): TemplateResult {
  const links = (run: Run) =>
    run.link === null
      ? NO_FIGURE
      : html`<a href="${site}?${run.link}">play</a>, <a href="${site}?${lastSecondsLink(run.link, run)}">last 10 s</a>`;
  return table([
    [heading, 'seed', 'outcome', 'after', 'peak', 'p99 ms', 'watch', 'build'],
    ...runs.map((run) => [
      groups[run.group].label,
      run.seed,
      run.outcome,
      lifetime(run.survivalSeconds),
      count(run.peakEnemies),
      ms(run.tickP99Ms),
      links(run),
      html`<small>${buildText(run.build)}</small>`,
    ]),
  ]);
}

function spawningSection(report: StressReport): TemplateResult | typeof nothing {
  const schedules = [report.settings.schedule ?? []]
    .flat()
    .map((text, index) => ({ name: `schedule ${index + 1}`, text: String(text) }));
  const key = scheduleKey(report).map((line) => html`<p><code>${line}</code></p>`);
  return key.length > 0 ? html`<h2>Spawning</h2> ${scheduleCharts(schedules, report)} ${key}` : nothing;
}

function overTimeSection(report: StressReport): TemplateResult {
  const { groups, runs } = report;
  const shown = featuredGroups(report).slice(0, MAX_CHARTED_GROUPS);
  const named = shown.map(({ label, knobs, medianRun, takeoverSeconds }) => ({
    name: label,
    series: runs[medianRun].series,
    startSeconds: takeoverSeconds ?? knobs.minute * 60,
  }));
  const overlays = overlaysOf(report);
  const which =
    shown.length === 1
      ? shown[0].label
      : shown.length < groups.length
        ? `each of the first ${shown.length} settings`
        : 'each setting';
  return html`
    <h2>Over time</h2>
    <p class="profile-note">The median run of ${which === 'as it is' ? 'the build as it is' : which}, by the game's clock.</p>
    ${inChartfuls(named, overlays.length).map((some) => runCharts([...overlays, ...some]))}
  `;
}
