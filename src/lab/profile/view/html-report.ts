/** The body of a profile's HTML report, which has no script and nothing to fetch. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Finding } from '../../statistics/finding.ts';
import { NO_FIGURE } from '../../statistics/format.ts';
import { commandText } from '../../view/command.ts';
import { findingLines } from '../../view/findings.ts';
import { table } from '../../view/table.ts';
import type { ComparisonReport, Pictures, ProfileReport, Scaling, SideReport } from '../pure/report.ts';
import { passCostCells, pointCells } from '../pure/scaling-cells.ts';
import {
  answersOf,
  describeBuild,
  describeFrames,
  explainOther,
  frameSentence,
  warningsOf,
} from '../pure/words.ts';
import { changeTable } from './change-table.ts';
import { breakdownBar, frameTable, partTable, passPictures, passTable } from './figures.ts';
import { pictureChange } from './picture-change.ts';
import { scalingChart, timelineChart } from './report-charts.ts';
import { worstFramesTable } from './worst-frames.ts';

export function reportTemplate(
  report: ProfileReport,
  pictures: Pictures = { passes: [] },
  findings: readonly Finding[] = [],
): TemplateResult {
  const { comparison, scaling } = report;
  const [headline, ...rest] = answersOf(report);
  const body = scaling
    ? scalingTemplate(scaling, report)
    : comparison
      ? comparisonTemplate(comparison, report, pictures)
      : sideTemplate(report, report, timelineChart(report));
  return html`
    <main class="profile">
      <h1>${headline}</h1>
      ${rest.length > 0 ? html`<p class="profile-answer">${rest.join(' ')}</p>` : nothing}
      ${findingLines(findings)}
      ${warningsOf(report).map((warning) => html`<p class="profile-warning">${warning}</p>`)}
      ${commandText(report.command)}
      ${body} ${passesTemplate(report, pictures)}
      <h2>Measured on</h2>
      <dl>
        <dt>Scene</dt><dd>${report.scene}</dd>
        <dt>Build</dt><dd>${describeBuild(report)}</dd>
        <dt>Renderer</dt><dd>${report.renderer}</dd>
        <dt>Browser</dt><dd>${report.browser}</dd>
      </dl>
    </main>
  `;
}

function comparisonTemplate(
  comparison: ComparisonReport,
  report: ProfileReport,
  pictures: Pictures,
): TemplateResult {
  const { label, picture, differences = [], b } = comparison;
  const facts = differences.map(
    (fact) => html`<dt>${fact.field}</dt><dd>A: ${fact.a ?? NO_FIGURE}<br />B: ${fact.b ?? NO_FIGURE}</dd>`,
  );
  return html`
    <p>A is <code>${report.scene}</code>, and B is <code>${label}</code>.</p>
    ${pictureChange(picture, pictures.change)} ${changeTable(comparison)} ${timelineChart(report)}
    ${facts.length > 0 ? html`<h2>What differs</h2> <dl>${facts}</dl>` : nothing}
    <h2>A: ${report.scene}</h2> <p>${frameSentence(report)}</p> ${sideTemplate(report, report)}
    <h2>B: ${label}</h2> <p>${frameSentence(b)}</p> ${sideTemplate(b, report)}
  `;
}

function scalingTemplate(scaling: Scaling, report: ProfileReport): TemplateResult {
  return html`
    ${scalingChart(scaling)} ${table(pointCells(scaling))} ${table(passCostCells(scaling))}
    ${scaling.points.map(
      (point) =>
        html`<h2>${scaling.name}=${point.value}</h2> <p>${frameSentence(point)}</p> ${sideTemplate(point, report)}`,
    )}
  `;
}

function sideTemplate(
  side: SideReport,
  report: ProfileReport,
  frameChart: unknown = nothing,
): TemplateResult {
  return html`
    ${breakdownBar(side)}
    <p class="profile-note">${explainOther(side, report)}</p>
    ${passTable(side)} ${frameChart} ${worstFramesTable(side.worstFrames)} ${partTable(side)} ${frameTable(side)}
    <p class="profile-note">${describeFrames(side, report.mode)}; hash <code>${side.hash}</code>.</p>
  `;
}

function passesTemplate(
  { passes, comparison, scaling }: ProfileReport,
  pictures: Pictures,
): TemplateResult | typeof nothing {
  if (pictures.passes.length === 0) return nothing;
  const whose = scaling ? ` at ${scaling.name}=${scaling.points[0].value}` : comparison ? ' in A' : '';
  return html`
    <h2>What each pass drew${whose}, in the last frame</h2>
    ${passes
      .flatMap(({ name }) => pictures.passes.filter((pass) => pass.name === name))
      .map((pass) => html`<h3>${pass.name}</h3> ${passPictures(pass)}`)}
  `;
}
