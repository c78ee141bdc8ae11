/** Refuses a request that a sweep cannot carry out, before any run is played. */

import { PILOTS } from '../../../games/crypt/scenes/knobs.ts';
import { count } from '../../statistics/format.ts';
import { RequestError } from '../../statistics/request-error.ts';
import { QUESTIONS } from '../questions/index.ts';
import {
  flagFor,
  LIMITS,
  rateCount,
  refuseValue,
  type StressRequest,
  settingCount,
  variedKnobs,
} from './request.ts';

/** Throws a RequestError or a ParameterError that names the flag at fault. */
export function checkRequest(request: StressRequest): void {
  const { grid, seeds } = request;
  const question = QUESTIONS[request.question];
  const settings = settingCount(grid) * (question.sidesOfSetting ?? 1);
  if (settings > LIMITS.settings)
    throw new RequestError(
      `That grid has ${count(settings)} settings, and a sweep may have ${count(LIMITS.settings)}.`,
    );
  if (settings * seeds > LIMITS.runs)
    throw new RequestError(
      `${count(settings)} settings on ${count(seeds)} seeds are ${count(settings * seeds)} runs, and a sweep may have ${count(LIMITS.runs)}.`,
    );
  refuseValue(
    grid,
    'A sweep',
    'pilot',
    'human',
    `nobody is at the keys. Allowed: ${PILOTS.filter((pilot) => pilot !== 'human').join(', ')}`,
  );
  refuseValue(grid, 'A sweep', 'screen', 'auto', 'it has no window. Give a size such as 1280x720');

  if (request.maxChange !== undefined && !question.gate)
    throw new RequestError('--max-change needs a side B. Give --vs or --against.');
  if (request.from !== undefined && !question.takesFrom) throw new RequestError('--from needs --replay.');
  question.check?.(request);
  const [varied] =
    rateCount(grid) > 1 ? ['--intervals, --schedule and --waves'] : variedKnobs(grid).map(flagFor);
  if (varied && !question.takesGrid)
    throw new RequestError(
      `${question.flag?.name} answers for one setting, so give only one value to ${varied}.`,
    );
}
