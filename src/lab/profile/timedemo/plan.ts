/** Settles what a timedemo leaves open until its first round: which ticks to draw, and how to time passes. */

import { clockTime, ticksIn } from '../../../engine/sim/time.ts';
import { count } from '../../statistics/format.ts';
import { RequestError } from '../../statistics/request-error.ts';
import type { Method } from '../pure/frame-figures.ts';
import { LIMITS } from '../pure/request.ts';
import type { RoundOrder } from '../pure/round.ts';
import type { OwnSideApi, Seeking } from './side.ts';
import type { SideIframe } from './side-iframe.ts';

/** A bot that is still alive after this long may never die. */
const MAX_SEARCH_TICKS = ticksIn(3600);

/** The ticks are those of the first side's run. Resolves to null if it was aborted. */
export async function settleTicks(
  { from, frames, every, sides }: RoundOrder,
  side: OwnSideApi,
  seeking: Seeking,
): Promise<{ from: number; frames: number } | null> {
  const maxFrames = Math.min(LIMITS.frames, Math.floor(LIMITS.framesInRound / sides.length));
  const tooMany = `A round may have at most ${count(maxFrames)} frames. Give fewer --frames, or add --every.`;
  if (frames !== 'all' && frames > maxFrames) throw new RequestError(tooMany);
  if (frames !== 'all' && from >= 0) return { from, frames };

  const end = await side.findEnd(from, from < 0 ? MAX_SEARCH_TICKS : from + (maxFrames + 1) * every, seeking);
  if (end === null) return null;
  if (end === Number.POSITIVE_INFINITY) {
    const limit = from < 0 ? clockTime(MAX_SEARCH_TICKS) : `${count(maxFrames)} frames`;
    throw new RequestError(
      `This run does not end within ${limit}, so nothing can be counted from its end or drawn up to it. A lab scene ends only with invulnerable=0.${from < 0 ? '' : ' A larger --every makes the frames reach further.'}`,
    );
  }
  if (from >= end) throw new RequestError(`The run ends at ${clockTime(end)}, before ${clockTime(from)}.`);
  const start = from < 0 ? Math.max(0, end + from) : from;
  const framesLeft = Math.floor((end - start) / every);
  if (framesLeft === 0)
    throw new RequestError(`The run ends before the first frame, which is ${every} ticks on.`);
  if (frames === 'all' && framesLeft > maxFrames) throw new RequestError(tooMany);
  return { from: start, frames: frames === 'all' ? framesLeft : Math.min(frames, framesLeft) };
}

/** The timer belongs to the device, so one side's check serves for all the sides. */
export async function settleMethod(
  { method, every }: RoundOrder,
  opened: readonly SideIframe[],
): Promise<Method> {
  const hasFirstVersion = opened.some(({ protocol }) => protocol < 2);
  if (hasFirstVersion && (every > 1 || method === 'timer'))
    throw new RequestError(`The other build is too old for ${every > 1 ? '--every' : '--method timer'}.`);
  if (method === 'ablation' || hasFirstVersion) return 'ablation';
  const timer = await opened[0].side.checkTimer();
  if (method === 'timer' && timer === 'missing')
    throw new RequestError('This browser has no timer queries. Use the method "ablation".');
  return method === 'timer' || timer === 'sound' ? 'timer' : 'ablation';
}
