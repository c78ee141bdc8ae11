import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readQuery } from '../../../src/app/parameters.ts';
import { IDLE } from '../../../src/engine/sim/command.ts';
import { BRUTE, CRAWLER } from '../../../src/games/crypt/rules/data.ts';
import { addEnemy } from '../../../src/games/crypt/rules/spawning.ts';
import { DEFAULT_SCENE, SCENE_KNOBS } from '../../../src/games/crypt/scenes/knobs.ts';
import { NUMBER_KNOBS, NUMBER_NAMES } from '../../../src/games/crypt/scenes/numbers.ts';
import { pilotScene } from '../../../src/games/crypt/scenes/pilots/pilot.ts';
import { stepScene } from '../../../src/games/crypt/scenes/step.ts';
import { createScene } from '../../../src/games/crypt/scenes/world.ts';
import { cardFor } from '../../../src/games/crypt/view/build.ts';
import { addStatue, hashWorld, liveEnemies } from '../../support/staging.ts';

const scene = (query) =>
  createScene('numbers', { ...DEFAULT_SCENE, ...readQuery(SCENE_KNOBS, new URLSearchParams(query)) });

/** A scene in which nothing spawns, and the player stands still and can be hurt. */
function quiet(query) {
  const world = scene(`pilot=still&invulnerable=0&${query}`);
  world.nextSpawnTick = Number.MAX_SAFE_INTEGER;
  return world;
}

function play(world, ticks, pilot = pilotScene) {
  for (const last = world.tick + ticks; world.tick < last && world.phase !== 'gameOver'; )
    stepScene(world, pilot(world));
  return world;
}

test('every number changes a run that has a copy of each card', () => {
  const base =
    'enemies=60&layout=spread&bruteShare=0.5&invulnerable=0&player.hp=5000&strike=8&scythe=1&circle=1&skin=1&boots=1&split=1&level=2';
  const hashWith = (more) => hashWorld(play(scene(`${base}&${more}`), 900));
  const standard = hashWith('');
  const idle = NUMBER_NAMES.filter((name) => {
    const { standard: value, max } = NUMBER_KNOBS[name];
    return hashWith(`${name}=${Math.min(max, 2 * value)}`) === standard;
  });
  expect(idle).toEqual([]);
});

describe.each([
  ['crawler', CRAWLER],
  ['brute', BRUTE],
])('a %s', (name, kind) => {
  test('has the HP, speed and radius that are set', () => {
    const world = quiet(`${name}.hp=90&${name}.speed=120&${name}.radius=30&player.range=0`);
    addEnemy(world, kind, 400, 0);
    expect(liveEnemies(play(world, 60))).toMatchObject([{ hp: 90, radius: 30, x: expect.closeTo(280, 2) }]);
  });

  test.each([
    [20, 0, 20],
    [20, 2, 14],
    [2, 2, 1],
    [0, 0, 0],
  ])('with a damage of %i against %i skins takes %i HP a blow', (damage, skin, taken) => {
    const world = quiet(`${name}.damage=${damage}&skin=${skin}&player.damage=0`);
    addStatue(world, kind, 5, 0);
    addStatue(world, 1 - kind, -5, 0);
    expect(100 - play(world, 1).player.hp).toBe(taken + 8 - 3 * skin);
  });

  test.each([0, 2.5])('with an XP of %d gives that much', (xp) => {
    const world = quiet(`${name}.xp=${xp}&player.damage=100`);
    addStatue(world, kind, 50, 0);
    expect(play(world, 60)).toMatchObject({ kills: 1, xp, essences: { count: 0 } });
  });

  test('of the largest size still spawns out of view', () => {
    const world = play(scene(`${name}.radius=100&bruteShare=${kind}&spawnInterval=0.00002&pilot=still`), 2);
    const { halfWidth, halfHeight } = world.view;
    const born = liveEnemies(world).slice(1);
    expect(born.length).toBeGreaterThan(800);
    expect(
      born.filter(({ x, y }) => Math.abs(x) < halfWidth + 100 && Math.abs(y) < halfHeight + 100),
    ).toEqual([]);
  });
});

test('the fastest shot cannot pass through the smallest enemy', () => {
  for (let distance = 100; distance < 200; distance += 7) {
    const world = quiet('shot.speed=5000&crawler.radius=2&player.damage=24');
    addStatue(world, CRAWLER, distance, 0);
    expect(play(world, 3).kills).toBe(1);
  }
});

test('the numbers apply to what a jump leaves, which is the same run', () => {
  const before = scene('minute=3');
  const after = scene(
    'minute=3&brute.hp=116&crawler.radius=20&player.hp=250&player.damage=1&scythe.amount=100&levels.first=100&levels.growth=1',
  );
  expect(liveEnemies(before).filter(({ kind }) => kind === BRUTE).length).toBeGreaterThan(0);
  expect(liveEnemies(after)).toEqual(
    liveEnemies(before).map((enemy) =>
      enemy.kind === BRUTE ? { ...enemy, hp: 2 * enemy.hp } : { ...enemy, radius: 20 },
    ),
  );
  const scythes = before.build.filter((id) => id === 'scythe').length;
  expect(scythes).toBeGreaterThan(0);
  expect(after).toMatchObject({
    build: before.build,
    level: before.level,
    xpThreshold: 100 + 4 * (before.level - 1),
    player: { ...before.player, hp: 250 },
    stats: { damage: 1 + 100 * scythes },
  });
});

test.each([1, 2])(
  'under rules %i, cards cannot take the rate of fire or the speed past their limits',
  (rules) => {
    const world = play(
      scene(`rules=${rules}&strike=30&boots=15&strike.amount=2&boots.amount=2`),
      1,
      () => IDLE,
    );
    expect([1 / world.stats.fireIntervalSeconds, world.stats.speed]).toEqual([10_000, 60_000]);
  },
);

test("a card's text shows the number in force", () => {
  const world = scene('scythe.amount=25&strike.amount=1.125&circle.amount=7.5&brute.damage=20');
  const textOf = (id) => cardFor(id, world).description.replaceAll('\u00a0', ' ');
  expect(['scythe', 'strike', 'circle'].map(textOf)).toEqual([
    'Pociski zadają +25 obrażeń',
    'Atakujesz o 12,5% szybciej',
    '+7,5 do zasięgu zbierania esencji',
  ]);
  expect(JSON.stringify(cardFor('skin', world).note)).toMatch(/8–20.*5–17/);
});

test('docs/numbers.md lists every number with its range and its standard value', () => {
  const page = readFileSync(new URL('../../../docs/numbers.md', import.meta.url), 'utf8');
  const rows = page.split('\n').filter((line) => line.startsWith('| `'));
  expect(
    rows.map((row) =>
      row
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    ),
  ).toEqual(
    Object.entries(NUMBER_KNOBS).map(([name, { standard, min, max, about }]) => [
      `\`${name}\``,
      String(standard),
      `${min} to ${max}`,
      about,
    ]),
  );
});
