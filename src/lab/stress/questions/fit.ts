/** Which rising spawn curve gives each skill its median life? fit-plan.ts searches for the curve. */

import { clockTime, ticksIn } from '../../../engine/sim/time.ts';
import { readSchedule } from '../../../games/crypt/scenes/schedule.ts';
import {
  count,
  lifetimeIn,
  NO_FIGURE,
  plural,
  range,
  share,
  signedPercent,
} from '../../statistics/format.ts';
import { RequestError } from '../../statistics/request-error.ts';
import type { Question } from '../pure/question.ts';
import { BASE_SETTING } from '../pure/request.ts';
import { intervalNote } from '../pure/words.ts';
import { TAIL_FACTOR } from './fit-curve.ts';
import { type FitFields, FitPlan, type FittedMedian, isNear, TOLERANCE } from './fit-plan.ts';
import { readTargets } from './fit-targets.ts';

const LEAST_RUNS_FOR_INTERVAL = 6;
const EXAMPLE = 'novice=8:00,master=15:00';
/** The lab often starts late in the game, where a weaker bot dies at once whatever the curve. */
const PAGE_EXAMPLE = 'expert=4:00';

export const FIT: Question<FitFields> = {
  flag: {
    name: '--fit',
    joiner: ',',
    argument: 'skill=time,…',
    about: `find a rising spawn curve that gives each skill that median life, such as ${EXAMPLE}`,
  },
  page: {
    label: 'Which curve gives these lives?',
    field: { label: 'Median lives', unit: 'skill=time, joined by commas', example: PAGE_EXAMPLE },
  },
  defaultSeeds: 400,
  choosesRates: true,
  needsDeaths: true,
  defaultMinutes: (argument) => Math.ceil((TAIL_FACTOR * longestLife(argument)) / 60),

  check({ grid, argument = '', minutes }) {
    const leastMinutes = Math.ceil(((1 + TOLERANCE) * longestLife(argument)) / 60);
    if (minutes < leastMinutes)
      throw new RequestError(`--fit needs runs of at least ${leastMinutes} minutes. Leave out --minutes.`);
    for (const name of ['skill', 'pilot'] as const) {
      if (grid[name]?.some((value) => value !== BASE_SETTING[name]))
        throw new RequestError(`--fit plays the bot at the skills that it is given. Leave out --${name}.`);
    }
  },

  plan: (request) => new FitPlan(request),

  answer({ fit, complete }) {
    const { schedule, medians } = fit;
    if (schedule === null) return 'The fit was stopped before it had found any part of a curve.';
    if (!complete) return 'The fit was stopped before its curve had been checked.';
    const reached = `On fresh seeds, ${medians.map(reachedText).join('; ')}.`;
    if (medians.some(isShownToMiss))
      return `The targets cannot all be met by the rising curves that the fit tries. The closest curve is given. ${reached}`;
    const tolerance = share(TOLERANCE);
    const verdict = medians.every(isShownToMeet)
      ? `The fitted curve meets every target to within ${tolerance}.`
      : fit.isMet
        ? `Every measured median is within ${tolerance} of its target, but there are too few seeds to be sure of the true medians.`
        : 'Cannot tell whether the fitted curve meets every target. Give the fit more seeds.';
    return `${verdict} ${reached}`;
  },

  found: ({ fit }) => (fit.schedule === null ? undefined : { schedule: readSchedule(fit.schedule) }),
  origin: ({ fit }) =>
    `The search played ${plural(fit.searchRuns, 'run')}, on seeds that the check did not use.`,

  summary: ({ fit }) => [
    ['skill', 'target', 'median life', '95%', 'off by', 'runs'],
    ...fit.medians.map((median) => [
      median.skill,
      clock(median.targetSeconds),
      median.estimate === null ? NO_FIGURE : lifetimeIn(median)(median.estimate),
      range(median, lifetimeIn(median)),
      median.estimate === null
        ? NO_FIGURE
        : signedPercent(100 * (median.estimate / median.targetSeconds - 1)),
      count(median.runs),
    ]),
  ],
};

function longestLife(argument: string): number {
  return Math.max(...readTargets(argument).map(({ seconds }) => seconds));
}

function clock(seconds: number): string {
  return clockTime(ticksIn(seconds));
}

function reachedText(median: FittedMedian): string {
  const { skill, estimate, targetSeconds } = median;
  const life =
    estimate === null
      ? 'outlives the time limit'
      : `lives ${lifetimeIn(median)(estimate)}${intervalNote(median, lifetimeIn(median))}`;
  return `${skill} ${life} against a target of ${clock(targetSeconds)}`;
}

function isShownToMeet({ low, high, targetSeconds }: FittedMedian): boolean {
  return [low, high].every((end) => isNear(end, targetSeconds));
}

/** A median is shown to miss if its whole interval lies beyond the tolerance. */
function isShownToMiss({ estimate, low, high, runs, targetSeconds }: FittedMedian): boolean {
  // With enough runs, an interval with no ends lies wholly beyond the time limit.
  if (low === null && estimate === null) return runs >= LEAST_RUNS_FOR_INTERVAL;
  const isTooLong = low !== null && low > targetSeconds * (1 + TOLERANCE);
  return isTooLong || (high !== null && high < targetSeconds * (1 - TOLERANCE));
}
