/**
 * Serves a timedemo to one browser: the built sites side by side, and the link over which the browser plays
 * rounds. Everything lies under a random token, so only the holder of the address gets anything.
 */

import { randomBytes } from 'node:crypto';
import type { Server } from 'node:http';
import { networkInterfaces } from 'node:os';
import { createAdaptorServer } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import type { DeviceLink } from './device-link.ts';
import { isolation } from './isolation.ts';
import { type Address, listen, urlOf } from './listen.ts';

const TOKEN_BYTES = 12;
const EVERY_INTERFACE = ['0.0.0.0', '::'];

/** The address of the second folder's site, relative to the page that plays the rounds. */
export const OTHER_SITE = '../1/';

/** `urls` has an address for each network on which the server can be reached. */
export async function serveTimedemo(
  folders: readonly string[],
  link: DeviceLink,
  address: Address,
): Promise<{ urls: string[]; close(): void }> {
  const token = randomBytes(TOKEN_BYTES).toString('hex');
  const app = new Hono()
    .use(isolation)
    .get(`/${token}`, (context) => context.redirect(`/${token}/0/?timedemo`))
    .route(`/${token}`, link.routes())
    .notFound((context) =>
      context.text('This link is not in use. Run "crypt-shuffle profile --device" for a new link.', 404),
    );
  for (const [index, root] of folders.entries()) {
    const prefix = `/${token}/${index}`;
    app.get(`${prefix}/*`, serveStatic({ root, rewriteRequestPath: (path) => path.slice(prefix.length) }));
  }
  const server = createAdaptorServer(app) as Server;
  await listen(server, address);
  return {
    urls: hostsOf(address.host).map((host) => urlOf(server, host) + token),
    close: () => server.close().closeAllConnections(),
  };
}

/** Another device cannot open 0.0.0.0, so that host stands for each of this machine's own addresses. */
export function hostsOf(host: string, interfaces = networkInterfaces): string[] {
  if (!EVERY_INTERFACE.includes(host)) return [host];
  const outward = Object.values(interfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return outward.length > 0 ? outward.map(({ address }) => address) : ['127.0.0.1'];
}
