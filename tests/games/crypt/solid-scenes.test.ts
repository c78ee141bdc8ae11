import { describe, expect, test } from 'vitest';
import { Frame } from '../../../src/engine/render/frame.ts';
import { restoreWorld, snapshotText } from '../../../src/engine/replay/snapshot.ts';
import { AXIS_MAX, IDLE } from '../../../src/engine/sim/command.ts';
import { hashOf } from '../../../src/engine/sim/rules.ts';
import { HORDE_RULES } from '../../../src/games/crypt/horde/rules/index.ts';
import { CRYPT_RULES } from '../../../src/games/crypt/rules/index.ts';
import { DEFAULT_SCENE } from '../../../src/games/crypt/scenes/knobs.ts';
import { pilotScene } from '../../../src/games/crypt/scenes/pilots/pilot.ts';
import { stepScene } from '../../../src/games/crypt/scenes/step.ts';
import { createScene } from '../../../src/games/crypt/scenes/world.ts';
import { CRYPT_GRAPHICS } from '../../../src/games/crypt/view/layers.ts';
import { ScenePicture } from '../../../src/games/crypt/view/scene-picture.ts';
import { overlapOf } from '../../support/overlap.ts';
import { liveEnemies } from '../../support/staging.ts';

const SOLID = { ...DEFAULT_SCENE, solid: true, layout: 'spread', pilot: 'still' };
const RUN_RIGHT = { ...IDLE, moveX: AXIS_MAX };

function play(world, ticks, command) {
  for (let tick = 0; tick < ticks; tick++) stepScene(world, command ?? pilotScene(world));
  return world;
}

function expectLittleOverlap({ enemies }) {
  const [x, y, radius] = enemies.table.liveColumns('x', 'y', 'radius');
  const { p50, p99 } = overlapOf({ count: enemies.count, x, y, radius });
  expect(p50).toBeGreaterThan(0.01);
  expect(p50).toBeLessThanOrEqual(0.1);
  expect(p99).toBeLessThanOrEqual(0.2);
}

/** The mean distance that the enemies move in the next tick. */
function meanMotion(world) {
  const { table } = world.enemies;
  const [x, y] = [table.columns.x.slice(0, table.length), table.columns.y.slice(0, table.length)];
  play(world, 1);
  const moves = x
    .map((wasX, row) => Math.hypot(table.columns.x[row] - wasX, table.columns.y[row] - y[row]))
    .filter((move) => !Number.isNaN(move));
  return moves.reduce((sum, move) => sum + move) / moves.length;
}

describe.each([20_000, 200_000])('%i solid enemies', (enemies) => {
  test('settle around a still player, and overlap as little behind a moving player', {
    timeout: 120_000,
  }, () => {
    const world = play(createScene('solid', { ...SOLID, enemies }), 300);
    expectLittleOverlap(world);
    expect(meanMotion(world)).toBeLessThan(0.05);
    for (const _ of [1, 2, 3]) expectLittleOverlap(play(world, 300, RUN_RIGHT));
  });
});

test('a solid crowd stays within the limits after minutes of standing', () => {
  const world = play(createScene('solid', { ...SOLID, enemies: 4000, spawnInterval: 60 }), 10_000);
  expectLittleOverlap(world);
  expect(meanMotion(world)).toBeLessThan(0.05);
});

test.each(['ring', 'wave'])('the layout %s has room for solid enemies', (layout) => {
  expectLittleOverlap(
    play(createScene('solid', { ...SOLID, layout, enemies: 20_000, bruteShare: 0.5 }), 300),
  );
});

test('solid enemies reach the player and strike', () => {
  const world = createScene('solid', { ...SOLID, enemies: 2000, invulnerable: false });
  expect(play(world, 600).phase).toBe('gameOver');
});

test('solid overrides crowding', () => {
  const hashWith = (knobs) =>
    hashOf(CRYPT_RULES, play(createScene('solid', { ...SOLID, enemies: 500, ...knobs }), 60));
  expect(hashWith({ crowding: true })).toBe(hashWith({}));
  expect(hashWith({ crowding: true, solid: false })).not.toBe(hashWith({}));
});

test('a run of Horde with solid enemies goes on from a snapshot to the same hash', () => {
  const world = HORDE_RULES.create('solid', 1, 'solid=1&level=40');
  const playOn = (from) => {
    for (let step = 0; step < 600; step++) HORDE_RULES.step(from, RUN_RIGHT);
    return hashOf(HORDE_RULES, from);
  };
  const hash = playOn(world);
  expect(world.enemies.table.length).toBeGreaterThan(world.enemies.count);
  const restored = restoreWorld(HORDE_RULES, 'solid', snapshotText(world), hash);
  expect(playOn(restored)).toBe(playOn(world));
});

test.each(['spread', 'collapsed'])(
  'in the layout %s, a frame between two ticks shows each enemy that share of its way',
  (layout) => {
    const world = play(createScene('solid', { ...SOLID, layout, enemies: 1500, spawnInterval: 60 }), 10);
    const picture = new ScenePicture(world, () => ({ shakes: false, flashes: false, particleShare: 0 }));
    const before = liveEnemies(world);
    picture.react(play(world, 1));
    const after = liveEnemies(world);
    // A screen of 144 Hz shows these moments, among others.
    for (const lagTicks of [1, 7 / 12, 1 / 6, 0]) {
      const frame = Object.assign(new Frame(CRYPT_GRAPHICS), { lagTicks });
      Object.assign(frame.camera, { pixelWidth: 1280, pixelHeight: 720 });
      picture.draw(world, frame, 0.3, { cullsHidden: false });
      const { count, fields, floatsPerSprite } = frame.sprites.blobs;
      expect(count).toBe(after.length);
      const errors = after.map(({ x, y }, index) =>
        Math.hypot(
          fields.x[index * floatsPerSprite] - (x + lagTicks * (before[index].x - x)),
          fields.y[index * floatsPerSprite] - (y + lagTicks * (before[index].y - y)),
        ),
      );
      expect(Math.max(...errors)).toBeLessThan(0.01);
    }
  },
);
