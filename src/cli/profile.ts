/** `crypt-shuffle profile`: checks what was asked, has a browser measure it, and writes the answer. */

import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { decimal, oneOf } from '../app/parameters.ts';
import { writeReplay } from '../engine/replay/replay.ts';
import { clockTime } from '../engine/sim/time.ts';
import { WAVES } from '../games/crypt/scenes/waves/packed-waves.ts';
import { isShownSlowerBy, LOOKS } from '../lab/profile/pure/comparison.ts';
import type { ProfileReport } from '../lab/profile/pure/report.ts';
import { DEFAULT_REQUEST, OPTIONS, type TimedemoRequest } from '../lab/profile/pure/request.ts';
import { SOFTWARE_WARNING } from '../lab/profile/pure/words.ts';
import { queriesOf } from '../lab/profile/scene-query.ts';
import { queryIn } from '../lab/scene/link.ts';
import { ms, percentRange } from '../lab/statistics/format.ts';
import { SAMPLES_NEEDED } from '../lab/statistics/percentiles.ts';
import { findBrowser, isFirefox, RENDERER_NAMES, type RendererName } from './browser.ts';
import { flagOf, nonEmpty } from './flags.ts';
import { watchInterrupt } from './interrupt.ts';
import { checkOutputPaths } from './output-paths.ts';
import { readReplayFile } from './replay-file.ts';
import { SITE_FOLDER } from './site-folder.ts';
import { runTimedemo } from './timedemo.ts';
import { UserError } from './user-error.ts';
import { readWavesAt } from './wave-file.ts';
import { writeOutputs } from './write-outputs.ts';

const FORMATS = ['table', 'json', 'csv'] as const;
/** Exit code 1 means that the command could not measure at all. */
const EXIT_OVER_LIMIT = 2;

interface ProfileFlags
  extends Partial<
    Pick<TimedemoRequest, 'frames' | 'from' | 'size' | 'method' | 'rounds' | 'vs' | 'maxSlowdown'>
  > {
  readonly waves?: string;
  readonly against?: string;
  readonly format?: (typeof FORMATS)[number];
  readonly html?: string;
  readonly trace?: string;
  readonly budget?: number;
  readonly browser?: string;
  readonly headed?: boolean;
  readonly renderer?: RendererName;
}

const EXAMPLES = `
Examples:
  crypt-shuffle profile
  crypt-shuffle profile 'enemies=100000&layout=pile' --vs 'cull=0' --html cull.html
  crypt-shuffle profile 'game=bit' --from 1:00 --trace bit.json
  crypt-shuffle profile run.json --from 2:00 --budget 16.7
  crypt-shuffle profile --against ../before/dist --max-slowdown 5`;

export function addProfile(program: Command): void {
  program
    .command('profile')
    .showHelpAfterError('Run "crypt-shuffle profile --help" to see its flags.')
    .description('draw the same ticks in a browser, and report where the frame goes')
    .argument(
      '[scene]',
      'a lab link or its query, game=NAME for its bot, or a replay file (default: the ordinary game)',
    )
    .option('--waves <file>', 'give the scene this wave table, as CSV', nonEmpty)
    .option('--frames <count>', 'ticks to draw, one a frame (default: 120)', flagOf(OPTIONS.frames))
    .option(
      '--from <time>',
      'the time in the scene at which the frames begin, such as 2:30 (default: 0:00)',
      flagOf(OPTIONS.from),
    )
    .option('--size <WxH>', 'the canvas size in pixels (default: 1280x720)', flagOf(OPTIONS.size))
    .option('--vs <query>', 'compare with side B, which has these parameters changed')
    .option('--against <folder>', 'compare with side B, which is this other built site', nonEmpty)
    .option(
      '--rounds <count>',
      'times to draw the frames (default: 4, or up to 10 to settle a comparison)',
      flagOf(OPTIONS.rounds),
    )
    .option(
      '--method <name>',
      `how passes are timed: ${OPTIONS.method.allowed} (default: auto)`,
      flagOf(OPTIONS.method),
    )
    .option('--format <name>', `${FORMATS.join(', ')} (default: table)`, flagOf(oneOf(FORMATS)))
    .option('--html <file>', 'also write a report that opens offline', nonEmpty)
    .option('--trace <file>', 'also write Trace Event JSON, for Perfetto or speedscope', nonEmpty)
    .option('--budget <ms>', 'exit with 2 if the p95 frame is over this', flagOf(decimal(0.001, 100_000)))
    .option(
      '--max-slowdown <percent>',
      'exit with 2 if B is shown to be slower by more than this',
      flagOf(decimal(0, 10_000)),
    )
    .option(
      '--browser <path>',
      'Chrome, Chromium, Edge or Firefox (default: one that is installed)',
      nonEmpty,
    )
    .option('--headed', "open the browser's window, which some GPUs need")
    .option(
      '--renderer <name>',
      `${RENDERER_NAMES.join(', ')} (default: system, if it has WebGL2)`,
      flagOf(oneOf(RENDERER_NAMES)),
    )
    .addHelpText('after', EXAMPLES)
    .action(profile);
}

async function profile(scene = '', flags: ProfileFlags): Promise<void> {
  const {
    waves,
    against,
    format = 'table',
    html,
    trace,
    budget,
    browser,
    headed = false,
    renderer,
    ...options
  } = flags;
  const request = { ...DEFAULT_REQUEST, ...options, ...(await readScene(scene, options.from ?? 0, waves)) };
  checkRequest(request, flags);
  const builds = against ? [SITE_FOLDER, against] : [SITE_FOLDER];
  for (const folder of builds) checkBuild(folder);
  checkOutputPaths({ '--html': html, '--trace': trace }, [
    ...builds,
    ...(request.replay ? [scene] : waves ? [waves] : []),
  ]);
  const path = findBrowser(browser);
  if (renderer === 'swiftshader' && isFirefox(path))
    throw new UserError('Firefox has no SwiftShader. Leave out --renderer.');

  const signal = watchInterrupt();
  const outputs = [format, ...(['html', 'trace'] as const).filter((name) => flags[name])];
  const outcome = await runTimedemo(request, outputs, against, { path, headed, renderer }, signal);
  if (outcome.kind === 'failed') throw new UserError(outcome.reason);
  if (outcome.kind === 'stopped') return console.error('Stopped before any frame was measured.');

  const { report, texts } = outcome;
  await writeOutputs(texts[format] ?? '', [
    { path: html, text: texts.html ?? '' },
    { path: trace, text: texts.trace ?? '' },
  ]);
  // The table already holds these warnings, but nobody may see it if stdout is redirected.
  if (format !== 'table' || !process.stdout.isTTY) {
    if (report.softwareRendering)
      console.error(`warning: ${SOFTWARE_WARNING} It drew on ${report.renderer}.`);
    for (const note of report.notes) console.error(`warning: ${note}`);
  }
  if (signal.aborted) return;
  const failures = [...budgetFailures(report, budget), ...slowdownFailures(report, request.maxSlowdown)];
  for (const failure of failures) console.error(`failed: ${failure}`);
  if (failures.length > 0) process.exitCode = EXIT_OVER_LIMIT;
}

/** An empty text, a link or a text with an equals sign is a query, unless a file has that name. */
async function readScene(
  scene: string,
  from: number,
  waves?: string,
): Promise<Pick<TimedemoRequest, 'scene' | 'replay'>> {
  if (!existsSync(scene) && /^$|^https?:|=/.test(scene))
    return { scene: waves ? await withWaves(scene, waves) : scene };
  if (waves) throw new UserError('A replay has its own scene. Leave out --waves.');
  const { rules, replay } = await readReplayFile(scene);
  if (from >= replay.end.tick)
    throw new UserError(`--from is ${clockTime(from)}, and ${scene} ends at ${clockTime(replay.end.tick)}.`);
  return { scene: '', replay: { name: scene, text: writeReplay(rules, replay) } };
}

function checkRequest(request: TimedemoRequest, { against, budget }: ProfileFlags): void {
  queriesOf(request);
  const { frames, rounds = LOOKS[0], vs, maxSlowdown } = request;
  if (maxSlowdown !== undefined && vs === undefined && !against)
    throw new UserError('--max-slowdown needs a side B. Give --vs or --against.');
  if (maxSlowdown !== undefined && rounds < 2)
    throw new UserError('--max-slowdown needs at least two --rounds to compute an interval.');
  if (budget !== undefined && frames * rounds < SAMPLES_NEEDED.p95)
    throw new UserError(
      `--budget judges the p95, which needs ${SAMPLES_NEEDED.p95} frames over all the rounds. Give more --frames.`,
    );
}

function checkBuild(folder: string): void {
  const assets = join(folder, 'assets');
  if (!existsSync(join(folder, 'index.html')) || !existsSync(assets))
    throw new UserError(
      `there is no built site in ${folder}. It is the dist folder that "npm run build" makes.`,
    );
  if (!readdirSync(assets).some((name) => name.startsWith('timedemo-page-')))
    throw new UserError(
      `the build in ${folder} is from before "crypt-shuffle profile", and cannot be measured.`,
    );
}

/** A run that ended too soon to have a p95 has not been shown to fit. */
function budgetFailures(report: ProfileReport, budgetMs: number | undefined): string[] {
  if (budgetMs === undefined) return [];
  const sides = report.comparison ? { 'A’s': report, 'B’s': report.comparison.b } : { the: report };
  return Object.entries(sides).flatMap(([whose, { frameMs }]) => {
    if (frameMs.p95 === null) return `${frameMs.samples} frames are too few for ${whose} p95.`;
    return frameMs.p95 > budgetMs
      ? `${whose} p95 frame is ${ms(frameMs.p95)} ms, over the budget of ${budgetMs}.`
      : [];
  });
}

function slowdownFailures({ comparison }: ProfileReport, maxPercent: number | undefined): string[] {
  if (!comparison || maxPercent === undefined || !isShownSlowerBy(comparison, maxPercent)) return [];
  return [`B is slower by ${percentRange(comparison.percent)}, and ${maxPercent}% is allowed.`];
}

async function withWaves(scene: string, path: string): Promise<string> {
  const query = queryIn(scene);
  query.set('waves', WAVES.write(await readWavesAt(path)));
  return String(query);
}
