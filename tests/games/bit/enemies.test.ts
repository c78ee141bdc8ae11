import { describe, expect, test } from 'vitest';
import { SPECIES } from '../../../src/games/bit/rules/bestiary.ts';
import { beginMove } from '../../../src/games/bit/rules/boss.ts';
import { BOSS_SCRIPTS } from '../../../src/games/bit/rules/boss-moves.ts';
import { damageEnemy } from '../../../src/games/bit/rules/damage.ts';
import { enterSector } from '../../../src/games/bit/rules/sectors.ts';
import { DASH, FIRE, HOME, NEVER, staged } from './staging.ts';

/** Stages one enemy and a player who cannot be hurt. */
function duel(id, distance, options) {
  const scene = staged(options);
  scene.bit.safeUntil = NEVER;
  scene.add(id, distance);
  return scene;
}

/** The enemy's speed on each tick, in pixels a second. */
function speedsOf({ enemies, run }, ticks) {
  const speeds = [];
  run(ticks, {}, () =>
    speeds.push(
      Math.round(
        60 *
          Math.hypot(
            enemies.columns.x[0] - enemies.columns.lastX[0],
            enemies.columns.y[0] - enemies.columns.lastY[0],
          ),
      ),
    ),
  );
  return speeds;
}

const bearingsOf = ({ spit }) =>
  Array.from({ length: spit.count }, (_, row) =>
    Math.atan2(-spit.columns.directionY[row], -spit.columns.directionX[row]),
  );

test.each([
  ['easy', 0.82, 1, 0.72, 0.88],
  ['medium', 1, 1, 1, 1],
  ['hard', 1.28, 1.09, 1.42, 1.12],
])(
  'on %s enemies have ×%d HP and ×%d speed, bosses ×%d HP, and shots come ×%d apart',
  (difficulty, hp, speed, bossHp, gap) => {
    const scene = duel('brute', 120, { difficulty });
    expect(scene.enemies.columns.hp[0]).toBeCloseTo(22 * hp);
    expect(speedsOf(scene, 5).at(-1)).toBe(Math.round(22 * speed));
    expect(staged({ difficulty, sector: 12 }).enemies.columns.hp[0]).toBeCloseTo(280 * bossHp);
    const firing = staged({ difficulty });
    firing.run(1800, FIRE);
    expect(firing.timesOf('shot').length).toBe(Math.ceil(100 / gap));
  },
);

test('a Spider wanders at half speed, and chases when near or hurt', () => {
  expect(Math.max(...speedsOf(duel('spider', 200), 100))).toBe(19);
  const [near, hurt] = [duel('spider', 80), duel('spider', 110)];
  damageEnemy(hurt.world, 0, 1);
  for (const { run } of [near, hurt]) run(60);
  expect([near.distanceOf(0), hurt.distanceOf(0)].map(Math.round)).toEqual([80 - 38, 110 - 38]);
});

test('a Skitter comes from any distance, fast and weaving', () => {
  const scene = duel('skitter', 200);
  const sides = new Set();
  scene.run(120, {}, () => sides.add(Math.sign(scene.enemies.facingOf(0).y)));
  expect([sides.size, scene.distanceOf(0) < 110]).toEqual([2, true]);
});

test.each([
  ['spitter', 60],
  ['widow', 72],
  ['toxic', 66],
])('a %s keeps %i pixels away, and holds its fire behind a wall', (id, distance) => {
  for (const start of [20, 140]) {
    const scene = duel(id, start);
    scene.run(500);
    expect(Math.abs(scene.distanceOf(0) - distance)).toBeLessThan(10.5);
  }
  const walled = duel(id, 60, { isWall: (column) => column === 16 });
  walled.run(400);
  expect(walled.timesOf('spit')).toEqual([]);
});

test("a Spitter's lob is harmless in the air, and lands as acid that burns", () => {
  const { world, bit, run, add } = staged();
  add('spitter', 60);
  while (world.spit.count === 0) run(1);
  run(15);
  run(15, {}, () => Object.assign(bit, world.spit.positionOf(0)));
  while (world.patches.length === 0) run(1);
  expect([world.patches.columns.radius[0], bit.hp]).toEqual([9, 4]);
  Object.assign(bit, { x: world.patches.columns.x[0], y: world.patches.columns.y[0] });
  run(2);
  expect(bit.hp).toBe(3);
});

test.each([
  ['dasher', 54, 190],
  ['stalker', 42, 220],
  ['crawler', 21, 128],
  ['scuttler', 27, 130],
])('a %s stands for %i ticks, and then charges at %i', (id, windUp, speed) => {
  const scene = duel(id, 45);
  const speeds = speedsOf(scene, windUp + 3);
  expect(speeds).toEqual([...Array(windUp).fill(0), speed, speed, speed]);
  expect(scene.timesOf('windUp')).toEqual([1]);
});

test("a side-step late in the wind-up beats a Dasher, while a BrineScuttler's lunge turns after it", () => {
  const turns = ['dasher', 'scuttler'].map((id) => {
    const scene = duel(id, 45);
    scene.run(SPECIES[id].attack.windUpSeconds * 60 - 12);
    scene.run(25, { moveY: 127 });
    return scene.enemies.facingOf(0).y > 0.1;
  });
  expect(turns).toEqual([false, true]);
});

test('a TideCrawler lunges repeatedly', () => {
  const scene = duel('crawler', 130);
  scene.run(600);
  expect(scene.timesOf('lunge').length).toBe(4);
});

test('a BrineScuttler closes in more sideways than straight', () => {
  const { enemies, run } = duel('scuttler', 110);
  run(10);
  expect(Math.abs(enemies.columns.y[0] - HOME.y)).toBeGreaterThan(HOME.x + 110 - enemies.columns.x[0]);
});

test("a WebSpinner circles, and its webs halve bit's speed until it dies", () => {
  const scene = duel('spinner', 45);
  const { world, bit, enemies, run } = scene;
  run(200);
  expect([Math.round(scene.distanceOf(0)), Math.abs(enemies.columns.y[0] - HOME.y) > 25]).toEqual([45, true]);
  const walkSpeed = () => {
    bit.x = HOME.x + 45;
    run(10, { moveX: 127 });
    return Math.round(6 * (bit.x - HOME.x - 45));
  };
  expect(walkSpeed()).toBe(33);
  enemies.columns.hp[0] = 0;
  run(1);
  expect([world.patches.length, walkSpeed()]).toEqual([0, 66]);
});

test.each([
  ['spider', 1],
  ['brute', 2],
])('a %s deals %i on contact, and not again for a second', (id, damage) => {
  const { bit, run, add } = staged();
  add(id, 3);
  run(59);
  expect(bit.hp).toBe(4 - damage);
});

test('a Widow fires three in a row on one line, with no warning', () => {
  const scene = duel('widow', 72);
  scene.run(40);
  expect([scene.timesOf('spit'), bearingsOf(scene.world).map(Math.abs)]).toEqual([
    [1, 13, 25],
    [0, 0, 0],
  ]);
});

test("a ToxicSpitter's three shots are tighter than a Spitter's scatter, and leave acid", () => {
  const scene = duel('toxic', 66);
  scene.run(30);
  expect(bearingsOf(scene.world).map((angle) => Math.abs(angle).toFixed(1))).toEqual(['0.2', '0.0', '0.2']);
  expect(SPECIES.spitter.attack.scatterRadians).toBeGreaterThan(0.2);
  scene.run(80);
  expect(scene.world.patches.length).toBe(3);
});

test('when one MurkLeech of a pack hunts, they all do', () => {
  const { enemies, run, add } = duel('leech', 100);
  add('leech', 230);
  add('leech', 230, 60);
  enemies.columns.pack.set([1, 1, 2]);
  run(3);
  expect([...enemies.columns.isHunting.subarray(0, 3)]).toEqual([1, 1, 0]);
});

test('on Hard, eight Spiders from one side surround bit before they close in', () => {
  const widestGap = (difficulty) => {
    const scene = staged({ difficulty });
    scene.bit.safeUntil = NEVER;
    for (let count = 0; count < 8; count++) scene.add('spider', 70 + 2 * count, 5 * count - 20);
    const bearings = new Map();
    scene.run(400, {}, () => {
      const { x, y } = scene.enemies.columns;
      for (let row = 0; row < 8; row++)
        if (!bearings.has(row) && scene.distanceOf(row) < 22)
          bearings.set(row, Math.atan2(y[row] - HOME.y, x[row] - HOME.x));
    });
    const sorted = [...bearings.values()].sort((a, b) => a - b);
    expect(sorted.length).toBe(8);
    return (
      (Math.max(...sorted.map((angle, index) => (sorted[index + 1] ?? sorted[0] + 2 * Math.PI) - angle)) *
        180) /
      Math.PI
    );
  };
  expect(widestGap('hard')).toBeLessThan(100);
  expect(widestGap('medium')).toBeGreaterThan(270);
});

test('a dash passes unhurt through an enemy, and then needs stamina', () => {
  const { bit, run, dummy, timesOf } = staged();
  dummy(18);
  run(20, DASH);
  run(20, DASH);
  expect([bit.hp, timesOf('dash').length]).toEqual([4, 1]);
  run(45);
  run(1, DASH);
  expect(timesOf('dash').length).toBe(2);
});

test('a hit knocks back, and a kill causes a hit-stop', () => {
  const { world, shoot, dummy, distanceOf } = staged();
  dummy(40, 0, 4);
  shoot();
  expect(distanceOf(0)).toBeCloseTo(45, 0);
  shoot();
  expect([world.kills, world.tick - world.clock]).toEqual([1, 2]);
});

function bossFight(sector, options) {
  const scene = staged({ sector, ...options });
  scene.bit.safeUntil = NEVER;
  while (scene.world.phase === 'bossIntro') scene.run(1);
  return scene;
}

/** What each move does on Medium. */
const MOVES = {
  broodmother: {
    spawn: { spawned: 3 },
    fan: { shots: 25 },
    charge: { topSpeed: 66 },
    lunge: { topSpeed: 200, spawned: 5 },
    swarm: { spawned: 5 },
    wideFan: { shots: 42 },
    stampede: { topSpeed: 80 },
    sweep: { shots: 51 },
  },
  matriarch: {
    fan: { shots: 64 },
    quickFan: { shots: 80 },
    summon: { spawned: 4 },
    tendril: { shots: 7 },
    whirlpool: { shots: 45 },
    maelstrom: { shots: 60 },
    vacuum: { shots: 12, pulled: 49 },
    rush: { topSpeed: 135 },
    nova: { shots: 16 },
  },
};

describe.each([
  ['broodmother', 12, 4.9],
  ['matriarch', 20, 5.4],
])('the %s', (id, sector, introSeconds) => {
  const names = Object.keys(BOSS_SCRIPTS[id].moves);

  test(`has an intro of ${introSeconds} s`, () =>
    expect(bossFight(sector).world.clock).toBe(Math.round(introSeconds * 60)));

  test.each(names)('telegraphs %s for half a second or more, and then performs it', (name) => {
    const { world, bit, enemies, run } = bossFight(sector);
    const seen = { shots: 0, spawned: 0, topSpeed: 0, pulled: 0 };
    const watch = () => {
      const { x, y, lastX, lastY } = enemies.columns;
      seen.shots += world.spit.count;
      world.spit.table.clear();
      seen.spawned = enemies.births - 1;
      seen.topSpeed = Math.max(seen.topSpeed, Math.round(60 * Math.hypot(x[0] - lastX[0], y[0] - lastY[0])));
      seen.pulled = Math.round(bit.x - HOME.x);
    };
    const nothing = { ...seen };
    beginMove(world, world.boss, name);
    run(29, {}, watch);
    expect(seen).toEqual(nothing);
    while (world.boss.move) run(1, {}, watch);
    expect(seen).toEqual({ ...nothing, ...MOVES[id][name] });
  });

  test('uses every move in a long fight, enters each stage once, and her minions die with her', () => {
    const { world, enemies, run, timesOf } = bossFight(sector);
    const made = new Set();
    for (const share of [1, 0.49, 0.4, 0.2]) {
      enemies.columns.hp[0] = enemies.columns.maxHp[0] * share;
      run(5000, {}, () => {
        made.add(world.boss.move);
        if (world.clock % 300 === 0) enemies.columns.hp.fill(0, 1, enemies.count);
      });
      expect(world.boss.stage).toBe(BOSS_SCRIPTS[id].stages.filter(({ hpShare }) => share <= hpShare).length);
    }
    expect(made).toEqual(new Set([null, ...names]));
    expect(timesOf('roar').length).toBe(BOSS_SCRIPTS[id].stages.length);
    while (enemies.count === 1) run(1);
    enemies.columns.hp[0] = 0;
    run(1);
    expect([enemies.count, world.boss]).toEqual([0, null]);
  });

  test('has no wave in her sector', () => {
    const { world } = staged();
    enterSector(world, sector, 0);
    expect([world.enemies.count, world.wave]).toEqual([1, []]);
  });
});

test.each([
  [12, 'fan'],
  [12, 'sweep'],
  [20, 'tendril'],
])('in sector %i, %s first fires along its telegraph though bit has stepped aside', (sector, name) => {
  const { world, bit, run } = bossFight(sector);
  beginMove(world, world.boss, name);
  run(world.boss.startsAt - world.clock - 5);
  bit.y += 50;
  run(5);
  const bearings = bearingsOf(world);
  expect(bearings.reduce((sum, bearing) => sum + bearing) / bearings.length).toBeCloseTo(0, 1);
});

test('minions shield the Broodmother, and the Matriarch is shielded except between moves', () => {
  const damageTaken = ({ world, enemies }) => {
    const before = enemies.columns.hp[0];
    damageEnemy(world, 0, 10);
    return Number((before - enemies.columns.hp[0]).toFixed(1));
  };
  const broodmother = bossFight(12);
  for (const expected of [10, 5.3, 4.1, 2.9, 2.2]) {
    expect(damageTaken(broodmother)).toBe(expected);
    broodmother.add('spider', 20);
  }
  const matriarch = bossFight(20);
  expect(damageTaken(matriarch)).toBe(10);
  matriarch.run(1);
  expect(damageTaken(matriarch)).toBe(2);
});
