/** Writes a profile as text for a terminal, and as CSV. */

import { toCsv } from '../../statistics/csv.ts';
import {
  bytes,
  count,
  ms,
  msRange,
  NO_FIGURE,
  percentRange,
  share,
  signedPercent,
  textTable,
} from '../../statistics/format.ts';
import type { Change, Comparison } from './comparison.ts';
import type { ProfileReport, SideReport } from './report.ts';
import {
  answerOf,
  BREAKDOWN_LABELS,
  breakdownRows,
  describeFrames,
  explainOther,
  METHOD_NAMES,
  SOFTWARE_WARNING,
} from './words.ts';

const FRAME_STATISTICS = ['mean', 'p50', 'p95', 'p99'] as const;
const INTERVAL = '95% interval';

export function profileAsText(report: ProfileReport): string {
  const { comparison } = report;
  const heading = [
    answerOf(report),
    ...(report.softwareRendering ? [SOFTWARE_WARNING] : []),
    ...report.notes,
  ];
  const blocks = comparison
    ? [
        changeTable(comparison),
        ...sideBlocks(`A: ${report.scene}`, report, report),
        ...sideBlocks(`B: ${comparison.label}`, comparison.b, report),
      ]
    : sideBlocks(report.scene, report, report);
  return [`${heading.join('\n')}\n`, ...blocks, `${report.renderer}\n`].join('\n');
}

function sideBlocks(title: string, side: SideReport, report: ProfileReport): string[] {
  const { frameMs, breakdown, passes, parts } = side;
  const frameRows = [
    ['Frame', 'ms', INTERVAL, 'samples'],
    ...FRAME_STATISTICS.map((name) => [
      name,
      ms(frameMs[name]),
      msRange(frameMs.intervals[name]),
      count(frameMs.samples),
    ]),
    ['worst', ms(frameMs.worst), '', count(frameMs.samples)],
  ];
  const breakdownTable = textTable(
    [
      ['Where it goes', 'ms', 'share'],
      ...breakdownRows(breakdown).map((row) => [BREAKDOWN_LABELS[row.part], ms(row.ms), share(row.share)]),
    ],
    1,
  );
  const passRows = [
    [
      `Pass, by ${METHOD_NAMES[passes[0]?.method ?? 'timer']}`,
      'GPU ms',
      INTERVAL,
      'samples',
      'share',
      'sprites',
      'pixels',
      'uploaded',
    ],
    ...passes.map((pass) => [
      pass.name,
      ms(pass.gpuMs),
      msRange(pass.interval),
      count(pass.samples),
      share(pass.share),
      count(pass.sprites),
      count(pass.pixels),
      bytes(pass.uploadBytes),
    ]),
  ];
  const partRows = [
    ['Part', 'group', 'CPU ms', INTERVAL, 'share'],
    ...parts.map((part) => [
      part.name,
      part.group,
      ms(part.cpuMs),
      msRange(part.interval),
      share(part.share),
    ]),
  ];
  return [
    `${title}\n${describeFrames(side, report.mode)}; hash ${side.hash}\n`,
    textTable(frameRows, 1),
    `${breakdownTable}${explainOther(side, report)}\n`,
    textTable(passRows, 1),
    textTable(partRows, 2),
  ];
}

function changeRows(comparison: Comparison): { kind: string; name: string; change: Change }[] {
  return [
    { kind: 'frame', name: 'mean', change: comparison },
    ...Object.entries(comparison.groups).map(([name, change]) => ({ kind: 'group', name, change })),
    ...comparison.parts.map((part) => ({
      kind: part.group === 'gpu' ? 'pass' : 'part',
      name: part.name,
      change: part,
    })),
  ];
}

function changeTable(comparison: Comparison): string {
  const rows = changeRows(comparison).map(({ kind, name, change: { aMs, bMs, percent, verdict } }) => [
    kind,
    name,
    ms(aMs),
    ms(bMs),
    percent ? signedPercent(percent.estimate) : NO_FIGURE,
    percentRange(percent),
    verdict,
  ]);
  return textTable([['Change in', '', 'A ms', 'B ms', 'change', INTERVAL, 'B is'], ...rows], 2);
}

/** A row for each figure of each side. B's rows also hold the change from A. */
export function profileAsCsv(report: ProfileReport): string {
  const { comparison } = report;
  const changes = comparison ? changeRows(comparison) : [];
  const sides = comparison ? { A: report, B: comparison.b } : { A: report };
  const rows = Object.entries(sides).flatMap(([side, figures]) =>
    figureRows(figures).map(({ kind, name, ms: value, interval, samples, share: itsShare, pass }) => {
      const change =
        side === 'B' ? changes.find((row) => row.kind === kind && row.name === name)?.change : undefined;
      return {
        side,
        kind,
        name,
        ms: value,
        lowMs: interval?.low,
        highMs: interval?.high,
        samples,
        share: itsShare,
        method: pass?.method,
        sprites: pass?.sprites,
        pixels: pass?.pixels,
        uploadBytes: pass?.uploadBytes,
        verdict: change?.verdict,
        percent: change?.percent?.estimate,
        lowPercent: change?.percent?.low,
        highPercent: change?.percent?.high,
      };
    }),
  );
  return toCsv(rows);
}

interface FigureRow extends Partial<Pick<SideReport['passes'][number], 'interval' | 'samples' | 'share'>> {
  readonly kind: string;
  readonly name: string;
  readonly ms: number | null;
  readonly pass?: SideReport['passes'][number];
}

function figureRows({ frameMs, breakdown, passes, parts }: SideReport): FigureRow[] {
  const { samples } = frameMs;
  return [
    ...FRAME_STATISTICS.map((name) => ({
      kind: 'frame',
      name,
      ms: frameMs[name],
      interval: frameMs.intervals[name],
      samples,
    })),
    { kind: 'frame', name: 'worst', ms: frameMs.worst, samples },
    ...breakdownRows(breakdown).map((row) => ({ ...row, kind: 'group', name: row.part })),
    { kind: 'group', name: 'overlap', ms: breakdown.overlap },
    ...passes.map((pass) => ({ ...pass, kind: 'pass', ms: pass.gpuMs, pass })),
    ...parts.map((part) => ({ ...part, kind: 'part', ms: part.cpuMs })),
  ];
}
