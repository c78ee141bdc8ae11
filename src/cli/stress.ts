/** `crypt-shuffle stress`: runs a sweep on all cores with no browser, and writes the answer. */

import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { decimal, oneOf, quoted, whole } from '../app/parameters.ts';
import { CLOCK_TICKS } from '../games/crypt/scenes/schedule.ts';
import type { Finding } from '../lab/statistics/finding.ts';
import type { StressReport } from '../lab/stress/pure/report.ts';
import { DEFAULTS, OPTIONS } from '../lab/stress/pure/request.ts';
import { checkRequest } from '../lab/stress/questions/check-request.ts';
import { QUESTIONS } from '../lab/stress/questions/index.ts';
import { answerOf, foundIn, notesOf } from '../lab/stress/report/answer.ts';
import { stressAsCsv, stressAsJson, stressAsText } from '../lab/stress/report/tables.ts';
import { StressSweep } from '../lab/stress/stress-sweep.ts';
import { Threads } from '../lab/stress/threads.ts';
import { usableCores } from '../server/cores.ts';
import { announceFindings } from './findings.ts';
import { flagOf, nonEmpty } from './flags.ts';
import { watchInterrupt } from './interrupt.ts';
import { addKnobFlags } from './knob-flags.ts';
import { checkOutputPaths } from './output-paths.ts';
import { ProgressLine } from './progress.ts';
import { addQuestionFlags, SEEDS_HELP } from './question-flags.ts';
import { DEFAULT_PORT } from './serve.ts';
import { Interrupted, inputPathsOf, type RequestFlags, requestOf } from './stress-request.ts';
import { UserError } from './user-error.ts';
import { writeOutputs } from './write-outputs.ts';

const WRITERS = {
  table: stressAsText,
  json: (report: StressReport) => stressAsJson(report, { node: process.version }),
  csv: stressAsCsv,
};
const FORMATS = ['table', 'json', 'csv'] as const;
const WORKER_PATH = fileURLToPath(new URL(/* @vite-ignore */ 'stress-worker.js', import.meta.url));
const JOBS = whole(1, 256);
const PROGRESS_INTERVAL_MS = 100;
const MAX_CHANGE_PERCENT = decimal(0, 1000);
const NOTHING_FINISHED = 'Stopped before any run had finished.';

interface StressFlags extends RequestFlags {
  readonly jobs?: number;
  readonly format: (typeof FORMATS)[number];
  readonly html?: string;
}

const EXAMPLES = `
Examples:
  crypt-shuffle stress --minute 10 --intervals 0.02 --vs 'brute.hp=90&crawler.speed=75'
  crypt-shuffle stress --waves waves.csv --skill novice,master --html waves.html
  crypt-shuffle stress --fit novice=8:00,master=15:00
  crypt-shuffle stress --against baseline.json --max-change 10
  crypt-shuffle stress --replay run.json --from 2:00
  crypt-shuffle stress --minute 10 --intervals 0.1,0.05,0.02 --seeds 50 --html late.html
  crypt-shuffle stress --minute 10 --minutes 2 --find
  crypt-shuffle stress --minute 10 --intervals 0.02 --card-values
  crypt-shuffle stress --schedule '0:00=1.05,2:30=0.22,20:00=0.02' --minutes 25 --skill novice,expert`;

export function addStress(program: Command): void {
  const command = program
    .command('stress')
    .showHelpAfterError('Run "crypt-shuffle stress --help" to see its flags.')
    .description(
      'have bots play spawn rates, wave tables or changed numbers, and report how long they survive',
    );
  addQuestionFlags(command);
  command
    .option(
      '--max-change <percent>',
      'with --vs or --against, exit with 2 if survival is shown to change by more than this',
      (text) => flagOf(MAX_CHANGE_PERCENT)(text.replace(/%$/, '')),
    )
    .option(
      '--from <time>',
      "with --replay, the bots take over at this time on the game's clock",
      flagOf(CLOCK_TICKS),
    )
    .option('--scene <link>', 'start from the scene and the seed that a link plays', nonEmpty)
    .option(
      '--minutes <number>',
      `end a run that lasts this long, after the jump to --minute (default: ${DEFAULTS.minutes})`,
      flagOf(OPTIONS.minutes),
    )
    .option('--seeds <count>', SEEDS_HELP, flagOf(OPTIONS.seeds))
    .option(
      '--seed <text>',
      `the prefix of the seeds, which end in -1, -2 and so on (default: "${DEFAULTS.seed}")`,
      nonEmpty,
    )
    .option(
      '--budget <ms>',
      `the tick time at which the machine has given out (default: ${DEFAULTS.budgetMs})`,
      flagOf(OPTIONS.budget),
    )
    .option('--jobs <count>', 'number of threads (default: one for each core)', flagOf(JOBS))
    .option('--format <name>', FORMATS.join(', '), flagOf(oneOf(FORMATS)), 'table')
    .option('--html <file>', 'also write a report that opens offline', nonEmpty)
    .addHelpText('after', EXAMPLES)
    .allowExcessArguments()
    .action(stress);
  addKnobFlags(command, QUESTIONS.survival.defaultIntervals ?? []);
}

async function stress(flags: StressFlags, { args: [stray] }: Command): Promise<void> {
  if (stray !== undefined)
    throw new UserError(
      `${quoted(stray)} belongs to no flag. Write a wave table as --waves FILE, a change as --vs brute.hp=90, and a list with no spaces.`,
    );
  checkOutputPaths({ '--html': flags.html }, inputPathsOf(flags));
  const signal = watchInterrupt();
  const request = await requestOf(flags, signal).catch((error: unknown) => {
    if (!(error instanceof Interrupted)) throw error;
  });
  if (!request || signal.aborted) return console.error(NOTHING_FINISHED);
  checkRequest(request);

  const threads = new Threads(WORKER_PATH, flags.jobs ?? usableCores());
  const sweep = new StressSweep(request, threads);
  signal.addEventListener('abort', () => sweep.stop());
  const { report, failure } = await runWithProgress(sweep);
  const hasRuns = report.runs.length > 0;
  const { maxChange } = request;
  const isJudged = maxChange !== undefined && failure === null && !signal.aborted;
  const findings = (isJudged && QUESTIONS[request.question].gate?.(report, maxChange)) || [];
  if (hasRuns) await write(report, findings, flags);
  if (failure !== null) throw new UserError(`a run failed, and the sweep was stopped. ${failure}`);
  if (!hasRuns) console.error(NOTHING_FINISHED);
  announceFindings(findings);
}

/** `failure` is the error message of a failed run, or null. */
async function runWithProgress(sweep: StressSweep) {
  const line = new ProgressLine();
  const timer = setInterval(() => line.show(sweep.progress.text), PROGRESS_INTERVAL_MS);
  const failure = await sweep.run().then(
    () => null,
    (error: Error) => error.message,
  );
  clearInterval(timer);
  line.clear();
  return { report: sweep.report(), failure };
}

async function write(
  report: StressReport,
  findings: Finding[],
  { format, html }: StressFlags,
): Promise<void> {
  const page = html ? await htmlOf(report, findings) : '';
  await writeOutputs(WRITERS[format](report), [{ path: html, text: page }]);
  // The table and the JSON already hold the notes and the answer.
  if (format === 'csv')
    console.error([...notesOf(report), answerOf(report), foundIn(report)?.flags ?? []].flat().join('\n'));
}

/** The templates are imported only here, so that a command without --html starts sooner. */
async function htmlOf(report: StressReport, findings: Finding[]): Promise<string> {
  const { htmlReportOf } = await import('../lab/stress/view/html-report.ts');
  const { markupInNode } = await import('./markup.ts');
  return htmlReportOf(report, `http://127.0.0.1:${DEFAULT_PORT}/`, markupInNode, findings);
}
