/** The one list of the questions that a sweep can answer. A key is the report's `question`. */

import type { Question } from '../pure/question.ts';
import { DEFAULTS } from '../pure/request.ts';
import { AGAINST } from './against.ts';
import { BREAKPOINT } from './breakpoint.ts';
import { CARD_VALUES } from './card-values.ts';
import { FIT } from './fit.ts';
import { REPLAY } from './replay.ts';
import { SURVIVAL } from './survival.ts';
import { VERSUS } from './versus.ts';

const TABLE = {
  survival: SURVIVAL,
  breakpoint: BREAKPOINT,
  cardValues: CARD_VALUES,
  vs: VERSUS,
  against: AGAINST,
  fit: FIT,
  replay: REPLAY,
};

export type QuestionName = keyof typeof TABLE;
/** The list forgets each question's own types. A question is only ever given its own requests and reports. */
export const QUESTIONS: Record<QuestionName, Question> = TABLE;
export const QUESTION_NAMES = Object.keys(TABLE) as QuestionName[];

export function defaultSeedsOf(question: QuestionName): number {
  return QUESTIONS[question].defaultSeeds ?? 1;
}

export function defaultMinutesOf(question: QuestionName, argument = ''): number {
  return QUESTIONS[question].defaultMinutes?.(argument) ?? DEFAULTS.minutes;
}
