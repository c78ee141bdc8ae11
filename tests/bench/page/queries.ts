/**
 * Times many queries all over a crowd that has just moved, through the built library. flatbush must rebuild
 * its index, and so must we.
 */

import Flatbush from 'flatbush';
import { Swarm } from '../../../dist-lib/swarm.js';
import { createRandom, nextBelow, nextBetween } from '../../../src/engine/math/random.ts';
import { figuresOf, SEED, takeTurns } from './scene.ts';

const ROUNDS = 20;
/** Each contender first answers this many queries, so that the compiler has finished with both. */
const WARM_UP_QUERIES = 20_000;
const AREA_PER_BODY = 400;
const QUERY_RADIUS = 40;
const NEAREST_COUNT = 8;
/** Each ray runs this far to the right, and this far down. */
const RAY_SIDE = 100;

/** Each crowd gives a body's radius, and the offset of the square in which the body stands. */
const CROWDS = {
  even: (body) => ({ radius: body % 7 ? 11 : 18, offset: 0 }),
  'radii 2 to 100': (body) => ({ radius: body % 1000 ? 2 + (body % 9) : 100, offset: 0 }),
  'two far apart': (body) => ({ radius: 11, offset: (body % 2) * 1e6 }),
};

function overlaps({ x, y, radius }, row, atX, atY, halfSide, reach) {
  const gapX = Math.max(0, Math.abs(x[row] - atX) - halfSide);
  const gapY = Math.max(0, Math.abs(y[row] - atY) - halfSide);
  return gapX * gapX + gapY * gapY < (radius[row] + reach) ** 2;
}

const searchFor = (halfSide, reach) => (index, bodies, x, y) =>
  index.search(x - QUERY_RADIUS, y - QUERY_RADIUS, x + QUERY_RADIUS, y + QUERY_RADIUS, (row) =>
    overlaps(bodies, row, x, y, halfSide, reach),
  );
const searchCircle = searchFor(0, QUERY_RADIUS);
const searchBox = searchFor(QUERY_RADIUS, 0);

function firstOnRay(index, bodies, x, y) {
  let first = -1;
  let least = RAY_SIDE * Math.SQRT2;
  for (const row of index.search(x, y, x + RAY_SIDE, y + RAY_SIDE)) {
    const ahead = (bodies.x[row] - x + (bodies.y[row] - y)) * Math.SQRT1_2;
    const aside = (bodies.x[row] - x - (bodies.y[row] - y)) * Math.SQRT1_2;
    const halfChord = Math.sqrt(bodies.radius[row] ** 2 - aside * aside);
    const distance = Math.max(0, ahead - halfChord);
    if (!(ahead + halfChord > 0) || distance > least || (distance === least && row > first)) continue;
    first = row;
    least = distance;
  }
  return first;
}

/** Both contenders return the number of bodies that they found, or the row of the one body. */
const QUERIES = {
  nearest: {
    isOfCentres: true,
    ours: (swarm, x, y) => swarm.nearest(x, y),
    flatbush: (index, _, x, y) => index.neighbors(x, y, 1)[0],
  },
  nearestK: {
    isOfCentres: true,
    ours: (swarm, x, y) => swarm.nearestK(x, y, NEAREST_COUNT).count,
    flatbush: (index, _, x, y) => index.neighbors(x, y, NEAREST_COUNT).length,
  },
  inCircle: {
    ours: (swarm, x, y) => swarm.inCircle(x, y, QUERY_RADIUS).count,
    flatbush: (index, bodies, x, y) => searchCircle(index, bodies, x, y).length,
  },
  oldestOverlap: {
    ours: (swarm, x, y) => swarm.oldestOverlap(x, y, QUERY_RADIUS),
    flatbush: (index, bodies, x, y) => searchCircle(index, bodies, x, y).reduce((a, b) => Math.min(a, b)),
  },
  inBox: {
    ours: (swarm, x, y) =>
      swarm.inBox(x - QUERY_RADIUS, y - QUERY_RADIUS, x + QUERY_RADIUS, y + QUERY_RADIUS).count,
    flatbush: (index, bodies, x, y) => searchBox(index, bodies, x, y).length,
  },
  firstAlong: {
    ours: (swarm, x, y) => swarm.firstAlong(x, y, x + RAY_SIDE, y + RAY_SIDE),
    flatbush: firstOnRay,
  },
};

function indexOf({ x, y, radius }, isOfCentres) {
  const index = new Flatbush(x.length);
  for (let row = 0; row < x.length; row++) {
    const reach = isOfCentres ? 0 : radius[row];
    index.add(x[row] - reach, y[row] - reach, x[row] + reach, y[row] + reach);
  }
  index.finish();
  return index;
}

export async function measureQueries({ enemies, crowd, query, count }) {
  const random = createRandom(SEED, 'queries');
  const swarm = new Swarm();
  const side = Math.sqrt(AREA_PER_BODY * enemies);
  for (let body = 0; body < enemies; body++) {
    const { radius, offset } = CROWDS[crowd](body);
    swarm.add(offset + nextBetween(random, 0, side), offset + nextBetween(random, 0, side), radius, 1);
  }
  const [x, y, radius] = ['xOf', 'yOf', 'radiusOf'].map((read) =>
    Float32Array.from(swarm.all(), (row) => swarm[read](row)),
  );
  const bodies = { x, y, radius };
  // The fractions keep the points off the grid of f32 positions, where two bodies could tie.
  const points = Array.from({ length: count }, () => nextBelow(random, enemies)).map((row) => ({
    x: x[row] + nextBetween(random, 4, 6),
    y: y[row] + nextBetween(random, 4, 6),
  }));
  const { ours, flatbush, isOfCentres } = QUERIES[query];
  const sums = { ours: 0, flatbush: 0 };
  const contenders = {
    ours() {
      // Placing a body discards every index, as a tick does.
      swarm.place(0, x[0], y[0]);
      for (const { x, y } of points) sums.ours += ours(swarm, x, y);
    },
    flatbush() {
      const index = indexOf(bodies, isOfCentres);
      for (const { x, y } of points) sums.flatbush += flatbush(index, bodies, x, y);
    },
  };
  await takeTurns(contenders, Math.max(ROUNDS, WARM_UP_QUERIES / count));
  const samples = await takeTurns(contenders, 2 * ROUNDS);
  if (sums.ours !== sums.flatbush)
    throw new Error(`Our answers to ${query} add up to ${sums.ours}, and flatbush's to ${sums.flatbush}.`);
  const ms = {
    ours: figuresOf(samples.ours),
    flatbush: figuresOf(samples.flatbush),
  };
  return { enemies, crowd, query, count, ms };
}
