/** The output formats of a measurement, for the command, for scripts and for downloads. */

import { reportOf } from './pure/report.ts';
import { profileAsCsv, profileAsText } from './pure/tables.ts';
import { traceOf } from './pure/trace.ts';
import type { MeasurementWithPictures } from './timedemo.ts';
import { htmlReportOf } from './view/html-report.ts';

interface Output {
  readonly label: string;
  readonly fileName: string;
  readonly type: string;
  write(measurement: MeasurementWithPictures): string;
}

export const OUTPUTS = {
  html: { label: 'HTML', fileName: 'profile.html', type: 'text/html', write: htmlReportOf },
  trace: { label: 'Trace', fileName: 'profile-trace.json', type: 'application/json', write: traceOf },
  json: {
    label: 'JSON',
    fileName: 'profile.json',
    type: 'application/json',
    write: (measurement) => `${JSON.stringify(reportOf(measurement), null, 2)}\n`,
  },
  csv: {
    label: 'CSV',
    fileName: 'profile.csv',
    type: 'text/csv',
    write: (measurement) => profileAsCsv(reportOf(measurement)),
  },
  table: {
    label: 'Text',
    fileName: 'profile.txt',
    type: 'text/plain',
    write: (measurement) => profileAsText(reportOf(measurement)),
  },
} satisfies Record<string, Output>;

export type OutputName = keyof typeof OUTPUTS;
export const OUTPUT_NAMES = Object.keys(OUTPUTS) as OutputName[];
