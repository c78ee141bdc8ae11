// `npm run bench:profile`: measures how far `crypt-shuffle profile` can be trusted. docs/profile-reference.md
// has the figures.

import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Argument, program } from 'commander';
import { requireDisplay, runUnderXvfb, shouldUseXvfb } from '../cross-browser/display.js';
import { ENGINES } from '../cross-browser/engines.js';
import { GamePage } from '../cross-browser/game-page.js';
import { serveSite } from '../cross-browser/site.js';
import { alteredBuild, slowFramesBy } from '../support/altered-build.js';

const CLI = fileURLToPath(new URL('../../dist-cli/crypt-shuffle.js', import.meta.url));
const SELF_COMPARISONS = 20;
const SHORT_RUN = ['--frames', '30', '--size', '640x360'];
const PLANTED = { share: 0.1, trials: 3 };
/** The passes of this scene differ enough in cost to be ranked. */
const RANKED = { scene: 'enemies=3000&layout=pile&cull=0', frames: 40, size: '640x360' };

const LOAD = { processes: 3, trials: 10 };

const TRIALS = {
  same: compareWithItself,
  planted: findPlantedSlowdown,
  ranks: rankByBothMethods,
  load: checkTimerUnderLoad,
  engines: ablateInOtherEngines,
};

program.addArgument(new Argument('[trials...]', 'all by default').choices(Object.keys(TRIALS))).parse();
const names = program.args.length > 0 ? program.args : Object.keys(TRIALS);
if (names.includes('engines') && shouldUseXvfb()) process.exit(runUnderXvfb());
for (const name of names) await TRIALS[name]();
process.exit();

function profile(...args) {
  const startMs = performance.now();
  const options = { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] };
  const report = JSON.parse(
    execFileSync(process.execPath, [CLI, 'profile', '--format', 'json', ...args], options),
  );
  return { ...report, seconds: Math.round((performance.now() - startMs) / 1000) };
}

function describeComparison({ comparison: { verdict, percent, rounds }, seconds }) {
  const [estimate, low, high] = [percent.estimate, percent.low, percent.high].map(
    (value) => value?.toFixed(1) ?? 'an open end',
  );
  return `  ${verdict}: ${estimate}% (${low} to ${high}), ${rounds} rounds, ${seconds} s`;
}

function describePasses({ passes }) {
  return passes.map(({ name, gpuMs }) => `${name} ${gpuMs.toFixed(2)}`).join(', ');
}

function compareWithItself() {
  console.log('The ordinary game against itself');
  let unsure = 0;
  for (let trial = 0; trial < SELF_COMPARISONS; trial++) {
    const report = profile('--vs', '', ...SHORT_RUN);
    console.log(describeComparison(report));
    if (report.comparison.verdict === 'unsure') unsure++;
  }
  console.log(`  ${unsure} of ${SELF_COMPARISONS} were unsure`);
}

function findPlantedSlowdown() {
  const { frameMs, renderer } = profile('--rounds', '1');
  const plantedMs = PLANTED.share * frameMs.mean;
  console.log(
    `A build that spins for ${plantedMs.toFixed(2)} ms in a frame of ${frameMs.mean.toFixed(1)}, on ${renderer}`,
  );
  const folder = alteredBuild(mkdtempSync(join(tmpdir(), 'crypt-shuffle-')), slowFramesBy, plantedMs);
  for (let trial = 0; trial < PLANTED.trials; trial++)
    console.log(describeComparison(profile('--against', folder)));
  rmSync(folder, { recursive: true });
}

function rankByBothMethods() {
  console.log(`${RANKED.scene} on SwiftShader, in ms`);
  for (const method of ['timer', 'ablation']) {
    const flags = [
      '--frames',
      `${RANKED.frames}`,
      '--size',
      RANKED.size,
      '--renderer',
      'swiftshader',
      '--method',
      method,
    ];
    console.log(`  ${method}: ${describePasses(profile(RANKED.scene, ...flags))}`);
  }
}

function checkTimerUnderLoad() {
  const busy = Array.from({ length: LOAD.processes }, () => spawn(process.execPath, ['-e', 'for (;;);']));
  try {
    const reports = Array.from({ length: LOAD.trials }, () => profile('--frames', '5', '--rounds', '1'));
    const timed = reports.filter(({ passes }) => passes[0].method === 'timer').length;
    console.log(`Beside ${LOAD.processes} busy processes, on ${reports[0].renderer}`);
    console.log(`  the timer was trusted in ${timed} of ${LOAD.trials} runs`);
  } finally {
    for (const child of busy) child.kill();
  }
}

async function ablateInOtherEngines() {
  requireDisplay();
  console.log(`${RANKED.scene} by ablation, in ms`);
  for (const engine of [ENGINES.firefox, ENGINES.webkit]) {
    const driver = await engine.launch();
    const page = new GamePage(driver, await serveSite());
    await page.open({ game: 'lab', enemies: 0, paused: 1 });
    await page.evaluate(
      (options) => void cryptShuffle.timedemo(options).then((report) => (window.report = report)),
      RANKED,
    );
    let report = null;
    while (!report) {
      await new Promise((resolve) => setTimeout(resolve, 3000));
      report = await page.evaluate(() => window.report ?? null);
    }
    console.log(`  ${engine.name} ${driver.version}, ${report.passes[0].method}: ${describePasses(report)}`);
    await driver.close();
  }
}
