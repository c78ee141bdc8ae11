/** The leaderboard over HTTP. See docs/leaderboard.md. */

import { availableParallelism } from 'node:os';
import { getConnInfo } from '@hono/node-server/conninfo';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { Piscina } from 'piscina';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { oneOf, ParameterError, readQuery, whole } from '../../app/parameters.ts';
import { POINTER_PATH, type Refusal, SCORES_PATH } from '../../games/typerogue/rules/board.ts';
import { DIFFICULTY_IDS } from '../../games/typerogue/rules/data.ts';
import { DAY } from '../../games/typerogue/rules/score.ts';
import type judge from './referee.ts';
import type { Scores } from './scores.ts';

const LIMITS = { bodyMegabytes: 2, submissionsPerMinute: 120, readsPerMinute: 1200, waiting: 200 };
const MAX_THREADS = 4;
const IDLE_THREAD_MS = 30_000;
/** Beside the built command. */
const REFEREE = new URL(/* @vite-ignore */ './referee.js', import.meta.url).href;

const QUERY = {
  difficulty: oneOf(DIFFICULTY_IDS),
  day: { schema: DAY, allowed: 'a date such as 2027-01-31' },
  page: whole(1, 1_000_000),
  size: whole(1, 100),
};
const FIRST_PAGE = { page: 1, size: 20 };

export function leaderboardRoutes(scores: Scores): Hono {
  const referees = new Piscina<Uint8Array, Awaited<ReturnType<typeof judge>>>({
    filename: REFEREE,
    minThreads: 0,
    // One core is left for the requests.
    maxThreads: Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1)),
    idleTimeout: IDLE_THREAD_MS,
  });
  const sizeLimit = bodyLimit({
    maxSize: LIMITS.bodyMegabytes * 1e6,
    onError: (context) =>
      refuse(context, 413, {
        error: 'tooLarge',
        message: `The body is larger than ${LIMITS.bodyMegabytes} MB.`,
      }),
  });
  const path = `/${SCORES_PATH}`;

  async function submit(context: Context): Promise<Response> {
    const body = new Uint8Array(await context.req.arrayBuffer());
    if (referees.queueSize >= LIMITS.waiting) {
      return refuse(context, 503, {
        error: 'busy',
        message: 'Too many runs are waiting to be checked. Try again shortly.',
      });
    }
    const verdict = await referees.run(body);
    if ('error' in verdict) return refuse(context, verdict.error === 'badBody' ? 400 : 422, verdict);
    const { entry, isNew } = scores.add(verdict);
    return context.json(entry, isNew ? 201 : 200);
  }

  return (
    new Hono()
      .get(`/${POINTER_PATH}`, (context) => context.json({ server: './' }))
      // Any page may use the board: it has no accounts, and believes nothing that it is told.
      .use(path, cors({ allowMethods: ['GET', 'POST'], exposeHeaders: ['Retry-After'] }))
      .get(path, rateLimit(LIMITS.readsPerMinute, 'reads'), (context) =>
        context.json(
          scores.page({ ...FIRST_PAGE, ...readQuery(QUERY, Object.entries(context.req.query())) }),
        ),
      )
      .post(path, rateLimit(LIMITS.submissionsPerMinute, 'submissions'), sizeLimit, submit)
      .all(path, (context) =>
        refuse(context, 405, {
          error: 'badMethod',
          message: 'Use GET to read a board, or POST to submit a run.',
        }),
      )
      .onError((error, context) => {
        if (error instanceof ParameterError)
          return refuse(context, 400, { error: 'badQuery', message: error.message });
        console.error(error);
        return refuse(context, 500, {
          error: 'serverFault',
          message: 'The server could not finish the request. Try again later.',
        });
      })
  );
}

function refuse(context: Context, status: ContentfulStatusCode, refusal: Refusal): Response {
  return context.json(refusal, status);
}

function rateLimit(perMinute: number, noun: string): MiddlewareHandler {
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  return async (context, next) => {
    const waitMs = await limiter.consume(getConnInfo(context).remote.address ?? '').then(
      () => null,
      ({ msBeforeNext }: RateLimiterRes) => msBeforeNext,
    );
    if (waitMs === null) return next();
    const seconds = Math.ceil(waitMs / 1000);
    context.header('Retry-After', String(seconds));
    const message = `An address is allowed ${perMinute} ${noun} a minute. Try again in ${seconds} s.`;
    return refuse(context, 429, { error: 'tooOften', message });
  };
}
