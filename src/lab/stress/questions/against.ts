/**
 * Has the balance changed since a saved report? This build plays the report's settings and seeds as side B.
 */

import { differingKnobs, knobText, type Scene } from '../../../games/crypt/scenes/knobs.ts';
import { sum } from '../../statistics/averages.ts';
import { count, plural } from '../../statistics/format.ts';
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
  /** Whether side B played the wave tables of --waves in place of the saved tables. */
  readonly replacedWaves: boolean;
}

const WORDING: Wording = {
  side: 'in this build',
  limitRemedy: 'Save a report with more minutes, a faster spawn rate or a weaker skill.',
  seedRemedy: 'A report that is saved with more seeds would narrow the interval.',
};

const SAVED_WAVES_NOTE =
  'Both sides played the wave table that is saved in the report. To test an edited table, add --waves FILE.';

export const AGAINST: Question<AgainstFields, AgainstRequest> = {
  flag: {
    name: '--against',
    argument: 'report',
    about: 'play the settings and seeds of a saved JSON report in this build, as side B',
  },
  file: {
    maxMegabytes: MAX_REPORT_MEGABYTES,
    decides: "the report's own settings and seeds",
    allows: ['waves'],
    *read(bytes, asked) {
      yield 0;
      const saved = readSavedReport(bytes);
      const fileDefaults = { minutes: saved.minutes, seeds: saved.seeds.length };
      return { ...asked, fileDefaults, seedNames: saved.seeds, saved };
    },
  },
  takesGrid: true,

  check({ saved, grid: { waves } }) {
    const { length } = tablesIn(saved);
    if (waves && waves.length !== length)
      throw new RequestError(
        `--waves replaces the report's wave tables in order. The report has ${plural(length, 'table')}, and --waves gives ${count(waves.length)}.`,
      );
    const runs = sum(saved.settings.map((setting) => setting.runs.size));
    if (runs > LIMITS.runs)
      throw new RequestError(
        `That report has ${count(runs)} runs, and a sweep may have ${count(LIMITS.runs)}.`,
      );
  },

  plan(request) {
    const { saved, grid } = request;
    const tables = tablesIn(saved);
    const sideB = (scene: Scene): Scene => ({
      ...scene,
      waves: grid.waves?.[tables.indexOf(knobText('waves', scene.waves))] ?? scene.waves,
    });
    const settings = saved.settings.map(({ label, scene }) => newSetting(label, sideB(scene)));
    const trials = saved.seeds.map((_, seed) => ({
      seed,
      settings: settings.filter((_, index) => saved.settings[index].runs.has(seed)),
    }));
    const changeAt = ({ label, scene, runs }: SavedReport['settings'][number], index: number) =>
      changeOf(
        {
          label,
          a: runs,
          b: settings[index].runs,
          isSameScene: differingKnobs(scene, settings[index].scene).length === 0,
        },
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
      fields: () => ({
        savedBuild: saved.build,
        replacedWaves: grid.waves !== undefined,
        comparison: comparisonOf(saved.settings.map(changeAt)),
      }),
    };
  },

  answer: (report) =>
    changeAnswer(
      report,
      report.replacedWaves ? { ...WORDING, side: 'in this build with the given waves' } : WORDING,
    ),
  notes: (report) => [
    ...changeNotes(report, WORDING),
    ...(!report.replacedWaves && report.groups.some(({ knobs }) => knobs.waves) ? [SAVED_WAVES_NOTE] : []),
  ],
  summary: changeCells,
  origin: ({ savedBuild }) =>
    savedBuild === null
      ? 'The saved report does not name its build.'
      : `The saved report is from build ${savedBuild}.`,
  gate: (report, maxPercent) => changeGate(report, maxPercent, WORDING),
};

/** The report's different wave tables, packed, in the order of its settings. */
function tablesIn({ settings }: SavedReport): string[] {
  return [...new Set(settings.map(({ scene }) => knobText('waves', scene.waves)))].filter(Boolean);
}
