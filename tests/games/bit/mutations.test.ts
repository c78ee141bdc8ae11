import { expect, test } from 'vitest';
import { KINDS } from '../../../src/games/bit/rules/bestiary.ts';
import { healBit, hurtBit } from '../../../src/games/bit/rules/bit.ts';
import { MUTATIONS } from '../../../src/games/bit/rules/mutations.ts';
import { drawOffer, mutate, oddsOf } from '../../../src/games/bit/rules/offers.ts';
import { addPatch } from '../../../src/games/bit/rules/patches.ts';
import { goThroughDoor } from '../../../src/games/bit/rules/sectors.ts';
import { spitAt } from '../../../src/games/bit/rules/spit.ts';
import { STARTING_STATS } from '../../../src/games/bit/rules/stats.ts';
import { DASH, FIRE, HOME, staged } from './staging.ts';

const after = (act, measure) => (s) => {
  act(s);
  return measure(s);
};
const lostBy = (row) => (s) => s.lost(row);
const shotAt =
  (distance, ...more) =>
  (s) => {
    s.dummy(distance, 0, ...more);
    s.shoot();
  };
const shotsAfter = (act) => after(act, (s) => s.world.shots.count);
const shotsIn = (ticks, command) =>
  after(
    (s) => s.run(ticks, command),
    (s) => s.timesOf('shot').length,
  );
const kill = (s, right = 40) => {
  s.enemies.columns.hp[s.dummy(right)] = 0;
  s.run(1);
};
const pair = (right, down, hp) => (s) => {
  s.dummy(right, down);
  shotAt(50, hp)(s);
};
const hpAfter = (act) => after(act, (s) => s.bit.hp - s.world.stats.maxHp);
const ticksUntil = (s, holds) => {
  const from = s.world.clock;
  while (!holds()) s.run(1);
  return s.world.clock - from;
};
const firstHit = after(shotAt(50), lostBy(0));

/** For each stat, something that a player would see, and that grows with it. */
const PROBES = {
  maxHp: after(
    (s) => healBit(s.world, 99),
    (s) => s.bit.hp,
  ),
  damage: firstHit,
  power: firstHit,
  fireRate: shotsIn(900, { ...FIRE, moveY: 1 }),
  stillRate: shotsIn(900, FIRE),
  shotSpeed: after(
    (s) => s.run(10, FIRE),
    (s) => s.world.shots.columns.x[0],
  ),
  range: after(
    (s) => s.run(1, FIRE),
    (s) => ticksUntil(s, () => s.world.shots.count === 0),
  ),
  shotRadius: after((s) => [s.dummy(50, 6.5), s.shoot()], lostBy(0)),
  scatter: after(
    (s) => s.run(1, FIRE),
    (s) => Math.abs(s.world.shots.columns.directionY[0]),
  ),
  speed: after(
    (s) => s.run(60, { moveX: 127 }),
    (s) => s.bit.x - HOME.x,
  ),
  dashLength: after(
    (s) => s.run(20, { ...DASH, moveX: 0 }),
    (s) => s.bit.x,
  ),
  stamina: after(
    (s) => s.run(20, DASH),
    (s) => s.bit.stamina,
  ),
  dashCharges: after(
    (s) => [s.run(16, DASH), s.run(16, DASH)],
    (s) => s.timesOf('dash').length,
  ),
  dashRefund: after(
    (s) => [s.run(12, DASH), kill(s, 90)],
    (s) => s.bit.stamina,
  ),
  knockBack: after(shotAt(50), (s) => s.distanceOf(0)),
  damageTaken: (s) => -hpAfter(({ world }) => hurtBit(world, 1))(s),
  shells: hpAfter(({ world }) => hurtBit(world, 1)),
  revivals: hpAfter(({ world, bit }) => [Object.assign(bit, { hp: 1 }), hurtBit(world, 1)]),
  doorHeal: hpAfter(({ world, bit }) => [Object.assign(bit, { hp: 1 }), goThroughDoor(world)]),
  mercySeconds: after(
    (s) => [s.dummy(0), s.run(1)],
    (s) => s.bit.safeUntil - s.world.clock,
  ),
  enemyShotSpeed: after(
    (s) => [spitAt(s.world, { x: 200, y: 50 }, [{ x: 1, y: 0 }], { speed: 60 }), s.run(30)],
    (s) => s.world.spit.columns.x[0],
  ),
  parry: hpAfter((s) => [
    spitAt(s.world, { x: 160, y: HOME.y }, [{ x: -1, y: 0 }], { speed: 60 }),
    s.shoot(),
  ]),
  sureFooted: hpAfter((s) => [addPatch(s.world, 'acid', HOME, 9), s.run(1)]),
  critChance(s) {
    s.dummy(12, 0, 1e4, 'broodmother');
    s.bit.safeUntil = 1e9;
    s.run(18_000, FIRE);
    return s.lost(0) / s.timesOf('hit').length;
  },
  healChance(s) {
    let healed = 0;
    for (let count = 0; count < 1000; count++) {
      s.bit.hp = 2;
      kill(s);
      healed += s.bit.hp - 2;
    }
    return healed / 1000;
  },
  frenzySeconds: (s) => after(kill, shotsIn(74, FIRE))(s),
  pierce: after(pair(90, 0, 100), lostBy(0)),
  ricochets: after(
    (s) => [s.dummy(0, -40), Object.assign(s.bit, { y: 20 }), s.shoot({ aimY: -127 })],
    lostBy(0),
  ),
  extraShots: shotsAfter((s) => s.run(1, FIRE)),
  rearShots: after((s) => [s.dummy(-50), s.shoot()], lostBy(0)),
  shards: after(pair(72, 13, 100), lostBy(0)),
  spark: after(pair(50, 25, 100), lostBy(0)),
  burst: after(pair(50, 18, 1), lostBy(0)),
  deathShots: shotsAfter(kill),
  dashShots: shotsAfter((s) => s.run(1, DASH)),
  thornShots: shotsAfter((s) => hurtBit(s.world, 1)),
  orbitals: after((s) => [s.dummy(18), s.run(120)], lostBy(0)),
  homing: after((s) => [s.dummy(80, 16), s.shoot()], lostBy(0)),
  venom: firstHit,
  chillSeconds: after(
    (s) => [s.add('brute', 90), s.shoot()],
    (s) => s.distanceOf(0),
  ),
  silk: after(
    (s) => [s.add('brute', -18), s.run(30, DASH)],
    (s) => -s.enemies.columns.x[0],
  ),
  trail: after((s) => [s.dummy(14), s.run(60, DASH)], lostBy(0)),
  ram: after((s) => [s.dummy(14), s.run(20, DASH)], lostBy(0)),
  closeBonus: after(shotAt(20), lostBy(0)),
  farBonus: after(shotAt(130), lostBy(0)),
  ambushBonus: firstHit,
  bossBonus: after(shotAt(60, 100, 'broodmother'), lostBy(0)),
  rageBonus: after((s) => Object.assign(s.bit, { hp: 2 }), firstHit),
  execute: after(shotAt(50, 3.4), (s) => s.world.kills),
};

/** Those of which less is better. */
const BURDENS = ['damageTaken', 'enemyShotSpeed', 'scatter'];

const indexOf = (name) => MUTATIONS.findIndex((mutation) => mutation.name === name);
const probe = (stat, name) => PROBES[stat](staged({ mutations: name ? [name] : [] }));

test.each(MUTATIONS.map((mutation) => [mutation.name, mutation]))(
  '%s changes each thing that it says it does',
  (name, { adds }) => {
    for (const [stat, amount] of Object.entries(adds)) {
      const [taken, undone] = [0, amount].map((less) => {
        const scene = staged({ mutations: [name] });
        // Its other changes are taken away, so that each is seen alone.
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
  mutate(world, indexOf(name));
  expect(bit.hp).toBe(world.stats.maxHp);
});

test('there are over 50, and none is offered while a strictly better one could be', () => {
  const worth = ({ adds, heals }) => [
    Number(heals ?? false),
    ...Object.keys(STARTING_STATS).map((stat) => (adds[stat] ?? 0) * (BURDENS.includes(stat) ? -1 : 1)),
  ];
  const beaten = MUTATIONS.flatMap((worse) =>
    MUTATIONS.filter(
      (other) => other !== worse && worth(other).every((value, at) => value >= worth(worse)[at]),
    ).map(({ name }) => [worse.name, name]),
  );
  expect(MUTATIONS.length).toBeGreaterThan(50);
  expect(beaten).toEqual([['Parasite Bond', 'Gristly Heart']]);
  expect(
    [[], ['Gristly Heart']].map((mutations) => oddsOf(staged({ mutations }).world, indexOf('Parasite Bond'))),
  ).toEqual([0, 1]);
});

test('the second chapter leans to its own: first to defence on Easy, and to offence on Hard', () => {
  const share = (difficulty, sector, counts) => {
    const { world } = staged({ difficulty });
    const offered = Array.from({ length: 300 }, (_, seed) =>
      drawOffer({ ...world, sector, seed: `${seed}` }),
    ).flat();
    return (
      offered.filter((index) => MUTATIONS[index].isFlooded && counts(MUTATIONS[index])).length /
      offered.length
    );
  };
  const leaning = (wanted) => (mutation) => mutation.leaning === wanted;
  expect(share('medium', 11, Boolean)).toBe(0);
  expect(share('medium', 13, Boolean)).toBeGreaterThan(0.35);
  expect(share('easy', 13, leaning('shell'))).toBeGreaterThan(2 * share('hard', 13, leaning('shell')));
  expect(share('hard', 13, leaning('fang'))).toBeGreaterThan(2 * share('easy', 13, leaning('fang')));
});

test('no hit kills from full health, even with the worst mutations', () => {
  const { world, bit } = staged({ mutations: ['Hollow Bones', 'Rip Current', 'Greedsprout'] });
  hurtBit(world, Math.max(...KINDS.map(({ damage = 1 }) => damage)));
  expect(bit.hp).toBe(0.42);
});

test('neither a pet nor a burst reaches through a wall', () => {
  const scene = staged({ mutations: ['Pet Tick', 'Depth Charge'], isWall: (column) => column === 13 });
  scene.dummy(17);
  kill(scene, -1);
  scene.run(120);
  expect([scene.timesOf('burst').length, scene.lost(0)]).toEqual([1, 0]);
});
