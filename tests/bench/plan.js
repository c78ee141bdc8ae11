// What a run measures.

import { PACK_ZOOM_JOBS } from './pack-zooms.js';

const MILLION = 1_000_000;
const SIZES = [1000, 10_000, 100_000, MILLION];
/** Phaser cannot build a million bodies in reasonable time. */
const PHASER_LIMIT = 100_000;
const RANDOM_SCENES = 40;
const FRAMES = { 1000: 30, 10000: 30, 100000: 15, 1000000: 15 };
/**
 * Drawing all of a piled million takes ten seconds and more in software, so the contenders that draw
 * everything take only some of the frames.
 */
const PILE_FRAMES_APART = { 100000: 2, 1000000: 5 };
const SLOW_PAINTERS = ['unculled', 'pixi', 'canvas2d'];

const atEachSize = (scene, more) => SIZES.map((enemies) => ({ scene, enemies, ...more(enemies) }));
const SOLID_CONTENDERS = ['melee', 'grid', 'box2d', 'rapier'];
const FAST_PEERS = ['ours', 'typed', 'objects'];
const ALL_PEERS = [...FAST_PEERS, 'flatbush', 'phaser'];
const everyPeer = (enemies) => ({
  contenders: ['copy', ...ALL_PEERS].filter((name) => name !== 'phaser' || enemies <= PHASER_LIMIT),
});
/** The peers draw only enemies, so they are compared with `swarmOnly`. `ours` is the whole picture. */
const painters =
  (...peers) =>
  (enemies) => ({
    frames: FRAMES[enemies],
    contenders: peers.length > 0 ? ['swarmOnly', ...peers, 'ours'] : ['ours'],
  });
const pilePainters = (enemies) => ({
  ...painters(...SLOW_PAINTERS)(enemies),
  every: Object.fromEntries(SLOW_PAINTERS.map((name) => [name, PILE_FRAMES_APART[enemies]])),
});

const FULL = {
  renderers: ['swiftshader', 'system'],
  solids: [
    ...[1000, 10_000, 100_000].map((enemies) => ({ scene: 'solid', enemies, contenders: SOLID_CONTENDERS })),
    // Box2D stops moving bodies beyond 131,068, and Rapier takes seconds for a tick.
    { scene: 'solid', enemies: 500_000, contenders: ['melee', 'grid', 'tenth'] },
  ],
  solidCrowds: [
    ...['one giant', 'two far apart', 'radii 2 to 100'].map((crowd) => ({
      crowd,
      enemies: 200_000,
      stretches: 1,
      stretchTicks: 200,
    })),
    // By the last stretch, about nine bodies in ten have found room.
    { crowd: 'born on one point', enemies: MILLION, stretches: 9, stretchTicks: 20, ticksApart: 200 },
  ].map((job) => ({ scene: 'solid', ...job })),
  ticks: [
    // This scene comes first, because it is the scene in which a peer that skips work would be caught.
    { scene: 'fight', enemies: 10_000, contenders: ALL_PEERS },
    ...['spread', 'barrage', 'pile'].flatMap((scene) => atEachSize(scene, everyPeer)),
    ...atEachSize('collapsed', (enemies) => ({ contenders: [...everyPeer(enemies).contenders, 'spread'] })),
    ...[100_000, MILLION].map((enemies) => ({ scene: 'pursuit', enemies, contenders: ['ours', 'spread'] })),
    // The slow peers would take minutes over its 1,400 ticks.
    ...atEachSize('siege', () => ({ contenders: FAST_PEERS })),
    ...atEachSize('crowd', () => ({ contenders: ['ours', 'release', 'spread'] })),
    { scene: 'spread', enemies: 10 * MILLION, contenders: ['ours', 'copy', 'typed', 'tenth'] },
    { scene: 'ordinary', enemies: 0, contenders: ['ours', 'release'] },
  ],
  litter: [{ scene: 'litter', enemies: 2000, essences: [10_000, MILLION] }],
  library: [1000, 100_000].map((enemies) => ({ scene: 'library', enemies })),
  queries: ['nearest', 'nearestK', 'inCircle', 'oldestOverlap', 'inBox', 'firstAlong'].flatMap((query) =>
    [
      [1000, 'even', 100],
      [1000, 'even', 10_000],
      [100_000, 'even', 100],
      [100_000, 'even', 10_000],
      [100_000, 'radii 2 to 100', 10_000],
      [100_000, 'two far apart', 10_000],
    ].map(([enemies, crowd, count]) => ({ scene: 'queries', enemies, query, crowd, count })),
  ),
  random: Array.from({ length: RANDOM_SCENES }, (_, index) => ({ scene: 'random', enemies: MILLION, index })),
  frames: [
    ...atEachSize('pile', pilePainters),
    ...['spread', 'whole'].flatMap((scene) => atEachSize(scene, painters('pixi'))),
    ...['barrage', 'collapsed'].flatMap((scene) => atEachSize(scene, painters())),
    ...['siege', 'crowd'].map((scene) => ({ scene, enemies: MILLION, frames: 15, contenders: ['ours'] })),
    { scene: 'ordinary', enemies: 0, frames: 100, contenders: ['ours'] },
  ],
  allocation: ['spread', 'barrage', 'pile', 'collapsed', 'crowd', 'whole'].flatMap((scene) =>
    [10_000, MILLION].map((enemies) => ({ scene, enemies })),
  ),
  longRunMinutes: 30,
  bots: true,
  horde: true,
  stress: true,
};

/** Leaves out what is slow to measure: most sizes, the slowest peers, a second renderer and the long run. */
const QUICK = {
  renderers: ['swiftshader'],
  solids: [{ scene: 'solid', enemies: 10_000, contenders: SOLID_CONTENDERS }],
  solidCrowds: [],
  ticks: [
    { scene: 'fight', enemies: 10_000, contenders: ALL_PEERS },
    ...['spread', 'barrage', 'pile', 'collapsed'].map((scene) => ({
      scene,
      enemies: MILLION,
      contenders: ['ours', 'copy', 'typed'],
    })),
    { scene: 'crowd', enemies: MILLION, contenders: ['ours', 'spread'] },
  ],
  litter: [],
  library: [],
  queries: [],
  random: [],
  frames: [1000, 10_000, 100_000].map((enemies) => ({
    scene: 'pile',
    enemies,
    frames: 7,
    contenders: ['swarmOnly', 'pixi', 'ours'],
  })),
  allocation: [],
  longRunMinutes: 0,
  bots: false,
  horde: false,
  stress: false,
};

export const SCENE_NAMES = [
  ...new Set(
    [FULL.solids, FULL.ticks, FULL.litter, FULL.library, FULL.queries, FULL.random, FULL.frames]
      .flat()
      .map(({ scene }) => scene),
  ),
];
export const PARTS = ['ticks', 'frames', 'zooms', 'memory', 'bots', 'horde', 'stress'];

export function planOf({ quick, renderer, only = PARTS, scene = SCENE_NAMES, enemies, seed }) {
  const plan = quick ? QUICK : FULL;
  const isWanted = (job) =>
    scene.includes(job.scene) && (!enemies || enemies.map(Number).includes(job.enemies));
  const jobsOf = (part, jobs) => (only.includes(part) ? jobs.filter(isWanted) : []);
  // These parts have no scenes or sizes, so they are left out when the command names a scene or a size.
  const isWhole = (part) => plan[part] && only.includes(part) && scene === SCENE_NAMES && !enemies;
  return {
    renderers: renderer ? [renderer] : plan.renderers,
    solids: jobsOf('ticks', plan.solids),
    solidCrowds: jobsOf('ticks', plan.solidCrowds),
    ticks: jobsOf('ticks', plan.ticks),
    litter: jobsOf('ticks', plan.litter),
    library: jobsOf('ticks', plan.library),
    queries: jobsOf('ticks', plan.queries),
    random: jobsOf('ticks', plan.random).map((job) => ({ ...job, seed })),
    frames: jobsOf('frames', plan.frames),
    packZooms: jobsOf('zooms', quick ? [] : PACK_ZOOM_JOBS),
    allocation: jobsOf('memory', plan.allocation),
    longRunMinutes: only.includes('memory') && scene.includes('ordinary') ? plan.longRunMinutes : 0,
    bots: isWhole('bots'),
    horde: isWhole('horde'),
    stress: isWhole('stress'),
  };
}
