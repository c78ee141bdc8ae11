/**
 * `npm run dev` as on a fresh install. `--force` makes Vite ignore its cache and scan for dependencies again.
 */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, startServer } from '../support/processes.ts';
import { expect, test } from './fixtures.ts';

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

test('the dev server opens the game, Horde and the lab with no error and no reload', async ({
  page,
  game,
}) => {
  game.tolerate(/Lit is in dev mode/);
  // The harness's build has set NODE_ENV to `production` for this process.
  const env = { ...process.env, NODE_ENV: undefined, FORCE_COLOR: undefined, NO_COLOR: '1' };
  const flags = ['--force', '--host', '127.0.0.1', '--port', '0'];
  const server = await startServer('npm', ['run', 'dev', '--', ...flags], { cwd: ROOT, env });
  try {
    const opened = [];
    page.on('request', (request) => request.isNavigationRequest() && opened.push(request.url()));
    const ids = ['crypt', 'horde', 'lab'];
    for (const id of ids) {
      await game.openPaused(`?game=${id}`, server.url);
      expect(await game.advance(5)).toMatchObject({ game: id, tick: 5 });
    }
    expect(opened).toEqual(ids.map((id) => `${server.url}?game=${id}`));
    expect(server.output()).not.toMatch(/error|fail/i);

    // Where the benchmark's peers are installed, a scan that reached them would bundle them without an error.
    const { dependencies, devDependencies } = readJson('package.json');
    const ownPackages = Object.keys({ ...dependencies, ...devDependencies });
    const bundled = Object.keys(readJson('node_modules/.vite/deps/_metadata.json').optimized);
    expect(bundled).toContain('lit-html');
    expect(bundled.filter((name) => !ownPackages.some((own) => `${name}/`.startsWith(`${own}/`)))).toEqual(
      [],
    );
    // Otherwise the page would report that it has lost the server.
    await page.goto('about:blank');
  } finally {
    server.stop();
  }
});
