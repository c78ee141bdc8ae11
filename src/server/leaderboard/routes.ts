/** The leaderboard over HTTP. See docs/leaderboard.md. */

import type { HttpBindings } from '@hono/node-server';
import { getConnInfo } from '@hono/node-server/conninfo';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import * as v from 'valibot';
import { oneOf, ParameterError, readQuery, whole } from '../../app/parameters.ts';
import { DAY } from '../../engine/sim/daily-seed.ts';
import { type Refusal, SCORES_PATH, SERVER_CONFIG_PATH } from '../../games/typerogue/rules/board.ts';
import { DIFFICULTY_IDS } from '../../games/typerogue/rules/data.ts';
import { usableCores } from '../cores.ts';
import { DatabaseError } from './database-error.ts';
import { readBody } from './read-body.ts';
import type { ScoreStore } from './score-store.ts';
import type { ProvedScore } from './scores.ts';
import { WorkerPool } from './worker-pool.ts';

const LIMITS = { bodyMegabytes: 2, submissionsPerMinute: 120, readsPerMinute: 1200, queuedSubmissions: 200 };
const BYTES_PER_MEGABYTE = 1e6;
const BUSY_RETRY_SECONDS = 5;
const MAX_THREADS = 4;
const IDLE_THREAD_MS = 30_000;
/** The build emits the worker next to the command: see vite.config.ts. */
const WORKER_URL = new URL(/* @vite-ignore */ './verifier-worker.js', import.meta.url);

const QUERY = {
  difficulty: oneOf(DIFFICULTY_IDS),
  day: { schema: DAY, allowed: 'a date such as 2027-01-31' },
  page: whole(1, 1_000_000),
  size: whole(1, 100),
  around: { schema: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)), allowed: 'the id of an entry' },
};
const DEFAULT_PAGING = { page: 1, size: 20 };

type NodeEnv = { Bindings: HttpBindings };

export function leaderboardRoutes(scores: ScoreStore): Hono<NodeEnv> {
  const verifiers = new WorkerPool(WORKER_URL, {
    // One core is left for the requests.
    maxThreads: Math.max(1, Math.min(MAX_THREADS, usableCores() - 1)),
    maxQueuedTasks: LIMITS.queuedSubmissions,
    idleMs: IDLE_THREAD_MS,
  });
  const path = `/${SCORES_PATH}`;

  const requireLeaderboard: MiddlewareHandler = async (context, next) => {
    if (!scores.failure) return next();
    return refuse(context, 503, {
      error: 'noLeaderboard',
      message: 'This server is running without its leaderboard.',
    });
  };

  async function read(context: Context): Promise<Response> {
    const query = readQuery(QUERY, Object.entries(context.req.query()));
    return context.json(await scores.page({ ...DEFAULT_PAGING, ...query }));
  }

  async function submit(context: Context<NodeEnv>): Promise<Response> {
    const { incoming } = context.env;
    const body = await readBody(incoming, LIMITS.bodyMegabytes * BYTES_PER_MEGABYTE).catch(() => undefined);
    if (body === undefined)
      return refuse(context, 400, { error: 'badBody', message: 'The body was cut short.' });
    if (body === null) {
      if (!incoming.complete) context.header('Connection', 'close');
      return refuse(context, 413, {
        error: 'tooLarge',
        message: `The body is larger than ${LIMITS.bodyMegabytes} MB.`,
      });
    }
    if (verifiers.isFull) return refuseAsBusy(context, 'Too many runs are waiting to be checked.');
    const result = await verifiers.run<ProvedScore | Refusal>(body);
    if ('error' in result) return refuse(context, result.error === 'badBody' ? 400 : 422, result);
    const entry = await scores.add(result);
    return context.json(entry, entry.isNew ? 201 : 200);
  }

  return (
    new Hono<NodeEnv>()
      // With the leaderboard off, the site's own leaderboard.json is served, as a static host would serve it.
      .get(`/${SERVER_CONFIG_PATH}`, async (context, next) =>
        scores.failure ? next() : context.json({ server: './' }),
      )
      // Any origin is allowed, because there are no accounts or cookies and every score is recomputed.
      .use(path, cors({ allowMethods: ['GET', 'POST'], exposeHeaders: ['Retry-After'] }), requireLeaderboard)
      .get(path, rateLimit(LIMITS.readsPerMinute, 'reads'), read)
      .post(path, rateLimit(LIMITS.submissionsPerMinute, 'submissions'), submit)
      .all(path, (context) =>
        refuse(context, 405, {
          error: 'badMethod',
          message: 'Use GET to read a board, or POST to submit a run.',
        }),
      )
      .onError(refuseAfterError)
  );
}

function refuseAfterError(error: Error, context: Context): Response {
  if (error instanceof ParameterError)
    return refuse(context, 400, { error: 'badQuery', message: error.message });
  const kind = error instanceof DatabaseError ? error.kind : null;
  if (kind === 'busy') return refuseAsBusy(context, 'The leaderboard is busy.');
  console.error(kind ? `error: ${error.message}` : error);
  const cause = kind === 'full' ? 'The server’s disk is full.' : 'The server could not finish the request.';
  return refuse(context, 500, { error: 'serverFault', message: `${cause} Try again later.` });
}

function refuseAsBusy(context: Context, cause: string): Response {
  context.header('Retry-After', String(BUSY_RETRY_SECONDS));
  return refuse(context, 503, { error: 'busy', message: `${cause} Try again shortly.` });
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
