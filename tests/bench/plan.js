// What a run measures.

const SCENES = ['spread', 'barrage', 'pile', 'collapsed'];
const SIZES = [1000, 10_000, 100_000, 1_000_000];
/** Phaser cannot build a million bodies in reasonable time. */
const PHASER_LIMIT = 100_000;
/** A peer's frame of a million takes ten seconds in software, so the larger scenes get fewer. */
const FRAMES = { 1000: 30, 10000: 120, 100000: 11, 1000000: 3 };

const FULL = {
  renderers: ['swiftshader', 'system'],
  ticks: SCENES.flatMap((scene) =>
    SIZES.map((enemies) => ({
      scene,
      enemies,
      contenders: ['ours', 'copy', 'objects', 'flatbush', enemies <= PHASER_LIMIT ? 'phaser' : 'tenth'],
    })),
  ),
  frames: SIZES.map((enemies) => ({
    scene: 'pile',
    enemies,
    frames: FRAMES[enemies],
    contenders: ['ours', 'pixi', 'canvas2d'],
  })).concat(
    ['spread', 'barrage', 'collapsed'].flatMap((scene) =>
      SIZES.map((enemies) => ({ scene, enemies, frames: 11, contenders: ['ours'] })),
    ),
  ),
  allocation: SCENES.flatMap((scene) => [10_000, 1_000_000].map((enemies) => ({ scene, enemies }))),
  longRunMinutes: 30,
};

/** Leaves out what is slow to measure: the slowest peers at a million, a second renderer and the long run. */
const QUICK = {
  renderers: ['swiftshader'],
  ticks: [
    { scene: 'spread', enemies: 100_000, contenders: ['ours', 'copy', 'objects', 'flatbush', 'phaser'] },
    { scene: 'barrage', enemies: 100_000, contenders: ['ours', 'objects', 'flatbush'] },
    ...['spread', 'pile', 'collapsed'].map((scene) => ({
      scene,
      enemies: 1_000_000,
      contenders: ['ours', 'copy', 'objects', 'tenth'],
    })),
    { scene: 'barrage', enemies: 1_000_000, contenders: ['ours', 'copy', 'tenth'] },
  ],
  frames: [
    { scene: 'pile', enemies: 10_000, frames: 15, contenders: ['ours', 'pixi'] },
    { scene: 'pile', enemies: 100_000, frames: 7, contenders: ['ours', 'pixi'] },
    { scene: 'pile', enemies: 1_000_000, frames: 7, contenders: ['ours'] },
  ],
  allocation: [],
  longRunMinutes: 0,
};

export function planOf({ quick, renderer }) {
  const plan = quick ? QUICK : FULL;
  return renderer ? { ...plan, renderers: [renderer] } : plan;
}
