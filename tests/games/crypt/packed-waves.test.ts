import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { readParameter } from '../../../src/app/parameters.ts';
import { MAX_CLOCK_TICKS } from '../../../src/games/crypt/scenes/schedule.ts';
import { MAX_PACKED_LENGTH, WAVES } from '../../../src/games/crypt/scenes/waves/packed-waves.ts';
import { readWaves } from '../../../src/games/crypt/scenes/waves/read-waves.ts';
import { PATTERNS, WAVE_LIMITS } from '../../../src/games/crypt/scenes/waves/table.ts';
import { wavesAsCsv } from '../../../src/games/crypt/scenes/waves/write-waves.ts';

const FIXTURE = JSON.parse(readFileSync(new URL('../../fixtures/waves-v1.json', import.meta.url), 'utf8'));

const unpack = (text) => readParameter('waves', WAVES, text);
const packedLines = (...lines) =>
  `1.${deflateRawSync(Array.from({ length: 12 }, (_, at) => lines[at] ?? '').join('\n')).toString('base64url')}`;

const decimal = (min, max) =>
  fc.oneof(
    fc.double({ min, max, noNaN: true }),
    fc.integer({ min: min * 1000, max: max * 1000 }).map((thousandths) => thousandths / 1000),
  );
const numbers = fc
  .record(
    {
      hp: fc.integer({ min: 1, max: 65_535 }),
      speed: decimal(1, 2000),
      radius: decimal(2, 100),
      damage: fc.nat(10_000),
      xp: decimal(0, 1000),
      colour: fc.nat(0xffffff),
    },
    { requiredKeys: [], noNullPrototype: true },
  )
  .filter((changes) => Object.keys(changes).length > 0);
const wave = fc
  .record(
    {
      tick: fc.nat(MAX_CLOCK_TICKS),
      enemy: fc.constantFrom('crawler', 'brute', 'bat', 'big rat-2', 'bête', 'time'),
      rate: fc.oneof(
        decimal(0, WAVE_LIMITS.rate),
        decimal(1, 100).map((interval) => 1 / interval),
      ),
      burst: fc.record(
        { count: fc.integer({ min: 1, max: WAVE_LIMITS.count }), pattern: fc.constantFrom(...PATTERNS) },
        { noNullPrototype: true },
      ),
      numbers,
    },
    { requiredKeys: ['tick'], noNullPrototype: true },
  )
  .filter((row) => (row.numbers ? row.enemy !== undefined : 'rate' in row || 'burst' in row));
const tables = fc
  .uniqueArray(wave, { selector: ({ tick }) => tick, maxLength: 20 })
  .filter((rows) => rows.some(({ rate, burst }) => rate || burst))
  .map((rows) => rows.sort((a, b) => a.tick - b.tick));

test('any table comes back exactly from a link and from its CSV', () => {
  fc.assert(
    fc.property(tables, (table) => {
      const text = WAVES.write(table);
      expect(encodeURIComponent(text)).toBe(text);
      expect(unpack(text)).toStrictEqual(table);
      expect(readWaves(wavesAsCsv(table))).toStrictEqual(table);
    }),
    { numRuns: 300 },
  );
});

test('the empty table is empty text', () => {
  expect([WAVES.write([]), wavesAsCsv([]), unpack('')]).toEqual(['', '', []]);
});

test('a stored table of version 1 opens, and is packed to the same text', () => {
  expect(unpack(FIXTURE.packed)).toStrictEqual(FIXTURE.table);
  expect(WAVES.write(FIXTURE.table)).toBe(FIXTURE.packed);
});

test('the CSV has only the columns in use, and shows an interval that was typed', () => {
  const csv = 'time,enemy,rate,interval\n0:00,bat,,0.3\n1:30.50,,0.25,\n';
  expect(wavesAsCsv(readWaves(csv))).toBe(csv);
});

test('the longest table, with random digits in every cell, fits in a link', () => {
  let draws = 0;
  const random = () => createHash('sha256').update(`${draws++}`).digest().readUIntBE(0, 6) / 2 ** 48;
  const whole = (limit) => Math.floor(random() * limit);
  const letters = () => Array.from({ length: 32 }, () => String.fromCodePoint(0x4e00 + whole(20_000)));
  const names = Array.from({ length: 14 }, () => letters().join(''));
  const table = Array.from({ length: WAVE_LIMITS.rows }, (_, index) => ({
    tick: index * 1000 + whole(1000),
    enemy: names[whole(names.length)],
    rate: random() / 10 ** whole(300),
    burst: { count: 1 + whole(1e6), pattern: PATTERNS[whole(4)] },
    numbers: {
      hp: 1 + whole(65_535),
      speed: 1 + random() * 1999,
      radius: 2 + random() * 98,
      damage: whole(10_000),
      xp: random() / 10 ** whole(300),
      colour: whole(2 ** 24),
    },
  }));
  const text = WAVES.write(table);
  expect(text.length).toBeLessThan(MAX_PACKED_LENGTH * 0.8);
  expect(unpack(text)).toEqual(table);
});

test('a link that is cut short anywhere is refused', () => {
  for (let length = 1; length < FIXTURE.packed.length; length++)
    expect(() => unpack(FIXTURE.packed.slice(0, length))).toThrow('a packed wave table');
});

test.each([
  ['a later version', FIXTURE.packed.replace('1.', '2.'), 'unknown version'],
  ['data that inflates too far', packedLines('0'.repeat(5e6), '', '1'), 'too large'],
  ['a negative step', packedLines('5,-1', '', '1,1'), 'damaged'],
  ['a column with too many cells', packedLines('0', '', '1,1'), 'damaged'],
  ['a rate beyond the limit', packedLines('0', '', '1e9'), 'not a number from 0 to 1000000'],
  ['a formula for a name', packedLines('0', '=a1', '1'), 'is not a name'],
  ['too many rows', packedLines(`0${',1'.repeat(2000)}`, '', '1'), 'the limit is 2000'],
])('a link with %s is refused', (_, text, cause) => {
  expect(v.safeParse(WAVES.schema, text).issues[0].message).toContain(cause);
});

test('a stored table opens even if a name in it would be taken for a slip in a file', () => {
  const table = [{ tick: 0, enemy: 'crawlers', rate: 1 }];
  expect(readParameter('waves', WAVES, WAVES.write(table))).toEqual(table);
});

test('a long link that is damaged is refused in a short message', () => {
  expect(() => readParameter('waves', WAVES, `1.${'x'.repeat(50_000)}`)).toThrow(/^.{200,400}$/);
});
