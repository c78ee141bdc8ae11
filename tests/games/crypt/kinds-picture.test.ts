import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Frame } from '../../../src/engine/render/frame.ts';
import { kindsWith } from '../../../src/games/crypt/rules/breeds.ts';
import { ENEMY_KINDS } from '../../../src/games/crypt/rules/data.ts';
import { DistantSwarm } from '../../../src/games/crypt/view/distant/distant-swarm.ts';
import { CRYPT_GRAPHICS } from '../../../src/games/crypt/view/layers.ts';
import { DEFAULT_DRAWING, Picture } from '../../../src/games/crypt/view/picture.ts';
import { ChaseMotion } from '../../../src/swarm/render/motion.ts';
import { addOfKind, packSolid, SIXTEEN_KINDS, scatterKinds } from '../../support/crowds.ts';
import { emptyWorld } from '../../support/staging.ts';

const [CRAWLER, BRUTE, MITE, GIANT] = SIXTEEN_KINDS;
/** With a motion, no heaps are drawn. */
const motion = new ChaseMotion(1);

const pictureOf = ({ seed }) => new Picture(seed, undefined, new DistantSwarm());

function draw(world, { zoom = 1, picture = pictureOf(world), kinds = ENEMY_KINDS, ...options }) {
  const frame = new Frame(CRYPT_GRAPHICS);
  Object.assign(frame.camera, { pixelWidth: 1280, pixelHeight: 720, zoom });
  picture.draw({ ...world, kinds: kindsWith(kinds) }, frame, { ...DEFAULT_DRAWING, ...options });
  return frame.sprites;
}

function columnOf({ count, floatsPerSprite, fields }, name) {
  return Array.from({ length: count }, (_, index) => fields[name][index * floatsPerSprite]);
}

test('each blob has its own kind’s radius, colour and full HP, and a new list applies from the next frame', () => {
  const world = emptyWorld();
  for (const kind of SIXTEEN_KINDS.keys()) addOfKind(world, SIXTEEN_KINDS, kind, 1500 - 200 * kind, 0);
  const picture = pictureOf(world);
  const { hp } = world.enemies.table.columns;
  for (const kinds of [SIXTEEN_KINDS, SIXTEEN_KINDS.toReversed()]) {
    const { blobs } = draw(world, { picture, kinds, zoom: 0.3 });
    expect(columnOf(blobs, 'radius')).toEqual(kinds.map(({ radius }) => radius));
    expect(columnOf(blobs, 'colour')).toEqual(kinds.map(({ colour }) => colour));
    expect(columnOf(blobs, 'health')).toEqual(kinds.map((kind, row) => Math.fround(hp[row] / kind.hp)));
  }
});

test.each([
  [[...SIXTEEN_KINDS, MITE], 'A picture takes 1 to 16 kinds of body, but the list has 17.'],
  [[], 'but the list has 0.'],
])('a bad list of kinds is refused, and the picture still draws a good list (%#)', (kinds, message) => {
  const world = emptyWorld();
  addOfKind(world, ENEMY_KINDS, 0, 100, 0);
  const picture = pictureOf(world);
  expect(() => draw(world, { picture, kinds })).toThrow(message);
  expect(draw(world, { picture }).blobs.count).toBe(1);
});

test.each([1, 3])(
  'at a zoom of %i, neither a giant kind nor a tiny kind weakens the culling of crawlers',
  (zoom) => {
    const world = emptyWorld();
    scatterKinds(world, [CRAWLER], 60_000, 600 / zoom);
    const [alone, ...mixed] = [[], [GIANT], [MITE], [GIANT, MITE]].map(
      (others) => draw(world, { kinds: [CRAWLER, ...others], zoom, motion }).blobs.count,
    );
    expect(alone).toBeLessThan(60_000 / 4);
    expect(Math.max(...mixed)).toBeLessThan(1.1 * alone);
  },
);

test('a giant hides the tiny enemies under it', () => {
  const world = emptyWorld();
  const kinds = [MITE, GIANT];
  scatterKinds(world, [MITE], 1000, 80);
  addOfKind(world, kinds, 1, 0, 0);
  expect(columnOf(draw(world, { kinds, motion }).blobs, 'radius')).toEqual([100]);
});

test('a heap is as wide as suits its kind, and tiny enemies that stand side by side form no heap', () => {
  const widthOf = (kind) => {
    const world = emptyWorld();
    for (let count = 0; count < 1000; count++) addOfKind(world, [kind], 0, 200, 0);
    return Math.max(...columnOf(draw(world, { kinds: [kind] }).blobs, 'y').map(Math.abs));
  };
  for (const kind of [MITE, BRUTE, GIANT]) {
    expect(widthOf(kind)).toBeGreaterThan(0.3 * kind.radius);
    expect(widthOf(kind)).toBeLessThan(2 * kind.radius);
  }
  const world = emptyWorld();
  packSolid(world, [MITE, MITE], 500, { bruteShare: 0 });
  const { x } = world.enemies.table.columns;
  expect(columnOf(draw(world, { kinds: [MITE] }).blobs, 'x')).toEqual(
    [...x.subarray(0, 500)].map((place) => expect.closeTo(place, 3)),
  );
});

test('at any zoom, every enemy in view is a blob or a count, and a giant is a blob for longest', () => {
  const world = emptyWorld();
  for (let born = 0; born < 160; born++)
    addOfKind(world, SIXTEEN_KINDS, born % 16, 220 * (born % 16) - 1650, 220 * Math.floor(born / 16) - 990);
  const picture = pictureOf(world);
  fc.assert(
    fc.property(fc.double({ min: 0.005, max: 0.25, noNaN: true }), fc.boolean(), (zoom, isSolid) => {
      const { blobs, density } = draw(world, { picture, kinds: SIXTEEN_KINDS, zoom, isSolid, motion });
      expect(blobs.count + density.fields.enemies[0]).toBe(160);
    }),
  );
  const { blobs } = draw(world, { picture, kinds: SIXTEEN_KINDS, zoom: 0.03 });
  const radii = columnOf(blobs, 'radius');
  expect([radii.filter((radius) => radius === 100).length, Math.min(...radii) > 36]).toEqual([10, true]);
});

test('a solid crowd is drawn whole, and most of its blobs are not tested against the coverage', () => {
  const world = emptyWorld();
  packSolid(world, ENEMY_KINDS, 30_000);
  const [culled, whole] = [true, false].map(
    (cullsHidden) => draw(world, { zoom: 0.35, motion, cullsHidden }).blobs,
  );
  expect(whole.count).toBeGreaterThan(9000);
  const untested = columnOf(culled, 'left').filter((left) => left === whole.fields.left[0]);
  expect(culled.count / whole.count).toBeGreaterThan(0.98);
  expect(untested.length / culled.count).toBeGreaterThan(0.65);
});

test('however deep a crowd fills the screen, a frame has at most one blob for every seven pixels', () => {
  for (const zoom of [0.16, 0.22, 0.3, 0.4]) {
    const crowd = emptyWorld();
    scatterKinds(crowd, ENEMY_KINDS, 600_000, 580 / zoom);
    expect(draw(crowd, { zoom }).blobs.count).toBeLessThan((1280 * 720) / 7);
  }
});
