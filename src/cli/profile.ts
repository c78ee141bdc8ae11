/** `crypt-shuffle profile`: checks what was asked, has a browser measure it, and writes the answer. */

import type { Command } from 'commander';
import type { Profile } from '../lab/profile/outputs.ts';
import { judge } from '../lab/profile/pure/gates.ts';
import type { ProfileReport } from '../lab/profile/pure/report.ts';
import { compareReports } from '../lab/profile/pure/report-comparison.ts';
import { DEFAULT_REQUEST, type TimedemoRequest } from '../lab/profile/pure/request.ts';
import { SOFTWARE_WARNING, warningsOf } from '../lab/profile/pure/words.ts';
import { shellCommand, shellWords } from '../lab/statistics/shell-command.ts';
import { announceFindings } from './findings.ts';
import { checkOutputPaths } from './output-paths.ts';
import { addFlags, checkFlags, type ProfileFlags } from './profile/flags.ts';
import { checkedBuild, readAgainst, readScene } from './profile/inputs.ts';
import { SITE_FOLDER } from './site-folder.ts';
import { UserError } from './user-error.ts';
import { writeOutputs } from './write-outputs.ts';

/** These flags become the fields of the same names in a timedemo's request. */
const REQUEST_FLAGS = [
  'vs',
  'scale',
  'frames',
  'from',
  'every',
  'size',
  'method',
  'rounds',
  'maxSlowdown',
  'maxPictureChange',
  'budget',
] as const;

const EXAMPLES = `
Examples:
  crypt-shuffle profile
  crypt-shuffle profile 'enemies=100000&layout=pile' --vs 'cull=0' --html cull.html
  crypt-shuffle profile --against ../before/dist --max-picture-change 0.1
  crypt-shuffle profile game=horde --from -1:00 --frames all --every 30
  crypt-shuffle profile 'layout=pile' --scale enemies=1000,10000,100000
  crypt-shuffle profile game=horde --device --host 0.0.0.0 --format json > phone.json
  crypt-shuffle profile phone.json --against laptop.json`;

export function addProfile(program: Command): void {
  const command = program
    .command('profile')
    .showHelpAfterError('Run "crypt-shuffle profile --help" to see its flags.')
    .description('draw the same ticks in a browser, and report where the frame goes')
    .argument(
      '[scene]',
      'a lab link or its query, game=NAME, a replay, or a saved report (default: the ordinary game)',
    );
  addFlags(command).addHelpText('after', EXAMPLES).action(profile);
}

async function profile(scene = '', flags: ProfileFlags): Promise<void> {
  const { waves, against, html, trace } = flags;
  const input = await readScene(scene, waves);
  const other = against === undefined ? undefined : await readAgainst(against);
  const savedB = other && 'report' in other ? other.report : undefined;
  checkFlags(flags, { scene: 'report' in input, against: savedB !== undefined });
  const sceneFile = 'report' in input || input.replay ? scene : undefined;
  checkOutputPaths(
    { '--html': html, '--trace': trace },
    [SITE_FOLDER, against, sceneFile, waves].flatMap((path) => path ?? []),
  );

  if ('report' in input) {
    if (input.report.scaling && !savedB && flags.budget !== undefined)
      throw new UserError(
        `--budget has no effect on a saved scale, whose budget was ${input.report.scaling.budgetMs} ms.`,
      );
    const command = shellCommand(['profile', scene]);
    return conclude(withSideB({ report: input.report }, savedB, against, command), flags, false);
  }
  checkedBuild(SITE_FOLDER);
  const request = requestOf(input, flags, scene === '' && !waves ? savedB : undefined);
  // The server and the browsers are imported only here, so that the other commands start without them.
  const { measure } = await import('./profile/measure.ts');
  const { profile: measured, wasStopped } = await measure(request, savedB ? undefined : against, flags);
  if (!measured)
    return console.error('Stopped before the first round had frames of every side, so there is no report.');
  await conclude(withSideB(measured, savedB, against, measured.report.command), flags, wasStopped);
}

/** With a `model`, the request draws that saved report's frames again, except where a flag says otherwise. */
function requestOf(
  input: Pick<TimedemoRequest, 'scene' | 'replay'>,
  flags: ProfileFlags,
  model?: ProfileReport,
): TimedemoRequest {
  const given = Object.fromEntries(
    REQUEST_FLAGS.flatMap((name) => (flags[name] === undefined ? [] : [[name, flags[name]]])),
  );
  if (!model) return { ...DEFAULT_REQUEST, ...input, ...given };
  if (!model.request || model.request.replay !== null)
    throw new UserError(
      `${flags.against} does not hold enough to draw its frames again. Give the scene too. Its command was: ${model.command}`,
    );
  const { fromTicks, replay: _, ...drawn } = model.request;
  return { ...DEFAULT_REQUEST, ...drawn, from: fromTicks, frames: model.frames, ...given };
}

function withSideB(
  a: Profile,
  b: ProfileReport | undefined,
  path: string | undefined,
  command: string,
): Profile {
  if (!b || !path) return a;
  return {
    ...a,
    report: compareReports(
      a.report,
      b,
      `the report ${path}`,
      `${command} ${shellWords(['--against', path])}`,
    ),
  };
}

/** Writes the outputs, and applies the gates. A stopped measurement is not judged. */
async function conclude(measured: Profile, flags: ProfileFlags, wasStopped: boolean): Promise<void> {
  const { report } = measured;
  const result = { ...measured, findings: wasStopped ? [] : judge(report, flags) };
  const { format = 'table', html, trace } = flags;
  const { OUTPUTS } = await import('../lab/profile/outputs.ts');
  const { markupInNode } = await import('./markup.ts');
  await writeOutputs(OUTPUTS[format].write(result, markupInNode), [
    { path: html, text: html ? OUTPUTS.html.write(result, markupInNode) : '' },
    { path: trace, text: trace ? OUTPUTS.trace.write(result, markupInNode) : '' },
  ]);
  // The table already holds these warnings, but nobody may see it if stdout is redirected.
  if (format !== 'table' || !process.stdout.isTTY)
    for (const warning of warningsOf(report)) {
      const { renderer } = report.softwareRendering ? report : (report.comparison?.b ?? report);
      console.error(`warning: ${warning}${warning === SOFTWARE_WARNING ? ` It drew on ${renderer}.` : ''}`);
    }
  announceFindings(result.findings);
}
