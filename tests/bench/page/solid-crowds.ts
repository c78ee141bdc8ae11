/**
 * Times the swarm kit alone on awkward crowds of solid bodies, in turns with an even crowd of the same size.
 */

import { createRandom, nextDirection, nextFraction } from '../../../src/engine/math/random.ts';
import { move, Swarm } from '../../../src/swarm/index.ts';
import { figuresOf, SEED, takeTurns } from './scene.ts';

const FAR_APART = 1_000_000;
const SETTLING_TICKS = 100;

const mixed = (share) => (share < 0.15 ? 18 : 11);

/**
 * Each crowd gives each body's radius, the middles of its discs, and each disc's width as a share of its
 * need.
 */
const CROWDS = {
  even: { radiusOf: mixed },
  'one giant': { radiusOf: (share, born) => (born === 0 ? 100 : mixed(share)) },
  'radii 2 to 100': { radiusOf: (share) => Math.min(100, 2 / (1 - share) ** 0.75) },
  'two far apart': { radiusOf: mixed, middles: [0, FAR_APART] },
  'born on one point': { radiusOf: mixed, widthShare: 0 },
};

function stepperOf({ radiusOf, middles = [0], widthShare = 1 }, count) {
  const random = createRandom(SEED, 'solid crowd');
  const radii = Array.from({ length: count }, (_, born) => radiusOf(nextFraction(random), born));
  const discRadius =
    widthShare * Math.sqrt(radii.reduce((sum, radius) => sum + radius * radius, 0) / middles.length);
  const swarm = new Swarm({}, 'simd');
  for (const [born, radius] of radii.entries()) {
    const { x, y } = nextDirection(random);
    const distance = discRadius * Math.sqrt(nextFraction(random));
    const middle = middles[born % middles.length];
    swarm.add(middle + x * distance, middle + y * distance, radius, 1);
  }
  const targets = middles.map((middle) => ({ x: middle, y: middle, radius: 13 }));
  return () => move(swarm, targets);
}

/**
 * The crowd is timed from its first tick, in `stretches` stretches that start `ticksApart` ticks apart. Its
 * figure is that of its worst stretch.
 */
export async function measureSolidCrowd({ crowd, enemies, stretches, stretchTicks, ticksApart = 0 }) {
  const even = stepperOf(CROWDS.even, enemies);
  const ours = stepperOf(CROWDS[crowd], enemies);
  for (let tick = 0; tick < SETTLING_TICKS; tick++) even();
  const results = [];
  for (let stretch = 0; stretch < stretches; stretch++) {
    const samples = await takeTurns({ ours, even }, stretchTicks);
    results.push({ ours: figuresOf(samples.ours), even: figuresOf(samples.even) });
    for (let tick = stretchTicks; tick < ticksApart; tick++) ours();
  }
  const ratioOf = (ms) => ms.ours.p50 / ms.even.p50;
  return { crowd, enemies, ms: results.sort((a, b) => ratioOf(b) - ratioOf(a))[0] };
}
