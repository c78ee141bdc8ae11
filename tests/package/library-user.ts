/** Does what a game's developer does: copies the example, installs our package there, and uses the library. */

import { cpSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { chromium, expect as expectInPage } from '@playwright/test';
import { PNG } from 'pngjs';
import { preview } from 'vite';
import { expect } from 'vitest';
import { findBrowser, SWIFTSHADER_FLAGS } from '../e2e/find-browser.js';
import { programsOf } from '../support/docs.ts';
import { ROOT } from '../support/processes.ts';

const [FIRST] = programsOf('swarm.md');
const LEFT_BY_USE = ['node_modules', 'dist', 'package-lock.json'];

/** The example skips the check of PixiJS's declarations. These lines are checked together with all of ours. */
const TYPES = `
  import { move, push, Swarm } from 'crypt-shuffle/swarm';
  const swarm = new Swarm({ hp: Float32Array });
  const hp: Float32Array = swarm.withColumns((columns) => columns.hp.slice());
  move(swarm, [{ x: hp[0], y: 0 }]);
  // @ts-expect-error There is no such column.
  swarm.get(0, 'xp');
  // @ts-expect-error The swarm lacks the columns of a push.
  push(swarm, 0, 1, 1);
  // @ts-expect-error The table is internal.
  swarm.table;`;

/** The manual's first program, with its output sent to the page. */
const WORKER = `console.log = (line) => postMessage([line, swarm.usesSimd]);\n${FIRST.code}`;
const WORKER_PAGE = `<script type="module">
  new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }).onmessage = ({ data }) => {
    document.title = data.join(' ');
  };
</script>`;

export async function expectLibraryWorks(sh, folder, source) {
  const filter = (path) => !LEFT_BY_USE.includes(basename(path));
  cpSync(join(ROOT, 'docs/survivors'), folder, { recursive: true, filter });
  await sh(folder, 'npm', 'install', `crypt-shuffle@${source}`);
  const files = { 'first.mjs': FIRST.code, 'types.ts': TYPES, 'worker.js': WORKER };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

  expect(await sh(folder, 'node', 'first.mjs')).toBe(FIRST.output);
  await sh(
    folder,
    'npx',
    'tsc',
    'types.ts',
    '--ignoreConfig',
    '--noEmit',
    '--module',
    'nodenext',
    '--lib',
    'es2022',
  );
  await sh(folder, 'npm', 'run', 'build');
  await inBrowser(folder, playExample);

  writeFileSync(join(folder, 'index.html'), WORKER_PAGE);
  await sh(folder, 'npx', 'vite', 'build');
  await inBrowser(folder, (page) =>
    expectInPage(page).toHaveTitle(`${FIRST.output.trim()} true`, { timeout: 60_000 }),
  );
}

async function inBrowser(root, use) {
  const server = await preview({ root, logLevel: 'silent', preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch({ executablePath: findBrowser(), args: SWIFTSHADER_FLAGS });
  try {
    const page = await browser.newPage({ viewport: { width: 640, height: 480 } });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(server.resolvedUrls.local[0]);
    await use(page);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    await server.close();
  }
}

/** The knight walks into the crowd, kills, and is hurt. */
async function playExample(page) {
  const status = page.locator('output');
  await expectInPage(status).toContainText('Knight 100', { timeout: 60_000 });
  await page.keyboard.down('d');
  await expectInPage(status).toContainText(/Knight \d\d? .* [1-9]\d+ kills/, { timeout: 120_000 });
  await page.keyboard.up('d');
  const { data } = PNG.sync.read(await page.screenshot());
  const slimePixels = data.filter((green, at) => at % 4 === 1 && green > 130 && green > data[at - 1] + 50);
  expect(slimePixels.length).toBeGreaterThan(2000);
}
