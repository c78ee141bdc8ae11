// The knobs and the columns that put the player inside a swarm, each on its own.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { IDLE } from '../../../src/engine/sim/command.ts';
import { pick } from '../../../src/games/crypt/rules/bot.ts';
import { BRUTE, CRAWLER } from '../../../src/games/crypt/rules/data.ts';
import { addEnemy } from '../../../src/games/crypt/rules/spawning.ts';
import { DEFAULT_SCENE } from '../../../src/games/crypt/scenes/knobs.ts';
import { LAYOUTS } from '../../../src/games/crypt/scenes/layouts.ts';
import { stepScene } from '../../../src/games/crypt/scenes/step.ts';
import { readWaves } from '../../../src/games/crypt/scenes/waves/read-waves.ts';
import { surgeAt, toughnessAt } from '../../../src/games/crypt/scenes/waves/toughness.ts';
import { createScene } from '../../../src/games/crypt/scenes/world.ts';
import { overlapOf } from '../../support/overlap.ts';
import { liveEnemies } from '../../support/staging.ts';

const RIGHT = { ...IDLE, moveX: 127 };
const table = (...rows) => readWaves(rows.join('\n'));
/** A table whose only spawn comes after every test has ended. */
const SILENCE = table('time,count', '59:00,1');
const UNARMED = { 'player.range': 0 };
const CROWD = { solid: true, layout: 'even', enemies: 4000, bruteShare: 0, clearing: 200 };

const scene = (knobs) => createScene('inside', { ...DEFAULT_SCENE, waves: SILENCE, ...knobs });
const distancesIn = (world) =>
  liveEnemies(world).map(({ x, y }) => Math.hypot(x - world.player.x, y - world.player.y));

function play(world, ticks, command = IDLE) {
  for (const last = world.tick + ticks; world.tick < last; )
    stepScene(world, world.phase === 'levelUp' ? pick(0) : command);
  return world;
}

describe('a crypt that wraps', () => {
  test('keeps the swarm around a player who runs away', () => {
    const ahead = (wrap) => {
      const world = play(scene({ ...CROWD, ...UNARMED, wrap }), 2400, RIGHT);
      expect(world.enemies.count).toBe(4000);
      return liveEnemies(world).filter(({ x }) => x > world.player.x).length;
    };
    expect(ahead(false)).toBe(0);
    expect(ahead(true)).toBeGreaterThan(1000);
  });

  test.each([1, 2])('lets no enemy jump, appear or vanish in a view of scale %i', (viewScale) => {
    const waves = table(
      'time,enemy,rate,count,pattern,every',
      '0,crawler,60,,,',
      '0,brute,,30,pack,0.2',
      '2,brute,,99,ring,',
    );
    const world = scene({ ...CROWD, ...UNARMED, wrap: true, viewScale, waves, 'player.speed': 400 });
    const inSight = (enemy) =>
      Math.hypot(enemy.x - world.player.x, enemy.y - world.player.y) < 580 * viewScale;
    let [jumps, before] = [0, new Map(liveEnemies(world).map((enemy) => [enemy.serial, enemy]))];
    for (let tick = 0; tick < 300; tick++) {
      const now = new Map(liveEnemies(play(world, 1, RIGHT)).map((enemy) => [enemy.serial, enemy]));
      const changed = [...new Set([...before.keys(), ...now.keys()])]
        .map((serial) => [before.get(serial), now.get(serial)])
        .filter(([was, is]) => !was || !is || Math.hypot(is.x - was.x, is.y - was.y) > 40);
      expect(changed.flat().filter((enemy) => enemy && inSight(enemy))).toEqual([]);
      jumps += changed.filter(([was, is]) => was && is).length;
      before = now;
    }
    expect(jumps).toBeGreaterThan(500);
  });

  test('grows with the swarm, so that the wrapped enemies have room', () => {
    const [small, large] = [5000, 80_000].map((enemies) =>
      play(scene({ ...CROWD, ...UNARMED, wrap: true, enemies }), 600, RIGHT),
    );
    expect(large.wrapRadius / small.wrapRadius).toBeGreaterThan(3);
    const [x, y, radius] = large.enemies.table.liveColumns('x', 'y', 'radius');
    expect(overlapOf({ count: x.length, x, y, radius }).p50).toBeLessThan(0.12);
  });

  test('keeps both of two rings that arrive at once', () => {
    const waves = table('time,enemy,count,pattern', '1,brute,90,ring', '1,bat,90,ring');
    const kinds = liveEnemies(play(scene({ ...CROWD, ...UNARMED, wrap: true, waves }), 70)).map(
      ({ kind }) => kind,
    );
    expect([1, 2].map((wanted) => kinds.filter((kind) => kind === wanted).length)).toEqual([90, 90]);
  });

  test('leaves a wide clearing open', () => {
    const world = play(scene({ ...CROWD, ...UNARMED, wrap: true, clearing: 2000 }), 8);
    expect(Math.min(...distancesIn(world))).toBeGreaterThan(1950);
  });

  test('gives a pack the place of the crowd, and so keeps the pack together', () => {
    const waves = table('time,enemy,count,pattern', '1,brute,25,pack');
    const world = play(scene({ ...CROWD, ...UNARMED, wrap: true, waves }), 180);
    const brutes = liveEnemies(world).filter(({ kind }) => kind === BRUTE);
    const widths = brutes.flatMap((a) => brutes.map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
    expect([brutes.length, Math.max(...widths) < 250, world.kills]).toEqual([25, true, 0]);
    expect(world.enemies.count).toBeLessThan(4000);
  });
});

test("with spread fire, a tick's shots go to different enemies, and the first goes to the nearest", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 30 }),
      fc.integer({ min: 1, max: 12 }),
      fc.nat(99),
      (count, shots, tick) => {
        const world = scene({
          spreadFire: true,
          'player.fireInterval': 1 / (60 * shots),
          'crawler.speed': 1,
        });
        play(world, tick);
        world.nextShotTick = world.tick + 0.01 + 1 / shots;
        for (let index = 0; index < count; index++)
          addEnemy(world, CRAWLER, (100 + index) * Math.cos(index / 5), (100 + index) * Math.sin(index / 5));
        play(world, 1);
        const [x, y] = world.shots.liveColumns('directionX', 'directionY');
        const targets = [...x].map(
          (_, row) => Math.round(5 * Math.atan2(-y[row], -x[row]) + 5 * Math.PI) % 31,
        );
        expect(new Set(targets).size).toBe(Math.min(count, targets.length));
        expect(targets.slice(0, 1).filter((target) => target !== 0)).toEqual([]);
        expect(targets.length).toBeGreaterThanOrEqual(shots - 1);
      },
    ),
  );
});

describe('toughness', () => {
  const waves = table('time,count,toughness', '10,,2', '20,,6', '30,,3', '59:00,1,');

  test('runs in straight lines from 1, and a surge is the share that will pass', () => {
    const at = (figure) => [0, 5, 10, 15, 20, 25, 30, 99].map((seconds) => figure(waves, seconds * 60));
    expect(at(toughnessAt)).toEqual([1, 1.5, 2, 4, 6, 4.5, 3, 3]);
    expect(at(surgeAt)).toEqual([0, 0, 0, 0.25, 0.5, expect.closeTo(1 / 3), 0, 0]);
  });

  test('has no surge where it only falls', () => {
    const falling = table('time,count,toughness', '0,1,10', '20:00,,2');
    expect([0, 600, 36_000].map((tick) => surgeAt(falling, tick))).toEqual([0, 0, 0]);
  });

  test.each([26, 31, 90])('divides a damage of %i for an enemy that was alive before it rose', (damage) => {
    const tough = table('time,count,toughness', '1,,40', '59:00,1,');
    const numbers = { 'player.damage': damage, 'player.fireInterval': 1 / 60, 'brute.hp': 60_000 };
    const world = scene({ waves: tough, ...numbers });
    addEnemy(world, BRUTE, 30, 0);
    const [{ hp }] = liveEnemies(play(world, 120));
    play(world, 1000);
    expect((hp - liveEnemies(world)[0].hp) / 1000).toBeCloseTo(damage / 40, 2);
  });
});

describe('a count with `every`', () => {
  const waves = table(
    'time,enemy,count,pattern,every',
    '1,brute,10,pack,2.5',
    '2,brute,1,,',
    '10,brute,100,ring,4',
    '19,brute,,,0',
    '50,bat,7,wall,4',
  );

  test("repeats until the enemy's next `every`", () => {
    const world = scene({ waves, ...UNARMED });
    const births = [1, 1.1, 3.5, 3.6, 10, 10.1, 18.1, 49].map(
      (seconds) => play(world, Math.round(60 * seconds) - world.tick).enemies.births,
    );
    expect(births).toEqual([0, 10, 11, 21, 41, 141, 341, 341]);
  });

  test('keeps its rhythm in a scene that starts later, and makes up for nothing', () => {
    const world = scene({ waves, minute: 1 });
    const { births } = world.enemies;
    expect([120, 1].map((ticks) => play(world, ticks).enemies.births - births)).toEqual([0, 7]);
  });
});

describe('paced cards', () => {
  function offersIn(knobs, seconds) {
    const world = scene({ cardPacing: true, ...knobs });
    world.xp = 1e9;
    const offers = [];
    while (world.tick < seconds * 60) {
      if (world.phase === 'levelUp') offers.push({ tick: world.tick, cards: world.offer });
      stepScene(world, world.phase === 'levelUp' ? pick(0) : IDLE);
    }
    return offers;
  }

  test('come ten seconds apart, however much XP is waiting', () => {
    expect(offersIn({}, 45).map(({ tick }) => tick)).toEqual([600, 1200, 1800, 2400]);
  });

  test.each([
    ['skin', { skin: 3 }],
    ['strike', { barrage: true }],
    ['boots', { 'boots.amount': 1 }],
  ])('leave out only %s when it would do nothing', (useless, knobs) => {
    const offered = new Set(offersIn(knobs, 200).flatMap(({ cards }) => cards));
    expect([offered.has(useless), offered.size]).toEqual([false, 5]);
  });

  test('open no dialog when no card would help', () => {
    const amounts = { scythe: 0, circle: 0, strike: 1, skin: 0, boots: 1, split: 0 };
    const knobs = Object.entries(amounts).map(([id, amount]) => [`${id}.amount`, amount]);
    expect(offersIn(Object.fromEntries(knobs), 30)).toEqual([]);
  });
});

test.each(LAYOUTS.flatMap((layout) => [true, false].map((solid) => [layout, solid])))(
  'no enemy of the layout %s (solid: %s) or of a jump starts in the clearing',
  (layout, solid) => {
    const distances = distancesIn(scene({ layout, solid, enemies: 500, clearing: 300, minute: 2 }));
    expect(distances.length).toBeGreaterThan(500);
    expect(Math.min(...distances)).toBeGreaterThan(299.9);
  },
);

test('a pile that is not solid starts beside the clearing, and leaves a way out', () => {
  const world = scene({ layout: 'pile', enemies: 2000, clearing: 300 });
  expect(liveEnemies(world).filter(({ x, y }) => x + y > 0)).toEqual([]);
});

test('the starting enemies have the numbers of the rows at 0:00', () => {
  const world = scene({ enemies: 9, bruteShare: 0, waves: table('time,enemy,rate,hp', '0,crawler,1,77') });
  expect(liveEnemies(world).map(({ hp }) => hp)).toEqual(Array(9).fill(77));
});
