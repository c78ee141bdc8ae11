import { expect, test } from 'vitest';
import { objectCrowd } from './page/crowd-objects.ts';
import { typedCrowd } from './page/crowd-typed.ts';
import { playReference, refuseUnequalWork } from './page/equal-work.ts';
import { playWith } from './page/peer-game.ts';
import { freshWorld, MEASURED_TICKS } from './page/scene.ts';

const fight = () => freshWorld('fight', 10_000);
const reference = playReference(fight(), MEASURED_TICKS);

function check(createCrowd) {
  const world = fight();
  const game = playWith(createCrowd(world), world, reference.arrivals);
  while (game.tick < MEASURED_TICKS) game.step();
  refuseUnequalWork('The peer', game, reference);
}

test('in the fight, kills and blows are both well above zero, and the peers match them', () => {
  expect(Math.min(reference.kills, reference.blows)).toBeGreaterThan(100);
  check(objectCrowd);
  check(typedCrowd);
});

test.each([
  ['leaves out contact', () => ({ touchPlayer: () => 0 }), 'blows'],
  [
    'looks for contact on every other tick',
    ({ touchPlayer }) => ({ touchPlayer: (tick) => tick % 2 && touchPlayer(tick) }),
    'blows',
  ],
  ['lets shots pass', () => ({ strike: () => null }), 'kills'],
  ['moves on every other tick', ({ move }) => ({ move: (tick) => tick % 2 && move() }), /kills|blows/],
])('a peer that %s is refused', (_, cheat, cause) => {
  const crowd = objectCrowd();
  expect(() => check(() => ({ ...crowd, ...cheat(crowd) }))).toThrow(cause);
});
