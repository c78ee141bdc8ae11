/** How long do runs last? Every setting of the grid is played on the same seeds. */

import { plural } from '../../statistics/format.ts';
import { CONFIDENCE } from '../../statistics/intervals.ts';
import { labelledSettings } from '../pure/labels.ts';
import { playGrid, type Question } from '../pure/question.ts';
import type { Group } from '../pure/report.ts';
import { pairedGains, type SettingRuns } from '../pure/run.ts';
import { limitOf, nobodyDied, outcomeOf } from '../pure/words.ts';
import { type Worth, worthOf } from '../pure/worth.ts';

/** The indices of the groups that fared worst and best, and the seconds between them on the same seeds. */
interface Contrast extends Worth {
  readonly hardest: number;
  readonly easiest: number;
}

export const SURVIVAL: Question<{ readonly contrast?: Contrast }> = {
  // The command's default of three seeds is too few to draw a survival curve.
  page: { label: 'How long do runs last?', seeds: 20 },
  defaultSeeds: 3,
  defaultIntervals: ['ramp', 0.22, 0.1, 0.05, 0.02],
  takesGrid: true,

  plan(request) {
    const settings = labelledSettings(request.grid);
    return {
      settings,
      play: (runner) => playGrid(runner, settings, request),
      fields: (groups, played) => ({ contrast: groups.length > 1 ? contrastOf(groups, played) : undefined }),
    };
  },

  answer(report) {
    const { contrast, groups } = report;
    const limit = limitOf(report);
    const noDeaths = nobodyDied(report);
    if (noDeaths) return `${noDeaths}.`;
    if (!contrast) return `${outcomeOf(groups[0], limit)}.`;
    const [hardest, easiest] = [groups[contrast.hardest], groups[contrast.easiest]];
    const both = `At ${hardest.label}, ${outcomeOf(hardest, limit)}. At ${easiest.label}, ${outcomeOf(easiest)}.`;
    return contrast.verdict === 'helps'
      ? both
      : `Cannot tell the settings apart on ${plural(contrast.pairs, 'seed')}. ${both}`;
  },
};

function contrastOf(groups: readonly Group[], settings: readonly SettingRuns[]): Contrast {
  const ranked = groups.toSorted(
    (a, b) => a.survivalRate.estimate - b.survivalRate.estimate || a.meanSeconds - b.meanSeconds,
  );
  const [hardest, easiest] = [ranked[0], ranked[ranked.length - 1]].map((group) => groups.indexOf(group));
  // Any two groups could have been the extremes, so the 5% chance of error is divided among all the pairs.
  const confidence = 1 - (1 - CONFIDENCE) / ((groups.length * (groups.length - 1)) / 2);
  return { hardest, easiest, ...worthOf(pairedGains(settings[hardest], settings[easiest]), confidence) };
}
