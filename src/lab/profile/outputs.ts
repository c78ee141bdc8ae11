/** The output formats of a profile, for the command, for scripts and for downloads. */

import type { TemplateResult } from 'lit-html';
import type { Finding } from '../statistics/finding.ts';
import { reportFile } from '../view/report-file.ts';
import { profileAsCsv } from './pure/csv.ts';
import { type Measurement, type ProfileReport, reportOf } from './pure/report.ts';
import { profileAsText } from './pure/tables.ts';
import { traceOf } from './pure/trace.ts';
import { reportTemplate } from './view/html-report.ts';

/** A saved report has no `measurement`, and so has neither pictures nor a trace. */
export interface Profile {
  readonly report: ProfileReport;
  readonly measurement?: Measurement;
  /** Only the command has gates. */
  readonly findings?: readonly Finding[];
}

export interface MeasuredProfile extends Profile {
  readonly measurement: Measurement;
}

interface Output {
  readonly label: string;
  readonly fileName: string;
  readonly type: string;
  /** `markup` turns a template into text, which the page and the command each do in their own way. */
  write(profile: Profile, markup: (template: TemplateResult) => string): string;
}

export const OUTPUTS: Readonly<Record<OutputName, Output>> = {
  html: {
    label: 'HTML',
    fileName: 'profile.html',
    type: 'text/html',
    write: ({ report, measurement, findings }, markup) =>
      reportFile('profile', markup(reportTemplate(report, measurement?.pictures, findings))),
  },
  trace: {
    label: 'Trace',
    fileName: 'profile-trace.json',
    type: 'application/json',
    write: ({ measurement }) => (measurement ? traceOf(measurement) : ''),
  },
  json: {
    label: 'JSON',
    fileName: 'profile.json',
    type: 'application/json',
    write: ({ report }) => `${JSON.stringify(report, null, 2)}\n`,
  },
  csv: {
    label: 'CSV',
    fileName: 'profile.csv',
    type: 'text/csv',
    write: ({ report }) => profileAsCsv(report),
  },
  table: {
    label: 'Text',
    fileName: 'profile.txt',
    type: 'text/plain',
    write: ({ report }) => profileAsText(report),
  },
};

export const OUTPUT_NAMES = ['html', 'trace', 'json', 'csv', 'table'] as const;
export type OutputName = (typeof OUTPUT_NAMES)[number];

export function profileOf(measurement: Measurement): MeasuredProfile {
  return { report: reportOf(measurement), measurement };
}
