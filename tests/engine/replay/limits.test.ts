import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson } from '../../../src/engine/replay/parse-json.ts';
import { CRYPT_RULES } from '../../../src/games/crypt/rules/index.ts';
import { readReplay } from '../../support/read-replay.ts';

const TEXT = readFileSync(new URL('../../fixtures/replay-v1.json', import.meta.url), 'utf8');
const read = (text) => readReplay(CRYPT_RULES, Buffer.from(text));
const nested = (depth) => TEXT.replace('{', `{"extra":${'['.repeat(depth)}${']'.repeat(depth)},`);

test('a seed of 2,000 characters is read, and a longer one refused by name', () => {
  const withSeed = (length) => TEXT.replace('"pinned"', JSON.stringify('s'.repeat(length)));
  expect(read(withSeed(2000)).seed).toHaveLength(2000);
  expect(() => read(withSeed(1e6))).toThrow('longSeed: 2000');
});

test('JSON may nest 64 deep, and is refused by name beyond that', () => {
  expect(read(nested(63)).seed).toBe('pinned');
  for (const depth of [64, 7e6]) expect(() => read(nested(depth))).toThrow('tooDeep: 64');
});

test('a million arrays are read, and more are refused by name', () => {
  const wide = (count) => `[${'[],'.repeat(count - 1)}0]`;
  expect(parseJson(wide(1e6))).toHaveLength(1e6);
  expect(() => parseJson(wide(1e6 + 1))).toThrow('tooWide: 1000000');
});

test('brackets and escaped quotes inside strings are no nesting', () => {
  const tricky = fc.string({ unit: fc.constantFrom('[', '{', '"', '\\'), minLength: 300, maxLength: 400 });
  fc.assert(
    fc.property(fc.array(tricky), (value) => void expect(parseJson(JSON.stringify(value))).toEqual(value)),
  );
});
