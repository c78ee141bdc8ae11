/** Writes a profile as text for a terminal. */

import {
  bytes,
  count,
  ms,
  msRange,
  NO_FIGURE,
  percentRange,
  share,
  textTable,
} from '../../statistics/format.ts';
import type { Change, Comparison } from './comparison.ts';
import { FRAME_STATISTICS } from './frame-figures.ts';
import type { ProfileReport, SideReport } from './report.ts';
import { passCostCells, pointCells } from './scaling-cells.ts';
import {
  answerOf,
  BREAKDOWN_LABELS,
  breakdownRows,
  CORRECTION_NOTE,
  changeText,
  describeBuild,
  describeFrames,
  explainOther,
  METHOD_NAMES,
  passMs,
  WORST_FRAME_HEADINGS,
  warningsOf,
  worstFrameCells,
} from './words.ts';

const INTERVAL = '95% interval';

export function profileAsText(report: ProfileReport): string {
  const heading = [answerOf(report), ...warningsOf(report)].join('\n');
  const footing = `Renderer: ${report.renderer}\nBuild: ${describeBuild(report)}`;
  return [`${heading}\n`, ...blocksOf(report), `${footing}\n`].join('\n');
}

function blocksOf(report: ProfileReport): string[] {
  const { comparison, scaling } = report;
  if (scaling) {
    const method = METHOD_NAMES[report.passes[0]?.method ?? 'timer'];
    return [
      textTable(pointCells(scaling), 1),
      `${textTable(passCostCells(scaling), 1)}Every pass was timed by ${method}.\n`,
      `${report.scene}\n${describeFrames(report, report.mode)}\n`,
    ];
  }
  if (!comparison) return sideBlocks(report.scene, report, report);
  const differences = (comparison.differences ?? []).map(
    ({ field, a, b }) => `${field}\n  A: ${a ?? NO_FIGURE}\n  B: ${b ?? NO_FIGURE}\n`,
  );
  return [
    `${changeTable(comparison)}${CORRECTION_NOTE}\n`,
    ...(differences.length > 0 ? [`What differs\n${differences.join('')}`] : []),
    ...sideBlocks(`A: ${report.scene}`, report, report),
    ...sideBlocks(`B: ${comparison.label}`, comparison.b, report),
  ];
}

function sideBlocks(title: string, side: SideReport, report: ProfileReport): string[] {
  const { frameMs, breakdown, passes, parts, worstFrames } = side;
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
      passMs(pass),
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
    ...(worstFrames.length > 0
      ? [textTable([WORST_FRAME_HEADINGS, ...worstFrames.map(worstFrameCells)], 1)]
      : []),
  ];
}

export function changeRows(comparison: Comparison): { kind: string; name: string; change: Change }[] {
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
  const rows = changeRows(comparison).map(({ kind, name, change }) => [
    kind,
    name,
    ms(change.aMs),
    ms(change.bMs),
    changeText(change),
    percentRange(change.percent),
    change.verdict,
  ]);
  return textTable([['Change in', '', 'A ms', 'B ms', 'change', INTERVAL, 'B is'], ...rows], 2);
}
