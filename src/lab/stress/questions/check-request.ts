/** Refuses a request that a sweep cannot carry out, before any run is played. */

import { count } from '../../statistics/format.ts';
import { RequestError } from '../../statistics/request-error.ts';
import {
  flagFor,
  LIMITS,
  rateCount,
  refuseInvulnerable,
  refuseUnplayable,
  type StressRequest,
  settingCount,
  variedKnobs,
} from '../pure/request.ts';
import { QUESTIONS } from './index.ts';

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
  refuseUnplayable(grid, 'A sweep');

  const flag = question.flag?.name ?? 'A sweep';
  if (question.needsDeaths) refuseInvulnerable(grid, flag);
  if (question.choosesRates && rateCount(grid) > 0)
    throw new RequestError(
      `${flag} chooses the spawn rates itself. Leave out --intervals, --schedule and --waves.`,
    );
  if (request.maxChange !== undefined && !question.gate)
    throw new RequestError('--max-change needs a side B. Give --vs or --against.');
  if (request.from !== undefined && !question.takesFrom) throw new RequestError('--from needs --replay.');
  question.check?.(request);
  const [varied] =
    rateCount(grid) > 1 ? ['--intervals, --schedule and --waves'] : variedKnobs(grid).map(flagFor);
  if (varied && !question.takesGrid)
    throw new RequestError(`${flag} answers for one setting, so give only one value to ${varied}.`);
}
