/** The flags of `profile`, and the rules about which of them go together. */

import type { Command } from 'commander';
import { decimal, oneOf, whole } from '../../app/parameters.ts';
import { LOOKS } from '../../lab/profile/pure/comparison.ts';
import type { Limits } from '../../lab/profile/pure/gates.ts';
import { DEFAULT_FRAMES, OPTIONS, type TimedemoRequest } from '../../lab/profile/pure/request.ts';
import { SAMPLES_NEEDED } from '../../lab/statistics/percentiles.ts';
import { flagOf, nonEmpty } from '../flags.ts';
import { UserError } from '../user-error.ts';
import { RENDERER_FLAGS } from './installed-browser.js';
import type { Place } from './measure.ts';

const FORMATS = ['table', 'json', 'csv'] as const;
const RENDERERS = Object.keys(RENDERER_FLAGS);

export interface ProfileFlags
  extends Partial<Pick<TimedemoRequest, keyof typeof OPTIONS | 'vs'>>,
    Limits,
    Place {
  readonly waves?: string;
  readonly against?: string;
  readonly format?: (typeof FORMATS)[number];
  readonly html?: string;
  readonly trace?: string;
}

type FlagName = keyof ProfileFlags;

const LOCAL_FLAGS: readonly FlagName[] = ['browser', 'headed', 'renderer'];
const DEVICE_FLAGS: readonly FlagName[] = ['host', 'port'];
const MEASURING_FLAGS = [
  ...Object.keys(OPTIONS),
  'vs',
  'trace',
  'device',
  ...LOCAL_FLAGS,
  ...DEVICE_FLAGS,
] as FlagName[];

export function addFlags(command: Command): Command {
  return command
    .optionsGroup('What to draw:')
    .option('--waves <file>', 'give the scene this wave table, as CSV', nonEmpty)
    .option(
      '--frames <count>',
      'frames to draw, or "all" up to the end (default: 120)',
      flagOf(OPTIONS.frames),
    )
    .option(
      '--from <time>',
      'begin this far into the scene, such as 2:30; -1:00 counts back from its end',
      flagOf(OPTIONS.from),
    )
    .option('--every <count>', 'draw only every Nth tick (default: 1)', flagOf(OPTIONS.every))
    .option('--size <WxH>', 'the canvas size in pixels (default: 1280x720)', flagOf(OPTIONS.size))
    .optionsGroup('What to compare:')
    .option('--vs <query>', 'side B has these parameters changed')
    .option('--against <path>', 'side B is this built site, or this saved JSON report', nonEmpty)
    .option('--scale <name=list>', 'measure each value of a parameter, or of size', flagOf(OPTIONS.scale))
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
    .optionsGroup('Output and gates:')
    .option('--format <name>', `${FORMATS.join(', ')} (default: table)`, flagOf(oneOf(FORMATS)))
    .option('--html <file>', 'also write a report that opens offline', nonEmpty)
    .option('--trace <file>', 'also write Trace Event JSON, for Perfetto or speedscope', nonEmpty)
    .option(
      '--budget <ms>',
      'exit with 2 if the p95 frame is over this; with --scale, find where the frame passes it',
      flagOf(decimal(0.001, 100_000)),
    )
    .option(
      '--max-slowdown <percent>',
      'exit with 2 if B is shown to be slower by more than this',
      flagOf(decimal(0, 10_000)),
    )
    .option(
      '--max-picture-change <percent>',
      'exit with 2 if more than this share of the pixels differ',
      flagOf(decimal(0, 100)),
    )
    .optionsGroup('Where to draw:')
    .option('--browser <path>', 'Chrome, Chromium, Edge or Firefox (default: the first that works)', nonEmpty)
    .option('--headed', "open the browser's window, which some GPUs need")
    .option(
      '--renderer <name>',
      `${RENDERERS.join(', ')} (default: the first with WebGL2)`,
      flagOf(oneOf(RENDERERS)),
    )
    .option('--device', 'start no browser, and print a link for any browser to open')
    .option(
      '--host <address>',
      'with --device, the address to listen on; 0.0.0.0 lets other devices in',
      nonEmpty,
    )
    .option(
      '--port <number>',
      'with --device, the port to listen on (default: any free one)',
      flagOf(whole(0, 65_535)),
    );
}

/** Throws a UserError for a flag that would have no effect. `saved` says which inputs are saved reports. */
export function checkFlags(flags: ProfileFlags, saved: { scene: boolean; against: boolean }): void {
  const refuse = (names: readonly FlagName[], reason: string) => {
    const given = names.find((name) => flags[name] !== undefined);
    if (given)
      throw new UserError(`--${given.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)} ${reason}`);
  };
  const { frames = DEFAULT_FRAMES, rounds = LOOKS[0], vs, against, scale } = flags;
  if (saved.scene) refuse(MEASURING_FLAGS, 'has no effect on a saved report, because nothing is measured.');
  if (saved.scene && !saved.against)
    refuse(['against'], 'must be a saved report too, because the scene is a saved report.');
  if (saved.against)
    refuse(['vs', 'scale'], 'cannot go with a saved report after --against, which is side B already.');
  if (saved.against) refuse(['maxPictureChange'], 'needs pictures, and a saved report holds none.');
  if (saved.against && !saved.scene)
    refuse(
      ['maxSlowdown'],
      'limits side B, which is the saved report, so a slowdown of this build would pass. Save this build’s report with --format json, and then run "crypt-shuffle profile old.json --against new.json --max-slowdown 5".',
    );
  if (flags.device) refuse(LOCAL_FLAGS, 'has no effect with --device, which starts no browser.');
  else refuse(DEVICE_FLAGS, 'needs --device.');
  if (saved.scene) return;
  if (vs === undefined && !against)
    refuse(['maxSlowdown', 'maxPictureChange'], 'needs a side B. Give --vs or --against.');
  if (rounds < 2) refuse(['maxSlowdown'], 'needs at least two --rounds to compute an interval.');
  if (!scale && frames !== 'all' && frames * rounds < SAMPLES_NEEDED.p95)
    refuse(
      ['budget'],
      `judges the p95, which needs ${SAMPLES_NEEDED.p95} frames over all the rounds. Give more --frames.`,
    );
}
