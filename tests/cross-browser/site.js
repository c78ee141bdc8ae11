// Serves the built site with the probe in its page. WebKit's driver has no way to run a script before a
// page's own.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { installProbe } from './probe.js';

const DIST = new URL('../../dist/', import.meta.url);

/** A page of the same origin that runs no game, from which to reach the database or the library. */
export const BLANK_PAGE = 'blank.html';

/** Each call takes a new port, and so gives an origin with nothing stored. */
export async function serveSite() {
  const page = readFileSync(new URL('index.html', DIST), 'utf8').replace(
    '<script',
    () => `<script>(${installProbe})()</script><script`,
  );
  const app = new Hono()
    .on('GET', ['/', '/index.html'], (context) => context.html(page))
    .get(`/${BLANK_PAGE}`, (context) =>
      context.html(`<!doctype html><title>Blank</title><script>(${installProbe})()</script>`),
    )
    .get('/swarm.js', serveStatic({ root: fileURLToPath(new URL('../dist-lib/', DIST)) }))
    .get('*', serveStatic({ root: fileURLToPath(DIST) }));
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  // It keeps its port until the process ends, so that no later check is given the same origin.
  server.unref();
  return `http://127.0.0.1:${server.address().port}/`;
}
