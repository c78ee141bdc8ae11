// Times `crypt-shuffle stress` as a user runs it, from the start of its process to the end.

import { deepStrictEqual } from 'node:assert';
import { execFileSync, spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import jStat from 'jstat';
import { releasedCommand } from './release.js';

const pathOf = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const OURS = pathOf('dist-cli/crypt-shuffle.js');
const SIX_RUNS = '--intervals ramp --seeds 6 --minutes 10';
const FIND = '--minute 10 --minutes 2';
const VERSUS = '--minute 10 --intervals 0.02 --vs brute.hp=90&crawler.speed=75';
const FIT = { novice: 480, master: 900 };
const SHORT_RUNS = '--seeds 1000 --minutes 0.25 --intervals 0.2,0.1,0.05,0.02';
/**
 * The larger sweep has more jumps, so a leaked snapshot would show. Below 4,000 runs, the threads' heaps are
 * still growing to their usual size.
 */
const MEMORY_MINUTES = ['1', '1,2,3'];
const FRESH_SEEDS = 200;
const FIT_FRESH_SEEDS = 60;
const ROUNDS = 3;
/** The targets are for two cores, whatever the machine has. */
const JOBS = `--jobs ${Math.min(2, availableParallelism())}`;
/**
 * The peak is sampled, because the system's own figure for a child's peak starts from its parent's figure.
 */
const PRINT_PEAK_MEMORY = `data:text/javascript,
  let peak = 0;
  const look = () => (peak = Math.max(peak, process.memoryUsage.rss()));
  setInterval(look, 50).unref();
  process.on('exit', () => console.error('peak', look()));`;

function stress(command, flags) {
  const startMs = performance.now();
  const words = ['--import', PRINT_PEAK_MEMORY, command, 'stress', ...flags.split(' '), '--format', 'json'];
  const { stdout, stderr, status } = spawnSync(process.execPath, words, {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  const seconds = (performance.now() - startMs) / 1000;
  if (status !== 0) throw new Error(`stress ${flags} failed:\n${stderr}`);
  return { seconds, report: JSON.parse(stdout), peakBytes: Number(/peak (\d+)\s*$/.exec(stderr)[1]) };
}

function outcomesOf({ report }) {
  return report.runs.map(({ seed, outcome, survivalSeconds, level, kills, peakEnemies }) => [
    seed,
    outcome,
    survivalSeconds,
    level,
    kills,
    peakEnemies,
  ]);
}

export async function measureStress() {
  execFileSync(process.execPath, [pathOf('src/build/build.js'), '--quiet'], { stdio: 'ignore' });
  const released = await releasedCommand();
  const rounds = Array.from({ length: ROUNDS }, () => [
    stress(OURS, `${SIX_RUNS} ${JOBS}`),
    stress(released, SIX_RUNS),
  ]);
  for (const [ours, release] of rounds) deepStrictEqual(outcomesOf(ours), outcomesOf(release));

  const search = stress(OURS, `${FIND} --find ${JOBS}`);
  const { breakpoint } = search.report;
  const [fresh] = stress(
    OURS,
    `${FIND} --intervals ${breakpoint.estimate} --seed fresh --seeds ${FRESH_SEEDS} ${JOBS}`,
  ).report.groups;

  const versus = stress(OURS, `${VERSUS} ${JOBS}`);
  const { verdict, pairs } = versus.report.comparison;

  const targets = Object.entries(FIT).map(([skill, seconds]) => `${skill}=${seconds}`);
  const fit = stress(OURS, `--fit ${targets} ${JOBS}`);
  const { schedule, searchRuns } = fit.report.fit;
  // The benchmark does not rely on the fit's own check.
  const refit = stress(
    OURS,
    `--schedule ${schedule} --skill ${Object.keys(FIT)} --minutes 23 --seed fresh --seeds ${FIT_FRESH_SEEDS} ${JOBS}`,
  );
  const medians = refit.report.groups.map(({ knobs: { skill }, medianSurvival }) => ({
    skill,
    targetSeconds: FIT[skill],
    seconds: medianSurvival.estimate ?? Number.POSITIVE_INFINITY,
  }));

  const [few, many] = MEMORY_MINUTES.map((minutes) =>
    stress(OURS, `${SHORT_RUNS} --minute ${minutes} ${JOBS}`),
  );
  const runs = [few, many].map(({ report }) => report.runs.length);
  return {
    sixRunsSeconds: {
      ours: jStat.median(rounds.map(([ours]) => ours.seconds)),
      release: jStat.median(rounds.map(([, release]) => release.seconds)),
    },
    find: { seconds: search.seconds, ...breakpoint, freshRuns: fresh.runs, freshDeaths: fresh.died },
    versus: { seconds: versus.seconds, verdict, pairs },
    fit: { seconds: fit.seconds, searchRuns, freshSeeds: FIT_FRESH_SEEDS, medians },
    memory: {
      runs,
      peakBytes: [few.peakBytes, many.peakBytes],
      bytesPerRun: (many.peakBytes - few.peakBytes) / (runs[1] - runs[0]),
    },
  };
}
