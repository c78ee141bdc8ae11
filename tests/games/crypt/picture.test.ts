import { expect, test } from 'vitest';
import { Frame } from '../../../src/engine/render/frame.ts';
import { BRUTE, CRAWLER } from '../../../src/games/crypt/rules/data.ts';
import { DUNGEON_PERIOD } from '../../../src/games/crypt/rules/dungeon.ts';
import { dropEssence } from '../../../src/games/crypt/rules/essences.ts';
import { addEnemy } from '../../../src/games/crypt/rules/spawning.ts';
import { step } from '../../../src/games/crypt/rules/step.ts';
import { CRYPT_GRAPHICS } from '../../../src/games/crypt/view/layers.ts';
import { Picture } from '../../../src/games/crypt/view/picture.ts';
import { PINNED } from '../../support/pinned-run.ts';
import {
  addStatue,
  emptyWorld,
  hashWorld,
  liveEnemies,
  RIGHT,
  run,
  UNARMED,
  worldWith,
} from '../../support/staging.ts';

function draw(world, { picture = new Picture(world.seed), lagTicks = 0, width = 1280, height = 720 } = {}) {
  const frame = new Frame(CRYPT_GRAPHICS);
  Object.assign(frame.camera, { pixelWidth: width, pixelHeight: height });
  frame.lagTicks = lagTicks;
  picture.draw(world, frame);
  return frame;
}

function spritesOf({ count, floatsPerSprite, fields }) {
  return Array.from({ length: count }, (_, index) =>
    Object.fromEntries(Object.entries(fields).map(([name, view]) => [name, view[index * floatsPerSprite]])),
  );
}

test.each([
  [1280, 720],
  [390, 844],
  [5120, 1440],
])('on %i × %i the camera is centred on the player with a half-diagonal of 580', (width, height) => {
  const world = emptyWorld();
  run(world, 60, RIGHT);
  const { camera } = draw(world, { width, height });
  expect([camera.x, camera.y]).toEqual([150, 0]);
  expect(Math.hypot(camera.halfWidth, camera.halfHeight)).toBeCloseTo(580, 9);
  expect(camera.halfWidth / camera.halfHeight).toBeCloseTo(width / height, 9);
});

test('a frame a whole tick behind shows everything where the tick before left it', () => {
  const world = emptyWorld();
  addEnemy(world, CRAWLER, 200, 100);
  addEnemy(world, BRUTE, -90, 260);
  dropEssence(world, -50, -50, 1);
  const positions = ({ camera, sprites }) =>
    [
      ...spritesOf(sprites.blobs),
      ...spritesOf(sprites.crystals),
      ...spritesOf(sprites.lights).slice(-2),
    ].flatMap(({ x, y }) => [x + camera.x, y + camera.y]);
  run(world, 3, RIGHT);
  const before = positions(draw(world));
  run(world, 1, RIGHT);
  expect(before).toHaveLength(10);
  expect(positions(draw(world, { lagTicks: 1 }))).toEqual(before.map((value) => expect.closeTo(value, 3)));
});

test('the same rooms come round again, as far out as ten million units', () => {
  const world = emptyWorld();
  const atStart = spritesOf(draw(world).sprites.rooms);
  Object.assign(world.player, { x: 7000 * DUNGEON_PERIOD.x, y: -8000 * DUNGEON_PERIOD.y });
  expect(atStart.length).toBeGreaterThan(3);
  expect(spritesOf(draw(world).sprites.rooms)).toEqual(atStart);
});

test("a blob's bar shows its remaining HP, and it flashes briefly when hit", () => {
  const world = emptyWorld();
  addStatue(world, CRAWLER, 100, 0);
  const blob = () => spritesOf(draw(world).sprites.blobs)[0];
  expect(blob()).toMatchObject({ health: 1, flash: 0 });
  run(world, 15);
  expect(blob()).toMatchObject({ health: Math.fround(1 / 3), flash: Math.fround(0.72) });
  run(world, 8);
  expect(blob()).toMatchObject({ health: Math.fround(1 / 3), flash: 0 });
});

test.each(['hit', 'kill', 'pickup', 'hurt'])(
  'a %s throws a few particles that are gone within a second',
  (event) => {
    const world = emptyWorld();
    const picture = new Picture(world.seed);
    world.events.emit(event, 0, 0);
    picture.react(world);
    expect(picture.effects.particles.count).toBeGreaterThanOrEqual(4);
    expect(picture.effects.particles.count).toBeLessThanOrEqual(16);
    expect(draw(world, { picture }).camera.x !== 0).toBe(event === 'hurt');

    run(world, 60);
    picture.react(world);
    expect([picture.effects.particles.count, draw(world, { picture }).camera.x]).toEqual([0, 0]);
  },
);

test('the arc turns to the way the player moves', () => {
  const world = emptyWorld(UNARMED);
  const picture = new Picture(world.seed);
  for (let tick = 0; tick < 20; tick++) {
    step(world, { moveX: 0, moveY: -127, actions: [] });
    picture.react(world);
  }
  const orb = spritesOf(draw(world, { picture }).sprites.lights).at(-1);
  expect(orb).toMatchObject({ shape: 1, radius: 13, angle: expect.closeTo(-Math.PI / 2, 2) });
});

test('watching a run does not change it', () => {
  const world = worldWith({}, PINNED.seed);
  const picture = new Picture(world.seed);
  for (const command of PINNED.commands) {
    step(world, command);
    picture.react(world);
    if (world.tick % 20 === 0) draw(world, { picture, lagTicks: 0.5 });
  }
  expect(hashWorld(world)).toBe(PINNED.end.hash);
});

test('a crystal turns', () => {
  const world = emptyWorld();
  dropEssence(world, 200, 0, 1);
  run(world, 17);
  expect(draw(world).sprites.crystals.fields.turns[0]).toBeCloseTo(0.1, 5);
});

test('however fast the player runs, no enemy is drawn on the tick of its birth', () => {
  const world = worldWith({ spawnIntervalSeconds: 1e-5, stats: { ...emptyWorld().stats, speed: 3000 } });
  world.nextSpawnTick = 0;
  run(world, 1, RIGHT);
  expect(world.enemies.count).toBeGreaterThan(1000);
  expect(draw(world, { lagTicks: 0.9 }).sprites.blobs.count).toBe(0);
});

test('a stack is drawn as a glowing heap of a few bodies, each touching the real ones, and a lone enemy as it is', () => {
  const world = emptyWorld();
  for (let count = 0; count < 1000; count++) addEnemy(world, CRAWLER, 200, 0);
  addEnemy(world, BRUTE, 205, 0);
  addEnemy(world, CRAWLER, 200, 40);
  const before = hashWorld(world);
  const { sprites } = draw(world);
  const blobs = spritesOf(sprites.blobs);
  expect(blobs.splice(-2)).toMatchObject([
    { x: 205, y: 0 },
    { x: 200, y: 40 },
  ]);
  const distances = blobs.map(({ x, y }) => Math.hypot(x - 200, y));
  expect(blobs.length >= 12 && blobs.length <= 22, `${blobs.length} bodies`).toBe(true);
  expect([Math.max(...distances) > 11, Math.max(...distances) <= 20]).toEqual([true, true]);
  expect(spritesOf(sprites.glows).filter(({ tint }) => tint === -1)).toMatchObject([
    { x: expect.closeTo(200, -1), strength: expect.closeTo(0.9) },
  ]);
  expect(hashWorld(world)).toBe(before);
});

test('a heap keeps its shape as it walks', () => {
  const world = emptyWorld();
  for (let count = 0; count < 500; count++) addEnemy(world, CRAWLER, 400, 150);
  const shapeOf = () => {
    const { x, y } = liveEnemies(world)[0];
    return spritesOf(draw(world).sprites.blobs)
      .map((blob) => [(blob.x - x).toFixed(1), (blob.y - y).toFixed(1)])
      .slice(-5);
  };
  const first = shapeOf();
  for (let tick = 0; tick < 30; tick++) {
    run(world, 1);
    expect(shapeOf()).toEqual(first);
  }
});
