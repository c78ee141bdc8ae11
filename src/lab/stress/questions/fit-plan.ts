/**
 * Fits a spawn curve one corner at a time. A skill's median life is its target if half its runs die by then,
 * and that depends only on the curve up to the target. Each corner is therefore a breakpoint search of its
 * own, and a later corner cannot spoil an earlier one. The finished curve is then played on fresh seeds.
 */

import { clamp } from '../../../engine/math/clamp.ts';
import { differingKnobs, type Scene } from '../../../games/crypt/scenes/knobs.ts';
import { SPAWN_INTERVAL_SECONDS, scheduleText } from '../../../games/crypt/scenes/schedule.ts';
import type { OpenEstimate } from '../../statistics/intervals.ts';
import { BreakpointSearch } from '../pure/breakpoint-search.ts';
import { livesOf } from '../pure/lives.ts';
import type { Plan, Runner, Trial } from '../pure/question.ts';
import { type StressRequest, settingsOf } from '../pure/request.ts';
import { inSeedOrder, newSetting, type Run, type SettingRuns } from '../pure/run.ts';
import { type Corner, curveThrough, type Rise } from './fit-curve.ts';
import { readTargets, type Target } from './fit-targets.ts';

/** The inherited fields are the median life in seconds, on the fresh seeds. */
export interface FittedMedian extends OpenEstimate {
  readonly skill: Target['skill'];
  readonly targetSeconds: number;
  readonly runs: number;
  /** The median has an interval, and its estimate is near the target. */
  readonly isMet: boolean;
}

export interface FitFields {
  readonly fit: {
    /** The curve so far, or null until the first corner has been found. */
    readonly schedule: string | null;
    readonly isMet: boolean;
    readonly searchRuns: number;
    readonly medians: readonly FittedMedian[];
  };
}

/** A median meets its target if it is within this share of it. */
export const TOLERANCE = 0.15;
/** The search and the check each aim to know a median to within this share. */
const PRECISION = 0.1;
/** The first rounds are short, because they only find the rough position. */
const ROUNDS = { first: [4, 4, 4, 4], later: 8, laterShare: 0.25 };
/** The runs of this many rounds are left out when the spread of the deaths is judged. */
const ROUGH_ROUNDS = 3;
const LEAST_RUNS = { search: 56, check: 32 };
/** No corner is harder than this. Such a flood ends a run within seconds, unless nothing can. */
const SHORTEST_INTERVAL = 0.0005;

export class FitPlan implements Plan<FitFields> {
  readonly #request: StressRequest;
  readonly #base: Scene;
  readonly #targets: readonly Target[];
  readonly #corners: Corner[] = [];
  /** The runs that each target's median needs, which the search revises as it goes. */
  readonly #runsNeeded: number[];
  readonly #searched: SettingRuns[] = [];
  #checked: SettingRuns[] = [];
  #nextSeed = 0;
  #playedMinutes = 0;

  constructor(request: StressRequest) {
    this.#request = request;
    [this.#base] = settingsOf(request.grid);
    this.#targets = readTargets(request.argument ?? '');
    this.#runsNeeded = this.#targets.map(() => Math.min(LEAST_RUNS.search, request.seeds));
  }

  /** The report holds the runs of the check. A fit that is stopped before its check reports its search. */
  get settings(): readonly SettingRuns[] {
    return this.#checked.some(({ runs }) => runs.size > 0) ? this.#checked : this.#searched;
  }

  fields(): FitFields {
    const medians = this.#targets.map((target, index) => medianOf(target, this.#checked.at(index)));
    return {
      fit: {
        schedule: this.#corners.length > 0 ? scheduleText(this.#curveWith([])) : null,
        isMet: medians.every(({ isMet }) => isMet),
        searchRuns: this.#searched.reduce((sum, { runs }) => sum + runs.size, 0),
        medians,
      },
    };
  }

  async play(runner: Runner): Promise<void> {
    let before: number | undefined;
    for (const [index, { seconds }] of this.#targets.entries()) {
      // Two skills with the same target share a corner, and the check shows whether the corner suits both.
      if (this.#corners.at(-1)?.seconds === seconds) continue;
      const isTooHard = await this.#findCorner(runner, index, 'steady');
      if (isTooHard && before !== undefined) {
        // An early rise gives the corner before the lowest rate that it can have, which leaves the most room.
        this.#corners.splice(-2);
        await this.#findCorner(runner, before, 'early');
        await this.#findCorner(runner, index, 'steady');
      }
      before = index;
    }
    const schedule = this.#curveWith([]);
    this.#checked = this.#targets.map(({ skill }) => newSetting(skill, { ...this.#base, skill, schedule }));
    const counts = this.#runsNeeded.map((needed) => checkRuns(needed, this.#request.seeds));
    const trials = Array.from({ length: Math.max(...counts) }, (_, index) => ({
      seed: this.#nextSeed + index,
      settings: this.#checked.filter((_, target) => index < counts[target]),
    }));
    this.#expect(runner, this.#targets.length, 0);
    await runner.play(trials);
  }

  /** Adds a target's corner. Resolves to true if the skill dies too soon even though the rate stays level. */
  async #findCorner(runner: Runner, index: number, rise: Rise): Promise<boolean> {
    const { skill, seconds } = this.#targets[index];
    const longest = this.#corners.at(-1)?.intervalSeconds ?? SPAWN_INTERVAL_SECONDS.max;
    const rising = (intervalSeconds: number) => clamp(intervalSeconds, SHORTEST_INTERVAL, longest);
    const search = new BreakpointSearch();
    const closeRuns: Run[] = [];
    this.#runsNeeded[index] = Math.min(LEAST_RUNS.search, this.#request.seeds);
    for (let round = 0, played = 0; played < this.#runsNeeded[index]; round++) {
      const wanted = ROUNDS.first[round] ?? Math.max(ROUNDS.later, Math.round(played * ROUNDS.laterShare));
      const intervals = search.nextIntervals(Math.min(wanted, this.#request.seeds - played)).map(rising);
      this.#expect(runner, index, played);
      const trials = intervals.map((intervalSeconds) =>
        this.#trialAt(skill, { seconds, intervalSeconds, rise }),
      );
      await runner.play(trials);
      for (const [trial, { seed, settings }] of trials.entries()) {
        const run = settings[0].runs.get(seed) as Run;
        search.add(intervals[trial], run.outcome === 'died');
        if (round >= ROUGH_ROUNDS) closeRuns.push(run);
      }
      played += trials.length;
      this.#playedMinutes += trials.length * this.#minutesOfRun(index);
      const { low, high } = search.midpoint;
      const isOutOfReach = round >= ROUGH_ROUNDS && (low > longest || high < SHORTEST_INTERVAL);
      const needed = Math.max(LEAST_RUNS.search, runsForMedian(closeRuns, seconds));
      this.#runsNeeded[index] = isOutOfReach ? played : Math.min(needed, this.#request.seeds);
    }
    const { estimate } = search.midpoint;
    this.#corners.push({ seconds, intervalSeconds: rising(estimate), rise });
    return estimate > longest;
  }

  #trialAt(skill: Target['skill'], corner: Corner): Trial {
    const scene = { ...this.#base, skill, schedule: this.#curveWith([corner]) };
    let setting = this.#searched.find((known) => differingKnobs(known.scene, scene).length === 0);
    if (!setting) {
      setting = newSetting(`${skill} on curve ${this.#searched.length + 1}`, scene);
      this.#searched.push(setting);
    }
    return { seed: this.#nextSeed++, settings: [setting], minutes: corner.seconds / 60 };
  }

  #curveWith(more: readonly Corner[]) {
    return curveThrough([...this.#corners, ...more], this.#base.minute * 60);
  }

  #minutesOfRun(index: number): number {
    return this.#base.minute + this.#targets[index].seconds / 60;
  }

  /** `played` runs of the search for the target `present` are done, and so are all the earlier searches. */
  #expect(runner: Runner, present: number, played: number): void {
    let [runs, minutes] = [this.#nextSeed, this.#playedMinutes];
    for (const [index, needed] of this.#runsNeeded.entries()) {
      const searching = index < present ? 0 : needed - (index === present ? played : 0);
      const checking = checkRuns(needed, this.#request.seeds);
      runs += searching + checking;
      minutes +=
        searching * this.#minutesOfRun(index) + checking * (this.#base.minute + this.#request.minutes);
    }
    runner.expect(runs, minutes, 'roughly');
  }
}

function checkRuns(searchRuns: number, mostRuns: number): number {
  return Math.min(mostRuns, searchRuns > LEAST_RUNS.search ? searchRuns : LEAST_RUNS.check);
}

/**
 * The runs that pin a median down to PRECISION. With n runs, the share that has died by the target is known
 * to about 1/√n, and that error must be less than the share that dies within PRECISION of the target.
 */
function runsForMedian(runs: readonly Run[], seconds: number): number {
  const lateShare = 2 * PRECISION;
  const late = runs.filter(
    (run) => run.outcome === 'died' && run.survivalSeconds > (1 - lateShare) * seconds,
  );
  // Counting one more late death keeps the first, small samples from asking for endless runs.
  const shareWithinPrecision = ((late.length + 1) / (runs.length + 2)) * (PRECISION / lateShare);
  return Math.ceil(1 / shareWithinPrecision ** 2);
}

function medianOf({ skill, seconds }: Target, setting: SettingRuns | undefined): FittedMedian {
  const runs = setting ? inSeedOrder(setting) : [];
  const median = runs.length > 0 ? livesOf(runs).medianSurvival : { estimate: null, low: null, high: null };
  const isMet = median.low !== null && isNear(median.estimate, seconds);
  return { skill, targetSeconds: seconds, ...median, runs: runs.length, isMet };
}

export function isNear(seconds: number | null, targetSeconds: number): boolean {
  return seconds !== null && Math.abs(seconds / targetSeconds - 1) <= TOLERANCE;
}
