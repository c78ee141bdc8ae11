/** Serves the built site over HTTP, with the leaderboard beside it. */

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createAdaptorServer } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { isolation } from './isolation.ts';
import { leaderboardRoutes } from './leaderboard/routes.ts';
import { ScoreStore } from './leaderboard/score-store.ts';
import { type Address, listen, urlOf } from './listen.ts';
import { StartupError } from './startup-error.ts';

/** A link may hold a packed wave table of 200 kB, and Node counts the address against this limit. */
const MAX_HEADER_BYTES = 256 * 1024;

/** Resolves to the site's URL once the server listens. A leaderboard that cannot run is only a warning. */
export async function serveSite(folder: string, address: Address, dataFolder: string): Promise<string> {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new StartupError(`there is no built site in ${folder}. Run "npm run build" first.`);
  }
  const scores = new ScoreStore(dataFolder);
  await scores.check();
  const server = createAdaptorServer({
    fetch: siteApp(folder, scores).fetch,
    serverOptions: { maxHeaderSize: MAX_HEADER_BYTES },
  });
  try {
    // A damaged or newer file may hold scores, and its owner should decide what becomes of them.
    if (scores.failure?.kind === 'badFile') throw new StartupError(scores.failure.message);
    await listen(server, address);
  } catch (error) {
    await scores.close();
    throw error;
  }
  // The migration is not awaited, because pages must be served while a large or locked file holds it up.
  scores.migrate().then(() => {
    if (scores.failure)
      console.error(
        `warning: the games are served without the leaderboard, because ${scores.failure.message}`,
      );
  });
  return urlOf(server, address.host);
}

function siteApp(folder: string, scores: ScoreStore): Hono {
  return new Hono()
    .use(isolation)
    .use(async (context, next) => {
      await next();
      // An asset's name holds a hash of its contents, so only assets can be cached for good.
      const isImmutable = context.res.ok && context.req.path.startsWith('/assets/');
      context.header('Cache-Control', isImmutable ? 'public, max-age=31536000, immutable' : 'no-cache');
    })
    .route('/', leaderboardRoutes(scores))
    .get('*', serveStatic({ root: folder }));
}
