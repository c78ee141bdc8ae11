/**
 * Compares two finished reports, which may come from different devices. Their rounds did not take turns, so
 * the two sides are treated as independent samples.
 */

import { sizeText } from '../../../app/unit-parameters.ts';
import { sum } from '../../statistics/averages.ts';
import { CONFIDENCE, type Mean, meanFromInterval, unpairedChange } from '../../statistics/intervals.ts';
import { type Change, type Contrasts, changeOf, comparisonOf, type Group, partsIn } from './comparison.ts';
import { type Difference, type ProfileReport, sideOf } from './report.ts';

/**
 * A machine's speed drifts between two measurements, and the rounds within one measurement cannot show that
 * drift. Each side is therefore given this further standard error, as a share of its time.
 */
const DRIFT = 0.07;
const NOT_SIDE_BY_SIDE =
  'The two sides were not measured side by side. The intervals are widened to allow for a machine’s drift, so a small change cannot be seen.';

/** The facts that should be equal if the two reports measured the same thing. */
const FACTS: Record<string, (report: ProfileReport) => string | number | null> = {
  renderer: ({ renderer }) => renderer,
  browser: ({ browser }) => browser,
  build: ({ build }) => build,
  game: ({ game }) => game,
  rules: ({ rules }) => rules,
  sceneRules: ({ sceneRules }) => sceneRules,
  scene: ({ scene }) => scene,
  canvas: ({ canvas }) => sizeText(canvas),
  mode: ({ mode }) => mode,
  method: ({ passes }) => passes[0]?.method ?? null,
  frames: ({ frames }) => frames,
  tick: ({ tick }) => tick,
  hash: ({ hash }) => hash,
};

/** `label` names side B. If either report has several sides of its own, its first side is used. */
export function compareReports(
  a: ProfileReport,
  b: ProfileReport,
  label: string,
  command: string,
): ProfileReport {
  const differences = Object.entries(FACTS)
    .map(([field, factOf]): Difference => ({ field, a: factOf(a), b: factOf(b) }))
    .filter((fact) => fact.a !== fact.b);
  const changeIn = (meanOf: (report: ProfileReport) => Mean, confidence: number): Change => {
    const [first, second] = [a, b].map(meanOf).map(withDrift);
    const { gap, percent } = unpairedChange(first, second, confidence);
    return changeOf(first.estimate, second.estimate, gap, percent);
  };
  const parts = partsIn([a, b]);
  const contrasts: Contrasts = {
    frame(confidence) {
      const change = changeIn(frameMeanOf, confidence);
      // A live frame includes the wait for the display, and a timedemo's frame does not.
      return a.mode === b.mode ? change : { ...change, verdict: 'unsure', percent: null };
    },
    group: (group, confidence) => changeIn((report) => groupMeanOf(report, group), confidence),
    parts: parts.map((part) => ({
      ...part,
      change: (confidence) => changeIn((report) => partMeanOf(report, part), confidence),
    })),
  };
  const comparison = comparisonOf(contrasts, Math.min(a.rounds, b.rounds), CONFIDENCE);
  const { version, mode, request } = a;
  return {
    version,
    mode,
    command,
    request,
    notes: [NOT_SIDE_BY_SIDE, ...notesOf('A', a), ...notesOf('B', b)],
    complete: a.complete && b.complete,
    ...sideOf(a),
    comparison: { label, ...comparison, picture: null, differences, b: sideOf(b) },
  };
}

function notesOf(side: string, { notes, comparison, scaling }: ProfileReport): string[] {
  const unused =
    comparison || scaling ? ['The report holds several measurements, and only its first is used.'] : [];
  return [...unused, ...notes].map((note) => `${side}: ${note}`);
}

function withDrift({ estimate, error, count }: Mean): Mean {
  return { estimate, error: error === null ? null : Math.hypot(error, DRIFT * estimate), count };
}

function frameMeanOf({ frameMs, rounds }: ProfileReport): Mean {
  return meanFromInterval(frameMs.mean, frameMs.intervals.mean?.high ?? null, rounds);
}

/** A part that a side does not have costs that side nothing. */
function partMeanOf(
  { parts, passes, rounds }: ProfileReport,
  { name, group }: { name: string; group: Group },
): Mean {
  const rows = group === 'gpu' ? passes.map((pass) => ({ ...pass, cpuMs: pass.gpuMs ?? 0 })) : parts;
  const row = rows.find((candidate) => candidate.name === name);
  return meanFromInterval(row?.cpuMs ?? 0, row ? (row.interval?.high ?? null) : 0, rounds);
}

/** A report does not say how its parts vary together. The sum of their errors is the most that it can be. */
function groupMeanOf(report: ProfileReport, wanted: Group): Mean {
  const members = partsIn([report]).filter(({ group }) => group === wanted);
  const errors = members.map((part) => partMeanOf(report, part).error);
  const error = errors.every((value) => value !== null) && report.rounds > 1 ? sum(errors) : null;
  return { estimate: report.breakdown[wanted], error, count: report.rounds };
}
