import { expect, test } from 'vitest';
import { Camera } from '../../../src/engine/render/camera.ts';
import { SpriteList } from '../../../src/engine/render/sprite-list.ts';
import { segmentsOf } from '../../../src/games/grimoire/drawing/brush.ts';
import { CREATURE_ART } from '../../../src/games/grimoire/drawing/creature-art.ts';
import { boundsOf, CELL_SIZE } from '../../../src/games/grimoire/drawing/figure-sheet.ts';
import { GRIMOIRE_GRAPHICS } from '../../../src/games/grimoire/drawing/layers.ts';
import { LightMap } from '../../../src/games/grimoire/drawing/light-map.ts';
import { MARK_ART } from '../../../src/games/grimoire/drawing/mark-art.ts';
import { PROP_ART } from '../../../src/games/grimoire/drawing/prop-art.ts';
import { ARCHETYPE_IDS } from '../../../src/games/grimoire/rules/archetypes.ts';
import { createScene, HOME } from './scene.ts';

test('every drawing fits its cell of the sheet', () => {
  const reaches = Object.values({ ...CREATURE_ART, ...MARK_ART, ...PROP_ART }).flatMap((drawing) =>
    Object.values(boundsOf(segmentsOf(drawing))),
  );
  expect(reaches.filter((reach) => !(Math.abs(reach) <= CELL_SIZE / 2))).toEqual([]);
});

/** The points of a grid, a unit apart, that a drawing covers. */
function silhouetteOf(drawing) {
  const covered = new Set();
  for (const { from, to } of segmentsOf(drawing)) {
    for (let share = 0; share <= 1; share += 0.1) {
      const [x, y, radius] = ['x', 'y', 'radius'].map(
        (field) => from[field] + (to[field] - from[field]) * share,
      );
      for (let row = Math.ceil(y - radius); row <= y + radius; row++) {
        for (let column = Math.ceil(x - radius); column <= x + radius; column++)
          if (Math.hypot(column - x, row - y) <= radius) covered.add(`${column} ${row}`);
      }
    }
  }
  return covered;
}

test('no two archetypes have more than four fifths of their silhouettes in common', () => {
  const shapes = ARCHETYPE_IDS.map((id) => [id, silhouetteOf(CREATURE_ART[id])]);
  const overlapOf = (a, b) => [...a].filter((point) => b.has(point)).length / new Set([...a, ...b]).size;
  const alike = shapes.flatMap(([id, shape], index) =>
    shapes
      .slice(index + 1)
      .flatMap(([other, otherShape]) => (overlapOf(shape, otherShape) > 0.8 ? [[id, other]] : [])),
  );
  expect(alike).toEqual([]);
});

/** Red light at so many tiles from the lamp, which stands west of a wall two tiles thick. */
function lightAt(right, down, addLights = () => {}) {
  const { walls } = createScene({ tile: (x, y) => Number((x === 2 || x === 3) && Math.abs(y) < 4) }).world;
  const camera = Object.assign(new Camera(), { pixelWidth: 1280, pixelHeight: 720 });
  camera.lookAt(HOME.x, HOME.y, 288);
  const light = new LightMap();
  light.begin(camera, walls, HOME, 1);
  addLights(light);
  const sprites = new SpriteList(GRIMOIRE_GRAPHICS.layers.light);
  light.pack(sprites, camera);
  const { image, fields } = sprites;
  const cell = fields.width[0] / image.width;
  const [column, row] = [16 * right - fields.left[0], 16 * down - fields.top[0]].map((offset) =>
    Math.floor(offset / cell),
  );
  return image.bytes[2 * (row * image.width + column)];
}

test('the lamp fades with distance, a wall shades it, and a spell lights the shadow near it only', () => {
  const spell = (light) => light.add({ x: HOME.x + 16 * 6, y: HOME.y }, 48, [1, 0.5, 0], 0.5);
  expect(lightAt(-2, 0)).toBeGreaterThan(1.4 * lightAt(-12, 0));
  expect(lightAt(-6, 0)).toBeGreaterThan(1.6 * lightAt(6, 0));
  expect(lightAt(6, 0, spell)).toBeGreaterThan(1.8 * lightAt(6, 0));
  expect(lightAt(10, 0, spell)).toBe(lightAt(10, 0));
});
