/** Writes a sweep's report as text, CSV and JSON, and gives its tables as cells for the HTML report. */

import { UPGRADE_IDS } from '../../../games/crypt/rules/data.ts';
import { SCENE_KNOB_NAMES, type SceneKnobName } from '../../../games/crypt/scenes/knobs.ts';
import { toCsv } from '../../statistics/csv.ts';
import {
  type Cells,
  count,
  lifetimeIn,
  NO_FIGURE,
  range,
  share,
  textTable,
} from '../../statistics/format.ts';
import type { StressReport } from '../pure/report.ts';
import { buildText, machineSentence, rulesText } from '../pure/words.ts';
import { QUESTIONS } from '../questions/index.ts';
import { answerOf, featuredGroups, foundIn, notesOf, originOf } from './answer.ts';

/** The terminal lists single runs only up to this number. The CSV and the JSON always hold every run. */
const MAX_LISTED_RUNS = 24;
/** A curve or a series in indented JSON, which ends at the first bracket with its key's indentation. */
const LONG_VALUE = /^( +)"(?:curve|series)": [[{]\n.*?\n\1[\]}]/gms;

export function groupCells({ groups }: StressReport): Cells {
  return [
    ['setting', 'runs', 'died', 'survived', '95%', 'median', '95%'],
    ...groups.map(({ label, runs, died, survivalRate, medianSurvival }) => [
      label,
      count(runs),
      count(died),
      share(survivalRate.estimate),
      range(survivalRate, share),
      medianSurvival.estimate === null ? NO_FIGURE : lifetimeIn(medianSurvival)(medianSurvival.estimate),
      range(medianSurvival, lifetimeIn(medianSurvival)),
    ]),
  ];
}

/** Labels name a schedule by its number, and these lines say what each number stands for. */
export function scheduleKey({ settings: { schedule = [] } }: StressReport): string[] {
  return [schedule].flat().map((text, index) => `schedule ${index + 1} is ${text}`);
}

/** The answer and the summary come first. The report must have a run. */
export function stressAsText(report: StressReport): string {
  const { question, runs, machine } = report;
  const { summary, details } = QUESTIONS[question];
  const medianRuns = featuredGroups(report).map(({ label, medianRun }) => {
    const { build, link } = runs[medianRun];
    return `Median run, ${label}: ${buildText(build)}${link === null ? '' : `\n  ?${link}`}`;
  });
  const found = foundIn(report);
  const lines = (texts: string[]) => texts.map((text) => `${text}\n`).join('');
  return [
    lines([answerOf(report), ...notesOf(report)]),
    found ? lines([found.flags]) : '',
    textTable(summary?.(report) ?? groupCells(report), 1),
    details ? textTable(details(report), 1) : '',
    lines(scheduleKey(report)),
    runs.length <= MAX_LISTED_RUNS ? textTable(runCells(report)) : '',
    medianRuns.length <= MAX_LISTED_RUNS ? lines(medianRuns) : '',
    lines([machineSentence(machine), originOf(report)]),
  ]
    .filter(Boolean)
    .join('\n');
}

export function stressAsCsv(report: StressReport): string {
  const varied = variedIn(report);
  return toCsv(
    report.runs.map(({ series: _, build, ...run }) => {
      const { label, knobs } = report.groups[run.group];
      return {
        ...run,
        setting: label,
        ...Object.fromEntries(UPGRADE_IDS.map((id) => [`build.${id}`, build[id]])),
        ...Object.fromEntries(
          varied.map((name) => [
            name,
            typeof knobs[name] === 'boolean' ? String(Number(knobs[name])) : String(knobs[name]),
          ]),
        ),
        gameBuild: report.build,
        rules: rulesText(report),
      };
    }),
  );
}

/**
 * `platform` names the version of Node or the browser. Each run and each group is written on one line,
 * because an indented series would take a thousand lines.
 */
export function stressAsJson(report: StressReport, platform: object): string {
  const { version, groups, runs, note: _, ...summary } = report;
  // Each thread finds out for itself whether it can have the SIMD kernel.
  const kernel = runs.every((run) => run.kernel === 'simd') ? 'simd' : 'scalar';
  const head = JSON.stringify(
    { version, ...platform, kernel, answer: answerOf(report), notes: notesOf(report), ...summary },
    null,
    2,
  ).replace(LONG_VALUE, (value) => value.replace(/\n */g, ''));
  const list = (name: string, items: readonly object[]) =>
    `  "${name}": [\n${items.map((item) => `    ${JSON.stringify(item)}`).join(',\n')}\n  ]`;
  return `${head.slice(0, -'\n}'.length)},\n${list('groups', groups)},\n${list('runs', runs)}\n}\n`;
}

/** The knobs that differ between groups, apart from the spawn interval, which always has a column. */
function variedIn({ groups }: StressReport): SceneKnobName[] {
  return SCENE_KNOB_NAMES.filter(
    (name) => name !== 'spawnInterval' && groups.some(({ knobs }) => knobs[name] !== groups[0].knobs[name]),
  );
}

function runCells(report: StressReport): Cells {
  const isLabelled =
    variedIn(report).length > 0 ||
    new Set(report.groups.map(({ knobs }) => knobs.spawnInterval)).size < report.groups.length;
  const header = [
    'interval',
    'seed',
    'outcome',
    'seconds',
    'level',
    'kills',
    'peak enemies',
    'tick p50 ms',
    'p95 ms',
    'p99 ms',
    'worst ms',
  ];
  const rows = report.runs.map((run) => [
    String(run.spawnInterval),
    run.seed,
    run.outcome,
    run.survivalSeconds.toFixed(1),
    ...[run.level, run.kills, run.peakEnemies].map(String),
    ...[run.tickP50Ms, run.tickP95Ms, run.tickP99Ms, run.tickWorstMs].map((ms) => ms.toFixed(3)),
    ...(isLabelled ? [report.groups[run.group].label] : []),
  ]);
  return [isLabelled ? [...header, 'setting'] : header, ...rows];
}
