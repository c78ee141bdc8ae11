import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createHeapArena } from '../../../src/engine/sim/arena.ts';
import { Table } from '../../../src/engine/sim/table.ts';
import { Kernel } from '../../../src/swarm/kernel/kernel.ts';
import { bytesOf } from '../../support/staging.ts';

const SCHEMA = { small: Uint8Array, wide: Float64Array, id: Uint32Array };

function addRow(table, id) {
  const row = table.add();
  table.columns.small[row] = id % 251;
  table.columns.wide[row] = id / 7;
  table.columns.id[row] = id;
}

const operations = fc.array(
  fc.oneof(
    fc.record({ add: fc.integer({ min: 1, max: 900 }) }),
    fc.record({ remove: fc.array(fc.nat(), { maxLength: 60 }) }),
    fc.constant({ compact: true }),
  ),
  { maxLength: 25 },
);

describe.each([
  ['on the heap', createHeapArena],
  ['in WebAssembly memory', () => new Kernel('simd')],
])('a table %s', (_, createArena) => {
  test('encodes like a fresh table of its live rows, however it grew and whenever it was compacted', () => {
    fc.assert(
      fc.property(operations, (list) => {
        const table = new Table(SCHEMA, createArena());
        const live = [];
        let births = 0;
        for (const { add = 0, remove = [], compact } of list) {
          for (let added = 0; added < add; added++) {
            live.push(++births);
            addRow(table, births);
          }
          for (const choice of remove.slice(0, live.length)) {
            const [id] = live.splice(choice % live.length, 1);
            table.remove(table.columns.id.indexOf(id));
          }
          if (compact) table.compact();
        }

        const fresh = new Table(SCHEMA);
        for (const id of live) addRow(fresh, id);
        expect(table.count).toBe(live.length);
        expect(Buffer.compare(bytesOf(table), bytesOf(fresh))).toBe(0);
        table.compact();
        expect([...table.columns.id.subarray(0, table.length)]).toEqual(live);
      }),
    );
  });

  test('hands out rows of zeros after growing and after compacting', () => {
    const table = new Table(SCHEMA, createArena());
    for (let id = 1; id <= 3000; id++) {
      const row = table.add();
      expect(Object.values(table.columns).map((column) => column[row])).toEqual([0, 0, 0]);
      for (const column of Object.values(table.columns)) column[row] = 255;
      if (id % 10 !== 0) continue;
      table.remove(0);
      table.compact();
    }
  });
});

test('a table that cannot grow stays whole', () => {
  const table = new Table(SCHEMA, new Kernel('simd'));
  addRow(table, 42);
  expect(() => table.reserve(2 ** 30)).toThrow(RangeError);
  expect([table.count, table.columns.id[0]]).toEqual([1, 42]);
});
