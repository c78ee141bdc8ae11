/** Writes the command line that measures the same frames as a request. */

import { type Parameter, textOf } from '../../../app/parameters.ts';
import { shellCommand } from '../../statistics/shell-command.ts';
import { DEFAULT_REQUEST, OPTIONS, type TimedemoRequest } from './request.ts';

export function commandFor(request: TimedemoRequest): string {
  const { scene, replay, vs, against, maxSlowdown, maxPictureChange, budget } = request;
  const optionOf = (name: keyof typeof OPTIONS) => {
    const [text, usual] = [request[name], DEFAULT_REQUEST[name]].map((value) =>
      value === undefined ? undefined : textOf(OPTIONS[name] as Parameter<unknown>, value),
    );
    return [name, text === usual || request[name] === 0 ? undefined : text];
  };
  const flags = [
    ['vs', vs],
    ['against', against?.name],
    ...(Object.keys(OPTIONS) as (keyof typeof OPTIONS)[]).map(optionOf),
    ['max-slowdown', maxSlowdown],
    ['max-picture-change', maxPictureChange],
    ['budget', budget],
  ];
  const workload = replay?.name ?? scene;
  const words = flags.flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, String(value)]));
  return shellCommand(['profile', ...(workload ? [workload] : []), ...words]);
}
