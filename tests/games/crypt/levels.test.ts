import { expect, test } from 'vitest';
import { BRUTE, STARTING_STATS } from '../../../src/games/crypt/rules/data.ts';
import { addEnemy } from '../../../src/games/crypt/rules/spawning.ts';
import { cardFor } from '../../../src/games/crypt/view/build.ts';
import { cryptText } from '../../../src/games/crypt/view/text.ts';
import { emptyWorld, hashWorld, pick, RIGHT, run, worldWith } from '../../support/staging.ts';

function gain(world, xp) {
  world.xp += xp;
  run(world, 1);
  return world;
}

test('the thresholds are 12, 19, 28, 39, 53, 71 and 94', () => {
  const world = emptyWorld();
  for (const [index, threshold] of [12, 19, 28, 39, 53, 71, 94].entries()) {
    expect(gain(world, threshold - 1)).toMatchObject({ phase: 'playing', level: index + 1 });
    expect(gain(world, 1)).toMatchObject({ phase: 'levelUp', level: index + 2, xp: 0 });
    pick(world, 0);
  }
});

test('play stops at a new level until a card on the table is picked', () => {
  const world = gain(worldWith(), 12);
  const hash = hashWorld(world);
  run(world, 100, RIGHT);
  for (const missing of [3, -1, 0.5]) pick(world, missing);
  expect(hashWorld(world)).toBe(hash);

  const card = world.offer[2];
  pick(world, 2);
  expect(world).toMatchObject({ phase: 'playing', build: [card], offer: [], tick: 1 });
});

test('32 XP in one tick gives two choices in turn, then level 3 with 1 XP', () => {
  const world = gain(emptyWorld(), 32);
  expect(world).toMatchObject({ phase: 'levelUp', level: 2 });
  pick(world, 0);
  expect(world).toMatchObject({ phase: 'levelUp', level: 3 });
  pick(world, 0);
  expect(world).toMatchObject({ phase: 'playing', level: 3, xp: 1 });
});

test('dying on the tick of a level-up is only a game over', () => {
  const world = emptyWorld();
  world.player.hp = 8;
  addEnemy(world, BRUTE, 0, 0);
  expect(gain(world, 32)).toMatchObject({ phase: 'gameOver', offer: [] });
});

test('an offer is three different cards, and each of the six is on half of the offers', () => {
  const offers = Array.from(
    { length: 1500 },
    (_, seed) => gain(worldWith({}, `${seed}`, 'scalar'), 12).offer,
  );
  expect(offers.every((offer) => offer.length === 3 && new Set(offer).size === 3)).toBe(true);
  expect(new Set(offers.flat()).size).toBe(6);
  for (const id of new Set(offers.flat())) {
    expect(offers.filter((offer) => offer.includes(id)).length / offers.length).toBeCloseTo(0.5, 1);
  }
});

test.each([
  ['Kosa Widm', '+10', 'damage', (copies) => 16 + 10 * copies],
  ['Krąg Krwi', '+55', 'magnetRadius', (copies) => 80 + 55 * copies],
  ['Szybki Cios', '22%', 'fireIntervalSeconds', (copies) => 0.55 / 1.22 ** copies],
  ['Żelazna Skóra', '3\u00a0mniej', 'armour', (copies) => 3 * copies],
  ['Srebrne Buty', '24%', 'speed', (copies) => 150 * 1.24 ** copies],
  ['Rozszczepienie', '+80', 'range', (copies) => 280 + 80 * copies],
])('%s says %s, changes %s alone, stacks, and does not heal', (name, figure, stat, expected) => {
  const [id] = Object.entries(cryptText().cards).find(([, card]) => card.name === name);
  const world = emptyWorld();
  expect(cardFor(id, world).description).toContain(figure);
  world.player.hp = 40;
  for (let copies = 1; copies <= 25; copies++) {
    gain(world, world.xpThreshold).offer[0] = id;
    pick(world, 0);
    expect(world.stats).toEqual({ ...STARTING_STATS, [stat]: expect.closeTo(expected(copies), 8) });
  }
  expect(world.player.hp).toBe(40);
});
