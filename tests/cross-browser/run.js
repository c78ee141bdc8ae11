// `npm run test:cross-browser`: runs the same checks on the built site in each engine, one browser at a time.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { Argument, program } from 'commander';
import { CHECKS } from './checks.js';
import { requireDisplay, runUnderXvfb, shouldUseXvfb } from './display.js';
import { ENGINES } from './engines.js';
import { GamePage } from './game-page.js';
import { serveSite } from './site.js';
import { TIMEOUT_MS, withTimeout } from './wait.js';

const PICTURES = new URL('../../test-results/cross-browser/', import.meta.url);
const CHECK_TIMEOUT_MS = 3 * TIMEOUT_MS;

const tally = { passed: 0, failed: 0 };
/** The first engine's results, which the other engines must match. */
const firstResults = new Map();

program
  .name('npm run test:cross-browser --')
  .addArgument(new Argument('[engines...]', 'all by default').choices(Object.keys(ENGINES)))
  .option('--only <text>', 'run the checks whose title has this text')
  .parse();
const engines = Object.keys(ENGINES)
  .filter((id) => program.args.length === 0 || program.args.includes(id))
  .map((id) => ENGINES[id]);
const checks = CHECKS.filter(({ title }) => title.includes(program.opts().only ?? ''));
if (checks.length === 0) program.error(`No check has "${program.opts().only}" in its title.`);

if (engines.some(({ needsDisplay }) => needsDisplay) && shouldUseXvfb()) process.exit(runUnderXvfb());

rmSync(PICTURES, { recursive: true, force: true });
mkdirSync(PICTURES, { recursive: true });
for (const engine of engines) await runEngine(engine);
console.log(`\n${tally.passed} passed, ${tally.failed} failed`);
if (engines.length === 1) console.log('One engine ran, so nothing was compared between engines.');
process.exit(tally.failed > 0 ? 1 : 0);

async function runEngine(engine) {
  let driver = null;
  for (const [index, check] of checks.entries()) {
    try {
      if (engine.needsDisplay) requireDisplay();
      driver ??= await engine.launch();
    } catch (error) {
      const count = checks.length - index;
      tally.failed += count;
      console.log(
        `\nFAIL ${engine.name} did not start, which fails ${count} of its checks.\n${indent(error.message)}`,
      );
      return;
    }
    if (index === 0) console.log(`\n${engine.name} ${driver.version}`);
    const hasPassed = await runCheck(engine, driver, check);
    if (hasPassed && index < checks.length - 1) continue;
    // A failed check may leave a key down or the browser hung, so the next gets a new browser.
    await driver
      .close()
      .catch((error) => console.log(indent(`${engine.name} did not close: ${error.message}`)));
    driver = null;
  }
}

async function runCheck(engine, driver, { id, title, run }) {
  const startMs = performance.now();
  const context = {
    firstOf(name, value) {
      const key = `${id} ${name}`;
      if (!firstResults.has(key)) firstResults.set(key, { engine: engine.name, value });
      return firstResults.get(key);
    },
    keepPicture: (name, png) => writeFileSync(new URL(`${engine.name}-${id}-${name}.png`, PICTURES), png),
  };
  try {
    const page = new GamePage(driver, await serveSite());
    const hash = await withTimeout(run(page, context), 'the check to end', CHECK_TIMEOUT_MS);
    await withTimeout(page.expectNoProblems(), 'the page to answer');
    tally.passed++;
    console.log(`  ok   ${title}: ${hash} (${((performance.now() - startMs) / 1000).toFixed(1)} s)`);
    return true;
  } catch (error) {
    tally.failed++;
    console.log(`  FAIL ${title}, in ${engine.name}\n${indent(error.stack)}`);
    await withTimeout(driver.screenshot(), 'a screenshot').then(
      (png) => context.keepPicture('failure', png),
      () => console.log(indent('The browser gave no screenshot.')),
    );
    return false;
  }
}

function indent(text) {
  return text.replace(/^/gm, '       ');
}
