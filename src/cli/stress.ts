/** `crypt-shuffle stress`: the bot against each spawn interval on each seed, with no browser. */

import type { Command } from 'commander';
import { decimal, listOf, oneOf, whole } from '../app/parameters.ts';
import { TICKS_PER_SECOND, ticksIn } from '../engine/sim/time.ts';
import {
  DEFAULT_SCENE,
  RUNNING_KNOBS,
  type SceneKnobs,
  STARTING_KNOBS,
} from '../games/crypt/scenes/knobs.ts';
import { createScene, pilotScene, stepScene } from '../games/crypt/scenes/scene.ts';
import { toCsv } from '../lab/experiments/csv.ts';
import { textTable } from '../lab/experiments/format.ts';
import { summarise } from '../lab/experiments/statistics.ts';
import { fastestKernel } from '../swarm/kernel.ts';
import { flagOf, nonEmpty } from './flags.ts';

const FORMATS = ['table', 'json', 'csv'] as const;

interface StressOptions extends Pick<SceneKnobs, 'enemies' | 'layout' | 'invulnerable'> {
  readonly intervals: readonly SceneKnobs['spawnInterval'][];
  readonly seeds: number;
  readonly seed: string;
  readonly minutes: number;
  readonly format: (typeof FORMATS)[number];
}

type Run = ReturnType<typeof playRun>;

const REPORT_VERSION = 1;
const PROGRESS_INTERVAL_MS = 2000;
/** Played and thrown away, so that the first run's ticks are not those of cold code. */
const WARM_UP_MINUTES = 1;

export function addStress(program: Command): void {
  const readIntervals = flagOf(listOf(RUNNING_KNOBS.spawnInterval));

  program
    .command('stress')
    .showHelpAfterError('Run "crypt-shuffle stress --help" to see its flags.')
    .description('sweep spawn intervals with the bot, and report how it fares and what a tick costs')
    .option(
      '--intervals <list>',
      'seconds between spawns, or "ramp" for the game\'s own',
      (text) => readIntervals(nonEmpty(text)),
      ['ramp', 0.22, 0.1, 0.05, 0.02],
    )
    .option('--seeds <count>', 'runs for each interval', flagOf(whole(1, 1000)), 3)
    .option('--seed <text>', 'the seeds are this with -1, -2 and so on', nonEmpty, 'stress')
    .option('--minutes <number>', 'end a run that lasts this long', flagOf(decimal(0.01, 600)), 5)
    .option(
      '--enemies <count>',
      'enemies at the start',
      flagOf(STARTING_KNOBS.enemies),
      DEFAULT_SCENE.enemies,
    )
    .option(
      '--layout <name>',
      `where they start: ${STARTING_KNOBS.layout.allowed}`,
      flagOf(STARTING_KNOBS.layout),
      DEFAULT_SCENE.layout,
    )
    .option('--invulnerable', 'the bot takes no damage', false)
    .option('--format <name>', FORMATS.join(', '), flagOf(oneOf(FORMATS)), 'table')
    .action((options: StressOptions) => {
      process.stdout.write(stress(options, console.error));
    });
}

function stress(options: StressOptions, onProgress: (line: string) => void): string {
  const { intervals, seeds, seed: prefix, minutes, enemies, layout, invulnerable, format } = options;
  const plan = intervals.flatMap((spawnInterval) =>
    Array.from({ length: seeds }, (_, index) => ({ spawnInterval, seed: `${prefix}-${index + 1}` })),
  );

  playRun(prefix, DEFAULT_SCENE, WARM_UP_MINUTES, () => {});
  const runs = plan.map(({ spawnInterval, seed }, index) => {
    const label = `[${index + 1}/${plan.length}] interval ${spawnInterval}, seed ${seed}`;
    onProgress(label);
    const knobs = { ...DEFAULT_SCENE, spawnInterval, enemies, layout, invulnerable };
    return playRun(seed, knobs, minutes, (state) => onProgress(`${label}: ${state}`));
  });

  if (format === 'csv') return toCsv(runs);
  if (format === 'table') return asTable(runs);
  const settings = { intervals, seeds, seed: prefix, minutes, enemies, layout, invulnerable };
  const report = { version: REPORT_VERSION, node: process.version, kernel: fastestKernel(), settings, runs };
  return `${JSON.stringify(report, null, 2)}\n`;
}

function playRun(seed: string, knobs: SceneKnobs, minutes: number, onProgress: (state: string) => void) {
  const world = createScene(seed, knobs);
  const tickMs = new Float64Array(Math.round(ticksIn(minutes * 60)));
  let peakEnemies = world.enemies.count;
  let progressAtMs = performance.now() + PROGRESS_INTERVAL_MS;
  while (world.tick < tickMs.length && world.phase !== 'gameOver') {
    // The bot's thinking is not the game's time.
    const command = pilotScene(world);
    const startMs = performance.now();
    stepScene(world, command);
    const endMs = performance.now();
    tickMs[world.tick - 1] += endMs - startMs;
    peakEnemies = Math.max(peakEnemies, world.enemies.count);
    if (endMs < progressAtMs) continue;
    progressAtMs = endMs + PROGRESS_INTERVAL_MS;
    onProgress(`${Math.floor(world.tick / TICKS_PER_SECOND)} s, ${world.enemies.count} enemies`);
  }

  const { p50, p95, p99, worst } = summarise(tickMs.subarray(0, world.tick));
  const rounded = (value: number, digits = 4) => Number(value.toFixed(digits));
  return {
    spawnInterval: knobs.spawnInterval,
    seed,
    outcome: world.phase === 'gameOver' ? 'died' : 'survived',
    survivalSeconds: rounded(world.tick / TICKS_PER_SECOND, 2),
    level: world.level,
    kills: world.kills,
    peakEnemies,
    tickP50Ms: rounded(p50),
    tickP95Ms: rounded(p95),
    tickP99Ms: rounded(p99),
    tickWorstMs: rounded(worst),
  };
}

function asTable(runs: readonly Run[]): string {
  const header = [
    'interval',
    'seed',
    'outcome',
    'seconds',
    'level',
    'kills',
    'peak enemies',
    'tick p50 ms',
    'p95 ms',
    'p99 ms',
    'worst ms',
  ];
  const rows = runs.map((run) => [
    String(run.spawnInterval),
    run.seed,
    run.outcome,
    run.survivalSeconds.toFixed(1),
    ...[run.level, run.kills, run.peakEnemies].map(String),
    ...[run.tickP50Ms, run.tickP95Ms, run.tickP99Ms, run.tickWorstMs].map((ms) => ms.toFixed(3)),
  ]);
  return textTable([header, ...rows]);
}
