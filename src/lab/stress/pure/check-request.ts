/** Refuses a request that a sweep cannot carry out, before any run is played. */

import { count } from '../../statistics/format.ts';
import { RequestError } from '../../statistics/request-error.ts';
import { QUESTIONS } from '../questions/index.ts';
import { flagFor, rateCount, refuseValue, type StressRequest, settingCount, variedKnobs } from './request.ts';

const LIMITS = { settings: 1000, runs: 50_000 };

/** Throws a RequestError or a ParameterError that names the flag at fault. */
export function checkRequest(request: StressRequest): void {
  const { grid, seeds } = request;
  const settings = settingCount(grid);
  if (settings > LIMITS.settings)
    throw new RequestError(
      `That grid has ${count(settings)} settings, and a sweep may have ${count(LIMITS.settings)}.`,
    );
  if (settings * seeds > LIMITS.runs)
    throw new RequestError(
      `${count(settings)} settings on ${count(seeds)} seeds are ${count(settings * seeds)} runs, and a sweep may have ${count(LIMITS.runs)}.`,
    );
  refuseValue(grid, 'A sweep', 'pilot', 'human', 'nobody is at the keys. Allowed: bot, still');
  refuseValue(grid, 'A sweep', 'screen', 'auto', 'it has no window. Give a size such as 1280x720');

  const question = QUESTIONS[request.question];
  question.check?.(request);
  const [varied] =
    rateCount(grid) > 1 ? ['--intervals, --schedule and --waves'] : variedKnobs(grid).map(flagFor);
  if (varied && !question.takesGrid)
    throw new RequestError(
      `${question.flag?.name} answers for one setting, so give only one value to ${varied}.`,
    );
}
