/** Serves built sites side by side on one loopback origin, with no leaderboard, for `profile`. */

import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { isolation } from './isolation.ts';

/** Resolves to each folder's URL. */
export async function serveBuilds(folders: readonly string[]): Promise<{ urls: string[]; close(): void }> {
  const app = new Hono().use(isolation);
  for (const [index, root] of folders.entries())
    app.get(
      `/${index}/*`,
      serveStatic({ root, rewriteRequestPath: (path) => path.slice(`/${index}`.length) }),
    );
  const server = createAdaptorServer(app);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    urls: folders.map((_, index) => `http://127.0.0.1:${port}/${index}/`),
    close: () => server.close(),
  };
}
