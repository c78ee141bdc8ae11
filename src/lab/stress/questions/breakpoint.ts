/** At what spawn rate do half the runs die? breakpoint-search.ts chooses the intervals to play. */

import type { Scene } from '../../../games/crypt/scenes/knobs.ts';
import { count, figure, plural } from '../../statistics/format.ts';
import { type Breakpoint, BreakpointSearch } from '../pure/breakpoint-search.ts';
import { labelOf } from '../pure/labels.ts';
import type { Plan, Question, Runner } from '../pure/question.ts';
import { type StressRequest, settingsOf } from '../pure/request.ts';
import { newSetting, type SettingRuns } from '../pure/run.ts';
import { intervalNote, limitOf } from '../pure/words.ts';

export interface BreakpointFields {
  readonly breakpoint: Breakpoint;
}

/**
 * The runs that a search plays before it updates its estimate. The first rounds are short, because they only
 * find the rough position.
 */
const SEARCH_ROUNDS = { first: [8, 8], later: 16 };

export const BREAKPOINT: Question<BreakpointFields> = {
  flag: { name: '--find', about: 'search for the interval at which half the runs die within --minutes' },
  page: { label: 'At what rate do half of them die?' },
  defaultSeeds: 400,
  choosesRates: true,
  needsDeaths: true,

  plan: (request) => new BreakpointPlan(request),

  answer(report) {
    const { breakpoint } = report;
    const { estimate, runs } = breakpoint;
    const limit = limitOf(report);
    if (estimate !== null)
      return `Half the runs die ${limit} at a spawn every ${estimate} s${intervalNote(breakpoint, String)}, which is ${figure(1 / estimate)} a second. The search played ${plural(runs, 'run')}.`;
    const died = report.runs.filter(({ outcome }) => outcome === 'died').length;
    const intervals = report.groups.map(({ knobs }) => Number(knobs.spawnInterval));
    const tried = `${Math.min(...intervals)} to ${Math.max(...intervals)} s`;
    return `Cannot tell where half the runs die: ${count(died)} of ${count(runs)} died ${limit}, at intervals from ${tried}.`;
  },

  notes: ({ complete, breakpoint }) =>
    complete && !breakpoint.isSettled
      ? ['The search ran out of seeds before it had settled. Give it more seeds.']
      : [],

  found: ({ breakpoint: { estimate } }) => (estimate === null ? undefined : { spawnInterval: estimate }),
  featured: ({ groups }) => [groups.reduce((most, group) => (group.runs > most.runs ? group : most))],
};

class BreakpointPlan implements Plan<BreakpointFields> {
  /** The settings differ only in their interval, and are sorted with the longest interval first. */
  readonly settings: SettingRuns[] = [];
  readonly #request: StressRequest;
  readonly #search = new BreakpointSearch();

  constructor(request: StressRequest) {
    this.#request = request;
  }

  fields(): BreakpointFields {
    return { breakpoint: this.#search.result };
  }

  async play(runner: Runner): Promise<void> {
    const search = this.#search;
    const { grid, seeds, minutes } = this.#request;
    const [base] = settingsOf(grid);
    for (let round = 0, played = 0; played < Math.min(seeds, search.runsNeeded); round++) {
      const intervals = search.nextIntervals(
        Math.min(SEARCH_ROUNDS.first[round] ?? SEARCH_ROUNDS.later, seeds - played),
      );
      const expected = Math.max(played + intervals.length, Math.min(seeds, search.runsNeeded));
      runner.expect(expected, expected * (base.minute + minutes), 'roughly');
      const trials = intervals.map((spawnInterval) => ({
        seed: played++,
        settings: [this.#settingAt({ ...base, spawnInterval })],
      }));
      try {
        await runner.play(trials);
      } finally {
        for (const [index, { seed, settings }] of trials.entries()) {
          const run = settings[0].runs.get(seed);
          if (run) search.add(intervals[index], run.outcome === 'died');
        }
      }
    }
  }

  #settingAt(scene: Scene): SettingRuns {
    const known = this.settings.find((setting) => setting.scene.spawnInterval === scene.spawnInterval);
    if (known) return known;
    const setting = newSetting(labelOf(scene, this.#request), scene);
    this.settings.push(setting);
    this.settings.sort((a, b) => Number(b.scene.spawnInterval) - Number(a.scene.spawnInterval));
    return setting;
  }
}
