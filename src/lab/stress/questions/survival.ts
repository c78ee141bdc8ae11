/** How long do runs last? Every setting of the grid is played on the same seeds. */

import { NUMBER_NAMES } from '../../../games/crypt/scenes/numbers.ts';
import { sum } from '../../statistics/averages.ts';
import { plural } from '../../statistics/format.ts';
import { confidenceAmong } from '../../statistics/intervals.ts';
import { factorsOf, labelledSettings } from '../pure/labels.ts';
import { playGrid, type Question } from '../pure/question.ts';
import type { Group } from '../pure/report.ts';
import type { StressRequest } from '../pure/request.ts';
import { pairedGains, type SettingRuns } from '../pure/run.ts';
import { givesScene, WHOLE_GAME } from '../pure/whole-game.ts';
import { limitOf, nobodyDied, outcomeOf } from '../pure/words.ts';
import { type Worth, worthOf } from '../pure/worth.ts';

/** The indices of the groups that fared worst and best, and the seconds between them on the same seeds. */
interface Contrast extends Worth {
  readonly hardest: number;
  readonly easiest: number;
}

/** The largest contrast between two groups that differ in this factor and in no other. */
interface Effect extends Contrast {
  readonly factor: string;
}

interface SurvivalFields {
  readonly contrast?: Contrast;
  /** Effects that are shown to be real come first, and larger effects come before smaller effects. */
  readonly effects?: readonly Effect[];
}

export const SURVIVAL: Question<SurvivalFields> = {
  // The command's default of three seeds is too few to draw a survival curve.
  page: { label: 'How long do runs last?', seeds: 20 },
  defaultSeeds: 3,
  defaultIntervals: ['ramp', 0.22, 0.1, 0.05, 0.02],
  takesGrid: true,
  defaultsFor: (given) =>
    NUMBER_NAMES.some((name) => given[name]) && !givesScene(given) ? WHOLE_GAME : null,

  plan(request) {
    const settings = labelledSettings(request);
    return {
      settings,
      play: (runner) => playGrid(runner, settings, request),
      fields: (groups, played) =>
        groups.length < 2
          ? {}
          : {
              contrast: contrastOf([...groups.keys()], groups, played, pairsAmong(groups.length)),
              effects: effectsOf(request, groups, played),
            },
    };
  },

  answer(report) {
    const { effects = [], groups } = report;
    const limit = limitOf(report);
    const noDeaths = nobodyDied(report);
    if (noDeaths) return `${noDeaths}.`;
    const [effect] = effects;
    if (!effect)
      return `${groups.length > 1 ? `At ${groups[0].label}, ` : ''}${outcomeOf(groups[0], limit)}.`;
    const [hardest, easiest] = [groups[effect.hardest], groups[effect.easiest]];
    const both = `At ${hardest.label}, ${outcomeOf(hardest, limit)}. At ${easiest.label}, ${outcomeOf(easiest)}.`;
    if (effect.verdict !== 'helps')
      return `Cannot tell the settings apart on ${plural(effect.pairs, 'seed')}. ${both}`;
    return effects.length > 1
      ? `The largest gap from a single change came from ${effect.factor}. ${both}`
      : both;
  },

  notes: ({ effects = [], groups, complete }) =>
    complete && effects[0] && effects[0].verdict !== 'helps' && groups.some(({ died }) => died > 0)
      ? ['More seeds may tell the settings apart.']
      : [],
};

function pairsAmong(groups: number): number {
  return (groups * (groups - 1)) / 2;
}

/**
 * Any two members could have been the extremes, so the chance of error is divided among `candidates` pairs.
 */
function contrastOf(
  members: readonly number[],
  groups: readonly Group[],
  settings: readonly SettingRuns[],
  candidates: number,
): Contrast {
  const ranked = members.toSorted(
    (a, b) =>
      groups[a].survivalRate.estimate - groups[b].survivalRate.estimate ||
      groups[a].meanSeconds - groups[b].meanSeconds,
  );
  const [hardest, easiest] = [ranked[0], ranked[ranked.length - 1]];
  return {
    hardest,
    easiest,
    ...worthOf(pairedGains(settings[hardest], settings[easiest]), confidenceAmong(candidates)),
  };
}

function effectsOf(
  request: StressRequest,
  groups: readonly Group[],
  settings: readonly SettingRuns[],
): Effect[] {
  const factors = factorsOf(request);
  // A row holds the groups that agree in every factor but one.
  const rows = factors.flatMap((factor) => {
    const byOthers = new Map<string, number[]>();
    for (const [index, { scene }] of settings.entries()) {
      const key = factors.flatMap((other) => (other === factor ? [] : other.labelOf(scene))).join('\n');
      byOthers.set(key, [...(byOthers.get(key) ?? []), index]);
    }
    return [...byOthers.values()].flatMap((members) =>
      members.length > 1 ? { factor: factor.name, members } : [],
    );
  });
  const candidates = sum(rows.map(({ members }) => pairsAmong(members.length)));
  const isReal = ({ verdict }: Effect) => Number(verdict === 'helps');
  return rows
    .map(({ factor, members }) => ({ factor, ...contrastOf(members, groups, settings, candidates) }))
    .sort((a, b) => isReal(b) - isReal(a) || (b.estimate ?? 0) - (a.estimate ?? 0))
    .filter((effect, index, all) => all.findIndex(({ factor }) => factor === effect.factor) === index);
}
