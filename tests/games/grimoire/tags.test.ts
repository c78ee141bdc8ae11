import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ARCHETYPE_IDS } from '../../../src/games/grimoire/rules/archetypes.ts';
import { fireDarts } from '../../../src/games/grimoire/rules/attacks.ts';
import { fuse, legalTags, spellOf } from '../../../src/games/grimoire/rules/spells.ts';
import { stateOf } from '../../../src/games/grimoire/rules/state.ts';
import { ELEMENT_IDS, TAG_IDS, TAGS } from '../../../src/games/grimoire/rules/tags.ts';
import { FIRE, HOME, RIGHT, staged } from './staging.ts';

/** What dummies at these places lose to one cast. */
const lostBy = (s, places, ticks) => {
  for (const place of places) s.dummy(...[place].flat());
  return s.cast(ticks).lost();
};
const WALL = { tile: (column) => Number(column === 4) };
const CORRIDOR = { tile: (column) => Number(column === 1 || column === -2) };

/** Hits a Skitter that is coming from six tiles off, and returns how much nearer it is a second later. */
function advanceAfterHit(s, id = 'fast_skitter') {
  s.add(id, 7);
  s.enemies.columns.hp[0] = 1000;
  s.run(1, FIRE);
  while (s.count('hit') === 0) s.run(1);
  const [from] = s.positionOf(0);
  s.run(50);
  return Math.round(10 * (from - s.positionOf(0)[0])) / 10;
}

function dartsAfterHit(s, ticks) {
  s.add('ranged_sentinel', 5);
  s.enemies.columns.wait[0] = 40;
  return s.cast(ticks).count('dart');
}

/** Each is given a scene with a spell of 20 damage at 10 tiles a second, and a way to make another. */
const CHECKS = {
  PROJECTILE: (s) => expect(lostBy(s, [3, 5])).toEqual([20, 0]),
  ORBITAL(s) {
    expect(s.cast(27).shotAt()).toEqual([0, 1.5]);
    s.run(300, FIRE);
    expect(s.shots.count).toBe(3);
    s.run(360);
    expect(s.shots.count).toBe(0);
  },
  BEAM: (s, again) =>
    expect([lostBy(s, [3, 14, 17], 1), lostBy(again(WALL), [3, 6], 1)]).toEqual([
      [20, 20, 0],
      [20, 0],
    ]),
  CHANNELED(s) {
    s.run(200, FIRE);
    expect([s.shots.count, s.shotAt()]).toEqual([1, [6, 0]]);
    s.run(100, { aimY: 38 });
    expect(s.shotAt()).toEqual([0, 3]);
    s.run(31);
    expect(s.shots.count).toBe(0);
  },
  HOMING: (s) => expect(lostBy(s, [[6, 3]])).toEqual([20]),
  SENTIENT: (_, again) =>
    expect(
      lostBy(again({ tile: (column, row) => Number(column === 3 && Math.abs(row) < 4) }), [6], 150),
    ).toEqual([20]),
  BOOMERANG: (s) => expect([lostBy(s, [4, 9.5], 120), s.shots.count]).toEqual([[40, 0], 0]),
  SPIRAL: (s) => expect(s.cast(60).bearings()).toEqual([90]),
  SKIPPING(s) {
    const [before, after] = [s.cast(23).bearings()[0], s.cast(1).bearings()[0]];
    expect([before, after !== 0 && Math.abs(after) <= 15]).toEqual([0, true]);
  },
  WAVE: (s) => expect([7, 14].map((ticks) => Math.sign(s.cast(ticks).bearings()[0]))).toEqual([1, -1]),
  STUTTER_MOTION: (s) => expect(s.cast(60).shotAt()).toEqual([6, 0]),
  ACCELERATING: (s, again) =>
    expect([s.cast(12).shotAt()[0] < 1.5, again().cast(60).shotAt()[0] > 13]).toEqual([true, true]),
  WALL_BOUNCE: (_, again) =>
    expect([30, 50].map((ticks) => again(CORRIDOR).cast(ticks).shots.count)).toEqual([1, 0]),
  REFLECTING: (_, again) => expect(again(CORRIDOR).cast(75).shots.count).toBe(1),
  PIERCE_WALLS: (_, again) => expect(lostBy(again(WALL), [7])).toEqual([20]),
  SURFACE_CRAWLING: (_, again) => expect(lostBy(again(WALL), [[3.6, 4]])).toEqual([20]),
  DELAYED: (s) =>
    expect([s.cast(72).shotAt(), s.cast(6).shotAt()]).toEqual([
      [0, 0],
      [1, 0],
    ]),
  DELAYED_ARC: (_, again) =>
    expect([119, 120].map((ticks) => lostBy(again(WALL), [2, 6, [6, 1.5]], ticks))).toEqual([
      [0, 0, 0],
      [0, 20, 20],
    ]),
  BURROWING: (s) => expect(lostBy(s, [[5, 4]])).toEqual([30]),
  PERSISTENT(_, again) {
    const s = again(WALL);
    s.run(300, FIRE);
    s.run(2000);
    expect(s.shots.count).toBe(4);
  },
  PHASING: (s) => expect(lostBy(s, [7, 11])).toEqual([0, 20]),
  GIANT: (s, again) =>
    expect([s, again({ tags: [] })].map((each) => lostBy(each, [[4, 0.85]])[0])).toEqual([20, 0]),
  DEFLECTING(s) {
    fireDarts(s.world, s.dummy(8), [{ x: -1, y: 0 }], { damage: 9, size: 7 });
    expect(s.cast().seeker.hp).toBe(150);
  },
  DOUBLE_HIT: (s) => expect(s.cast(1).bearings()).toEqual([0, 15]),
  MIRRORED: (s) => expect(lostBy(s, [3, -3])).toEqual([20, 20]),
  GHOST_CAST: (s, again) =>
    expect([lostBy(s, [4]), [...again().cast(1).shots.columns.isGhost.subarray(0, 2)]]).toEqual([
      [40],
      [0, 1],
    ]),
  SCATTER: (s, again) =>
    expect([s.cast(1).bearings(), lostBy(again(), [8])]).toEqual([[-18, -9, 0, 9, 18], [8]]),
  NOVA: (s) => expect(lostBy(s, [4, -4, [0, 4], [3, -3]])).toEqual([10, 10, 10, 10]),
  ECHOING: (s, again) => expect([lostBy(s, [2], 179), lostBy(again(), [2], 600)]).toEqual([[20], [40]]),
  SACRIFICE: (s) => expect([lostBy(s, [3]), s.seeker.hp]).toEqual([[40], 127.5]),
  PROBABILITY(_, again) {
    const s = again({ tags: ['PROBABILITY', 'SLOW', 'STUN'] });
    const seen = new Set();
    s.add('tank_brute', 14);
    s.enemies.columns.hp[0] = 1e4;
    s.seeker.safeUntil = 1e9;
    for (let cast = 0; cast < 12; cast++) {
      const { slow, stun, x } = s.enemies.columns;
      [slow[0], stun[0], x[0]] = [0, 0, HOME.x + 80];
      s.cast(40);
      seen.add(`${slow[0] > 0} ${stun[0] > 0}`);
    }
    expect(seen).toEqual(new Set(['true false', 'false true']));
  },
  PIERCE: (s) => expect(lostBy(s, [2, 3, 4, 5, 6, 7])).toEqual([20, 20, 20, 20, 20, 0]),
  CHAIN: (s) =>
    expect(
      lostBy(
        s,
        Array.from({ length: 10 }, (_, hop) => [3 + 2 * hop, hop && 2]),
      ),
    ).toEqual([20, 13.3, 8.9, 5.9, 4, 2.6, 1.8, 1.2, 0.8, 0]),
  FRAGMENTING(s) {
    lostBy(s, [3], 20);
    expect([4, 5, 6]).toContain(s.shots.count);
    expect([s.shots.columns.damage[0], s.cast(1).lost()]).toEqual([20, [20]]);
  },
  CONTAGIOUS: (s) => expect(lostBy(s, [3, [3, 3], [3, 6]])).toEqual([20, 8, 0]),
  AOE_BURST: (s) => expect(lostBy(s, [3, [3, 3], [3, -4]])).toEqual([20, 10, 0]),
  DETONATING: (s, again) =>
    expect([lostBy(s, [3, [3, 3.5]], 160), lostBy(again(), [3, [3, 3.5]], 170)]).toEqual([
      [20, 0],
      [60, 40],
    ]),
  LINGERING: (s) => expect(lostBy(s, [3, [3, 2], [3, -3]], 600)).toEqual([80, 60, 0]),
  CORPSE_BURST(s) {
    s.enemies.columns.hp[s.dummy(3)] = 1;
    expect(lostBy(s, [[3, 2]])).toEqual([20]);
  },
  LIFESTEAL: (s) => expect([lostBy(s, [3]), s.seeker.hp]).toEqual([[20], 156]),
  PUSH: (s) => expect([lostBy(s, [4]), s.positionOf(0)]).toEqual([[20], [6, 0]]),
  PULL: (s) => expect([lostBy(s, [4]), s.positionOf(0)]).toEqual([[20], [1.5, 0]]),
  TETHERED: (s) => expect([lostBy(s, [9], 200), s.positionOf(0)]).toEqual([[20], [1.9, 0]]),
  SWAPPING: (s) => expect([lostBy(s, [4]), s.positionOf(0), s.seeker.x - HOME.x]).toEqual([[20], [0, 0], 64]),
  CRITICAL(s) {
    s.enemies.columns.hp[s.dummy(2)] = 1e5;
    s.run(15_000, FIRE);
    expect((1e5 - s.enemies.columns.hp[0]) / s.count('hit') / 20).toBeCloseTo(1.3, 1);
  },
  EXECUTE(s) {
    s.enemies.columns.hp[s.dummy(3)] = 221;
    expect([s.cast().world.kills, s.cast().world.kills]).toEqual([0, 1]);
  },
  SHATTER(_, again) {
    const s = again({ tags: ['SHATTER', 'SLOW'] });
    expect([lostBy(s, [3]), s.cast().lost()]).toEqual([[20], [60]]);
  },
  ARMOR_PIERCING: (s) => expect(lostBy(s, [[3, 0, 'armored']])).toEqual([20]),
  MOMENTUM(s) {
    s.enemies.columns.hp[s.dummy(3)] = 1;
    s.seeker.dashTick = 9999;
    s.cast().run(1, { actions: [{ type: 'dash' }] });
    expect(s.count('dash')).toBe(1);
  },
  BURN: (s) => expect(lostBy(s, [3], 400)[0]).toBeCloseTo(32, 0),
  POISON(s) {
    s.dummy(3);
    s.run(150, FIRE);
    s.run(30);
    const [before] = s.lost();
    s.run(60);
    expect(s.lost()[0] - before).toBeCloseTo(3, 0);
  },
  BLEED(s) {
    const [first] = lostBy(s, [3], 75);
    s.run(400);
    expect([Math.round(first), Math.round(s.lost()[0])]).toEqual([22, 34]);
  },
  WEAKNESS: (s) => expect([lostBy(s, [3]), s.cast(300).lost(), s.cast().lost()]).toEqual([[20], [50], [70]]),
  SLOW: (s) => expect(advanceAfterHit(s)).toBeCloseTo((4.1 * 0.4 * 50) / 60, 0.7),
  FREEZE: (s, again) =>
    expect([advanceAfterHit(s), dartsAfterHit(again(), 80), dartsAfterHit(again({ tags: [] }), 80)]).toEqual([
      0, 0, 1,
    ]),
  STUN: (s, again) =>
    expect([advanceAfterHit(s), dartsAfterHit(again(), 130), dartsAfterHit(again(), 170)]).toEqual([0, 0, 1]),
  ROOT: (s, again) => expect([advanceAfterHit(s), dartsAfterHit(again(), 80)]).toEqual([0, 1]),
  CURSE: (s) => expect(advanceAfterHit(s)).toBe(-3.4),
  BLIND: (s, again) => expect([advanceAfterHit(s) < 2, dartsAfterHit(again(), 170)]).toEqual([true, 0]),
  SELF_DAMAGE: (s) => expect([lostBy(s, [3]), s.seeker.hp]).toEqual([[30], 146]),
  ENEMY_HOMING: (s) => expect(s.cast(160).seeker.hp).toBe(142.5),
  REVERSED_CONTROLS: (s) => expect(lostBy(s, [3, -3])).toEqual([0, 30]),
  RECOIL: (s) => expect(s.cast().seeker.x - HOME.x).toBeCloseTo(-15, 0),
  LEADEN(s) {
    s.cast(1).run(30, RIGHT);
    expect(s.seeker.x - HOME.x).toBeCloseTo(40 * 0.55);
  },
  ERRATIC(s) {
    const errors = Array.from({ length: 30 }, () => Math.abs(s.cast(70).bearings().at(-1)));
    expect([Math.max(...errors) > 18, Math.max(...errors) <= 25]).toEqual([true, true]);
  },
};

test('there are at least 60 tags', () => expect(TAG_IDS.length).toBeGreaterThanOrEqual(60));

test.each(TAG_IDS)('%s has its effect', (tag) => {
  CHECKS[tag](staged({ tags: [tag] }), (options) => staged({ tags: [tag], ...options }));
});

/** A brawl that gives every tag something to act on: a crowd, armour, the dying, the slowed, shots, and walls on all sides. */
function brawl(tags, element) {
  const s = staged({
    tags,
    element,
    tile: (column, row) => Number(Math.abs(column) === 11 || Math.abs(row) === 4),
  });
  s.seeker.dashTick = 9999;
  for (let count = 0; count < 10; count++) {
    const row = s.add(
      ['ranged_sentinel', 'censer', 'melee_charger'][count % 3],
      3.4 * Math.cos(count * 0.7),
      2.6 * Math.sin(count * 0.7),
      'armored',
    );
    const { hp, maxHp, slow } = s.enemies.columns;
    [maxHp[row], hp[row], slow[row]] = [300, count % 2 ? 300 : 25 + 6 * count, count % 4 === 0 ? 9999 : 0];
  }
  s.dummy(7, -3.1);
  for (const right of [7, 9.5, 12.5]) s.dummy(right, 0.4);
  const trail = [];
  for (let turn = 0; turn < 10; turn++) {
    s.seeker.hp = 100;
    s.run(50, {
      moveX: turn % 2 ? 40 : -40,
      aimX: Math.round(70 * Math.cos(turn)),
      aimY: Math.round(50 * Math.sin(turn)),
    });
    s.run(turn % 3 === 0 ? 10 : 0);
    trail.push(s.seeker.x, s.seeker.hp, s.seeker.dashTick, s.lost(), s.positionOf(0), s.world.darts.count);
  }
  // Then clear shots at the four dummies: off the top wall, straight on, and at the one behind the far wall.
  for (let row = 0; row < s.enemies.count - 4; row++) s.enemies.columns.hp[row] = 0;
  Object.assign(s.seeker, HOME, { hp: 100 });
  s.run(100, { aimX: 60, aimY: -60 });
  s.run(200, { aimX: 127 });
  s.enemies.columns.hp.fill(0, 0, 3);
  s.run(150, { aimX: 127 });
  return [trail, s.lost(), s.world.tally.dealt];
}

test.each(['PROJECTILE', 'ORBITAL', 'BEAM', 'CHANNELED'])(
  'on %s every tag changes how a brawl goes, or is declared incompatible',
  (base) => {
    const others = TAG_IDS.filter((tag) => TAGS[tag].kind !== 'base');
    const plain = (tag) => (tag === 'PROBABILITY' ? [base, 'PUSH', 'BURN'] : [base]);
    const isKept = (tag) => legalTags([...plain(tag), tag]).includes(tag);
    expect(others.filter(isKept)).toEqual(others.filter((tag) => TAGS[tag].bases.includes(base)));
    expect(
      others
        .filter(isKept)
        .filter((tag) => String(brawl([...plain(tag), tag])) === String(brawl(plain(tag)))),
    ).toEqual([]);
  },
);

test('a lob takes no tag that could not act on it, and lands once even if it is given one', () => {
  expect(legalTags(['DELAYED_ARC', 'SENTIENT', 'WALL_BOUNCE', 'BURN'])).toEqual([
    'PROJECTILE',
    'DELAYED_ARC',
    'BURN',
  ]);
  expect(lostBy(staged({ tags: ['DELAYED_ARC', 'SENTIENT'] }), [6], 300)).toEqual([20]);
});

test('no legal spell has more than 16 shots a cast, or a curse that it cancels', () => {
  expect(legalTags(['NOVA', 'SCATTER', 'REVERSED_CONTROLS', 'DOUBLE_HIT', 'GHOST_CAST'])).toEqual([
    'PROJECTILE',
    'NOVA',
    'DOUBLE_HIT',
  ]);
});

test('held fire does not push a delayed orbital out before it has acted', () => {
  const s = staged({ tags: ['ORBITAL', 'DELAYED'], part: { cooldown: 0.2 } });
  s.dummy(1.5);
  s.run(200, FIRE);
  expect(s.lost()[0]).toBeGreaterThan(100);
});

test('a slow orbital loses no damage by being fused with a quick shot', () => {
  const [part] = staged().world.slots[0].parts;
  expect(fuse([{ ...part, tags: ['ORBITAL'], cooldown: 2 }, part].map(spellOf)).parts[0].damage).toBe(22);
});

const ELEMENT_CHECKS = {
  arcane: (s) => expect(lostBy(s, [[3, 0, 'armored']])).toEqual([15]),
  fire: (s) => expect(lostBy(s, [3], 300)).toEqual([23.2]),
  ice: (s) => expect(advanceAfterHit(s)).toBeLessThan(2.4),
  lightning: (s) => expect(lostBy(s, [3, [3, 2], [3, 4]])).toEqual([20, 5, 0]),
  venom: (s) => expect(lostBy(s, [[3, 0, 'regenerating']], 200)).toEqual([22]),
  earth: (s) => expect([lostBy(s, [3]), s.positionOf(0)]).toEqual([[20], [3.7, 0]]),
  shadow: (s) => expect([lostBy(s, [3]), s.cast().lost()]).toEqual([[28], [48]]),
  light(s) {
    s.add('fast_skitter', 5);
    expect(s.cast().seeker.hp).toBe(151);
  },
};

test.each(ELEMENT_IDS)('%s has its effect', (element) => ELEMENT_CHECKS[element](staged({ element })));

const parts = fc.record({
  name: fc.constant('Any Thing'),
  element: fc.constantFrom(...ELEMENT_IDS),
  tags: fc
    .tuple(
      fc.constantFrom(...TAG_IDS.slice(0, 4)),
      fc.shuffledSubarray(TAG_IDS, { minLength: 5, maxLength: 9 }),
    )
    .map((tags) => legalTags(tags.flat())),
  damage: fc.integer({ min: 15, max: 70 }),
  speed: fc.integer({ min: 5, max: 18 }),
  cooldown: fc.integer({ min: 15, max: 200 }).map((hundredths) => hundredths / 100),
});

test('any legal spell, fused or not, runs with no NaN and a bounded number of shots', () => {
  const numbersIn = (state) =>
    typeof state === 'object'
      ? Array.from(state).flatMap(numbersIn)
      : typeof state === 'number'
        ? [state]
        : [];
  fc.assert(
    fc.property(
      fc.array(parts, { minLength: 1, maxLength: 6 }),
      fc.integer({ min: -127, max: 127 }),
      (list, aimY) => {
        const s = staged({ tile: (column, row) => Number((column * 7 + row * 3) % 11 === 5) });
        s.world.slots[0] =
          list.length > 1 ? fuse(list.map((part) => spellOf({ ...part, cooldown: 0.15 }))) : spellOf(list[0]);
        for (const [index, id] of ARCHETYPE_IDS.entries())
          s.enemies.columns.hp[s.add(id, index % 2 ? 0 : 2, 0, 'splitting')] = 3000;
        let most = 0;
        s.run(220, { aimX: 1, aimY, moveX: aimY }, () => {
          s.seeker.hp = 100;
          most = Math.max(most, s.shots.count, s.world.blasts.length, s.world.echoes.length);
        });
        expect(most).toBeLessThanOrEqual(400);
        expect(numbersIn(stateOf(s.world)).filter((value) => !Number.isFinite(value))).toEqual([]);
      },
    ),
    { numRuns: 100, endOnFailure: true },
  );
});

test('a fused spell fires all its parts at once, and each is stronger in a second than it was alone', () => {
  fc.assert(
    fc.property(fc.array(parts, { minLength: 2, maxLength: 3 }), (list) => {
      for (const [index, { damage, cooldown }] of fuse(list.map(spellOf)).parts.entries())
        expect(damage / cooldown).toBeGreaterThan(list[index].damage / list[index].cooldown);
    }),
  );
  const s = staged();
  const [part] = s.world.slots[0].parts;
  s.world.slots[0] = fuse([part, { ...part, tags: ['BEAM'] }].map(spellOf));
  expect(lostBy(s, [3, 6])).toEqual([44, 22]);
});
