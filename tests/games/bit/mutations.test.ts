import { expect, test } from 'vitest';
import { KINDS } from '../../../src/games/bit/rules/bestiary.ts';
import { healBit, hurtBit } from '../../../src/games/bit/rules/bit.ts';
import { fireEnemyShots } from '../../../src/games/bit/rules/enemy-shots.ts';
import { MUTATIONS } from '../../../src/games/bit/rules/mutations.ts';
import { applyMutation, drawOffer, offerWeightOf } from '../../../src/games/bit/rules/offers.ts';
import { addPatch } from '../../../src/games/bit/rules/patches.ts';
import { goThroughDoor } from '../../../src/games/bit/rules/sectors.ts';
import { STARTING_STATS } from '../../../src/games/bit/rules/stats.ts';
import { DASH, FIRE, HOME, staged } from './staging.ts';

const after = (act, measure) => (scene) => {
  act(scene);
  return measure(scene);
};
const hpLostBy = (row) => (scene) => scene.hpLost(row);
const shotAt =
  (distance, ...more) =>
  (scene) => {
    scene.dummy(distance, 0, ...more);
    scene.shoot();
  };
const shotsAfter = (act) => after(act, (scene) => scene.world.shots.count);
const shotsIn = (ticks, command) =>
  after(
    (scene) => scene.run(ticks, command),
    (scene) => scene.timesOf('shot').length,
  );
const kill = (scene, right = 40) => {
  scene.enemies.columns.hp[scene.dummy(right)] = 0;
  scene.run(1);
};
const shotWithBystander = (right, down, hp) => (scene) => {
  scene.dummy(right, down);
  shotAt(50, hp)(scene);
};
const hpAfter = (act) => after(act, (scene) => scene.bit.hp - scene.world.stats.maxHp);
const ticksUntil = (scene, holds) => {
  const from = scene.world.clock;
  while (!holds()) scene.run(1);
  return scene.world.clock - from;
};
const firstHit = after(shotAt(50), hpLostBy(0));

/** For each stat, a measurement of play that increases with the stat. */
const PROBES = {
  maxHp: after(
    (scene) => healBit(scene.world, 99),
    (scene) => scene.bit.hp,
  ),
  damage: firstHit,
  power: firstHit,
  fireRate: shotsIn(900, { ...FIRE, moveY: 1 }),
  stillRate: shotsIn(900, FIRE),
  shotSpeed: after(
    (scene) => scene.run(10, FIRE),
    (scene) => scene.world.shots.columns.x[0],
  ),
  range: after(
    (scene) => scene.run(1, FIRE),
    (scene) => ticksUntil(scene, () => scene.world.shots.count === 0),
  ),
  shotRadius: after((scene) => [scene.dummy(50, 6.5), scene.shoot()], hpLostBy(0)),
  scatter: after(
    (scene) => scene.run(1, FIRE),
    (scene) => Math.abs(scene.world.shots.columns.directionY[0]),
  ),
  speed: after(
    (scene) => scene.run(60, { moveX: 127 }),
    (scene) => scene.bit.x - HOME.x,
  ),
  dashLength: after(
    (scene) => scene.run(20, { ...DASH, moveX: 0 }),
    (scene) => scene.bit.x,
  ),
  stamina: after(
    (scene) => scene.run(20, DASH),
    (scene) => scene.bit.stamina,
  ),
  dashCharges: after(
    (scene) => [scene.run(16, DASH), scene.run(16, DASH)],
    (scene) => scene.timesOf('dash').length,
  ),
  dashRefund: after(
    (scene) => [scene.run(12, DASH), kill(scene, 90)],
    (scene) => scene.bit.stamina,
  ),
  knockBack: after(shotAt(50), (scene) => scene.distanceOf(0)),
  damageTaken: (scene) => -hpAfter(({ world }) => hurtBit(world, 1))(scene),
  shells: hpAfter(({ world }) => hurtBit(world, 1)),
  revivals: hpAfter(({ world, bit }) => [Object.assign(bit, { hp: 1 }), hurtBit(world, 1)]),
  doorHeal: hpAfter(({ world, bit }) => [Object.assign(bit, { hp: 1 }), goThroughDoor(world)]),
  mercySeconds: after(
    (scene) => [scene.dummy(0), scene.run(1)],
    (scene) => scene.bit.safeUntil - scene.world.clock,
  ),
  enemyShotSpeed: after(
    (scene) => [
      fireEnemyShots(scene.world, { x: 200, y: 50 }, [{ x: 1, y: 0 }], { speed: 60 }),
      scene.run(30),
    ],
    (scene) => scene.world.spit.columns.x[0],
  ),
  parry: hpAfter((scene) => [
    fireEnemyShots(scene.world, { x: 160, y: HOME.y }, [{ x: -1, y: 0 }], { speed: 60 }),
    scene.shoot(),
  ]),
  sureFooted: hpAfter((scene) => [addPatch(scene.world, 'acid', HOME, 9), scene.run(1)]),
  critChance(scene) {
    scene.dummy(12, 0, 1e4, 'broodmother');
    scene.bit.safeUntil = 1e9;
    scene.run(18_000, FIRE);
    return scene.hpLost(0) / scene.timesOf('hit').length;
  },
  healChance(scene) {
    let healed = 0;
    for (let count = 0; count < 1000; count++) {
      scene.bit.hp = 2;
      kill(scene);
      healed += scene.bit.hp - 2;
    }
    return healed / 1000;
  },
  frenzySeconds: (scene) => after(kill, shotsIn(74, FIRE))(scene),
  pierce: after(shotWithBystander(90, 0, 100), hpLostBy(0)),
  ricochets: after(
    (scene) => [scene.dummy(0, -40), Object.assign(scene.bit, { y: 20 }), scene.shoot({ aimY: -127 })],
    hpLostBy(0),
  ),
  extraShots: shotsAfter((scene) => scene.run(1, FIRE)),
  rearShots: after((scene) => [scene.dummy(-50), scene.shoot()], hpLostBy(0)),
  shards: after(shotWithBystander(72, 13, 100), hpLostBy(0)),
  spark: after(shotWithBystander(50, 25, 100), hpLostBy(0)),
  burst: after(shotWithBystander(50, 18, 1), hpLostBy(0)),
  deathShots: shotsAfter(kill),
  dashShots: shotsAfter((scene) => scene.run(1, DASH)),
  thornShots: shotsAfter((scene) => hurtBit(scene.world, 1)),
  orbitals: after((scene) => [scene.dummy(18), scene.run(120)], hpLostBy(0)),
  homing: after((scene) => [scene.dummy(80, 16), scene.shoot()], hpLostBy(0)),
  venom: firstHit,
  chillSeconds: after(
    (scene) => [scene.add('brute', 90), scene.shoot()],
    (scene) => scene.distanceOf(0),
  ),
  silk: after(
    (scene) => [scene.add('brute', -18), scene.run(30, DASH)],
    (scene) => -scene.enemies.columns.x[0],
  ),
  trail: after((scene) => [scene.dummy(14), scene.run(60, DASH)], hpLostBy(0)),
  ram: after((scene) => [scene.dummy(14), scene.run(20, DASH)], hpLostBy(0)),
  closeBonus: after(shotAt(20), hpLostBy(0)),
  farBonus: after(shotAt(130), hpLostBy(0)),
  ambushBonus: firstHit,
  bossBonus: after(shotAt(60, 100, 'broodmother'), hpLostBy(0)),
  rageBonus: after((scene) => Object.assign(scene.bit, { hp: 2 }), firstHit),
  execute: after(shotAt(50, 3.4), (scene) => scene.world.kills),
};

/** Stats for which a lower value is better. */
const LOWER_IS_BETTER = ['damageTaken', 'enemyShotSpeed', 'scatter'];

const indexOf = (name) => MUTATIONS.findIndex((mutation) => mutation.name === name);
const probe = (stat, name) => PROBES[stat](staged({ mutations: name ? [name] : [] }));

test.each(MUTATIONS.map((mutation) => [mutation.name, mutation]))(
  '%s changes each thing that it says it does',
  (name, { adds }) => {
    for (const [stat, amount] of Object.entries(adds)) {
      const [taken, undone] = [0, amount].map((less) => {
        const scene = staged({ mutations: [name] });
        // The mutation's other changes are taken away, so that each stat is measured alone.
        Object.assign(scene.world.stats, STARTING_STATS, { [stat]: scene.world.stats[stat] - less });
        const { dashCharges, shells, maxHp } = scene.world.stats;
        Object.assign(scene.bit, { stamina: dashCharges, shells, hp: maxHp });
        return PROBES[stat](scene);
      });
      expect([stat, Math.sign(taken - undone)]).toEqual([stat, Math.sign(amount)]);
    }
  },
);

test.each([
  ['Barbed Stinger', 'damage', 3.5],
  ['Hollow Needle', 'pierce', 2.5],
  ['Gristly Heart', 'maxHp', 5],
  ['Panic Scuttle', 'speed', 66 * 1.12],
  ['Glass Carapace', 'mercySeconds', 81],
  ['Carrion Crumb', 'healChance', 0.3],
  ['Blood Frenzy', 'frenzySeconds', 7],
  ['Jagged Odds', 'critChance', 2.5 * 1.18],
  ['Greedsprout', 'damage', 4.5],
  ['Greedsprout', 'maxHp', 3],
  ['Parasite Bond', 'mercySeconds', 48],
  ['Abyss Lung', 'dashCharges', 2],
  ['Rip Current', 'damageTaken', 1.04],
  ['Rip Current', 'shotSpeed', 100 + (190 * 1.12) / 6],
])('with %s, %s comes to %d', (name, stat, expected) => {
  expect(probe(stat, name)).toBeCloseTo(expected, 1);
});

test.each(['Gristly Heart', 'Parasite Bond', 'Barnacle Coat'])('%s heals in full', (name) => {
  const { world, bit } = staged();
  bit.hp = 1;
  applyMutation(world, indexOf(name));
  expect(bit.hp).toBe(world.stats.maxHp);
});

test('there are over 50, and none is offered while a strictly better one could be', () => {
  const benefitsOf = ({ adds, healsFully }) => [
    Number(healsFully ?? false),
    ...Object.keys(STARTING_STATS).map(
      (stat) => (adds[stat] ?? 0) * (LOWER_IS_BETTER.includes(stat) ? -1 : 1),
    ),
  ];
  const dominated = MUTATIONS.flatMap((worse) =>
    MUTATIONS.filter(
      (other) => other !== worse && benefitsOf(other).every((value, at) => value >= benefitsOf(worse)[at]),
    ).map(({ name }) => [worse.name, name]),
  );
  expect(MUTATIONS.length).toBeGreaterThan(50);
  expect(dominated).toEqual([['Parasite Bond', 'Gristly Heart']]);
  expect(
    [[], ['Gristly Heart']].map((mutations) =>
      offerWeightOf(staged({ mutations }).world, indexOf('Parasite Bond')),
    ),
  ).toEqual([0, 1]);
});

test('the second chapter favours its own mutations: at first defence on Easy, and offence on Hard', () => {
  const share = (difficulty, sector, counts) => {
    const { world } = staged({ difficulty });
    const offered = Array.from({ length: 300 }, (_, seed) =>
      drawOffer({ ...world, sector, seed: `${seed}` }),
    ).flat();
    return (
      offered.filter((index) => MUTATIONS[index].isSecondChapter && counts(MUTATIONS[index])).length /
      offered.length
    );
  };
  const inCategory = (wanted) => (mutation) => mutation.category === wanted;
  expect(share('medium', 11, Boolean)).toBe(0);
  expect(share('medium', 13, Boolean)).toBeGreaterThan(0.35);
  expect(share('easy', 13, inCategory('defence'))).toBeGreaterThan(
    2 * share('hard', 13, inCategory('defence')),
  );
  expect(share('hard', 13, inCategory('offence'))).toBeGreaterThan(
    2 * share('easy', 13, inCategory('offence')),
  );
});

test('no hit kills from full health, even with the worst mutations', () => {
  const { world, bit } = staged({ mutations: ['Hollow Bones', 'Rip Current', 'Greedsprout'] });
  hurtBit(world, Math.max(...KINDS.map(({ damage = 1 }) => damage)));
  expect(bit.hp).toBe(0.42);
});

test('neither an orbital nor a burst reaches through a wall', () => {
  const scene = staged({ mutations: ['Pet Tick', 'Depth Charge'], isWall: (column) => column === 13 });
  scene.dummy(17);
  kill(scene, -1);
  scene.run(120);
  expect([scene.timesOf('burst').length, scene.hpLost(0)]).toEqual([1, 0]);
});
