import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Paths } from '../../../src/dungeon/paths.ts';
import { fits, openSpots } from '../../../src/dungeon/walls.ts';
import { commandsOn } from '../../../src/engine/replay/tape.ts';
import { hashOf } from '../../../src/engine/sim/rules.ts';
import { ARCHETYPE_IDS, MODIFIER_IDS } from '../../../src/games/grimoire/rules/archetypes.ts';
import { writeFloor } from '../../../src/games/grimoire/rules/director.ts';
import { enterFloor } from '../../../src/games/grimoire/rules/floors.ts';
import { GRIMOIRE_RULES } from '../../../src/games/grimoire/rules/index.ts';
import { chambersOf, generateLayout, START } from '../../../src/games/grimoire/rules/layout.ts';
import {
  FIRST_FLOOR,
  MANIFEST,
  repair,
  threatBudget,
  threatOf,
} from '../../../src/games/grimoire/rules/manifest.ts';
import { combatStyleOf, reportOf } from '../../../src/games/grimoire/rules/report.ts';
import {
  damageRange,
  FIRST_SPELL,
  legalTags,
  powerBudget,
  powerOf,
  spellOf,
} from '../../../src/games/grimoire/rules/spells.ts';
import { step } from '../../../src/games/grimoire/rules/step.ts';
import { TAG_IDS } from '../../../src/games/grimoire/rules/tags.ts';
import { TILESETS } from '../../../src/games/grimoire/rules/tilesets.ts';
import { create } from '../../../src/games/grimoire/rules/world.ts';
import { mostFrequent, playFloor, playMatchups } from '../../balance/grimoire.ts';
import { reloaded } from '../../support/bot-runs.ts';
import { readReplay } from '../../support/read-replay.ts';

const act = (world, ...actions) => step(world, { moveX: 0, moveY: 0, actions });

test('there are ten tilesets of eight chambers, 20 by 20 and all different', () => {
  const chambers = TILESETS.flatMap(chambersOf);
  expect([TILESETS.length, new Set(chambers.map(String)).size]).toEqual([10, 80]);
  expect(
    chambers.filter((rows) => rows.length !== 20 || rows.some((row) => !/^[.#~o]{20}$/.test(row))),
  ).toEqual([]);
});

test('every floor is connected, and starts the Seeker in the open', () => {
  fc.assert(
    fc.property(fc.string(), fc.constantFrom(...TILESETS), (seed, tileset) => {
      const [walls, paths] = [generateLayout(seed, 2, tileset), new Paths()];
      expect([walls.columns, walls.rows, fits(walls, START, 5)]).toEqual([80, 40, true]);
      expect(openSpots(walls).filter((spot) => !Number.isFinite(paths.distance(walls, spot, START)))).toEqual(
        [],
      );
    }),
    { numRuns: 200 },
  );
});

test('floor 1 is the same on every seed, and later ones are not', () => {
  const floorOf = (seed, stage) => {
    const world = Object.assign(create(seed), { stage });
    enterFloor(world);
    return [world.walls, world.enemies.state];
  };
  expect(floorOf('a', 1)).toEqual(floorOf('b', 1));
  expect(floorOf('a', 2)).not.toEqual(floorOf('b', 2));
});

/** Shaped like a manifest, but with anything at all in any field. */
const orAnyJson = (usual) =>
  fc.oneof({ weight: 5, arbitrary: usual }, { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 1 }) });
const numbers = orAnyJson(fc.oneof(fc.nat(60), fc.double()));
const listOf = (names) => orAnyJson(fc.array(orAnyJson(fc.constantFrom(...names)), { maxLength: 12 }));
const strings = orAnyJson(fc.string({ unit: 'binary', maxLength: 900 }));
const malformedManifests = fc.record({
  floor_name: strings,
  tileset: orAnyJson(fc.constantFrom(...TILESETS)),
  enemy_spawns: orAnyJson(
    fc.array(
      orAnyJson(
        fc.record({
          archetype: orAnyJson(fc.constantFrom(...ARCHETYPE_IDS)),
          count: numbers,
          modifiers: listOf(MODIFIER_IDS),
        }),
      ),
      { maxLength: 12 },
    ),
  ),
  new_spell: orAnyJson(
    fc.record({
      name: strings,
      element: strings,
      tags: listOf(TAG_IDS),
      damage: numbers,
      speed: numbers,
      cooldown: numbers,
    }),
  ),
  stage_message: strings,
  player_hp_scale: numbers,
});

test('repair rejects any JSON or returns a manifest within the budgets, and is idempotent', () => {
  let repaired = 0;
  fc.assert(
    fc.property(
      fc.oneof(fc.jsonValue(), malformedManifests, malformedManifests),
      fc.integer({ min: 2, max: 40 }),
      (given, stage) => {
        const manifest = repair(given, stage);
        if (manifest === null) return;
        repaired++;
        const { enemy_spawns: spawns, new_spell: spell } = manifest;
        const count = spawns.reduce((sum, spawn) => sum + spawn.count, 0);
        const [min, max] = damageRange(stage);
        expect(v.parse(MANIFEST, JSON.parse(JSON.stringify(manifest)))).toEqual(manifest);
        expect([
          count > 0 && count <= 400,
          threatOf(spawns) <= threatBudget(stage),
          spell.damage >= min && spell.damage <= max,
        ]).toEqual([true, true, true]);
        expect(powerOf(spell)).toBeLessThanOrEqual(powerBudget(stage) * 1.000001);
        expect([legalTags(spell.tags), repair(manifest, stage)]).toEqual([spell.tags, manifest]);
      },
    ),
    { numRuns: 600 },
  );
  expect(repaired).toBeGreaterThan(100);
});

test("repair corrects a model's small mistakes of spelling, type and order", () => {
  const given = {
    ...FIRST_FLOOR,
    tileset: ' Honey',
    enemy_spawns: { archetype: 'Tank Brute', count: '1e9', modifiers: 'elemental-immune' },
    new_spell: { tags: ['homing', 'nonsense', 'beam'] },
  };
  expect(repair(given, 2)).toMatchObject({
    tileset: 'honey',
    enemy_spawns: [{ archetype: 'tank_brute', count: 14, modifiers: ['elemental_immune'] }],
    new_spell: { tags: ['BEAM', 'HOMING'] },
  });
});

test('any roster in any tileset can be cleared with a single spell of the immune element', () => {
  const spawns = fc.array(
    fc.record({
      archetype: fc.constantFrom(...ARCHETYPE_IDS),
      count: fc.nat(9).map((count) => count + 1),
      modifiers: fc.shuffledSubarray(MODIFIER_IDS, { minLength: 2, maxLength: 2 }),
    }),
    { minLength: 1, maxLength: 4 },
  );
  for (const [index, enemy_spawns] of fc.sample(spawns, 20).entries()) {
    const manifest = repair(
      { ...FIRST_FLOOR, tileset: TILESETS[index % 10], enemy_spawns, immune_element: 'arcane' },
      2,
    );
    expect([manifest, playFloor(`clear-${index}`, 'Brawler', { manifest, stage: 2 }).enemies.count]).toEqual([
      manifest,
      0,
    ]);
  }
});

test.each([
  [0.9, 0.6, 'aggressive'],
  [0.2, 0.6, 'close_range'],
  [0.9, 0.1, 'kiting'],
  [0.2, 0.1, 'passive'],
  [0.6, 0.35, 'balanced'],
])('at %d of full speed and close for %d of the time, the style is %s', (speed, close, style) => {
  expect(combatStyleOf({ engaged: 600, walked: 800 * speed, near: 600 * close })).toBe(style);
});

test('three play styles get different floors and messages, and each takes the most damage on its own', () => {
  const results = playMatchups(4);
  const mainArchetype = ({ floors }) =>
    mostFrequent(
      floors.flatMap(({ manifest }) => manifest.enemy_spawns[0].archetype),
      1,
    )[0][0];
  expect(results.map(mainArchetype)).toEqual(['sniper', 'exploder', 'ranged_sentinel']);
  expect(results.map(({ floors }) => floors[0].manifest.stage_message)).toEqual(
    [/snipers/, /burst/, /was fire/].map((text) => expect.stringMatching(text)),
  );
  expect(results.map(({ damage }) => damage.indexOf(Math.max(...damage)))).toEqual([0, 1, 2]);
});

test('floors hold dozens of enemies early and hundreds later', () => {
  const report = reportOf(playFloor('busy', 'Kiter'));
  const countOn = (stage_number) =>
    writeFloor('busy', { ...report, stage_number }).enemy_spawns.reduce((sum, { count }) => sum + count, 0);
  expect([countOn(2) > 24, countOn(15) > 200]).toEqual([true, true]);
});

test('every fifth floor offers fusion, which frees the slots that it takes', () => {
  const phases = [4, 5, 10].map((stage) => {
    const world = Object.assign(create('fusing'), {
      stage,
      slots: ['A', 'B', 'C'].map((name) => spellOf({ ...FIRST_SPELL, name })),
    });
    enterFloor(world);
    world.enemies.clear();
    while (world.phase === 'playing') act(world);
    const { phase } = world;
    act(world, { type: 'fuse', slots: [0, 2] });
    return [phase, world.slots.map((spell) => spell?.parts.length)];
  });
  expect(phases).toEqual([['writing', [1, 1, 1]], ...Array(2).fill(['fusion', [2, 1, undefined]])]);
});

test('the rules also clamp a manifest from a replay file to the budgets', () => {
  const world = Object.assign(create('forged'), { phase: 'writing' });
  const manifest = {
    ...FIRST_FLOOR,
    new_spell: { ...FIRST_FLOOR.new_spell, damage: 1e6, cooldown: 0 },
    player_hp_scale: 99,
  };
  act(world, { type: 'manifest', manifest, author: '', excuse: '' }, { type: 'equip', slot: 1 });
  expect([world.slots[1].parts[0].damage, world.seeker.maxHp, world.active]).toEqual([40, 300, 1]);
});

test('the version 1 replay ends on its hash, though the run is saved and loaded all the way', () => {
  const replay = readReplay(
    GRIMOIRE_RULES,
    readFileSync(new URL('../../fixtures/grimoire-replay-v1.json', import.meta.url)),
  );
  let world = create(replay.seed);
  for (const command of commandsOn(replay.tape)) {
    step(world, command);
    if (world.tick % 211 === 0 || GRIMOIRE_RULES.isWaiting(world)) world = reloaded(GRIMOIRE_RULES, world);
  }
  expect([world.stage > 5, hashOf(GRIMOIRE_RULES, world)]).toEqual([true, replay.end.hash]);
});
