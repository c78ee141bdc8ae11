/** Serves the built site under a sub-path, as a static host would, and the harness beside it. */

import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { build } from 'vite';
import { ROOT, scratchFolder } from '../support/processes.ts';

export default async function globalSetup() {
  const harness = scratchFolder();
  await build({
    configFile: join(ROOT, 'vite.config.ts'),
    root: join(ROOT, 'tests/e2e/harness'),
    mode: 'test',
    logLevel: 'warn',
    build: { outDir: harness, emptyOutDir: true },
  });

  const app = new Hono();
  for (const [path, root] of [
    ['/some/sub-path', join(ROOT, 'dist')],
    ['/harness', harness],
  ]) {
    app.get(`${path}/*`, serveStatic({ root, rewriteRequestPath: (asked) => asked.slice(path.length) }));
  }
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  process.env.SITE_URL = `${origin}/some/sub-path/`;
  process.env.HARNESS_URL = `${origin}/harness/`;

  return () => {
    server.close();
    rmSync(harness, { recursive: true });
  };
}
