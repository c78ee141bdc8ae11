import { describe, expect, test } from 'vitest';
import { snapshotText } from '../../../src/engine/replay/snapshot.ts';
import { hashOf } from '../../../src/engine/sim/rules.ts';
import { bestCard } from '../../../src/games/crypt/rules/bot.ts';
import { BRUTE } from '../../../src/games/crypt/rules/data.ts';
import { SCENE_RULES } from '../../../src/games/crypt/scenes/index.ts';
import { DEFAULT_SCENE } from '../../../src/games/crypt/scenes/knobs.ts';
import { LAZY_PILOTS } from '../../../src/games/crypt/scenes/pilots/lazy.ts';
import { pilotScene } from '../../../src/games/crypt/scenes/pilots/pilot.ts';
import { openSnapshot, takeSnapshot } from '../../../src/games/crypt/scenes/snapshot.ts';
import { stepScene } from '../../../src/games/crypt/scenes/step.ts';
import { readWaves } from '../../../src/games/crypt/scenes/waves/read-waves.ts';
import { createScene } from '../../../src/games/crypt/scenes/world.ts';

const scene = (knobs, seed = 'pilots') => createScene(seed, { ...DEFAULT_SCENE, ...knobs });
const hash = (world) => hashOf(SCENE_RULES, world);
const distanceRun = ({ player }) => Math.hypot(player.x, player.y);

function play(world, ticks) {
  const lastTick = world.tick + ticks;
  while (world.tick < lastTick && world.phase !== 'gameOver') stepScene(world, pilotScene(world));
  return world;
}

const FLOOD = { spawnInterval: 0.02, strike: 3, scythe: 3, skin: 2, boots: 1 };
const SOLID = { solid: true, enemies: 2500, layout: 'spread', strike: 21, scythe: 1, skin: 3 };

test.each([
  ...LAZY_PILOTS.map((pilot) => [pilot, { ...FLOOD, pilot }]),
  ['master in a flood', { ...FLOOD, skill: 'master' }],
  ['master in a solid crowd', { ...SOLID, skill: 'master' }],
])('%s plays the same each time, and goes on from a snapshot', (_, knobs) => {
  // The snapshot is taken between two of master's plans.
  const world = play(scene(knobs), 603);
  const copy = openSnapshot(SCENE_RULES, takeSnapshot(world));
  const expected = hash(play(world, 300));
  expect(hash(play(scene(knobs), 903))).toBe(expected);
  expect(hash(play(copy, 300))).toBe(expected);
});

describe('a lazy pilot', () => {
  test('straight holds one key direction, and the seeds cover all eight', () => {
    const eighths = Array.from({ length: 40 }, (_, seed) => {
      const world = play(scene({ pilot: 'straight' }, String(seed)), 120);
      expect(distanceRun(world)).toBeCloseTo(300);
      return (Math.atan2(world.player.y, world.player.x) * 4) / Math.PI;
    });
    expect([...new Set(eighths)].sort((a, b) => a - b)).toEqual([-3, -2, -1, 0, 1, 2, 3, 4]);
  });

  test('circle is one diameter away after 20 s, and back after 40 s', () => {
    const world = scene({ pilot: 'circle', spawnInterval: 60 });
    expect(distanceRun(play(world, 1200))).toBeCloseTo((150 * 40) / Math.PI, -1);
    expect(distanceRun(play(world, 1200))).toBeLessThan(5);
  });

  test("zigzag turns by a right angle twice a second, along straight's course", () => {
    const world = scene({ pilot: 'zigzag' });
    const first = { ...play(world, 30).player };
    const second = play(world, 30).player;
    expect(first.facingX * second.facingX + first.facingY * second.facingY).toBeCloseTo(0);
    const straight = play(scene({ pilot: 'straight' }), 60).player;
    expect(second.x).toBeCloseTo(straight.x / Math.SQRT2);
    expect(second.y).toBeCloseTo(straight.y / Math.SQRT2);
  });

  test.each(LAZY_PILOTS)('%s ignores the enemies, and takes cards as the bot does', (pilot) => {
    const crowded = scene({ pilot, enemies: 500, layout: 'pile', strike: 15, circle: 5 });
    while (crowded.phase === 'playing' && crowded.tick < 600) play(crowded, 1);
    expect(crowded.player).toEqual(play(scene({ pilot }), crowded.tick).player);
    expect(pilotScene(crowded).actions).toEqual([{ type: 'pick', card: bestCard(crowded) }]);
  });
});

describe('master', () => {
  test('outlives expert and every lazy pilot in a flood', () => {
    const ticksLived = (knobs) =>
      [...'abc']
        .map((seed) => play(scene({ ...FLOOD, invulnerable: false, ...knobs }, seed), 9000).tick)
        .reduce((sum, ticks) => sum + ticks);
    const others = [{ skill: 'expert' }, ...LAZY_PILOTS.map((pilot) => ({ pilot }))].map(ticksLived);
    expect(ticksLived({ skill: 'master' })).toBeGreaterThan(1.33 * Math.max(...others));
  });

  test('levels up nearly as fast as expert', () => {
    const [expert, master] = ['expert', 'master'].map((skill) => play(scene({ skill }), 10_800).level);
    expect(expert).toBeGreaterThan(4);
    expect(master).toBeGreaterThanOrEqual(expert - 1);
  });

  test('walks away from the tough side of a solid crowd', () => {
    const world = scene({ ...SOLID, skill: 'master', bruteShare: 0.5 });
    const { length, columns } = world.enemies.table;
    for (let row = 0; row < length; row++)
      if (columns.kind[row] === BRUTE && columns.x[row] > 0) columns.hp[row] = 2000;
    expect(play(world, 600).player.x).toBeLessThan(-50);
  });

  test.each([
    ['a closing ring', '0,crawler,200,ring,'],
    ['a wall of fast enemies', '0,bat,50,wall,140'],
  ])('gets away from %s', (_, row) => {
    const waves = readWaves(`time,enemy,count,pattern,speed\n${row}`);
    for (const seed of 'abcd') {
      const world = play(scene({ skill: 'master', invulnerable: false, waves }, seed), 900);
      expect([world.tick, world.phase]).toEqual([900, 'playing']);
    }
  });

  test('does not break out of a deadly fence that hardly moves', () => {
    const waves = readWaves(
      'time,enemy,count,pattern,hp,speed,damage,radius\n0,fence,300,ring,60000,2,200,30',
    );
    for (const seed of 'abcd')
      expect(play(scene({ skill: 'master', invulnerable: false, waves }, seed), 3600).phase).toBe('playing');
  });

  test('still flees when its shots deal no damage', () => {
    const knobs = { skill: 'master', invulnerable: false, spawnInterval: 0.2, 'player.damage': 0 };
    const world = play(scene(knobs), 1800);
    expect(world.player.hp).toBeGreaterThan(80);
  });

  test('finds a heading in a pile that is too large to see, and leaves the world as it was', () => {
    const world = scene({ skill: 'master', enemies: 10_000, layout: 'collapsed' });
    const before = snapshotText(world);
    const { moveX, moveY } = pilotScene(world);
    expect(Math.hypot(moveX, moveY)).toBeCloseTo(127, -1);
    expect(snapshotText(world)).toBe(before);
  });
});
