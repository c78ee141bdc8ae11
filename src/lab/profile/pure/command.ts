/** Writes the command line that measures the same frames as a request. */

import { sizeText, ticksText } from '../../../app/unit-parameters.ts';
import { shellCommand } from '../../statistics/shell-command.ts';
import { DEFAULT_REQUEST, type TimedemoRequest } from './request.ts';

export function commandFor(request: TimedemoRequest): string {
  const { scene, replay, vs, against, frames, from, size, method, rounds, maxSlowdown } = request;
  const flags = {
    vs,
    against: against?.name,
    frames: frames === DEFAULT_REQUEST.frames ? undefined : frames,
    from: from === 0 ? undefined : ticksText(from),
    size: sizeText(size) === sizeText(DEFAULT_REQUEST.size) ? undefined : sizeText(size),
    method: method === 'auto' ? undefined : method,
    rounds,
    'max-slowdown': maxSlowdown,
  };
  const workload = replay?.name ?? scene;
  const words = Object.entries(flags).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, String(value)],
  );
  return shellCommand(['profile', ...(workload ? [workload] : []), ...words]);
}
