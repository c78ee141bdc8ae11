import { expect, test } from 'vitest';
import { ARCHETYPE_IDS, MODIFIER_IDS } from '../../../src/games/grimoire/rules/archetypes.ts';
import { spellOf } from '../../../src/games/grimoire/rules/spells.ts';
import { TILESETS } from '../../../src/games/grimoire/rules/tilesets.ts';
import { FIGURE_ART } from '../../../src/games/grimoire/view/figure-art.ts';
import { FIRE, HOME, NEVER, RIGHT, staged } from './staging.ts';

const DASH = { ...RIGHT, actions: [{ type: 'dash' }] };

/** A new scene with one enemy, after some ticks. */
function meeting(id, distance, ticks, command = {}, modifiers = []) {
  const s = staged();
  s.add(id, distance, 0, ...modifiers);
  s.run(ticks, command);
  return s;
}
const hurtBy = (...meet) => Math.round(150 - meeting(...meet).seeker.hp);

const ARCHETYPE_CHECKS = {
  melee_charger: (id) =>
    expect([30, 45].map((ticks) => meeting(id, 5, ticks).positionOf(0)[0])).toEqual([5, 2.4]),
  ranged_sentinel: (id) => expect([meeting(id, 9, 400).positionOf(0)[0], hurtBy(id, 6, 100)]).toEqual([6, 8]),
  tank_brute: (id) =>
    expect([hurtBy(id, 2, 39), hurtBy(id, 2, 41), hurtBy(id, 2, 41, { moveX: -127 })]).toEqual([0, 14, 0]),
  fast_skitter: (id) => expect([meeting(id, 8, 60).positionOf(0)[0], hurtBy(id, 0.3, 60)]).toEqual([3.9, 6]),
  exploder(id) {
    const killedAt = (distance) => {
      const s = meeting(id, distance, 0);
      s.enemies.columns.hp[0] = 0;
      s.run(1);
      return 150 - s.seeker.hp;
    };
    expect([hurtBy(id, 1.3, 40), meeting(id, 1.3, 40).enemies.count, killedAt(2), killedAt(3)]).toEqual([
      10, 0, 10, 0,
    ]);
  },
  shield_bearer(id) {
    const fromSide = (facingX) => {
      const s = meeting(id, 2, 0);
      s.enemies.face(0, { x: facingX, y: 0 });
      return s.cast(15).lost()[0];
    };
    expect([fromSide(-1), fromSide(1)]).toEqual([5, 20]);
  },
  healer_drone(id) {
    const s = meeting(id, 6, 0);
    s.enemies.columns.hp[s.dummy(6, 2)] = 500;
    s.enemies.columns.hp[s.add(id, 6, -2)] = 10;
    s.run(30);
    expect(s.lost()).toEqual([0, 200, 20]);
  },
  mimic_shade(id) {
    const s = staged({ tags: ['SCATTER'], element: 'ice' });
    s.add(id, -5);
    s.run(32);
    expect([s.bearings(s.world.darts), s.world.darts.columns.look[0]]).toEqual([[-18, -9, 0, 9, 18], 3]);
  },
  sniper: (id) =>
    expect([
      hurtBy(id, 8, 90, { moveY: 127 }),
      hurtBy(id, 8, 90),
      meeting(id, 3, 45, { moveY: 127 }).count('dart'),
    ]).toEqual([10, 0, 0]),
  blinker: (id) =>
    expect([meeting(id, -8, 40, RIGHT).positionOf(0)[0] > 3, meeting(id, -8, 40).count('blink')]).toEqual([
      true,
      0,
    ]),
  summoner(id) {
    const s = meeting(id, 7, 0);
    s.seeker.safeUntil = NEVER;
    s.run(2000);
    expect(s.enemies.count).toBe(13);
  },
  censer: (id) => expect(meeting(id, 6, 40).world.darts.count).toBe(10),
};

test.each(ARCHETYPE_IDS)('%s behaves as it should', (id) => ARCHETYPE_CHECKS[id](id));

test('each archetype has its own silhouette', () => {
  const outlines = ARCHETYPE_IDS.map((id) => FIGURE_ART[id][3].replaceAll(/[a-e]/g, '#'));
  expect(new Set(outlines).size).toBe(ARCHETYPE_IDS.length);
  expect(
    Object.values(FIGURE_ART)
      .flatMap((art) => art[3].split(' '))
      .filter((row) => !/^[.a-e]{7}$/.test(row)),
  ).toEqual([]);
});

function struck(modifier, options, ticks) {
  const s = staged(options);
  s.dummy(3, 0, modifier);
  if (options?.spare) s.world.slots[1] = spellOf({ ...s.world.slots[0].parts[0], element: 'ice' });
  return s.cast(ticks).lost()[0];
}

function slain(modifier) {
  const s = meeting('fast_skitter', 8, 0, {}, [modifier]);
  s.enemies.columns.hp[0] = 0;
  s.run(1);
  return s;
}

const MODIFIER_CHECKS = {
  armored: (id) => expect(struck(id)).toBe(10),
  berserk(id) {
    const s = meeting('fast_skitter', 10, 60, {}, [id]);
    expect([
      s.positionOf(0)[0],
      s.enemies.columns.maxHp[0],
      hurtBy('fast_skitter', 0.3, 10, {}, [id]),
    ]).toEqual([1.8, 7, 6]);
  },
  elemental_immune(id) {
    // The last has no other element to turn to, and so gets a part of its damage through.
    expect(
      [{ element: 'fire', spare: true }, { element: 'light' }, { element: 'fire' }].map((options) =>
        struck(id, options, 17),
      ),
    ).toEqual([0, 20, 8]);
  },
  regenerating: (id) => expect(struck(id, {}, 75)).toBe(15),
  swift: (id) =>
    expect([
      meeting('fast_skitter', 10, 60, {}, [id]).positionOf(0)[0],
      meeting('censer', 4, 380, {}, [id]).count('dart'),
      meeting('censer', 4, 380).count('dart'),
    ]).toEqual([4.5, 3, 2]),
  volatile: (id) => expect(slain(id).world.darts.count).toBe(8),
  splitting: (id) => expect(slain(id).enemies.count).toBe(2),
  vampiric(id) {
    const s = meeting('fast_skitter', 0.3, 0, {}, [id]);
    s.enemies.columns.hp[0] = 1;
    s.run(1);
    expect(s.lost()).toEqual([0]);
  },
};

test.each(MODIFIER_IDS)('%s has its effect', (id) => MODIFIER_CHECKS[id](id));

/** Tiles walked and HP lost, on a floor that is all hazard unless told otherwise. */
function onHazard(tileset, ticks, command, tile = () => 2) {
  const s = staged({ tileset, tile });
  s.run(ticks, command);
  return [(s.seeker.x - HOME.x) / 16, 150 - s.seeker.hp, s.count('cast')].map(
    (value) => Math.round(value) + 0,
  );
}

const HAZARD_CHECKS = {
  acid: [
    [180, RIGHT, (column) => (column === 0 ? 2 : 0)],
    [15, 7, 0],
  ],
  bubblegum: [
    [60, RIGHT],
    [9, 0, 0],
  ],
  dungeon: [
    [179, {}],
    [0, 24, 0],
  ],
  flames: [
    [60, {}],
    [0, 12, 0],
  ],
  forest: [
    [60, RIGHT],
    [5, 9, 0],
  ],
  frozen: [
    [30, RIGHT],
    [1, 0, 0],
  ],
  honey: [
    [120, RIGHT],
    [5, 0, 0],
  ],
  ocean: [
    [60, {}],
    [3, 0, 0],
  ],
  rocky: [
    [60, DASH],
    [4, 0, 0],
  ],
  techy: [
    [59, FIRE],
    [0, 6, 0],
  ],
};

test.each(TILESETS)("%s's hazard has its effect", (tileset) => {
  expect(onHazard(tileset, ...HAZARD_CHECKS[tileset][0])).toEqual(HAZARD_CHECKS[tileset][1]);
});

test('brambles spare a Seeker who stands still', () => expect(onHazard('forest', 60, {})).toEqual([0, 0, 0]));

test('a dash goes 3 tiles, cuts a fifth from even an immune enemy, and returns in 1.5 s', () => {
  const s = staged();
  s.dummy(1.5, 0, 'elemental_immune', 'armored');
  s.run(9, DASH);
  expect([Math.round(s.seeker.x - HOME.x), s.lost()]).toEqual([48, [200]]);
  s.run(80);
  expect([1, 1].map(() => [s.run(1, DASH), s.count('dash')][1])).toEqual([1, 2]);
});

test('a scroll heals 8%', () => {
  const { world, seeker, run } = staged();
  const row = world.scrolls.add();
  [world.scrolls.columns.x[row], world.scrolls.columns.y[row]] = [HOME.x, HOME.y];
  run(2);
  expect(seeker.hp).toBe(166);
});
