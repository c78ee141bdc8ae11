/**
 * Has the balance changed since a saved report? This build plays the report's settings and seeds as side B.
 */

import { sum } from '../../statistics/averages.ts';
import { count } from '../../statistics/format.ts';
import { confidenceAmong } from '../../statistics/intervals.ts';
import { RequestError } from '../../statistics/request-error.ts';
import { type ComparisonFields, changeOf, comparisonOf } from '../pure/change.ts';
import { changeAnswer, changeCells, changeGate, changeNotes, type Wording } from '../pure/change-words.ts';
import { minutesOfSeed, type Question } from '../pure/question.ts';
import { LIMITS, type StressRequest } from '../pure/request.ts';
import { newSetting } from '../pure/run.ts';
import { MAX_REPORT_MEGABYTES, readSavedReport, type SavedReport } from './saved-report.ts';

interface AgainstRequest extends StressRequest {
  readonly saved: SavedReport;
}

interface AgainstFields extends ComparisonFields {
  /** The build that played side A, or null if the saved report does not name it. */
  readonly savedBuild: string | null;
}

const WORDING: Wording = {
  side: 'in this build',
  limitRemedy: 'Save a report with more minutes, a faster spawn rate or a weaker skill.',
  seedRemedy: 'A report that is saved with more seeds would narrow the interval.',
};

export const AGAINST: Question<AgainstFields, AgainstRequest> = {
  flag: {
    name: '--against',
    argument: 'report',
    about: 'play the settings and seeds of a saved JSON report in this build, as side B',
  },
  file: {
    maxMegabytes: MAX_REPORT_MEGABYTES,
    decides: "the report's own settings and seeds",
    allows: [],
    *read(bytes, asked) {
      yield 0;
      const saved = readSavedReport(bytes);
      const fileDefaults = { minutes: saved.minutes, seeds: saved.seeds.length };
      return { ...asked, fileDefaults, seedNames: saved.seeds, saved };
    },
  },

  check({ saved }) {
    const runs = sum(saved.settings.map((setting) => setting.runs.size));
    if (runs > LIMITS.runs)
      throw new RequestError(
        `That report has ${count(runs)} runs, and a sweep may have ${count(LIMITS.runs)}.`,
      );
  },

  plan(request) {
    const { saved } = request;
    const settings = saved.settings.map(({ label, scene }) => newSetting(label, scene));
    const trials = saved.seeds.map((_, seed) => ({
      seed,
      settings: settings.filter((_, index) => saved.settings[index].runs.has(seed)),
    }));
    const changeAt = ({ label, runs }: SavedReport['settings'][number], index: number) =>
      changeOf(
        { label, a: runs, b: settings[index].runs, isSameScene: true },
        confidenceAmong(settings.length),
      );
    return {
      settings,
      play(runner) {
        runner.expect(
          sum(trials.map((trial) => trial.settings.length)),
          sum(trials.map((trial) => minutesOfSeed(trial.settings, request))),
        );
        return runner.play(trials);
      },
      fields: () => ({ savedBuild: saved.build, comparison: comparisonOf(saved.settings.map(changeAt)) }),
    };
  },

  answer: (report) => changeAnswer(report, WORDING),
  notes: (report) => changeNotes(report, WORDING),
  summary: changeCells,
  origin: ({ savedBuild }) =>
    savedBuild === null
      ? 'The saved report does not name its build.'
      : `The saved report is from build ${savedBuild}.`,
  gate: (report, maxPercent) => changeGate(report, maxPercent, WORDING),
};
