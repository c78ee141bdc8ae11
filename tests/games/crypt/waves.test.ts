import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Frame } from '../../../src/engine/render/frame.ts';
import { IDLE } from '../../../src/engine/sim/command.ts';
import { breedOf } from '../../../src/games/crypt/rules/breeds.ts';
import { SCENE_RULES } from '../../../src/games/crypt/scenes/index.ts';
import { DEFAULT_SCENE } from '../../../src/games/crypt/scenes/knobs.ts';
import { pilotScene } from '../../../src/games/crypt/scenes/pilots/pilot.ts';
import { openSnapshot, takeSnapshot } from '../../../src/games/crypt/scenes/snapshot.ts';
import { stepScene } from '../../../src/games/crypt/scenes/step.ts';
import { readWaveFile, readWaves } from '../../../src/games/crypt/scenes/waves/read-waves.ts';
import { PATTERNS } from '../../../src/games/crypt/scenes/waves/table.ts';
import { createScene } from '../../../src/games/crypt/scenes/world.ts';
import { CRYPT_GRAPHICS } from '../../../src/games/crypt/view/layers.ts';
import { Picture } from '../../../src/games/crypt/view/picture.ts';
import { hashWorld, liveEnemies } from '../../support/staging.ts';

/** The player stands still and never fires, so every enemy that spawns can be counted. */
function sceneOf(rows, knobs = {}) {
  const waves = readWaves(rows.join('\n'));
  return createScene('waves', { ...DEFAULT_SCENE, pilot: 'still', 'player.damage': 0, waves, ...knobs });
}

function playTo(world, seconds, pilot = pilotScene) {
  while (world.tick < Math.round(seconds * 60)) stepScene(world, pilot(world));
  return world;
}

function countsOf(world) {
  const enemies = liveEnemies(world);
  return world.kinds.map((_, kind) => enemies.filter((enemy) => enemy.kind === kind).length);
}

test('a table spawns exactly what it says, and the game spawns nothing else', () => {
  const world = sceneOf([
    'time,enemy,rate,count,pattern,hp,speed,radius,colour',
    '0:00,crawler,1,,,,,,',
    '0:10,crawler,,200,ring,,,,',
    '0:20,brute,0.5,,,90,,,',
    '0:25,bat,,50,wall,6,140,8,#6fd6ff',
    '0:30,crawler,8,,,40,,,',
    '0:40,brute,0,,,,,,',
  ]);
  expect([10, 10.02, 25, 30, 60].map((seconds) => countsOf(playTo(world, seconds)))).toEqual([
    [10, 0, 0],
    [211, 0, 0],
    [225, 3, 0],
    [230, 5, 50],
    [470, 10, 50],
  ]);
  const hps = liveEnemies(world).map(({ kind, hp }) => `${kind}:${hp}`);
  expect(['0:24', '0:40', '1:90', '2:6'].map((key) => hps.filter((hp) => hp === key).length)).toEqual([
    230, 240, 10, 50,
  ]);
});

test('the spawns of any rates add up to within one enemy', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 9999 }), { minLength: 1, maxLength: 8 }), (rates) => {
      const world = sceneOf(['time,rate', ...rates.map((rate, second) => `${second},${rate / 100}`)]);
      const { births } = playTo(world, rates.length).enemies;
      world.enemies.dispose();
      expect(Math.abs(births - rates.reduce((sum, rate) => sum + rate / 100, 0))).toBeLessThanOrEqual(1.001);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a row with no enemy spawns the usual mix', () => {
  const [crawlers, brutes] = countsOf(playTo(sceneOf(['time,count', '0,4000'], { bruteShare: 0.25 }), 0.02));
  expect([crawlers + brutes, Math.round(brutes / 200)]).toEqual([4000, 5]);
});

test("a new kind starts from the scene's crawler, and not from a crawler that the table has changed", () => {
  const world = sceneOf(['time,enemy,count,hp', '0,crawler,1,99', '1,bat,1,'], { 'crawler.hp': 30 });
  expect(liveEnemies(playTo(world, 2)).map(({ hp }) => hp)).toEqual([99, 30]);
});

describe.each(PATTERNS)('a burst in the pattern %s', (pattern) => {
  test.each([
    [1, 11, {}],
    [7, 100, { screen: { width: 390, height: 844 } }],
    [600, 11, {}],
    [600, 2, { drawBack: true, enemies: 20_000 }],
  ])('of %i with a radius of %i arrives whole and out of view (%#)', (count, radius, knobs) => {
    const world = sceneOf(['time,enemy,count,pattern,radius', `0,bat,${count},${pattern},${radius}`], knobs);
    const burst = liveEnemies(playTo(world, 0.02)).filter(({ kind }) => kind === 2);
    const [width, height] = [world.view.halfWidth, world.view.halfHeight].map(
      (half) => half * world.viewScale,
    );
    const gapToView = ({ x, y }) =>
      Math.hypot(Math.max(0, Math.abs(x) - width), Math.max(0, Math.abs(y) - height));
    expect(burst).toHaveLength(count);
    expect(Math.min(...burst.map(gapToView))).toBeGreaterThan(radius);
    const gaps = burst.flatMap((a, index) =>
      burst.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
    );
    const leastGap = gaps.reduce((least, gap) => Math.min(least, gap), Number.POSITIVE_INFINITY);
    expect(leastGap).toBeGreaterThanOrEqual(pattern === 'scatter' ? 0 : 2 * radius - 0.01);
  });
});

test('a ring surrounds the player, a wall stands across the way, and a pack keeps together', () => {
  const burstOf = (pattern) => {
    const world = sceneOf(['time,enemy,count,pattern', `1,crawler,40,${pattern}`]);
    playTo(world, 1.02, () => ({ ...IDLE, moveY: -127 }));
    return liveEnemies(world).map(({ x, y }) => ({ x: x - world.player.x, y: y - world.player.y }));
  };
  const angles = burstOf('ring')
    .map(({ x, y }) => Math.atan2(y, x))
    .sort((a, b) => a - b);
  expect(angles.slice(1).map((angle, index) => angle - angles[index])).toEqual(
    Array(39).fill(expect.closeTo(Math.PI / 20, 4)),
  );
  expect(burstOf('wall')).toEqual(
    Array.from({ length: 40 }, (_, file) => ({
      x: expect.closeTo(22 * (file - 19.5), 2),
      y: expect.closeTo(-601, 2),
    })),
  );
  const [first, ...others] = burstOf('pack');
  expect(Math.max(...others.map(({ x, y }) => Math.hypot(x - first.x, y - first.y)))).toBeLessThan(105);
});

test('a scene that starts late has the earlier rates and numbers, but not the earlier bursts', () => {
  const rows = ['time,enemy,rate,count,hp', '0:10,bat,3,500,7', '1:00,bat,,20,'];
  const bats = liveEnemies(playTo(sceneOf(rows, { minute: 1, 'player.range': 0 }), 62)).filter(
    ({ kind }) => kind === 2,
  );
  expect(bats.map(({ hp }) => hp)).toEqual(Array(26).fill(7));
});

describe('with a change of numbers in every row', () => {
  const rows = Array.from(
    { length: 300 },
    (_, row) =>
      `${row / 10},bat,${row % 3},${row + 1},${3 + (row % 40)},${row},${row},#${(4096 + row).toString(16).slice(1)}`,
  );
  const table = [
    'time,enemy,count,hp,radius,damage,xp,colour',
    ...rows.map((row) => row.replace(',bat,0,', ',bat,,')),
  ];

  test('each enemy keeps the numbers that it was born with, in the rules and in the picture', () => {
    const world = playTo(sceneOf(table, { solid: true }), 31);
    const enemies = liveEnemies(world);
    expect(enemies).toHaveLength(300);
    expect(enemies.map((_, row) => breedOf(world, row))).toMatchObject(
      enemies.map(({ hp, radius }) => ({ hp, radius, damage: hp - 1, xp: hp - 1 })),
    );

    const frame = new Frame(CRYPT_GRAPHICS);
    Object.assign(frame.camera, { pixelWidth: 1280, pixelHeight: 720, zoom: 0.4 });
    new Picture('waves').draw(world, frame, { cullsHidden: false, showsSwarm: true });
    const { count, fields, floatsPerSprite } = frame.sprites.blobs;
    const drawn = Array.from({ length: count }, (_, index) =>
      ['radius', 'colour', 'health'].map((name) => fields[name][index * floatsPerSprite]),
    );
    expect(drawn).toEqual(enemies.map(({ radius }, row) => [radius, breedOf(world, row).colour, 1]));
  });

  test('a run goes on from a snapshot to the same hash', () => {
    const world = playTo(
      sceneOf(
        [...table.slice(0, 1).map((header) => `${header},rate`), ...table.slice(1), '0,brute,,,,,,,0.7'],
        { pilot: 'bot', 'player.damage': 50 },
      ),
      10,
    );
    const restored = openSnapshot(SCENE_RULES, takeSnapshot(world));
    expect(hashWorld(playTo(restored, 40))).toBe(hashWorld(playTo(world, 40)));
    expect(world.kills).toBeGreaterThan(10);
  });
});

test('the example tables can be read, and each is named in the manual', () => {
  const docs = new URL('../../../docs/', import.meta.url);
  const names = readdirSync(new URL('waves/', docs));
  expect(names).toHaveLength(3);
  for (const name of names) {
    expect(readWaveFile(readFileSync(new URL(`waves/${name}`, docs))).length).toBeGreaterThanOrEqual(10);
    expect(readFileSync(new URL('waves.md', docs), 'utf8')).toContain(`(waves/${name})`);
  }
});
