/** The command that measures what a request asks for. */

import { clockTime, TICKS_PER_SECOND } from '../../engine/sim/time.ts';
import { DEFAULT_REQUEST, type Size, type TimedemoRequest } from './request.ts';

/** Quoted for a POSIX shell. */
export function commandFor(request: TimedemoRequest): string {
  const { scene, replay, vs, against, frames, from, size, method, rounds, maxSlowdown } = request;
  const time = from % TICKS_PER_SECOND === 0 ? clockTime(from) : (from / TICKS_PER_SECOND).toFixed(2);
  const sizeText = ({ width, height }: Size) => `${width}x${height}`;
  const flags = {
    vs,
    against: against?.name,
    frames: frames === DEFAULT_REQUEST.frames ? undefined : frames,
    from: from === 0 ? undefined : time,
    size: sizeText(size) === sizeText(DEFAULT_REQUEST.size) ? undefined : sizeText(size),
    method: method === 'auto' ? undefined : method,
    rounds,
    'max-slowdown': maxSlowdown,
  };
  const workload = replay?.name ?? scene;
  const words = Object.entries(flags).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, String(value)],
  );
  return ['crypt-shuffle', 'profile', ...(workload ? [workload] : []), ...words].map(quoted).join(' ');
}

function quoted(word: string): string {
  return /^[\w.:/-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
