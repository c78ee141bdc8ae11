import { expect, test } from 'vitest';
import { hashWorld, run, worldWith } from '../../support/staging.ts';

function playedWorld() {
  const world = worldWith();
  run(world, 400);
  return world;
}

test.each([
  ['a number', (world) => (world.player.x += 1e-12)],
  ['a text', (world) => (world.phase = 'levelUp')],
  ['a list', (world) => world.build.push('skin')],
  ['a random stream', (world) => world.cardRandom.counter++],
  ['the sign of one cell', (world) => (world.enemies.table.columns.x[1] *= -1)],
  [
    'the last cell of a table',
    (world) => (world.enemies.table.columns.kind[world.enemies.table.length - 1] ^= 1),
  ],
  ['the origin of the swarm', (world) => (world.enemies.originX += 1024)],
])('the hash notices a change to %s', (_, change) => {
  const world = playedWorld();
  const before = hashWorld(world);
  change(world);
  expect(hashWorld(world)).not.toBe(before);
});

test('the hash ignores storage, queries, the setup and whatever only the picture reads', () => {
  const world = playedWorld();
  world.enemies.remove(0);
  const before = hashWorld(world);
  world.enemies.table.compact();
  world.enemies.table.reserve(50_000);
  world.enemies.nearest(900, 900, 2000);
  world.events.emit('hit', 1, 2);
  const { columns } = world.enemies.table;
  columns.struckTick[1]++;
  columns.hp = Float64Array.from(columns.hp);
  world.setup = { ...world.setup, laterAddition: 1 };
  expect(hashWorld(world)).toBe(before);
  expect(before).toMatch(/^[0-9a-f]{16}$/);
});
