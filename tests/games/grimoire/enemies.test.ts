import { expect, test } from 'vitest';
import { ARCHETYPE_IDS, MODIFIER_IDS } from '../../../src/games/grimoire/rules/archetypes.ts';
import { spellOf } from '../../../src/games/grimoire/rules/spells.ts';
import { TILESETS } from '../../../src/games/grimoire/rules/tilesets.ts';
import { createScene, FIRE, HOME, NEVER, RIGHT } from './scene.ts';

const DASH = { ...RIGHT, actions: [{ type: 'dash' }] };

/** A new scene with one enemy, after some ticks. */
function runEncounter(id, distance, ticks, command = {}, modifiers = []) {
  const scene = createScene();
  scene.add(id, distance, 0, ...modifiers);
  scene.run(ticks, command);
  return scene;
}
const damageTaken = (...encounter) => Math.round(150 - runEncounter(...encounter).seeker.hp);

const ARCHETYPE_CHECKS = {
  melee_charger: (id) =>
    expect([30, 45].map((ticks) => runEncounter(id, 5, ticks).positionOf(0)[0])).toEqual([5, 2.4]),
  ranged_sentinel: (id) =>
    expect([runEncounter(id, 9, 400).positionOf(0)[0], damageTaken(id, 6, 100)]).toEqual([6, 8]),
  tank_brute: (id) =>
    expect([damageTaken(id, 2, 39), damageTaken(id, 2, 41), damageTaken(id, 2, 41, { moveX: -127 })]).toEqual(
      [0, 14, 0],
    ),
  fast_skitter: (id) =>
    expect([runEncounter(id, 8, 60).positionOf(0)[0], damageTaken(id, 0.3, 60)]).toEqual([3.9, 6]),
  exploder(id) {
    const killedAt = (distance) => {
      const scene = runEncounter(id, distance, 0);
      scene.enemies.columns.hp[0] = 0;
      scene.run(1);
      return 150 - scene.seeker.hp;
    };
    expect([
      damageTaken(id, 1.3, 40),
      runEncounter(id, 1.3, 40).enemies.count,
      killedAt(2),
      killedAt(3),
    ]).toEqual([10, 0, 10, 0]);
  },
  shield_bearer(id) {
    const fromSide = (facingX) => {
      const scene = runEncounter(id, 2, 0);
      scene.enemies.face(0, { x: facingX, y: 0 });
      return scene.cast(15).hpLost()[0];
    };
    expect([fromSide(-1), fromSide(1)]).toEqual([5, 20]);
  },
  healer_drone(id) {
    const scene = runEncounter(id, 6, 0);
    scene.enemies.columns.hp[scene.dummy(6, 2)] = 500;
    scene.enemies.columns.hp[scene.add(id, 6, -2)] = 10;
    scene.run(30);
    expect(scene.hpLost()).toEqual([0, 200, 20]);
  },
  mimic_shade(id) {
    const scene = createScene({ tags: ['SCATTER'], element: 'ice' });
    scene.add(id, -5);
    scene.run(32);
    expect([scene.headingDegrees(scene.world.darts), scene.world.darts.columns.look[0]]).toEqual([
      [-18, -9, 0, 9, 18],
      3,
    ]);
  },
  sniper: (id) =>
    expect([
      damageTaken(id, 8, 90, { moveY: 127 }),
      damageTaken(id, 8, 90),
      runEncounter(id, 3, 45, { moveY: 127 }).count('dart'),
    ]).toEqual([10, 0, 0]),
  blinker: (id) =>
    expect([
      runEncounter(id, -8, 40, RIGHT).positionOf(0)[0] > 3,
      runEncounter(id, -8, 40).count('blink'),
    ]).toEqual([true, 0]),
  summoner(id) {
    const scene = runEncounter(id, 7, 0);
    scene.seeker.safeUntil = NEVER;
    scene.run(2000);
    expect(scene.enemies.count).toBe(13);
  },
  censer: (id) => expect(runEncounter(id, 6, 40).world.darts.count).toBe(10),
};

test.each(ARCHETYPE_IDS)('the archetype %s moves and attacks as described', (id) => ARCHETYPE_CHECKS[id](id));

function damageDealtTo(modifier, options, ticks) {
  const scene = createScene(options);
  scene.dummy(3, 0, modifier);
  if (options?.hasSecondElement)
    scene.world.slots[1] = spellOf({ ...scene.world.slots[0].parts[0], element: 'ice' });
  return scene.cast(ticks).hpLost()[0];
}

function killWithModifier(modifier) {
  const scene = runEncounter('fast_skitter', 8, 0, {}, [modifier]);
  scene.enemies.columns.hp[0] = 0;
  scene.run(1);
  return scene;
}

const MODIFIER_CHECKS = {
  armored: (id) => expect(damageDealtTo(id)).toBe(10),
  berserk(id) {
    const scene = runEncounter('fast_skitter', 10, 60, {}, [id]);
    expect([
      scene.positionOf(0)[0],
      scene.enemies.columns.maxHp[0],
      damageTaken('fast_skitter', 0.3, 10, {}, [id]),
    ]).toEqual([1.8, 7, 6]);
  },
  elemental_immune(id) {
    // The last spell has only the element that the enemy is immune to, so part of its damage gets through.
    expect(
      [{ element: 'fire', hasSecondElement: true }, { element: 'light' }, { element: 'fire' }].map(
        (options) => damageDealtTo(id, options, 17),
      ),
    ).toEqual([0, 20, 8]);
  },
  regenerating: (id) => expect(damageDealtTo(id, {}, 75)).toBe(15),
  swift: (id) =>
    expect([
      runEncounter('fast_skitter', 10, 60, {}, [id]).positionOf(0)[0],
      runEncounter('censer', 4, 380, {}, [id]).count('dart'),
      runEncounter('censer', 4, 380).count('dart'),
    ]).toEqual([4.5, 3, 2]),
  volatile: (id) => expect(killWithModifier(id).world.darts.count).toBe(8),
  splitting: (id) => expect(killWithModifier(id).enemies.count).toBe(2),
  vampiric(id) {
    const scene = runEncounter('fast_skitter', 0.3, 0, {}, [id]);
    scene.enemies.columns.hp[0] = 1;
    scene.run(1);
    expect(scene.hpLost()).toEqual([0]);
  },
};

test.each(MODIFIER_IDS)('the modifier %s has its effect', (id) => MODIFIER_CHECKS[id](id));

/** Tiles walked, HP lost and spells cast, on a floor that is all hazard unless told otherwise. */
function onHazard(tileset, ticks, command, tile = () => 2) {
  const scene = createScene({ tileset, tile });
  scene.run(ticks, command);
  return [(scene.seeker.x - HOME.x) / 16, 150 - scene.seeker.hp, scene.count('cast')].map(
    (value) => Math.round(value) + 0,
  );
}

const HAZARD_CHECKS = {
  acid: { ticks: 180, command: RIGHT, tile: (column) => (column === 0 ? 2 : 0), expected: [15, 7, 0] },
  bubblegum: { ticks: 60, command: RIGHT, expected: [9, 0, 0] },
  dungeon: { ticks: 179, command: {}, expected: [0, 24, 0] },
  flames: { ticks: 60, command: {}, expected: [0, 12, 0] },
  forest: { ticks: 60, command: RIGHT, expected: [5, 9, 0] },
  frozen: { ticks: 30, command: RIGHT, expected: [1, 0, 0] },
  honey: { ticks: 120, command: RIGHT, expected: [5, 0, 0] },
  ocean: { ticks: 60, command: {}, expected: [3, 0, 0] },
  rocky: { ticks: 60, command: DASH, expected: [4, 0, 0] },
  techy: { ticks: 59, command: FIRE, expected: [0, 6, 0] },
};

test.each(TILESETS)("%s's hazard has its effect", (tileset) => {
  const { ticks, command, tile, expected } = HAZARD_CHECKS[tileset];
  expect(onHazard(tileset, ticks, command, tile)).toEqual(expected);
});

test('brambles do not hurt a Seeker who stands still', () =>
  expect(onHazard('forest', 60, {})).toEqual([0, 0, 0]));

test("a dash goes 3 tiles, removes a fifth of even an immune enemy's HP, and recharges in 1.5 s", () => {
  const scene = createScene();
  scene.dummy(1.5, 0, 'elemental_immune', 'armored');
  scene.run(9, DASH);
  expect([Math.round(scene.seeker.x - HOME.x), scene.hpLost()]).toEqual([48, [200]]);
  scene.run(80);
  scene.run(1, DASH);
  expect(scene.count('dash')).toBe(1);
  scene.run(1, DASH);
  expect(scene.count('dash')).toBe(2);
});

test('a scroll heals 8%', () => {
  const { world, seeker, run } = createScene();
  const row = world.scrolls.add();
  world.scrolls.columns.x[row] = HOME.x;
  world.scrolls.columns.y[row] = HOME.y;
  run(2);
  expect(seeker.hp).toBe(166);
});
