import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Crowd } from '../../src/dungeon/crowd.ts';
import { Paths } from '../../src/dungeon/paths.ts';
import { Shots } from '../../src/dungeon/shots.ts';
import { castRay, fits, isSolidAt, slide, tileCentre } from '../../src/dungeon/walls.ts';
import { directionAt } from '../../src/engine/math/angles.ts';

const SIDE = 12;
const SIZE = 8;
const START = 5 * SIDE + 5;
const RUNS = { numRuns: 300 };

/** Random mazes in which about a quarter of the tiles are solid, and the start is open. */
const mazes = fc.array(fc.nat(3), { minLength: SIDE * SIDE, maxLength: SIDE * SIDE }).map((rolls) => ({
  columns: SIDE,
  rows: SIDE,
  size: SIZE,
  tiles: rolls.map((roll, index) => Number(roll === 0 && index !== START)),
}));
/** Random directions. They include the exact diagonals, which run through the corners of tiles. */
const directions = fc
  .oneof(
    fc.nat(7).map((eighth) => (eighth * Math.PI) / 4),
    fc.double({ min: 0, max: 7, noNaN: true }),
  )
  .map(directionAt);

/** The tiles that can be reached from the start without diagonal steps. */
function region({ tiles }) {
  const found = new Set([START]);
  for (const tile of found) {
    const beside = [
      tile - SIDE,
      tile + SIDE,
      tile % SIDE > 0 && tile - 1,
      tile % SIDE < SIDE - 1 && tile + 1,
    ];
    for (const next of beside) if (tiles[next] === 0) found.add(next);
  }
  return found;
}
const tileOf = ({ x, y }) => Math.floor(y / SIZE) * SIDE + Math.floor(x / SIZE);

test('a ray stops at the same wall that small steps along it reach first', () => {
  fc.assert(
    fc.property(mazes, fc.integer({ min: 1, max: 6000 }), (walls, thousandths) => {
      const from = { x: 43.3, y: 45.1 };
      const { x, y } = directionAt(thousandths / 1000);
      let free = 0;
      while (!isSolidAt(walls, { x: from.x + x * free, y: from.y + y * free })) free += 0.002;
      expect(castRay(walls, from, x * 200, y * 200).share * 200).toBeCloseTo(free, 1);
    }),
    RUNS,
  );
});

test('at any speed a circle ends clear of the walls, and in the region where it began', () => {
  fc.assert(
    fc.property(mazes, fc.array(fc.tuple(directions, fc.nat(120)), { maxLength: 20 }), (walls, moves) => {
      let at = tileCentre(walls, START);
      for (const [{ x, y }, distance] of moves) {
        at = slide(walls, at, x * distance, y * distance, 3);
        expect([fits(walls, at, 2.99), region(walls).has(tileOf(at))]).toEqual([true, true]);
      }
    }),
    RUNS,
  );
});

test('at any speed a rebounding shot stays in the region where it began', () => {
  fc.assert(
    fc.property(mazes, directions, fc.integer({ min: 1, max: 60 }), (walls, direction, speed) => {
      const shots = new Shots({});
      const row = shots.fire(tileCentre(walls, START), direction, { speed, damage: 1, radius: 1, ticks: 1 });
      const open = region(walls);
      for (let tick = 0; tick < 80; tick++) {
        const wall = shots.fly(walls, row);
        if (wall) shots.rebound(row, wall);
        expect(open.has(tileOf(shots.positionOf(row)))).toBe(true);
      }
    }),
    RUNS,
  );
});

test('the flow field leads to the goal, with a finite distance, from exactly the tiles that have a route', () => {
  fc.assert(
    fc.property(mazes, fc.nat(SIDE * SIDE - 1), (walls, tile) => {
      const paths = new Paths();
      const goal = tileCentre(walls, START);
      let at = tileCentre(walls, tile);
      const hasWay = region(walls).has(tile);
      expect(Number.isFinite(paths.distance(walls, at, goal))).toBe(hasWay);
      for (let tick = 0; hasWay && tick < 800 && tileOf(at) !== START; tick++) {
        const { x, y } = paths.heading(walls, at, goal, 3);
        at = slide(walls, at, x, y, 3);
      }
      expect(tileOf(at) === START).toBe(hasWay);
    }),
    RUNS,
  );
});

const OPEN = { columns: SIDE, rows: SIDE, size: SIZE, tiles: Array(SIDE * SIDE).fill(0) };

test('bodies on the same spot separate, and a knockback moves a body by the given distance', () => {
  const [crowd, lone] = [new Crowd({}), new Crowd({})];
  for (let count = 0; count < 6; count++) crowd.add({ x: 48, y: 48 }, 4, 1);
  lone.knockBack(lone.add({ x: 20, y: 20 }, 4, 1), { x: 1, y: 0 }, 30);
  for (let tick = 0; tick < 90; tick++) for (const each of [crowd, lone]) each.resolveCollisions(OPEN);
  for (let row = 0; row < 6; row++) expect(crowd.overlapping(crowd.positionOf(row), 3.9)).toEqual([row]);
  expect(lone.positionOf(0).x).toBeCloseTo(50, 0);
});

test('a piercing shot strikes each of two overlapping bodies once', () => {
  const [crowd, shots, struck] = [new Crowd({}), new Shots({}), []];
  for (const x of [40, 43]) crowd.add({ x, y: 48 }, 6, 1);
  crowd.beginTick();
  shots.fire({ x: 36, y: 48 }, { x: 1, y: 0 }, { speed: 1, damage: 1, radius: 1, ticks: 40 });
  while (shots.count > 0) {
    shots.update((row) => {
      shots.fly(OPEN, row);
      struck.push(...shots.entered(row, crowd));
    });
  }
  expect(struck).toEqual([0, 1]);
});
