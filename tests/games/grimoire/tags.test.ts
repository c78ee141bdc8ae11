import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ARCHETYPE_IDS } from '../../../src/games/grimoire/rules/archetypes.ts';
import { fireDarts } from '../../../src/games/grimoire/rules/attacks.ts';
import { fuse, legalTags, spellOf } from '../../../src/games/grimoire/rules/spells.ts';
import { stateOf } from '../../../src/games/grimoire/rules/state.ts';
import { ELEMENT_IDS, TAG_IDS, TAGS } from '../../../src/games/grimoire/rules/tags.ts';
import { createScene, FIRE, HOME, RIGHT } from './scene.ts';

/** The HP that dummies at these positions lose to one cast. */
const damageAt = (scene, places, ticks) => {
  for (const place of places) scene.dummy(...[place].flat());
  return scene.cast(ticks).hpLost();
};
const WALL = { tile: (column) => Number(column === 4) };
const CORRIDOR = { tile: (column) => Number(column === 1 || column === -2) };

/** Hits a Skitter that is coming from six tiles off, and returns how much nearer it is a second later. */
function advanceAfterHit(scene, id = 'fast_skitter') {
  scene.add(id, 7);
  scene.enemies.columns.hp[0] = 1000;
  scene.run(1, FIRE);
  while (scene.count('hit') === 0) scene.run(1);
  const [from] = scene.positionOf(0);
  scene.run(50);
  return Math.round(10 * (from - scene.positionOf(0)[0])) / 10;
}

function dartsAfterHit(scene, ticks) {
  scene.add('ranged_sentinel', 5);
  scene.enemies.columns.wait[0] = 40;
  return scene.cast(ticks).count('dart');
}

/**
 * A check for each tag. A check is given a scene with a spell of 20 damage at 10 tiles a second, and a
 * function that makes another such scene.
 */
const CHECKS = {
  PROJECTILE: (scene) => expect(damageAt(scene, [3, 5])).toEqual([20, 0]),
  ORBITAL(scene) {
    expect(scene.cast(27).shotAt()).toEqual([0, 1.5]);
    scene.run(300, FIRE);
    expect(scene.shots.count).toBe(3);
    scene.run(360);
    expect(scene.shots.count).toBe(0);
  },
  BEAM: (scene, newScene) =>
    expect([damageAt(scene, [3, 14, 17], 1), damageAt(newScene(WALL), [3, 6], 1)]).toEqual([
      [20, 20, 0],
      [20, 0],
    ]),
  CHANNELED(scene) {
    scene.run(200, FIRE);
    expect([scene.shots.count, scene.shotAt()]).toEqual([1, [6, 0]]);
    scene.run(100, { aimY: 38 });
    expect(scene.shotAt()).toEqual([0, 3]);
    scene.run(31);
    expect(scene.shots.count).toBe(0);
  },
  HOMING: (scene) => expect(damageAt(scene, [[6, 3]])).toEqual([20]),
  SENTIENT: (_, newScene) =>
    expect(
      damageAt(newScene({ tile: (column, row) => Number(column === 3 && Math.abs(row) < 4) }), [6], 150),
    ).toEqual([20]),
  BOOMERANG: (scene) => expect([damageAt(scene, [4, 9.5], 120), scene.shots.count]).toEqual([[40, 0], 0]),
  SPIRAL: (scene) => expect(scene.cast(60).headingDegrees()).toEqual([90]),
  SKIPPING(scene) {
    const [before, after] = [scene.cast(23).headingDegrees()[0], scene.cast(1).headingDegrees()[0]];
    expect([before, after !== 0 && Math.abs(after) <= 15]).toEqual([0, true]);
  },
  WAVE: (scene) =>
    expect([7, 14].map((ticks) => Math.sign(scene.cast(ticks).headingDegrees()[0]))).toEqual([1, -1]),
  STUTTER_MOTION: (scene) => expect(scene.cast(60).shotAt()).toEqual([6, 0]),
  ACCELERATING: (scene, newScene) =>
    expect([scene.cast(12).shotAt()[0] < 1.5, newScene().cast(60).shotAt()[0] > 13]).toEqual([true, true]),
  WALL_BOUNCE: (_, newScene) =>
    expect([30, 50].map((ticks) => newScene(CORRIDOR).cast(ticks).shots.count)).toEqual([1, 0]),
  REFLECTING: (_, newScene) => expect(newScene(CORRIDOR).cast(75).shots.count).toBe(1),
  PIERCE_WALLS: (_, newScene) => expect(damageAt(newScene(WALL), [7])).toEqual([20]),
  SURFACE_CRAWLING: (_, newScene) => expect(damageAt(newScene(WALL), [[3.6, 4]])).toEqual([20]),
  DELAYED: (scene) =>
    expect([scene.cast(72).shotAt(), scene.cast(6).shotAt()]).toEqual([
      [0, 0],
      [1, 0],
    ]),
  DELAYED_ARC: (_, newScene) =>
    expect([119, 120].map((ticks) => damageAt(newScene(WALL), [2, 6, [6, 1.5]], ticks))).toEqual([
      [0, 0, 0],
      [0, 20, 20],
    ]),
  BURROWING: (scene) => expect(damageAt(scene, [[5, 4]])).toEqual([30]),
  PERSISTENT(_, newScene) {
    const scene = newScene(WALL);
    scene.run(300, FIRE);
    scene.run(2000);
    expect(scene.shots.count).toBe(4);
  },
  PHASING: (scene) => expect(damageAt(scene, [7, 11])).toEqual([0, 20]),
  GIANT: (scene, newScene) =>
    expect([scene, newScene({ tags: [] })].map((each) => damageAt(each, [[4, 0.85]])[0])).toEqual([20, 0]),
  DEFLECTING(scene) {
    fireDarts(scene.world, scene.dummy(8), [{ x: -1, y: 0 }], { damage: 9, tilesPerSecond: 7 });
    expect(scene.cast().seeker.hp).toBe(150);
  },
  DOUBLE_HIT: (scene) => expect(scene.cast(1).headingDegrees()).toEqual([0, 15]),
  MIRRORED: (scene) => expect(damageAt(scene, [3, -3])).toEqual([20, 20]),
  GHOST_CAST: (scene, newScene) =>
    expect([damageAt(scene, [4]), [...newScene().cast(1).shots.columns.isGhost.subarray(0, 2)]]).toEqual([
      [40],
      [0, 1],
    ]),
  SCATTER: (scene, newScene) =>
    expect([scene.cast(1).headingDegrees(), damageAt(newScene(), [8])]).toEqual([[-18, -9, 0, 9, 18], [8]]),
  NOVA: (scene) => expect(damageAt(scene, [4, -4, [0, 4], [3, -3]])).toEqual([10, 10, 10, 10]),
  ECHOING: (scene, newScene) =>
    expect([damageAt(scene, [2], 179), damageAt(newScene(), [2], 600)]).toEqual([[20], [40]]),
  SACRIFICE: (scene) => expect([damageAt(scene, [3]), scene.seeker.hp]).toEqual([[40], 127.5]),
  PROBABILITY(_, newScene) {
    const scene = newScene({ tags: ['PROBABILITY', 'SLOW', 'STUN'] });
    const seen = new Set();
    scene.add('tank_brute', 14);
    scene.enemies.columns.hp[0] = 1e4;
    scene.seeker.safeUntil = 1e9;
    for (let cast = 0; cast < 12; cast++) {
      const { slow, stun, x } = scene.enemies.columns;
      [slow[0], stun[0], x[0]] = [0, 0, HOME.x + 80];
      scene.cast(40);
      seen.add(`${slow[0] > 0} ${stun[0] > 0}`);
    }
    expect(seen).toEqual(new Set(['true false', 'false true']));
  },
  PIERCE: (scene) => expect(damageAt(scene, [2, 3, 4, 5, 6, 7])).toEqual([20, 20, 20, 20, 20, 0]),
  CHAIN: (scene) =>
    expect(
      damageAt(
        scene,
        Array.from({ length: 10 }, (_, hop) => [3 + 2 * hop, hop && 2]),
      ),
    ).toEqual([20, 13.3, 8.9, 5.9, 4, 2.6, 1.8, 1.2, 0.8, 0]),
  FRAGMENTING(scene) {
    damageAt(scene, [3], 20);
    expect([4, 5, 6]).toContain(scene.shots.count);
    expect([scene.shots.columns.damage[0], scene.cast(1).hpLost()]).toEqual([20, [20]]);
  },
  CONTAGIOUS: (scene) => expect(damageAt(scene, [3, [3, 3], [3, 6]])).toEqual([20, 8, 0]),
  AOE_BURST: (scene) => expect(damageAt(scene, [3, [3, 3], [3, -4]])).toEqual([20, 10, 0]),
  DETONATING: (scene, newScene) =>
    expect([damageAt(scene, [3, [3, 3.5]], 160), damageAt(newScene(), [3, [3, 3.5]], 170)]).toEqual([
      [20, 0],
      [60, 40],
    ]),
  LINGERING: (scene) => expect(damageAt(scene, [3, [3, 2], [3, -3]], 600)).toEqual([80, 60, 0]),
  CORPSE_BURST(scene) {
    scene.enemies.columns.hp[scene.dummy(3)] = 1;
    expect(damageAt(scene, [[3, 2]])).toEqual([20]);
  },
  LIFESTEAL: (scene) => expect([damageAt(scene, [3]), scene.seeker.hp]).toEqual([[20], 156]),
  PUSH: (scene) => expect([damageAt(scene, [4]), scene.positionOf(0)]).toEqual([[20], [6, 0]]),
  PULL: (scene) => expect([damageAt(scene, [4]), scene.positionOf(0)]).toEqual([[20], [1.5, 0]]),
  TETHERED: (scene) => expect([damageAt(scene, [9], 200), scene.positionOf(0)]).toEqual([[20], [1.9, 0]]),
  SWAPPING: (scene) =>
    expect([damageAt(scene, [4]), scene.positionOf(0), scene.seeker.x - HOME.x]).toEqual([[20], [0, 0], 64]),
  CRITICAL(scene) {
    scene.enemies.columns.hp[scene.dummy(2)] = 1e5;
    scene.run(15_000, FIRE);
    expect((1e5 - scene.enemies.columns.hp[0]) / scene.count('hit') / 20).toBeCloseTo(1.3, 1);
  },
  EXECUTE(scene) {
    scene.enemies.columns.hp[scene.dummy(3)] = 221;
    expect([scene.cast().world.kills, scene.cast().world.kills]).toEqual([0, 1]);
  },
  SHATTER(_, newScene) {
    const scene = newScene({ tags: ['SHATTER', 'SLOW'] });
    expect([damageAt(scene, [3]), scene.cast().hpLost()]).toEqual([[20], [60]]);
  },
  ARMOR_PIERCING: (scene) => expect(damageAt(scene, [[3, 0, 'armored']])).toEqual([20]),
  MOMENTUM(scene) {
    scene.enemies.columns.hp[scene.dummy(3)] = 1;
    scene.seeker.dashTick = 9999;
    scene.cast().run(1, { actions: [{ type: 'dash' }] });
    expect(scene.count('dash')).toBe(1);
  },
  BURN: (scene) => expect(damageAt(scene, [3], 400)[0]).toBeCloseTo(32, 0),
  POISON(scene) {
    scene.dummy(3);
    scene.run(150, FIRE);
    scene.run(30);
    const [before] = scene.hpLost();
    scene.run(60);
    expect(scene.hpLost()[0] - before).toBeCloseTo(3, 0);
  },
  BLEED(scene) {
    const [first] = damageAt(scene, [3], 75);
    scene.run(400);
    expect([Math.round(first), Math.round(scene.hpLost()[0])]).toEqual([22, 34]);
  },
  WEAKNESS: (scene) =>
    expect([damageAt(scene, [3]), scene.cast(300).hpLost(), scene.cast().hpLost()]).toEqual([
      [20],
      [50],
      [70],
    ]),
  SLOW: (scene) => expect(advanceAfterHit(scene)).toBeCloseTo((4.1 * 0.4 * 50) / 60, 0.7),
  FREEZE: (scene, newScene) =>
    expect([
      advanceAfterHit(scene),
      dartsAfterHit(newScene(), 80),
      dartsAfterHit(newScene({ tags: [] }), 80),
    ]).toEqual([0, 0, 1]),
  STUN: (scene, newScene) =>
    expect([advanceAfterHit(scene), dartsAfterHit(newScene(), 130), dartsAfterHit(newScene(), 170)]).toEqual([
      0, 0, 1,
    ]),
  ROOT: (scene, newScene) => expect([advanceAfterHit(scene), dartsAfterHit(newScene(), 80)]).toEqual([0, 1]),
  CURSE: (scene) => expect(advanceAfterHit(scene)).toBe(-3.4),
  BLIND: (scene, newScene) =>
    expect([advanceAfterHit(scene) < 2, dartsAfterHit(newScene(), 170)]).toEqual([true, 0]),
  SELF_DAMAGE: (scene) => expect([damageAt(scene, [3]), scene.seeker.hp]).toEqual([[30], 146]),
  ENEMY_HOMING: (scene) => expect(scene.cast(160).seeker.hp).toBe(142.5),
  REVERSED_CONTROLS: (scene) => expect(damageAt(scene, [3, -3])).toEqual([0, 30]),
  RECOIL: (scene) => expect(scene.cast().seeker.x - HOME.x).toBeCloseTo(-15, 0),
  LEADEN(scene) {
    scene.cast(1).run(30, RIGHT);
    expect(scene.seeker.x - HOME.x).toBeCloseTo(40 * 0.55);
  },
  ERRATIC(scene) {
    const errors = Array.from({ length: 30 }, () => Math.abs(scene.cast(70).headingDegrees().at(-1)));
    expect([Math.max(...errors) > 18, Math.max(...errors) <= 25]).toEqual([true, true]);
  },
};

test.each(TAG_IDS)('the tag %s has its effect', (tag) => {
  CHECKS[tag](createScene({ tags: [tag] }), (options) => createScene({ tags: [tag], ...options }));
});

/**
 * A fight that gives every tag something to act on: a crowd, armoured, weak and slowed enemies, their shots,
 * and walls.
 */
function fightOutcome(tags, element) {
  const scene = createScene({
    tags,
    element,
    tile: (column, row) => Number(Math.abs(column) === 11 || Math.abs(row) === 4),
  });
  scene.seeker.dashTick = 9999;
  for (let count = 0; count < 10; count++) {
    const row = scene.add(
      ['ranged_sentinel', 'censer', 'melee_charger'][count % 3],
      3.4 * Math.cos(count * 0.7),
      2.6 * Math.sin(count * 0.7),
      'armored',
    );
    const { hp, maxHp, slow } = scene.enemies.columns;
    maxHp[row] = 300;
    hp[row] = count % 2 ? 300 : 25 + 6 * count;
    slow[row] = count % 4 === 0 ? 9999 : 0;
  }
  scene.dummy(7, -3.1);
  for (const right of [7, 9.5, 12.5]) scene.dummy(right, 0.4);
  const trail = [];
  for (let turn = 0; turn < 10; turn++) {
    scene.seeker.hp = 100;
    scene.run(50, {
      moveX: turn % 2 ? 40 : -40,
      aimX: Math.round(70 * Math.cos(turn)),
      aimY: Math.round(50 * Math.sin(turn)),
    });
    scene.run(turn % 3 === 0 ? 10 : 0);
    trail.push(
      scene.seeker.x,
      scene.seeker.hp,
      scene.seeker.dashTick,
      scene.hpLost(),
      scene.positionOf(0),
      scene.world.darts.count,
    );
  }
  // Then clear shots at the four dummies: off the top wall, straight on, and at the one behind the far wall.
  for (let row = 0; row < scene.enemies.count - 4; row++) scene.enemies.columns.hp[row] = 0;
  Object.assign(scene.seeker, HOME, { hp: 100 });
  scene.run(100, { aimX: 60, aimY: -60 });
  scene.run(200, { aimX: 127 });
  scene.enemies.columns.hp.fill(0, 0, 3);
  scene.run(150, { aimX: 127 });
  return [trail, scene.hpLost(), scene.world.tally.dealt];
}

test.each(['PROJECTILE', 'ORBITAL', 'BEAM', 'CHANNELED'])(
  'on %s every tag changes the outcome of a fight, or is declared incompatible',
  (base) => {
    const others = TAG_IDS.filter((tag) => TAGS[tag].kind !== 'base');
    const plain = (tag) => (tag === 'PROBABILITY' ? [base, 'PUSH', 'BURN'] : [base]);
    const isKept = (tag) => legalTags([...plain(tag), tag]).includes(tag);
    expect(others.filter(isKept)).toEqual(others.filter((tag) => TAGS[tag].bases.includes(base)));
    expect(
      others
        .filter(isKept)
        .filter((tag) => String(fightOutcome([...plain(tag), tag])) === String(fightOutcome(plain(tag)))),
    ).toEqual([]);
  },
);

test('a lob takes no tag that could not act on it, and lands once even if it is given one', () => {
  expect(legalTags(['DELAYED_ARC', 'SENTIENT', 'WALL_BOUNCE', 'BURN'])).toEqual([
    'PROJECTILE',
    'DELAYED_ARC',
    'BURN',
  ]);
  expect(damageAt(createScene({ tags: ['DELAYED_ARC', 'SENTIENT'] }), [6], 300)).toEqual([20]);
});

test('no legal spell has more than 16 shots a cast, or a curse that it cancels', () => {
  expect(legalTags(['NOVA', 'SCATTER', 'REVERSED_CONTROLS', 'DOUBLE_HIT', 'GHOST_CAST'])).toEqual([
    'PROJECTILE',
    'NOVA',
    'DOUBLE_HIT',
  ]);
});

test('held fire does not replace a delayed orbital before it becomes active', () => {
  const scene = createScene({ tags: ['ORBITAL', 'DELAYED'], part: { cooldown: 0.2 } });
  scene.dummy(1.5);
  scene.run(200, FIRE);
  expect(scene.hpLost()[0]).toBeGreaterThan(100);
});

test('a slow orbital loses no damage by being fused with a quick shot', () => {
  const [part] = createScene().world.slots[0].parts;
  expect(fuse([{ ...part, tags: ['ORBITAL'], cooldown: 2 }, part].map(spellOf)).parts[0].damage).toBe(22);
});

const ELEMENT_CHECKS = {
  arcane: (scene) => expect(damageAt(scene, [[3, 0, 'armored']])).toEqual([15]),
  fire: (scene) => expect(damageAt(scene, [3], 300)).toEqual([23.2]),
  ice: (scene) => expect(advanceAfterHit(scene)).toBeLessThan(2.4),
  lightning: (scene) => expect(damageAt(scene, [3, [3, 2], [3, 4]])).toEqual([20, 5, 0]),
  venom: (scene) => expect(damageAt(scene, [[3, 0, 'regenerating']], 200)).toEqual([22]),
  earth: (scene) => expect([damageAt(scene, [3]), scene.positionOf(0)]).toEqual([[20], [3.7, 0]]),
  shadow: (scene) => expect([damageAt(scene, [3]), scene.cast().hpLost()]).toEqual([[28], [48]]),
  light(scene) {
    scene.add('fast_skitter', 5);
    expect(scene.cast().seeker.hp).toBe(151);
  },
};

test.each(ELEMENT_IDS)('the element %s has its effect', (element) =>
  ELEMENT_CHECKS[element](createScene({ element })),
);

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
        const scene = createScene({ tile: (column, row) => Number((column * 7 + row * 3) % 11 === 5) });
        scene.world.slots[0] =
          list.length > 1 ? fuse(list.map((part) => spellOf({ ...part, cooldown: 0.15 }))) : spellOf(list[0]);
        for (const [index, id] of ARCHETYPE_IDS.entries())
          scene.enemies.columns.hp[scene.add(id, index % 2 ? 0 : 2, 0, 'splitting')] = 3000;
        let peakCount = 0;
        scene.run(220, { aimX: 1, aimY, moveX: aimY }, () => {
          scene.seeker.hp = 100;
          peakCount = Math.max(
            peakCount,
            scene.shots.count,
            scene.world.blasts.length,
            scene.world.echoes.length,
          );
        });
        expect(peakCount).toBeLessThanOrEqual(400);
        expect(numbersIn(stateOf(scene.world)).filter((value) => !Number.isFinite(value))).toEqual([]);
      },
    ),
    { numRuns: 100, endOnFailure: true },
  );
});

test('a fused spell fires all its parts at once, and each deals more damage per second than it did alone', () => {
  fc.assert(
    fc.property(fc.array(parts, { minLength: 2, maxLength: 3 }), (list) => {
      for (const [index, { damage, cooldown }] of fuse(list.map(spellOf)).parts.entries())
        expect(damage / cooldown).toBeGreaterThan(list[index].damage / list[index].cooldown);
    }),
  );
  const scene = createScene();
  const [part] = scene.world.slots[0].parts;
  scene.world.slots[0] = fuse([part, { ...part, tags: ['BEAM'] }].map(spellOf));
  expect(damageAt(scene, [3, 6])).toEqual([44, 22]);
});
