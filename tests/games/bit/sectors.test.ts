import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Paths } from '../../../src/dungeon/paths.ts';
import { canSee, fits, isSolidAt, slide, tileCentre } from '../../../src/dungeon/walls.ts';
import { distanceBetween } from '../../../src/engine/math/angles.ts';
import { createRandom, nextBelow, nextItem } from '../../../src/engine/math/random.ts';
import { commandsOn } from '../../../src/engine/replay/tape.ts';
import { hashOf } from '../../../src/engine/sim/rules.ts';
import { KINDS } from '../../../src/games/bit/rules/bestiary.ts';
import { THEMES, themeOf } from '../../../src/games/bit/rules/data.ts';
import { BIT_RULES } from '../../../src/games/bit/rules/index.ts';
import { generateLayout, TILES } from '../../../src/games/bit/rules/layout.ts';
import { enterSector } from '../../../src/games/bit/rules/sectors.ts';
import { step } from '../../../src/games/bit/rules/step.ts';
import { budgetOf, drawWave } from '../../../src/games/bit/rules/waves.ts';
import { create } from '../../../src/games/bit/rules/world.ts';
import { playBit } from '../../balance/bit.ts';
import { reloaded } from '../../support/bot-runs.ts';
import { readReplay } from '../../support/read-replay.ts';

const CASES = Array.from({ length: 400 }, (_, index) => ({
  seed: `room-${index}`,
  sector: 1 + (index % 20),
  side: Math.floor(index / 20) % 4,
}));

function entered({ seed, sector, side }) {
  const world = create(seed);
  enterSector(world, sector, side);
  return world;
}

function walksTo(walls, from, goal, radius, reach) {
  const paths = new Paths();
  let at = from;
  for (let steps = 0; steps < 600 && distanceBetween(at, goal) > reach; steps++) {
    const { x, y } = paths.heading(walls, at, goal, radius);
    at = slide(walls, at, 2 * x, 2 * y, radius);
  }
  return distanceBetween(at, goal) <= reach;
}

test('the themes come in the specified order, five to the first chapter', () => {
  expect([1, 3, 6, 8, 12, 13, 20].map((sector) => THEMES[themeOf(sector)].id)).toEqual([
    'cellar',
    'moss',
    'ash',
    'deep',
    'rust',
    'flooded',
    'toxicworks',
  ]);
});

test('in 400 rooms of seven shapes, all the floor connects, bit can walk to each door, and a Brute can reach bit anywhere', () => {
  const shapes = new Set();
  for (const room of CASES) {
    const { walls, exits, shape } = generateLayout(room.seed, room.sector, room.side);
    const { bit } = entered(room);
    const [paths, random] = [new Paths(), createRandom(room.seed, 'test')];
    const floor = walls.tiles.flatMap((tile, index) =>
      tile === TILES.floor || tile === TILES.water ? [tileCentre(walls, index)] : [],
    );
    const bruteStart = nextItem(
      random,
      floor.filter((spot) => fits(walls, spot, 9)),
    );
    shapes.add(shape);
    expect({
      room,
      isConnected: floor.every((spot) => Number.isFinite(paths.distance(walls, spot, bit))),
      doors: exits.length > 0 && exits.every((exit) => walksTo(walls, bit, exit, 4, 3)),
      brute: walksTo(walls, bruteStart, nextItem(random, floor), 9, 11),
    }).toEqual({ room, isConnected: true, doors: true, brute: true });
  }
  expect(shapes.size).toBe(7);
});

test('in 400 rooms of random dashing and shooting, nothing starts in a wall or on bit, and nothing passes through one', () => {
  const failures = [];
  for (const room of CASES) {
    const world = entered(room);
    const { bit, walls, enemies } = world;
    const random = createRandom(room.seed, 'test');
    const axis = () => nextBelow(random, 255) - 127;
    Object.assign(world.stats, { dashLength: 1.5, stamina: 9, ricochets: 2, shotSpeed: 2, knockBack: 3 });
    let command = {};
    let lastSerial = 0;
    for (let tick = 0; tick < 260; tick++) {
      if (tick % 15 === 0)
        command = { moveX: axis(), moveY: axis(), aimX: axis(), aimY: axis(), actions: [{ type: 'dash' }] };
      bit.hp = 4;
      step(world, command);
      const check = (isValid, what) => isValid || failures.push({ ...room, tick, what });
      check(fits(walls, bit, 3.9) && canSee(walls, { x: bit.lastX, y: bit.lastY }, bit), 'bit');
      for (const shots of [world.shots, world.spit]) {
        for (let row = 0; row < shots.count; row++)
          check(
            !isSolidAt(walls, shots.positionOf(row)) &&
              canSee(walls, shots.positionAgo(row, 1), shots.positionOf(row)),
            'shot',
          );
      }
      for (let row = 0; row < enemies.count; row++) {
        check(fits(walls, enemies.positionOf(row), enemies.columns.radius[row] - 0.1), 'enemy');
        check(
          enemies.columns.serial[row] <= lastSerial || distanceBetween(enemies.positionOf(row), bit) > 55,
          'spawn',
        );
      }
      lastSerial = enemies.births;
    }
  }
  expect(failures.slice(0, 3)).toEqual([]);
});

test('waves vary by seed within their budget, and the late ones are swarms', () => {
  for (const sector of [3, 11, 19]) {
    const waves = CASES.slice(0, 50).map(({ seed }) => drawWave(seed, sector).flat());
    const costs = waves.map((wave) => wave.reduce((sum, kind) => sum + KINDS[kind].cost, 0));
    expect(costs.filter((cost) => cost > budgetOf(sector) + 1e-9 || cost < budgetOf(sector) - 1)).toEqual([]);
    expect(new Set(waves.map(String)).size).toBeGreaterThan(40);
    expect(Math.min(...waves.map(({ length }) => length))).toBeGreaterThan({ 3: 3, 11: 15, 19: 60 }[sector]);
  }
});

test('an exit stays shut until the wave is dead, and then leads to the opposite door of the next sector', () => {
  const world = entered(CASES[2]);
  const [, exit] = world.doors;
  const paths = new Paths();
  const walkToExit = (ticks) => {
    for (let tick = 0; tick < ticks && world.sector === 3; tick++) {
      const { x, y } = paths.heading(generateLayout(world.seed, 3, 0).walls, world.bit, exit, 4);
      world.bit.hp = 4;
      step(world, {
        moveX: Math.round(127 * x),
        moveY: Math.round(127 * y),
        actions: [{ type: 'pick', card: 0 }],
      });
    }
  };
  walkToExit(600);
  expect([world.sector, distanceBetween(world.bit, exit) < 12]).toEqual([3, true]);
  world.wave = [];
  world.enemies.clear();
  walkToExit(200);
  expect([world.sector, world.mutations.length, world.doors[0].side]).toEqual([4, 1, (exit.side + 2) % 4]);
  expect(world.bit.safeUntil - world.clock).toBe(150);
});

test('the bot can win, and no run of it gets stuck', () => {
  const runs = ['easy', 'easy', 'medium', 'hard'].map((difficulty, index) =>
    playBit(`bot-${index}`, difficulty),
  );
  expect(runs.filter((world) => !BIT_RULES.isOver(world))).toEqual([]);
  expect(runs.some(({ phase, mutations }) => phase === 'victory' && mutations.length === 19)).toBe(true);
});

test('the version 1 replay ends on its hash, though the run is saved and loaded all the way', () => {
  const replay = readReplay(
    BIT_RULES,
    readFileSync(new URL('../../fixtures/bit-replay-v1.json', import.meta.url)),
  );
  let world = BIT_RULES.create(replay.seed, replay.rules);
  for (const command of commandsOn(replay.tape)) {
    step(world, command);
    if (world.tick % 211 === 0 || BIT_RULES.isWaiting(world)) world = reloaded(BIT_RULES, world);
  }
  expect([world.phase, hashOf(BIT_RULES, world)]).toEqual(['victory', replay.end.hash]);
});
