import { expect, test } from 'vitest';
import { restoreWorld, snapshotText } from '../../src/engine/replay/snapshot.ts';
import { CRYPT_RULES } from '../../src/games/crypt/rules/index.ts';
import { MAX_BIRTHS } from '../../src/swarm/ids.ts';
import { Swarm } from '../../src/swarm/swarm.ts';

const addTagged = (swarm, tag) => swarm.idOf(swarm.add(0, 0, tag, 1));
const tagOf = (swarm, id) => swarm.table.columns.radius[swarm.rowOf(id)];

test('an id finds its body through removals, compaction and a snapshot, and a removed id finds none', () => {
  const world = CRYPT_RULES.create('ids');
  const { enemies } = world;
  const ids = Array.from({ length: 1000 }, (_, index) => addTagged(enemies, index + 1));
  const isKept = (index) => index % 3 === 1;
  const expectIds = (swarm) => {
    expect(ids.map((id) => swarm.has(id) && tagOf(swarm, id))).toEqual(
      ids.map((_, index) => isKept(index) && index + 1),
    );
    expect(() => swarm.rowOf(ids[999])).toThrow(`id cannot be ${ids[999]}`);
  };
  for (const [index, id] of ids.entries()) if (!isKept(index)) enemies.remove(enemies.rowOf(id));
  expectIds(enemies);
  enemies.chase(0, 0);
  expect(enemies.table.length).toBe(333);
  expectIds(enemies);
  const restored = restoreWorld(CRYPT_RULES, 'ids', snapshotText(world)).enemies;
  expect(ids).not.toContain(addTagged(restored, 1));
  expectIds(restored);
});

test('a body that outlives 2³² births keeps its id, although a newborn has the same serial', () => {
  const swarm = new Swarm({}, 'scalar');
  const elder = addTagged(swarm, 1);
  swarm.births = 2 ** 32 - 1;
  const ids = [elder, addTagged(swarm, 2), addTagged(swarm, 3)];
  expect([...swarm.table.liveRows('serial')]).toEqual([0, 2 ** 32 - 1, 0]);
  expect(ids.map((id) => tagOf(swarm, id))).toEqual([1, 2, 3]);
  swarm.remove(0);
  expect(ids.map((id) => swarm.has(id))).toEqual([false, true, true]);
});

test('a swarm that has used every id refuses to add a body', () => {
  const swarm = new Swarm({}, 'scalar');
  swarm.births = MAX_BIRTHS - 1;
  expect(addTagged(swarm, 1)).toBe(MAX_BIRTHS - 1);
  expect(() => addTagged(swarm, 2)).toThrow('used all');
});
