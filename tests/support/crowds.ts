/** Crowds that the standard rules do not make, staged for the tests of drawing. */

import { createRandom, nextBelow, nextFraction } from '../../src/engine/math/random.ts';
import { perTick } from '../../src/engine/sim/time.ts';

const RADII = [11, 18, 2, 100, 3, 4, 6, 8, 9, 13, 15, 22, 28, 36, 50, 70];
const COLOURS = [
  0x8c4eec, 0xc84c70, 0xffe066, 0x3f6fd8, 0x6fd6ff, 0x7dffa8, 0xff9a3c, 0xf2f2f2, 0xff6fd0, 0x2fb8a0,
  0xb8d83c, 0xe03c3c, 0x5c6478, 0xc89660, 0x38a048, 0x24203c,
];

/** The most kinds that a picture takes, in no order of size. */
export const SIXTEEN_KINDS = RADII.map((radius, kind) => ({
  radius,
  colour: COLOURS[kind],
  hp: 10 * radius,
  speed: 70 - radius / 2,
}));

export function addOfKind({ enemies }, kinds, kind, x, y) {
  const { radius, speed, hp } = kinds[kind];
  const row = enemies.add(x, y, radius, perTick(speed));
  enemies.table.columns.kind[row] = kind;
  enemies.table.columns.hp[row] = hp - (row % 3) * Math.floor(hp / 3);
}

/** Scatters enemies over a disc. Each kind covers about the same area, so small kinds are the commonest. */
export function scatterKinds(world, kinds, count, discRadius) {
  const random = createRandom(world.seed, `kinds from ${world.enemies.births}`);
  const smallest = Math.min(...kinds.map(({ radius }) => radius));
  for (let born = 0; born < count; ) {
    const kind = nextBelow(random, kinds.length);
    if (nextFraction(random) > (smallest / kinds[kind].radius) ** 2) continue;
    const [distance, angle] = [
      discRadius * Math.sqrt(nextFraction(random)),
      2 * Math.PI * nextFraction(random),
    ];
    addOfKind(world, kinds, kind, distance * Math.cos(angle), distance * Math.sin(angle));
    born++;
  }
}

/**
 * Packs a disc with the first two kinds, side by side. The enemies start on a hexagonal lattice, and then
 * push each other apart. With no brutes the lattice stays perfect, which is the worst case for moiré.
 */
export function packSolid(world, kinds, count, { bruteShare = 0.15, isOldestInside = false } = {}) {
  const random = createRandom(world.seed, 'solid');
  const meanSquare = (1 - bruteShare) * kinds[0].radius ** 2 + bruteShare * kinds[1].radius ** 2;
  const spacing = 1.94 * Math.sqrt(meanSquare);
  const reach = Math.ceil(0.62 * Math.sqrt(count)) + 1;
  const lattice = [];
  for (let line = -reach; line <= reach; line++) {
    for (let column = -reach; column <= reach; column++) {
      const [x, y] = [(column + (line & 1) / 2) * spacing, line * spacing * Math.sqrt(0.75)];
      const kind = Number(nextFraction(random) < bruteShare);
      lattice.push({ x, y, kind, radius: kinds[kind].radius, out: x * x + y * y, age: nextFraction(random) });
    }
  }
  const bodies = lattice.sort((a, b) => a.out - b.out).slice(0, count);
  if (bruteShare > 0) for (let round = 0; round < 25; round++) pushApart(bodies, 2 * kinds[1].radius);
  if (!isOldestInside) bodies.sort((a, b) => a.age - b.age);
  for (const { kind, x, y } of bodies) addOfKind(world, kinds, kind, x, y);
}

function pushApart(bodies, cellSize) {
  const cells = new Map();
  const keyOf = ({ x, y }) => Math.floor(y / cellSize) * 4096 + Math.floor(x / cellSize);
  const around = [-4097, -4096, -4095, -1, 0, 1, 4095, 4096, 4097];
  for (const body of bodies) {
    const key = keyOf(body);
    for (const offset of around) {
      for (let other = cells.get(key + offset); other; other = other.next) {
        const [x, y] = [body.x - other.x, body.y - other.y];
        const push = ((body.radius + other.radius) / Math.sqrt(x * x + y * y) - 1) / 2;
        if (push <= 0) continue;
        body.x += x * push;
        body.y += y * push;
        other.x -= x * push;
        other.y -= y * push;
      }
    }
    body.next = cells.get(key);
    cells.set(key, body);
  }
}
