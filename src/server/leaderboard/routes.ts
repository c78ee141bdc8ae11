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
import { type Refusal, SCORES_PATH, SERVER_CONFIG_PATH } from '../../games/typerogue/rules/board.ts';
import { DIFFICULTY_IDS } from '../../games/typerogue/rules/data.ts';
import { DAY } from '../../games/typerogue/rules/score.ts';
import type { Scores } from './scores.ts';
import type verifySubmission from './verifier.ts';

const LIMITS = { bodyMegabytes: 2, submissionsPerMinute: 120, readsPerMinute: 1200, queuedSubmissions: 200 };
const BYTES_PER_MEGABYTE = 1e6;
const MAX_THREADS = 4;
const IDLE_THREAD_MS = 30_000;
/** The build emits the worker next to the command: see vite.config.ts. */
const WORKER_URL = new URL(/* @vite-ignore */ './verifier.js', import.meta.url).href;

const QUERY = {
  difficulty: oneOf(DIFFICULTY_IDS),
  day: { schema: DAY, allowed: 'a date such as 2027-01-31' },
  page: whole(1, 1_000_000),
  size: whole(1, 100),
};
const DEFAULT_PAGING = { page: 1, size: 20 };

export function leaderboardRoutes(scores: Scores): Hono {
  const workerPool = new Piscina<Uint8Array, Awaited<ReturnType<typeof verifySubmission>>>({
    filename: WORKER_URL,
    minThreads: 0,
    // One core is left for the requests.
    maxThreads: Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1)),
    idleTimeout: IDLE_THREAD_MS,
  });
  const sizeLimit = bodyLimit({
    maxSize: LIMITS.bodyMegabytes * BYTES_PER_MEGABYTE,
    onError: (context) =>
      refuse(context, 413, {
        error: 'tooLarge',
        message: `The body is larger than ${LIMITS.bodyMegabytes} MB.`,
      }),
  });
  const path = `/${SCORES_PATH}`;

  async function submit(context: Context): Promise<Response> {
    const body = new Uint8Array(await context.req.arrayBuffer());
    if (workerPool.queueSize >= LIMITS.queuedSubmissions) {
      return refuse(context, 503, {
        error: 'busy',
        message: 'Too many runs are waiting to be checked. Try again shortly.',
      });
    }
    const result = await workerPool.run(body);
    if ('error' in result) return refuse(context, result.error === 'badBody' ? 400 : 422, result);
    const { entry, isNew } = scores.add(result);
    return context.json(entry, isNew ? 201 : 200);
  }

  return (
    new Hono()
      .get(`/${SERVER_CONFIG_PATH}`, (context) => context.json({ server: './' }))
      // Any origin is allowed: there are no accounts or cookies, and every score is recomputed from its
      // replay.
      .use(path, cors({ allowMethods: ['GET', 'POST'], exposeHeaders: ['Retry-After'] }))
      .get(path, rateLimit(LIMITS.readsPerMinute, 'reads'), (context) =>
        context.json(
          scores.page({ ...DEFAULT_PAGING, ...readQuery(QUERY, Object.entries(context.req.query())) }),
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
