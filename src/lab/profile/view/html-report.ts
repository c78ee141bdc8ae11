/** Writes a measurement as one HTML file, with no script and nothing to fetch. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { FrameRecord } from '../../../engine/profile/frame-record.ts';
import { summarise } from '../../statistics/percentiles.ts';
import { chart } from '../../view/chart.ts';
import { markupInPage, reportFile } from '../../view/report-file.ts';
import { cpuMsOf } from '../pure/frame-figures.ts';
import {
  type Measurement,
  type ProfileReport,
  reportOf,
  type Side,
  type SideReport,
} from '../pure/report.ts';
import { answerOf, describeFrames, explainOther, frameSentence, SOFTWARE_WARNING } from '../pure/words.ts';
import type { MeasurementWithPictures } from '../timedemo.ts';
import { changeTable } from './change-table.ts';
import { breakdownBar, frameTable, partTable, passPictures, passTable } from './figures.ts';
import { framePlot } from './frame-plot.ts';

export function htmlReportOf(measurement: MeasurementWithPictures): string {
  return reportFile('profile', markupInPage(reportTemplate(measurement)));
}

function reportTemplate(measurement: MeasurementWithPictures): TemplateResult {
  const report = reportOf(measurement);
  const { comparison, softwareRendering, notes, passes } = report;
  const { pictures } = measurement;
  const warnings = [...(softwareRendering ? [SOFTWARE_WARNING] : []), ...notes];
  return html`
    <main class="profile">
      <h1>${answerOf(report)}</h1>
      ${warnings.map((warning) => html`<p class="profile-warning">${warning}</p>`)}
      <code class="profile-command">${report.command}</code>
      ${comparison ? html`<p>A is <code>${report.scene}</code>, and B is <code>${comparison.label}</code>.</p> ${changeTable(comparison)}` : nothing}
      ${comparison ? html`${chartOf(measurement)} <h2>A: ${report.scene}</h2> <p>${frameSentence(report)}</p>` : nothing}
      ${sideTemplate(report, report, comparison ? nothing : chartOf(measurement))}
      ${comparison ? html`<h2>B: ${comparison.label}</h2> <p>${frameSentence(comparison.b)}</p> ${sideTemplate(comparison.b, report, nothing)}` : nothing}
      <h2>What each pass drew${comparison ? ' in A' : ''}, in the last frame</h2>
      ${passes.flatMap(({ name }) => pictures.filter((pass) => pass.name === name)).map((pass) => html`<h3>${pass.name}</h3> ${passPictures(pass)}`)}
      <h2>Measured on</h2>
      <dl>
        <dt>Scene</dt><dd>${report.scene}</dd>
        <dt>Renderer</dt><dd>${report.renderer}</dd>
        <dt>Browser</dt><dd>${report.browser}</dd>
      </dl>
    </main>
  `;
}

function sideTemplate(side: SideReport, report: ProfileReport, frameChart: unknown): TemplateResult {
  return html`
    ${breakdownBar(side)}
    <p class="profile-note">${explainOther(side, report)}</p>
    ${passTable(side)} ${frameChart} ${partTable(side)} ${frameTable(side)}
    <p class="profile-note">${describeFrames(side, report.mode)}; hash <code>${side.hash}</code>.</p>
  `;
}

function chartOf({ mode, a, b }: Measurement): TemplateResult {
  const seriesOf = ({ rounds }: Side, msOf: (frame: FrameRecord) => number) =>
    mode === 'live'
      ? rounds.flatMap(({ frames }) => frames.map(msOf))
      : rounds[0].frames.map(
          (_, index) =>
            summarise(rounds.flatMap(({ frames }) => frames.slice(index, index + 1).map(msOf))).p50,
        );
  const wholeMs = ({ frameMs }: FrameRecord) => frameMs;
  const xLabel = mode === 'live' ? 'frame' : 'frame; each time is the median over the rounds';
  const lines = b
    ? [
        { name: 'A', values: seriesOf(a, wholeMs) },
        { name: 'B', values: seriesOf(b, wholeMs) },
      ]
    : [
        { name: 'whole frame', values: seriesOf(a, wholeMs) },
        { name: 'on the CPU', values: seriesOf(a, cpuMsOf) },
      ];
  return chart({ ...framePlot('Frame time, ms', lines), xLabel });
}
