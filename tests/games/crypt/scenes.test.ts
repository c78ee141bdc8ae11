import { describe, expect, test } from 'vitest';
import { IDLE } from '../../../src/engine/sim/command.ts';
import { kitingBot } from '../../../src/games/crypt/rules/bot.ts';
import { BRUTE } from '../../../src/games/crypt/rules/data.ts';
import { step } from '../../../src/games/crypt/rules/step.ts';
import { DEFAULT_SCENE } from '../../../src/games/crypt/scenes/knobs.ts';
import { pilotScene } from '../../../src/games/crypt/scenes/pilots/pilot.ts';
import { stepScene } from '../../../src/games/crypt/scenes/step.ts';
import { applyRunningKnobs, createScene } from '../../../src/games/crypt/scenes/world.ts';
import { SCENES } from '../../bench/page/scene.ts';
import { PINNED } from '../../support/pinned-run.ts';
import { hashWorld, liveEnemies, RIGHT, worldWith } from '../../support/staging.ts';

function scene(knobs, seed = 'scene') {
  return createScene(seed, { ...DEFAULT_SCENE, ...knobs });
}

function play(world, ticks) {
  for (const end = world.tick + ticks; world.tick < end; ) stepScene(world, pilotScene(world));
  return world;
}

function distances(world) {
  return liveEnemies(world)
    .map(({ x, y }) => Math.hypot(x - world.player.x, y - world.player.y))
    .sort((a, b) => a - b);
}

test('with no knob turned, a mortal scene is the game itself, hash for hash', () => {
  const world = scene({ invulnerable: false, pilot: 'human' }, PINNED.seed);
  for (const command of PINNED.commands) stepScene(world, pilotScene(world, command));
  expect(hashWorld(world)).toBe(PINNED.end.hash);
});

test.each([
  ['spread', 11 * 200],
  ['pile', 620],
])('%s lays 40,000 evenly over a disc of radius %i', (layout, radius) => {
  const sorted = distances(scene({ layout, enemies: 40_000 }));
  expect(sorted).toHaveLength(40_000);
  expect(sorted.at(-1) / radius).toBeCloseTo(1, 3);
  expect(sorted[10_000] / radius).toBeCloseTo(0.5, 1);
});

test('ring starts them where the game spawns them, and collapsed on the player', () => {
  const ring = distances(scene({ layout: 'ring', enemies: 2000 }));
  expect(ring[0] > 429.9 && ring.at(-1) < 620.1).toBe(true);
  expect(new Set(distances(scene({ layout: 'collapsed', enemies: 2000 })))).toEqual(new Set([0]));
});

test.each([0, 0.5, 1])('a brute share of %d holds for starting enemies and for spawns', (bruteShare) => {
  const enemies = liveEnemies(play(scene({ bruteShare, enemies: 5000, spawnInterval: 1 / 60 / 500 }), 11));
  expect(enemies.length).toBeGreaterThan(9990);
  expect(enemies.filter(({ kind }) => kind === BRUTE).length / enemies.length).toBeCloseTo(bruteShare, 1);
});

test('the shortest interval spawns thousands a tick, and a new interval applies at once', () => {
  const world = play(scene({ spawnInterval: 60 }), 10);
  applyRunningKnobs(world, { ...world.scene, spawnInterval: 0.000001 });
  expect(play(world, 4).enemies.births).toBeCloseTo(3 * 16_667, -1);
  applyRunningKnobs(world, { ...world.scene, spawnInterval: 60 });
  const { births } = play(world, 5).enemies;
  applyRunningKnobs(world, { ...world.scene, spawnInterval: 'ramp' });
  expect(play(world, 30).enemies.births).toBe(births + 1);
});

test('each upgrade count is so many cards', () => {
  expect(scene({ scythe: 2, circle: 3, strike: 4, skin: 5, boots: 6, split: 7 }).stats).toEqual({
    damage: 36,
    magnetRadius: 245,
    fireIntervalSeconds: expect.closeTo(0.55 / 1.22 ** 4, 12),
    armour: 15,
    speed: expect.closeTo(150 * 1.24 ** 6, 9),
    range: 840,
  });
});

test('a jump to a minute is the run that an invulnerable bot would have played', () => {
  const played = worldWith({ invulnerable: true }, 'scene');
  while (played.tick < 3 * 3600 || played.phase !== 'playing') step(played, kitingBot(played));
  expect(hashWorld(scene({ minute: 3 }))).toBe(hashWorld(played));
});

test('topping up replaces every kill', () => {
  const knobs = { ...SCENES.barrage, enemies: 3000, spawnInterval: 60 };
  const [topped, left] = [true, false].map((topUp) => play(scene({ ...knobs, topUp }), 200));
  expect(topped.kills).toBeGreaterThan(200);
  expect([topped.enemies.count, left.enemies.count]).toEqual([3000, 3001 - left.kills]);
});

test('the still pilot neither moves nor levels, whatever the person presses', () => {
  const world = scene({ ...SCENES.barrage, enemies: 3000 });
  for (let tick = 0; tick < 200; tick++) stepScene(world, pilotScene(world, RIGHT));
  expect(world).toMatchObject({ tick: 200, level: 1, player: { x: 0, y: 0, hp: 100 } });
  expect(world.xp).toBeGreaterThan(12);
});

test("a pilot passes on the screen's shape", () => {
  const world = scene({});
  stepScene(world, pilotScene(world, { ...IDLE, actions: [{ type: 'resize', width: 3, height: 4 }] }));
  expect(world.view.halfWidth).toBeCloseTo(348, 9);
});

test.each(['spread', 'barrage', 'pile', 'collapsed'])(
  '%s at a million runs its 120 ticks in at most 48 bytes an enemy',
  (name) => {
    const world = play(scene({ ...SCENES[name], enemies: 1_000_000 }), 120);
    expect(world.enemies.count + world.kills).toBe(1_000_002);
    expect(world.enemies.reservedBytes / 1_000_000).toBeLessThanOrEqual(48);
    // The hash answers where few are near, and a scan answers where they crowd in.
    const indexed = world.enemies.index.hash.count;
    expect([indexed > 0, indexed < 5000]).toEqual([name === 'spread' || name === 'barrage', true]);
  },
);

test('an ordinary run reserves nothing for a million', () => {
  expect(play(scene({}), 3600).enemies.reservedBytes).toBeLessThan(20_000);
});

describe('crowding', () => {
  test.each([
    ['collapsed', 2000],
    ['pile', 50_000],
    ['spread', 250_000],
  ])('settles %s at %i into a disc, where the game alone would make a point', (layout, enemies) => {
    const sorted = distances(play(scene({ layout, enemies, pilot: 'still', crowding: true }), 900));
    const areaEach = (Math.PI * sorted[enemies / 2] ** 2) / (enemies / 2);
    expect(sorted.every(Number.isFinite)).toBe(true);
    expect(areaEach > 50 && areaEach < 400, `${areaEach} units² each`).toBe(true);
    expect(sorted.filter((distance) => distance < 20).length).toBeLessThan(60);
  });

  test('is off unless asked for', () => {
    expect(distances(play(scene({ layout: 'pile', enemies: 2000, pilot: 'still' }), 900))[1000]).toBe(0);
  });
});
