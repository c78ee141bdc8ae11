/** Compares what the Chronicle and the spellbook say with what the rules then do. */

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashOf } from '../../../src/engine/sim/rules.ts';
import { ARCHETYPE_IDS, ARCHETYPES } from '../../../src/games/grimoire/rules/archetypes.ts';
import { hasModifier } from '../../../src/games/grimoire/rules/damage.ts';
import { writeFloor } from '../../../src/games/grimoire/rules/director.ts';
import { COUNTERS } from '../../../src/games/grimoire/rules/director-data.ts';
import { enterFloor } from '../../../src/games/grimoire/rules/floors.ts';
import { GRIMOIRE_RULES } from '../../../src/games/grimoire/rules/index.ts';
import { FIRST_FLOOR, repair } from '../../../src/games/grimoire/rules/manifest.ts';
import { reportOf } from '../../../src/games/grimoire/rules/report.ts';
import { clampToBudget, FIRST_SPELL } from '../../../src/games/grimoire/rules/spells.ts';
import { ELEMENT_IDS, TAG_IDS } from '../../../src/games/grimoire/rules/tags.ts';
import { create } from '../../../src/games/grimoire/rules/world.ts';
import { describeMaxHp, describeModifiers } from '../../../src/games/grimoire/view/floor-text.ts';
import { describeDamage, describeEffects } from '../../../src/games/grimoire/view/spell-text.ts';
import { createScene, FIRE } from './scene.ts';

const numbersIn = (text, pattern) => pattern.exec(text)?.slice(1).map(Number);
const wordsOf = (part) =>
  describeEffects(part)
    .map(({ text }) => text)
    .join('. ');
const hundredths = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
const amounts = (names) =>
  fc.dictionary(fc.constantFrom(...names), fc.integer({ min: 1, max: 900 }), { minKeys: 1 });
const largestOf = (table) => Object.keys(table).sort((a, b) => table[b] - table[a])[0];

const REPORTS = fc
  .record({
    stage_number: fc.integer({ min: 2, max: 25 }),
    combat_style: fc.constantFrom(...Object.keys(COUNTERS)),
    speed_share: hundredths,
    close_share: hundredths,
    damage_dealt_by_element: amounts(ELEMENT_IDS),
    damage_taken_by_source: amounts([...ARCHETYPE_IDS, 'hazard']),
    hp_max: fc.constantFrom(160, 180, 200, 240, 250, 300),
    hp_left: fc.integer({ min: 1, max: 160 }),
    hp_lost: fc.constantFrom(0, 10, 100),
  })
  .map((fields) => ({
    ...reportOf(create('words')),
    ...fields,
    dominant_element: largestOf(fields.damage_dealt_by_element),
  }));

test("every figure in the built-in director's message is that of the floor when it is entered", () => {
  fc.assert(
    fc.property(REPORTS, (report) => {
      const manifest = writeFloor('words', report);
      const world = Object.assign(create('words'), { manifest, stage: report.stage_number });
      enterFloor(world);
      const { seeker, enemies } = world;
      const { stage_message: message } = manifest;

      const life = [report.hp_max, seeker.maxHp];
      const isSame = life[0] === life[1];
      expect(numbersIn(message, /from (\d+) to (\d+)/)).toEqual(isSame ? undefined : life);
      expect([/rises/.test(message), /falls/.test(message)]).toEqual([life[1] > life[0], life[1] < life[0]]);
      expect([undefined, [seeker.maxHp]]).toContainEqual(numbersIn(message, /stays at (\d+)/));
      expect(describeMaxHp(manifest, report.hp_max).match(/\d+/g).map(Number)).toEqual([...new Set(life)]);

      const immune = enemies.rows.filter((row) => hasModifier(world, row, 'elemental_immune')).length;
      const dealt = report.damage_dealt_by_element;
      const percent = Math.round(
        (100 * dealt[manifest.immune_element]) / Object.values(dealt).reduce((a, b) => a + b),
      );
      expect(numbersIn(message, /(\d+)% of your damage.* made (\d+) of these (\d+)/)).toEqual(
        immune > 0 ? [percent, immune, enemies.count] : undefined,
      );

      const { hazard: _, ...taken } = report.damage_taken_by_source;
      const [, name, more = 0] =
        /creatures the (.+?) hurt you most(?:, and I have written (\d+))?/.exec(message) ?? [];
      const kind = ARCHETYPE_IDS.findIndex((id) => ARCHETYPES[id].name === name);
      expect(taken[ARCHETYPE_IDS[kind]]).toBe(taken[largestOf(taken)]);
      expect(Number(more)).toBe(enemies.rows.filter((row) => enemies.columns.kind[row] === kind).length);

      const shares = [report.speed_share, report.close_share].map((share) => Math.round(100 * share));
      const pace = numbersIn(message, /(\d+)% of your top speed/) ?? [shares[0]];
      const closeness = numbersIn(message, /(\d+)% of (?:the|that) fight/) ?? [shares[1]];
      expect([...pace, ...closeness]).toEqual(shares);
      expect(message).not.toMatch(/undefined|NaN/);
      // The rules repair the manifest again, which would cut a long message short.
      expect(repair(manifest, report.stage_number)).toEqual(manifest);
    }),
    { numRuns: 300 },
  );
});

test('each modifier has its own line, and one that can do nothing has none', () => {
  const linesOf = (archetype, ...modifiers) =>
    describeModifiers({ archetype, count: 1, modifiers }, { ...FIRST_FLOOR, immune_element: 'lightning' });
  expect(linesOf('censer', 'elemental_immune', 'splitting')).toEqual([
    'Immune to lightning',
    'Splitting: leaves two Skitters when it dies',
  ]);
  expect([linesOf('exploder', 'vampiric').length, linesOf('tank_brute', 'vampiric').length]).toEqual([0, 1]);
});

/** Legal spells of floor 30, whose budget keeps most of the tags that are asked for. */
const spellsOf = (...tags) =>
  fc
    .record({
      tags: fc.tuple(...tags).map((lists) => lists.flat()),
      element: fc.constantFrom(...ELEMENT_IDS),
      damage: fc.nat(80),
    })
    .map((fields) => clampToBudget({ ...FIRST_SPELL, ...fields }, 30));
const someOf = (tags) => fc.shuffledSubarray(tags, { maxLength: Math.min(4, tags.length) });

test("a spell's shots, their damage and its cost in HP are as its words say", () => {
  const multipliers = [
    'DOUBLE_HIT',
    'MIRRORED',
    'GHOST_CAST',
    'SCATTER',
    'NOVA',
    'SACRIFICE',
    'SELF_DAMAGE',
    'LEADEN',
  ];
  const spells = spellsOf(
    fc.constantFrom('PROJECTILE', 'ORBITAL', 'CHANNELED'),
    someOf(multipliers),
    someOf(TAG_IDS),
  );
  fc.assert(
    fc.property(spells, (part) => {
      const { shots, seeker } = createScene({ part }).cast(1);
      const [, count = 1, each, cooldown] = /^(?:(\d+) × )?([\d.]+) .* ([\d.]+) s$/.exec(
        describeDamage(part),
      );
      expect([shots.count, part.cooldown]).toEqual([Number(count), Number(cooldown)]);
      for (const damage of shots.columns.damage.subarray(0, shots.count))
        expect(Math.abs(damage - Number(each))).toBeLessThan(0.051);
      const [percent] = numbersIn(wordsOf(part), /costs (\d+)% of your current HP/) ?? [0];
      const [hp] = numbersIn(wordsOf(part), /wounds you for ([\d.]+) HP/) ?? [0];
      expect(seeker.hp).toBeCloseTo(150 * (1 - percent / 100) - hp, 1);
    }),
    { numRuns: 300 },
  );
});

test('a spell has one lifetime and one limit on its casts, and they are as its words say', () => {
  const spells = spellsOf(
    fc.constantFrom('PROJECTILE', 'ORBITAL'),
    someOf(['PERSISTENT', 'DOUBLE_HIT', 'REFLECTING', 'BOOMERANG', 'GIANT', 'DELAYED', 'ENEMY_HOMING']),
  );
  fc.assert(
    fc.property(spells, (spell) => {
      const part = { ...spell, cooldown: 0.15 };
      const words = wordsOf(part);
      const limits = [...words.matchAll(/(\d+) casts at a time/g)].map(([, casts]) => Number(casts));
      const perCast = createScene({ part }).cast(1).shots.count;
      const held = createScene({ part });
      held.run(50, FIRE);
      expect(limits).toEqual(held.shots.count > 4 * perCast ? [] : [held.shots.count / perCast]);

      const isAliveAfter = (seconds) => createScene({ part }).cast(60 * seconds).shots.count > 0;
      expect(/whole floor/.test(words)).toBe(isAliveAfter(20));
      const [delay] = numbersIn(words, /Waits ([\d.]+) s/) ?? [0];
      expect(/for 6 s/.test(words)).toBe(isAliveAfter(delay + 5.9) && !isAliveAfter(delay + 6.1));
    }),
    { numRuns: 80 },
  );
});

test('a shot strikes as many enemies in a row as its words say', () => {
  const spells = spellsOf(fc.constant('PROJECTILE'), someOf(['PIERCE', 'PERSISTENT', 'BOOMERANG', 'SLOW']));
  fc.assert(
    fc.property(spells, (spell) => {
      const part = { ...spell, element: 'light' };
      const scene = createScene({ part });
      for (let tile = 1; tile <= 7; tile++) scene.dummy(tile);
      const claims = [/up to five enemies/, /Passes through enemies/].map((text) => text.test(wordsOf(part)));
      const struck = scene.cast().hpLost().filter(Boolean).length;
      expect([struck === 5, struck === 7]).toEqual(claims);
    }),
    { numRuns: 40 },
  );
});

test.each([
  [[], 16],
  [['BURN'], 60],
])('a fire spell with %j names one burn, of %i%%, and deals it', (tags, percent) => {
  const scene = createScene({ tags, element: 'fire' });
  scene.dummy(3);
  const [lost] = scene.cast(300).hpLost();
  expect(wordsOf(scene.world.slots[0].parts[0]).match(/\d+(?=% more)/g)).toEqual([String(percent)]);
  expect(lost).toBeCloseTo(20 * (1 + percent / 100), 0);
});

test('a lasting shot stays at a wall just where its words say so', () => {
  const spells = spellsOf(
    fc.constant(['PROJECTILE', 'PERSISTENT']),
    someOf(['BOOMERANG', 'REFLECTING', 'WALL_BOUNCE', 'PIERCE_WALLS', 'SURFACE_CRAWLING']),
  );
  fc.assert(
    fc.property(spells, (part) => {
      const { shots } = createScene({ part, tile: (x) => Number(x === 1 || x === -1) }).cast(120);
      expect(/wall stops it, it stays/.test(wordsOf(part))).toBe(
        shots.count > 0 && shots.columns.speed[0] === 0,
      );
    }),
    { numRuns: 30 },
  );
});

test.each([
  [['PULL'], 'light'],
  [['PULL'], 'earth'],
  [['PUSH', 'PULL'], 'light'],
  [['PUSH', 'PULL'], 'earth'],
])('a spell with %j, of %s, says in one line where its victim ends up', (tags, element) => {
  const scene = createScene({ tags, element });
  scene.dummy(5);
  const shoves = [...wordsOf(scene.world.slots[0].parts[0]).matchAll(/(toward you|back)(?: by ([\d.]+))?/g)];
  expect(shoves.map(([, way, tiles]) => 5 + (way === 'back' ? 1 : -1) * tiles)).toEqual([
    expect.closeTo(scene.cast().positionOf(0)[0], 1),
  ]);
});

test.each([
  ['AOE_BURST', /deals (\d+)% damage to other/, 1],
  ['CONTAGIOUS', /copy with (\d+)% damage/, 1],
  ['LINGERING', /(\d+)% damage a second/, 5],
])('%s hurts a bystander by as much as its words say', (tag, pattern, seconds) => {
  const scene = createScene({ tags: [tag], element: 'light' });
  scene.dummy(3);
  scene.dummy(4.5);
  const [percent] = numbersIn(wordsOf(scene.world.slots[0].parts[0]), pattern);
  expect(scene.cast(400).hpLost()[1]).toBeCloseTo((20 * seconds * percent) / 100, 1);
});

test('poison lasts as long and hurts as much as its words say', () => {
  const scene = createScene({ tags: ['POISON'], element: 'light' });
  scene.dummy(3);
  const [seconds, percent] = numbersIn(wordsOf(scene.world.slots[0].parts[0]), /for (\d+) s, at (\d+)%/);
  expect(scene.cast(400).hpLost()[0]).toBeCloseTo(20 * (1 + (seconds * percent) / 100), 1);
});

test('no hash depends on the words of a floor', () => {
  const hashWith = (text) => {
    const manifest = { ...FIRST_FLOOR, floor_name: text, stage_message: text };
    const world = Object.assign(create('words'), { manifest });
    enterFloor(world);
    return hashOf(GRIMOIRE_RULES, world);
  };
  expect(hashWith('Some words')).toBe(hashWith('Other words'));
});
