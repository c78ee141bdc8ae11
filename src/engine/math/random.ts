/** Seeded random streams (Chris Doty-Humphrey's sfc32). A stream is plain data, hashed with its world. */

import { Digest } from './digest.ts';
import { type Direction, lengthOf } from './vector.ts';

export interface Random {
  a: number;
  b: number;
  c: number;
  counter: number;
}

const WORD_RANGE = 0x1_0000_0000;
const WARM_UP_DRAWS = 12;

/** Streams with different names are independent, so a draw from one stream never affects another. */
export function createRandom(seed: string, stream: string): Random {
  const [b, c] = new Digest().addText(stream).addText(seed).finish();
  const random = { a: 0, b: b | 0, c: c | 0, counter: 1 };
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) nextFraction(random);
  return random;
}

/** A uniform random number in [0, 1). */
export function nextFraction(random: Random): number {
  const { a, b, c, counter } = random;
  const result = (a + b + counter) | 0;
  random.a = b ^ (b >>> 9);
  random.b = (c + (c << 3)) | 0;
  random.c = (((c << 21) | (c >>> 11)) + result) | 0;
  random.counter = (counter + 1) | 0;
  return (result >>> 0) / WORD_RANGE;
}

/** A uniform random number in [min, max). */
export function nextBetween(random: Random, min: number, max: number): number {
  return min + nextFraction(random) * (max - min);
}

/** A whole number from 0 up to, and not including, `count`. */
export function nextBelow(random: Random, count: number): number {
  return Math.floor(nextFraction(random) * count);
}

export function nextItem<Item>(random: Random, items: readonly Item[]): Item {
  return items[nextBelow(random, items.length)];
}

/** Draws up to `count` different items, with odds in proportion to their weights. Weight 0 is never drawn. */
export function drawWeighted<Item>(
  random: Random,
  items: readonly Item[],
  count: number,
  weightOf: (item: Item) => number,
): Item[] {
  const left = items.filter((item) => weightOf(item) > 0);
  const drawn: Item[] = [];
  while (drawn.length < count && left.length > 0) {
    let point = nextFraction(random) * left.reduce((sum, item) => sum + weightOf(item), 0);
    let index = 0;
    for (; index < left.length - 1 && point >= weightOf(left[index]); index++) point -= weightOf(left[index]);
    drawn.push(...left.splice(index, 1));
  }
  return drawn;
}

/** Uses rejection sampling, because `Math.sin` differs between JavaScript engines. */
export function nextDirection(random: Random): Direction {
  for (;;) {
    const x = nextBetween(random, -1, 1);
    const y = nextBetween(random, -1, 1);
    const length = lengthOf(x, y);
    if (length > 0 && length <= 1) return { x: x / length, y: y / length };
  }
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const picked = nextBelow(random, last + 1);
    [result[last], result[picked]] = [result[picked], result[last]];
  }
  return result;
}

export function randomState({ a, b, c, counter }: Random): number[] {
  return [a, b, c, counter];
}
