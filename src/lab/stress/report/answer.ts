/** What a report says in words. The report's question supplies most of the sentences. */

import { knobText, SCENE_KNOB_NAMES, type Scene } from '../../../games/crypt/scenes/knobs.ts';
import { plural } from '../../statistics/format.ts';
import { shellWords } from '../../statistics/shell-command.ts';
import type { Group, StressReport } from '../pure/report.ts';
import { flagFor } from '../pure/request.ts';
import { commonNotes, rulesText } from '../pure/words.ts';
import { QUESTIONS } from '../questions/index.ts';

export function answerOf(report: StressReport): string {
  return report.runs.length === 0 ? 'No run has finished.' : QUESTIONS[report.question].answer(report);
}

export function notesOf(report: StressReport): string[] {
  const { question, complete, runs, note } = report;
  const stopped = `This report covers only the ${plural(runs.length, 'run')} that had finished. Short runs finish first.`;
  const own = runs.length > 0 ? (QUESTIONS[question].notes?.(report) ?? []) : [];
  return [...(complete ? [] : [stopped]), ...(note ? [note] : []), ...own, ...commonNotes(report)];
}

/** What a search has found, as knobs and as the flags that set them. The report must have a run. */
export function foundIn(report: StressReport): { knobs: Partial<Scene>; flags: string } | undefined {
  const knobs = QUESTIONS[report.question].found?.(report);
  if (!knobs) return undefined;
  const words = SCENE_KNOB_NAMES.flatMap((name) =>
    knobs[name] === undefined ? [] : [flagFor(name), knobText(name, knobs[name])],
  );
  return { knobs, flags: shellWords(words) };
}

/** The groups whose median runs are shown. The report must have a run. */
export function featuredGroups(report: StressReport): readonly Group[] {
  return QUESTIONS[report.question].featured?.(report) ?? report.groups;
}

export function originOf(report: StressReport): string {
  const own = QUESTIONS[report.question].origin?.(report);
  return `Played by build ${report.build}, under the rules ${rulesText(report)}.${own ? ` ${own}` : ''}`;
}
