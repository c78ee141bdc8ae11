/**
 * Times many queries all over a crowd that has just moved. flatbush must rebuild its index, and so must we.
 */

import Flatbush from 'flatbush';
import { createRandom, nextBelow, nextBetween } from '../../../src/engine/math/random.ts';
import { Swarm } from '../../../src/swarm/swarm.ts';
import { figuresOf, SEED, takeTurns } from './scene.ts';

const ROUNDS = 20;
const AREA_PER_BODY = 400;
const QUERY_RADIUS = 40;
const NEAREST_COUNT = 8;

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

const QUERIES = {
  inCircle: {
    ours: (swarm, x, y) => swarm.inCircle(x, y, QUERY_RADIUS),
    flatbush: searchFor(0, QUERY_RADIUS),
  },
  inBox: {
    ours: (swarm, x, y) =>
      swarm.inBox(x - QUERY_RADIUS, y - QUERY_RADIUS, x + QUERY_RADIUS, y + QUERY_RADIUS),
    flatbush: searchFor(QUERY_RADIUS, 0),
  },
  nearestK: {
    isOfCentres: true,
    ours: (swarm, x, y) => swarm.nearestK(x, y, NEAREST_COUNT),
    flatbush: (index, _, x, y) => index.neighbors(x, y, NEAREST_COUNT),
  },
};

function indexOf({ columns: { x, y, radius }, length }, isOfCentres) {
  const index = new Flatbush(length);
  for (let row = 0; row < length; row++) {
    const reach = isOfCentres ? 0 : radius[row];
    index.add(x[row] - reach, y[row] - reach, x[row] + reach, y[row] + reach);
  }
  index.finish();
  return index;
}

export async function measureQueries({ enemies, crowd, query, count }) {
  const random = createRandom(SEED, 'queries');
  const swarm = new Swarm({}, 'simd');
  const side = Math.sqrt(AREA_PER_BODY * enemies);
  for (let body = 0; body < enemies; body++) {
    const { radius, offset } = CROWDS[crowd](body);
    swarm.add(offset + nextBetween(random, 0, side), offset + nextBetween(random, 0, side), radius, 1);
  }
  const { table } = swarm;
  const points = Array.from({ length: count }, () => nextBelow(random, enemies)).map((row) => ({
    x: swarm.xOf(row) + 5,
    y: swarm.yOf(row) + 5,
  }));
  const { ours, flatbush, isOfCentres } = QUERIES[query];
  const found = { ours: 0, flatbush: 0 };
  const contenders = {
    ours() {
      swarm.moveWith(() => {});
      for (const { x, y } of points) found.ours += ours(swarm, x, y).count;
    },
    flatbush() {
      const index = indexOf(table, isOfCentres);
      for (const { x, y } of points) found.flatbush += flatbush(index, table.columns, x, y).length;
    },
  };
  // The first turn is the warm-up.
  const samples = await takeTurns(contenders, 2 * ROUNDS);
  if (found.ours !== found.flatbush)
    throw new Error(`We found ${found.ours} bodies, and flatbush ${found.flatbush}.`);
  const ms = {
    ours: figuresOf(samples.ours.slice(ROUNDS)),
    flatbush: figuresOf(samples.flatbush.slice(ROUNDS)),
  };
  return { enemies, crowd, query, count, ms };
}
