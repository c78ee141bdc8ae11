import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT, scratchFolder } from '../support/processes.ts';

test('the built command sweeps and writes its HTML report with no package installed', () => {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ['dist-cli', 'package.json'])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  const flags = ['--intervals', '1', '--seeds', '1', '--minutes', '0.01', '--html', 'report.html'];
  execFileSync(process.execPath, ['dist-cli/crypt-shuffle.js', 'stress', ...flags], {
    cwd: folder,
    stdio: 'pipe',
  });
  expect(readFileSync(join(folder, 'report.html'), 'utf8')).toContain('<h1>The one run did not die');
});

test('the licences of the bundled packages are shipped beside the command', () => {
  const licences = readFileSync(join(ROOT, 'dist-cli/licenses.txt'), 'utf8');
  for (const name of ['commander', 'hono', 'chrome-launcher', 'workerpool'])
    expect(licences).toContain(`## ${name} - `);
  expect(licences).not.toContain('puppeteer');
});
