// A run's results as Markdown, which reads well in a terminal too.

import { botSection } from './bots.js';
import { packZoomTable } from './pack-zooms.js';
import { RELEASE } from './release.js';
import {
  fastestPeer,
  howWeDraw,
  inSpreadTicks,
  judge,
  leadOver,
  shortRendererName,
  worstFirst,
} from './targets.js';

export const NAMES = {
  ours: 'Crypt Shuffle',
  grid: 'Typed-array grid',
  box2d: 'Box2D v3',
  rapier: 'Rapier',
  melee: 'Ours in melee',
  copy: 'Column copy',
  typed: 'Typed arrays',
  objects: 'Plain objects',
  release: `Release ${RELEASE}`,
  unculled: 'Ours, not culled',
  swarmOnly: 'Crypt Shuffle',
  flatbush: 'flatbush',
  phaser: 'Phaser Arcade',
  pixi: 'PixiJS',
  canvas2d: 'Canvas 2D',
};

/** Three significant digits, which is more than the noise allows. */
export function figure(value) {
  return value.toLocaleString(
    'en',
    value < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

function table(header, rows) {
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column].length)));
  const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  return [line(header), line(widths.map((width) => '-'.repeat(width))), ...rows.map(line)].join('\n');
}

/** The median and p99, and for a peer how many times our median it took. */
function timing(summary, ours) {
  if (!summary) return '–';
  // A median of 0 is below the clock's step, and gives no ratio.
  const ratio =
    summary === ours || summary.p50 * ours.p50 === 0 ? '' : ` (${figure(summary.p50 / ours.p50)}×)`;
  return `${figure(summary.p50)} / ${figure(summary.p99)}${ratio}`;
}

function solidSection(rows) {
  const names = ['ours', 'melee', 'grid', 'box2d', 'rapier'];
  const percent = (share) => `${(100 * share).toFixed(1)}%`;
  const cells = rows.flatMap(({ enemies, ms, overlap }) =>
    names
      .filter((name) => ms[name])
      .map((name) => [
        figure(enemies),
        NAMES[name],
        timing(ms[name], ms.ours),
        `${percent(overlap[name].p50)} / ${percent(overlap[name].p99)}`,
      ]),
  );
  return [
    '### Solid bodies',
    "The physics engines also solve masses and momentum, which we do not. An overlap is a body's deepest, as a share of the two radii.",
    table(['Enemies', 'Contender', 'Tick', 'Overlap'], cells),
  ].join('\n\n');
}

function solidCrowdSection(rows) {
  const cells = rows.map(({ crowd, enemies, ms: { ours, even } }) => [
    crowd,
    figure(enemies),
    timing(ours, even),
    timing(even, even),
  ]);
  return `### Awkward crowds of solid bodies\n\n${table(['Crowd', 'Bodies', 'Its tick', "An even crowd's tick"], cells)}`;
}

function leadTable({ ticks }) {
  const rows = ticks.filter(fastestPeer).map((row) => {
    const peer = fastestPeer(row);
    const { ours, [peer]: theirs } = row.ms;
    const times = [ours, theirs].map(({ p50, p99 }) => `${figure(p50)} / ${figure(p99)}`);
    const leads = [leadOver(peer, row), theirs.mean / ours.mean].map((lead) => `${figure(lead)}×`);
    return [row.scene, row.enemies ? figure(row.enemies) : '–', times[0], NAMES[peer], times[1], ...leads];
  });
  return table(['Scene', 'Enemies', NAMES.ours, 'Fastest peer', 'Its time', 'Our lead', 'By the mean'], rows);
}

function tickTable({ ticks }) {
  const names = ['ours', 'copy', 'typed', 'objects', 'flatbush', 'phaser'];
  return table(
    ['Scene', 'Enemies', ...names.map((name) => NAMES[name]), 'Kills', 'Blows', 'Shots in flight'],
    ticks
      .filter(({ kills }) => kills !== undefined)
      .map(({ scene, enemies, ms, kills, blows, shotsInFlight }) => [
        scene,
        figure(enemies),
        ...names.map((name) => timing(ms[name], ms.ours)),
        ...[kills, blows, shotsInFlight].map(figure),
      ]),
  );
}

const WORST_SCENES_SHOWN = 5;
const AGAINST_SPREAD_HEADER = ['Mean', 'p99', 'Tick in spread'];

function againstSpread(row) {
  const cells = ['mean', 'p99'].map(
    (name) => `${figure(row.ms.ours[name])} (${figure(inSpreadTicks(row, name))}×)`,
  );
  return [...cells, figure(row.ms.spread.p50)];
}

function againstSpreadSection(rows) {
  const cells = rows.map((row) => [row.scene, figure(row.enemies), ...againstSpread(row)]);
  return `### Ticks against the spread scene\n\n${table(['Scene', 'Enemies', ...AGAINST_SPREAD_HEADER], cells)}`;
}

function randomSection(title, rows) {
  const worst = worstFirst(rows).slice(0, WORST_SCENES_SHOWN);
  return [
    `### ${title}`,
    `These are the worst of ${rows.length} scenes from the seed "${rows[0].seed}". Where a swarm grew, its times are scaled to ${figure(rows[0].enemies)} enemies.`,
    table(
      ['', ...AGAINST_SPREAD_HEADER, 'Enemies at the end'],
      worst.map((row, index) => [String(index + 1), ...againstSpread(row), figure(row.lastEnemies)]),
    ),
    'To open a scene in the lab, add its link to the address that `npm start` prints.',
    worst.map(({ link }, index) => `${index + 1}. ${link}`).join('\n'),
  ].join('\n\n');
}

function litterSection({ enemies, essences, ms: { few, many } }) {
  const [among, amongMany] = [few, many].map(
    ({ trimmedMean }, index) => `${figure(trimmedMean)} ms among ${figure(essences[index])} essences`,
  );
  return `### Litter\n\nWith ${figure(enemies)} enemies, the tick and the bot took ${among}, and ${amongMany}. Both times are trimmed means.`;
}

const LIBRARY_CALLS = {
  add: 'add and set, for every body',
  remove: 'remove, for every body, and the next move',
  solid: 'move, solid',
  gameSolid: "The game's own step, solid",
  recordedSolid: 'move, solid, with a VisibleBodies',
  none: 'move, no separation',
  gameNone: "The game's own step, no separation",
  screen: 'update, one screen',
  sortedScreen: 'update, one screen, sorted by y',
  sortedAll: 'update, every body, sorted by y',
  snapshot: 'snapshotOf',
  restore: 'restoreSwarm',
};

function librarySection(rows) {
  const cells = Object.entries(LIBRARY_CALLS).map(([call, label]) => [
    label,
    ...rows.map(({ ms }) => timing(ms[call], ms[call])),
  ]);
  const sizes = rows.map(
    ({ enemies, onScreen }) => `${figure(enemies)} bodies, ${figure(onScreen)} on screen`,
  );
  return `### The library\n\n${table(['Call', ...sizes], cells)}`;
}

function querySection(rows) {
  const cells = rows.map(({ query, count, crowd, enemies, ms: { ours, flatbush } }) => [
    query,
    figure(count),
    crowd,
    figure(enemies),
    timing(ours, ours),
    timing(flatbush, ours),
  ]);
  return [
    '### Queries',
    'Each time includes building the index. flatbush has no rays, so it searches the box around each ray.',
    table(['Query', 'Queries', 'Crowd', 'Bodies', NAMES.ours, NAMES.flatbush], cells),
  ].join('\n\n');
}

/** A section is left out if the run measured none of its rows. */
const sectionOf = (rows, write) => (rows.length > 0 ? [write(rows)] : []);

/** The peers draw only enemies, so the ratios are taken with our scenery hidden. */
function comparisonTable(frames) {
  return table(
    [
      'Scene',
      'Enemies',
      'We draw',
      'Our sprites',
      "Peers' sprites",
      NAMES.swarmOnly,
      NAMES.unculled,
      NAMES.pixi,
      NAMES.canvas2d,
      'Our submit',
      'PixiJS submit',
    ],
    frames.map((row) => {
      const { swarmOnly, unculled, pixi, canvas2d } = row.painters;
      return [
        row.scene,
        figure(row.enemies),
        howWeDraw(row),
        figure(swarmOnly.sprites),
        figure(pixi.sprites),
        ...[swarmOnly, unculled, pixi, canvas2d].map((painter) =>
          timing(painter?.finishedMs, swarmOnly.finishedMs),
        ),
        ...[swarmOnly, pixi].map((painter) => timing(painter.submitMs, swarmOnly.submitMs)),
      ];
    }),
  );
}

function wholePictureTable(frames) {
  return table(
    ['Scene', 'Enemies', 'Frames', 'Sprites of enemies', 'Enemies in the density', 'Our frame', 'Our submit'],
    frames.map(({ scene, enemies, frames: timed, painters: { ours } }) => [
      scene,
      ...[enemies, timed, ours.sprites, ours.inDensity].map(figure),
      ...[ours.finishedMs, ours.submitMs].map((summary) => timing(summary, summary)),
    ]),
  );
}

function frameSection(renderer, { frames }) {
  const rows = frames.filter((row) => row.renderer === renderer);
  const caveat = !rows[0].isSoftware ? '' : ' This is software rendering, so the times are not a GPU’s.';
  const compared = rows.filter(({ painters }) => painters.pixi);
  return [
    `### Frames on ${shortRendererName(renderer)}`,
    `${renderer}.${caveat} With fewer than 100 frames, the p99 is the worst frame.`,
    ...(compared.length > 0
      ? ['Enemies only, which is all that the peers draw:', comparisonTable(compared)]
      : []),
    'Our whole picture, with its scenery:',
    wholePictureTable(rows),
  ].join('\n\n');
}

function memorySection({ allocation, longRun }) {
  const rows = allocation.map(({ scene, enemies, bytesPerFrame }) => [
    scene,
    figure(enemies),
    figure(bytesPerFrame / 1000),
  ]);
  const run = `The ${longRun.minutes}-minute run ended with ${figure(longRun.enemies)} enemies in ${figure(longRun.reservedBytes / 1000)} kB, after ${longRun.collections} collections. The longest took ${figure(longRun.longestPauseMs)} ms by the clock, and none ran on the processor for more than ${figure(longRun.longestOnCpuMs)} ms.`;
  return `### Memory\n\n${table(['Scene', 'Enemies', 'kB allocated a frame'], rows)}\n\n${run}`;
}

function hordeSection({ horde: { seconds, frames, ms, solid, enemies, drawn, saveSliceMs } }) {
  return [
    '### Horde',
    `The bot lasted ${figure(seconds)} s. In its last minute the swarm grew from ${enemies.map(figure).join(' to ')}, and a frame drew ${figure(drawn)}.`,
    `A tick, pack and submit took ${figure(ms.p50)} / ${figure(ms.p99)} ms, over ${frames} frames. A tick of ${figure(solid.enemies)} in solid took ${figure(solid.ms.p50)} ms. The longest slice of a save took ${figure(saveSliceMs.p50)} ms, and ${figure(saveSliceMs.worst)} at worst.`,
  ].join('\n\n');
}

function stressSection({ stress: { sixRunsSeconds, find, versus, fit, memory } }) {
  const lives = fit.medians.map(
    ({ skill, seconds, targetSeconds }) =>
      `${skill} lived ${figure(seconds)} s against a target of ${targetSeconds} s`,
  );
  const peaks = memory.runs.map(
    (runs, index) => `${figure(memory.peakBytes[index] / 1e6)} MB for ${figure(runs)} runs`,
  );
  return [
    '### stress',
    `Six runs of ten minutes took ${figure(sixRunsSeconds.ours)} s, and ${figure(sixRunsSeconds.release)} s in the release, with the same results.`,
    `--find gave ${find.estimate} s (${find.low} to ${find.high}) from ${find.runs} runs in ${figure(find.seconds)} s. There, ${find.freshDeaths} of ${find.freshRuns} fresh seeds died.`,
    `--vs gave the verdict "${versus.verdict}" on ${versus.pairs} seeds in ${figure(versus.seconds)} s.`,
    `--fit searched with ${fit.searchRuns} runs, and took ${figure(fit.seconds)} s. On ${fit.freshSeeds} fresh seeds, ${lives.join(', and ')}.`,
    `Memory peaked at ${peaks.join(', and ')}.`,
  ].join('\n\n');
}

export function report(results) {
  const targets = judge(results).map(({ name, value, unit, limit, met }) => [
    name,
    met === null ? '–' : figure(value) + unit,
    limit + unit,
    met === null ? 'not measured' : met ? 'met' : 'MISSED',
  ]);
  return [
    `${results.browser} on ${results.machine}. Times are milliseconds, median / p99. In brackets is a peer's median over ours.`,
    ...sectionOf(results.solids, solidSection),
    ...sectionOf(results.solidCrowds, solidCrowdSection),
    ...(results.ticks.some(fastestPeer)
      ? [`### Ticks\n\n${leadTable(results)}`, `### Ticks of every peer\n\n${tickTable(results)}`]
      : []),
    ...sectionOf(
      // A smaller swarm's tick in spread is too short for the clock.
      results.ticks.filter(({ ms, enemies }) => ms.spread && enemies >= 100_000),
      againstSpreadSection,
    ),
    ...sectionOf(
      results.random.filter(({ isSolid }) => !isSolid),
      (rows) => randomSection('Random scenes', rows),
    ),
    ...sectionOf(
      results.random.filter(({ isSolid }) => isSolid),
      (rows) => randomSection('Random scenes with solid bodies', rows),
    ),
    ...results.litter.map(litterSection),
    ...sectionOf(results.library, librarySection),
    ...sectionOf(results.queries, querySection),
    ...[...new Set(results.frames.map((row) => row.renderer))].map((renderer) =>
      frameSection(renderer, results),
    ),
    ...(results.packZooms.length > 0
      ? [`### Packing a million at every zoom\n\n${table(...packZoomTable(results, figure))}`]
      : []),
    ...(results.longRun ? [memorySection(results)] : []),
    ...(results.bots ? [botSection(results, table, figure)] : []),
    ...(results.horde ? [hordeSection(results)] : []),
    ...(results.stress ? [stressSection(results)] : []),
    `### Targets\n\n${table(['Measure', 'Result', 'Target', ''], targets)}`,
    ...results.notes,
  ].join('\n\n');
}
