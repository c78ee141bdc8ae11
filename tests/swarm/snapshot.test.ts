import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hashOf, move, PUSH_COLUMNS, push, restoreSwarm, Swarm, snapshotOf } from '../../src/swarm/index.ts';

const COLUMNS = { kind: Uint8Array, hp: Float64Array, ...PUSH_COLUMNS };

/** Plays ticks in which bodies are born, pushed and removed, while the target travels. */
function play(swarm, ticks, separation = 'solid') {
  for (let played = 0; played < ticks; played++) {
    const target = { x: swarm.tick * 20, y: 0, radius: 13 };
    for (let born = 0; born < 7; born++) {
      const row = swarm.add(target.x + 100 + born, (swarm.tick * 37) % 90, 8 + born, 2);
      swarm.set(row, 'kind', born);
      swarm.set(row, 'hp', swarm.tick / 3);
    }
    move(swarm, [target], separation);
    push(swarm, swarm.nearest(target.x, 0), 30, -10);
    swarm.remove(swarm.nearest(target.x, 200));
  }
  return swarm;
}

test.each(['none', 'fluid', 'solid'])(
  'a restored swarm goes on to the same bits on either kernel: %s',
  (separation) => {
    const swarm = play(new Swarm(COLUMNS), 77, separation);
    expect(swarm.table.length).toBeGreaterThan(swarm.count);
    const copies = ['simd', 'scalar'].map((kernel) => restoreSwarm(snapshotOf(swarm), COLUMNS, kernel));
    const [expected, ...actual] = [swarm, ...copies].map((each) =>
      play(each, 40, separation).table.liveColumns(...Object.keys(swarm.table.columns)),
    );
    expect(actual).toEqual([expected, expected]);
    expect(copies.map(hashOf)).toEqual([hashOf(swarm), hashOf(swarm)]);
  },
);

test('the snapshot of version 1 restores, and goes on to its pinned hash', () => {
  const bytes = readFileSync(new URL('../fixtures/swarm-snapshot-v1.bin', import.meta.url));
  const swarm = restoreSwarm(bytes, COLUMNS);
  expect([swarm.count, swarm.tick, swarm.get(swarm.rowOf(419), 'hp')]).toEqual([360, 60, 59 / 3]);
  expect(hashOf(play(swarm, 60))).toBe('34204ff8a2559c20');
});

test('the hash changes with any part of the state', () => {
  const changes = [
    () => {},
    (swarm) => swarm.set(swarm.nearest(0, 0), 'kind', 99),
    (swarm) => swarm.place(swarm.nearest(0, 0), 1, 1),
    (swarm) => swarm.reshape(swarm.nearest(0, 0), 1, 1),
    (swarm) => swarm.remove(swarm.add(0, 0, 1, 1)),
  ];
  const hashes = changes.map((change) => {
    const swarm = play(new Swarm(COLUMNS), 3);
    change(swarm);
    return hashOf(swarm);
  });
  expect(new Set(hashes).size).toBe(changes.length);
});

test('a snapshot restores from any offset in a buffer, with its columns in any order, and when empty', () => {
  const swarm = play(new Swarm(COLUMNS), 3);
  const shifted = Uint8Array.of(0, ...snapshotOf(swarm)).subarray(1);
  const reversed = Object.fromEntries(Object.entries(COLUMNS).reverse());
  expect(hashOf(restoreSwarm(shifted, reversed))).toBe(hashOf(swarm));
  expect(restoreSwarm(snapshotOf(new Swarm()).buffer).count).toBe(0);
});

test('damaged bytes and other columns are refused', () => {
  const bytes = snapshotOf(play(new Swarm(COLUMNS), 3));
  const flipped = Array.from(bytes, (byte, at) => bytes.with(at, byte ^ 16));
  for (const damaged of [
    ...flipped,
    bytes.subarray(0, -4),
    bytes.subarray(1),
    JSON.parse(JSON.stringify(bytes)),
  ])
    expect(() => restoreSwarm(damaged, COLUMNS)).toThrow('not a whole snapshot');
  for (const columns of [undefined, { ...COLUMNS, kind: Int8Array }, { ...COLUMNS, xp: Uint8Array }])
    expect(() => restoreSwarm(bytes, columns)).toThrow("the snapshot's own names and types");
});
