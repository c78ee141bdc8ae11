// The benchmark's flags and output.

import { accessSync, constants, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { RENDERER_FLAGS } from '../../src/cli/profile/installed-browser.js';
import { chart } from './chart.js';
import { measure } from './measure.js';
import { PARTS, planOf, SCENE_NAMES } from './plan.js';
import { report } from './report.js';
import { judge } from './targets.js';

/** Checked at once, so that a mistyped folder does not cost a whole run. */
function writablePath(path) {
  const file = resolve(process.env.INIT_CWD ?? '.', path);
  try {
    accessSync(dirname(file), constants.W_OK);
  } catch {
    throw new InvalidArgumentError(`The folder ${dirname(file)} is missing or cannot be written to.`);
  }
  return file;
}

const options = new Command('npm run bench --')
  .description('Measure Crypt Shuffle beside its peers in Chromium. The whole run takes 20 to 40 minutes.')
  .option('--quick', 'measure a part, in about a minute')
  .addOption(new Option('--renderer <name>', 'draw with this one only').choices(Object.keys(RENDERER_FLAGS)))
  .addOption(new Option('--only <parts...>', 'measure these parts only').choices(PARTS))
  .addOption(new Option('--scene <names...>', 'measure these scenes only').choices(SCENE_NAMES))
  .option('--enemies <counts...>', 'measure these sizes only')
  .option('--seed <text>', 'draw the random scenes from this seed', 'benchmark')
  .option('--json <file>', 'also write every figure to a file', writablePath)
  .option('--chart <file>', 'also draw the figures for a million as SVG', writablePath)
  .parse()
  .opts();

const results = await measure(planOf(options), console.error);
console.log(`\n${report(results)}`);
if (options.json)
  writeFileSync(options.json, `${JSON.stringify({ ...results, targets: judge(results) }, null, 2)}\n`);
if (options.chart) writeFileSync(options.chart, chart(results));
