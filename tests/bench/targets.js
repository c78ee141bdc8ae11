// The project's speed targets, judged on a run's results. `met` is null for a target that the run did not
// measure.

import { botTargets } from './bots.js';
import { PACK_ZOOM_LIMIT, worstPackRatio } from './pack-zooms.js';

const MILLION = 1_000_000;
const PEERS = ['typed', 'objects', 'flatbush', 'phaser'];
/** Five steps of the clock. Below this time, a ratio of medians is mostly rounding. */
const COARSE_MS = 0.025;
/** A pause this long costs a frame of its own. */
const HITCH_MS = 8;
/**
 * A short run's result, with its series, as objects and as the text of the report. A world is many times
 * this.
 */
const MAX_RESULT_KB = 10;

const atLeast = (name, value, limit, unit = '×') => ({
  name,
  value,
  unit,
  limit: `≥ ${limit}`,
  met: value >= limit,
});
const atMost = (name, value, limit, unit = '×') => ({
  name,
  value,
  unit,
  limit: `≤ ${limit}`,
  met: value <= limit,
});

export function shortRendererName(name) {
  return /SwiftShader|llvmpipe/.exec(name)?.[0] ?? name;
}

export function judge(results) {
  return [
    ...solidTargets(results),
    ...tickTargets(results),
    ...cliffTargets(results),
    ...libraryTargets(results),
    ...frameTargets(results),
    atMost(
      'Pack at 1M, worst scene and zoom: time over our tick in spread',
      worstPackRatio(results),
      PACK_ZOOM_LIMIT,
    ),
    ...memoryTargets(results),
    ...botTargets(results, { atLeast, atMost }),
    ...hordeTargets(results),
    ...stressTargets(results),
  ].map((target) => (Number.isNaN(target.value) ? { ...target, met: null } : target));
}

/** How many times our time another contender took. NaN if it did not run. */
export function leadOver(name, { ms } = { ms: {} }) {
  const { ours, [name]: other } = ms;
  if (!other) return Number.NaN;
  const figure = Math.min(ours.p50, other.p50) < COARSE_MS ? 'trimmedMean' : 'p50';
  return other[figure] / ours[figure];
}

/** The name of a row's fastest peer. In the scenes that no peer plays, it is the release. */
export function fastestPeer(row) {
  const names = [...PEERS, 'release'].filter((name) => row?.ms[name]);
  return names.sort((a, b) => leadOver(a, row) - leadOver(b, row))[0];
}

function solidTargets({ solids, solidCrowds }) {
  const rowOf = (enemies) => solids.find((row) => row.enemies === enemies);
  const leads = [
    [1000, 40, 2],
    [10_000, 40, 2],
    [100_000, 100, 5],
  ].flatMap(([enemies, overEngine, overGrid]) => {
    const row = rowOf(enemies);
    const name = `Tick, solid ${enemies.toLocaleString('en')}: lead over`;
    return [
      atLeast(
        `${name} the faster physics engine`,
        Math.min(leadOver('box2d', row), leadOver('rapier', row)),
        overEngine,
      ),
      atLeast(`${name} the typed-array grid`, leadOver('grid', row), overGrid),
    ];
  });
  const overEven = (crowd, limit) =>
    atMost(
      `Solid bodies, ${crowd}: time over an even crowd's`,
      1 /
        leadOver(
          'even',
          solidCrowds.find((row) => row.crowd === crowd),
        ),
      limit,
    );
  return [
    ...leads,
    atMost('Tick, solid 500,000', Number(rowOf(500_000)?.ms.ours.p50), 16.7, ' ms'),
    atMost('Tick, solid: time from 50,000 to 500,000', 1 / leadOver('tenth', rowOf(500_000)), 12),
    atMost(
      'Tick, melee: time over solid, worst size',
      worstOf(solids.map((row) => leadOver('melee', row))),
      1.5,
    ),
    overEven('born on one point', 3),
    overEven('one giant', 1.2),
    // The limit allows for the noise, and for the second target that the second crowd needs.
    overEven('two far apart', 1.1),
  ];
}

function tickTargets({ ticks }) {
  const rowOf = (scene, enemies) => ticks.find((row) => row.scene === scene && row.enemies === enemies);
  const leadOverFastest = (row) => leadOver(fastestPeer(row), row);
  const smaller = ticks.filter((row) => row.enemies >= 1000 && row.enemies < MILLION && fastestPeer(row));
  const tenMillion = rowOf('spread', 10 * MILLION);
  return [
    ...Object.entries({ spread: 4, barrage: 4, pile: 4, collapsed: 4, siege: 3 }).map(([scene, limit]) =>
      atLeast(`Tick, ${scene} 1M: lead over the fastest peer`, leadOverFastest(rowOf(scene, MILLION)), limit),
    ),
    atLeast(
      'Tick, 1,000 to 100,000: least lead over the fastest peer',
      -worstOf(smaller.map((row) => -leadOverFastest(row))),
      1,
    ),
    atMost('Tick, spread 1M: time over the column copy', 1 / leadOver('copy', rowOf('spread', MILLION)), 2.5),
    atMost(
      'Tick, crowd 1M: time over our tick in spread',
      1 / leadOver('spread', rowOf('crowd', MILLION)),
      8,
    ),
    atMost('Tick, spread: time from 1M to 10M', 1 / leadOver('tenth', tenMillion), 14),
    atLeast('Tick and bot, ordinary: lead over the release', leadOver('release', rowOf('ordinary', 0)), 3),
  ];
}

/** The most that a scene's mean tick and p99 tick may take, in median ticks of the `spread` scene. */
const SPREAD_TICKS_ALLOWED = { mean: 10, p99: 20 };

/** A row's mean or p99, as a multiple of the median tick of the `spread` scene that took turns with it. */
export function inSpreadTicks(row, figure) {
  return row?.ms.spread ? row.ms.ours[figure] / row.ms.spread.p50 : Number.NaN;
}

/** The random scenes, with the scene that is furthest over a target first. */
export function worstFirst(rows) {
  const shareOfLimit = (row) =>
    Math.max(
      ...Object.entries(SPREAD_TICKS_ALLOWED).map(([figure, limit]) => inSpreadTicks(row, figure) / limit),
    );
  return rows.toSorted((a, b) => shareOfLimit(b) - shareOfLimit(a));
}

function cliffTargets({ ticks, random, litter: [litter] }) {
  const atAMillion = (scene) => ticks.filter((row) => row.scene === scene && row.enemies === MILLION);
  const target = (name, rows, figure) =>
    atMost(
      `Tick, ${name} 1M: ${figure} over our tick in spread`,
      worstOf(rows.map((row) => inSpreadTicks(row, figure))),
      SPREAD_TICKS_ALLOWED[figure],
    );
  const notSolid = random.filter(({ isSolid }) => !isSolid);
  return [
    ...['mean', 'p99'].flatMap((figure) => [
      target('pursuit', atAMillion('pursuit'), figure),
      target('worst random scene without solid bodies', notSolid, figure),
    ]),
    target('collapsed', atAMillion('collapsed'), 'p99'),
    // These ticks are only a few steps of the clock long, which is too coarse for a median.
    atMost(
      'Tick and bot, litter: time with a hundred times the essences',
      litter?.ms.many.trimmedMean / litter?.ms.few.trimmedMean,
      2,
    ),
  ];
}

function libraryTargets({ library, queries }) {
  const leastLead = -worstOf(queries.map((row) => -leadOver('flatbush', row)));
  const stepRatios = library.flatMap(({ ms }) => [
    ms.solid.p50 / ms.gameSolid.p50,
    ms.none.p50 / ms.gameNone.p50,
  ]);
  return [
    atMost("The library's step: time over the game's own step, worst case", worstOf(stepRatios), 1.1),
    atLeast("The library's queries: least lead over flatbush, with both rebuilds", leastLead, 1),
  ];
}

/**
 * Says how our way of drawing a row's enemies differs from PixiJS's, which draws a sprite for every enemy on
 * screen.
 */
export function howWeDraw({ painters: { swarmOnly, pixi } }) {
  if (swarmOnly.inDensity > 0)
    return swarmOnly.sprites > 0 ? 'a density quad and some sprites' : 'one density quad';
  return swarmOnly.sprites < pixi.sprites ? 'culled sprites' : 'every sprite';
}

function frameTargets({ frames, ticks }) {
  const perRenderer = [...new Set(frames.map((row) => row.renderer))].flatMap((renderer) => {
    const lead = (scene, enemies, limit) => {
      const row = frames.find(
        (row) => row.renderer === renderer && row.scene === scene && row.enemies === enemies,
      );
      const size = enemies.toLocaleString('en', { notation: 'compact' });
      const name = `Frame of enemies only, ${scene} ${size}, ${shortRendererName(renderer)}: lead over PixiJS`;
      if (!row) return atLeast(name, Number.NaN, limit);
      const { swarmOnly, pixi } = row.painters;
      return atLeast(
        `${name}, drawing ${howWeDraw(row)}`,
        pixi.finishedMs.p50 / swarmOnly.finishedMs.p50,
        limit,
      );
    };
    return [
      lead('pile', 1000, 1),
      lead('pile', 10_000, 1.4),
      lead('pile', 100_000, 15),
      lead('pile', MILLION, 50),
      lead('whole', MILLION, 15),
    ];
  });
  const spreadTickMs = ticks.find((row) => row.scene === 'spread' && row.enemies === MILLION)?.ms.ours.p50;
  const submitTimes = frames
    .filter(({ enemies }) => enemies === MILLION)
    .map(({ painters }) => painters.ours.submitMs.p50);
  return [
    ...perRenderer,
    atMost(
      'Pack and submit, worst scene at 1M: time over our tick in spread',
      worstOf(submitTimes) / spreadTickMs,
      15,
    ),
    atMost('Draw calls, most in any frame', worstOf(frames.map((row) => row.drawCalls)), 6, ''),
  ];
}

function memoryTargets({ ticks, allocation, longRun, firstLoadBytes }) {
  const allocated = (scene, enemies) =>
    allocation.find((row) => row.scene === scene && row.enemies === enemies)?.bytesPerFrame;
  const growths = allocation.map(({ scene }) => allocated(scene, MILLION) / allocated(scene, 10_000));
  return [
    atMost(
      'Simulation memory an enemy, worst scene at 1M or 10M',
      worstOf(ticks.filter((row) => row.enemies >= MILLION).map((row) => row.bytesPerEnemy)),
      48,
      ' B',
    ),
    atMost('Allocation a frame from 10k to 1M, worst scene', worstOf(growths), 1.5),
    atMost(
      'Longest garbage collection in a 30-minute run',
      longRun?.longestPauseMs ?? Number.NaN,
      HITCH_MS,
      ' ms',
    ),
    atMost("Crypt Shuffle's first load, gzipped script", firstLoadBytes / 1000, 100, ' kB'),
  ];
}

function hordeTargets({ horde }) {
  return [
    atMost(
      "Horde's last minute: tick, pack and submit, over a tick in solid",
      horde?.ms.p50 / horde?.solid.ms.p50,
      2,
    ),
  ];
}

function stressTargets({ stress }) {
  const { sixRunsSeconds = {}, find = {}, fit = {}, memory = {} } = stress ?? {};
  const reach = Math.max(find.high / find.estimate, find.estimate / find.low);
  return [
    atLeast(
      'stress, six runs of ten minutes: lead over the release',
      sixRunsSeconds.release / sixRunsSeconds.ours,
      4,
    ),
    atMost('stress --find at minute 10: time', Number(find.seconds), 60, ' s'),
    atMost('stress --find at minute 10: reach of its interval', 100 * (reach - 1), 11, '%'),
    // Two standard errors, of the search and of the fresh seeds together.
    atMost(
      'stress --find at minute 10: deaths on fresh seeds, off a half by',
      Math.abs((100 * find.freshDeaths) / find.freshRuns - 50),
      10,
      '%',
    ),
    atMost('stress --vs at minute 10: time', Number(stress?.versus.seconds), 30, ' s'),
    atMost('stress --fit for two skills: time', Number(fit.seconds), 120, ' s'),
    atMost(
      'stress --fit: worst median on fresh seeds, off its target by',
      100 * worstOf((fit.medians ?? []).map((median) => Math.abs(median.seconds / median.targetSeconds - 1))),
      15,
      '%',
    ),
    atMost('stress: memory for each further run', memory.bytesPerRun / 1000, MAX_RESULT_KB, ' kB'),
  ];
}

function worstOf(values) {
  return values.length > 0 ? Math.max(...values) : Number.NaN;
}
