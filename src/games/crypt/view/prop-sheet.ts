/**
 * Every kind of prop, side by side in one texture. Drawn straight to the screen they were a third of the
 * ordinary scene's frame, since a software renderer runs every shape's code for every prop's pixels.
 */

import fragment from '../../../../shaders/crypt/prop-sheet.frag';
import vertex from '../../../../shaders/crypt/prop-sheet.vert';
import type { Sheet } from '../../../engine/render/layer.ts';

/** Half the width and height of the quad that each is drawn in: about a unit beyond what can be seen of it, since the pile scene pays for every pixel. */
const QUADS = {
  SIGIL: [62, 62],
  TOMB: [18, 31],
  PILLAR: [16.5, 16.5],
  STAIRS: [24, 27.5],
  CANDLES: [10, 12],
  BONES: [10.5, 13.5],
  POST: [9, 9],
  SPECK: [2, 2],
  CROSS: [3.5, 3.5],
} as const;
/** Keeps the filter from reading a neighbour. */
const GAP = 3;

export type PropShape = keyof typeof QUADS;
type PropQuad = { shape: number; sheetX: number; halfWidth: number; halfHeight: number };

const SHAPES = Object.keys(QUADS) as PropShape[];
const widthOf = (shapes: readonly PropShape[]) =>
  shapes.reduce((sum, name) => sum + 2 * QUADS[name][0] + GAP, GAP);
const HALF_WIDTH = widthOf(SHAPES) / 2;

export const PROP_QUADS = Object.fromEntries(
  SHAPES.map((name, shape) => {
    const [halfWidth, halfHeight] = QUADS[name];
    return [
      name,
      { shape, sheetX: widthOf(SHAPES.slice(0, shape)) + halfWidth - HALF_WIDTH, halfWidth, halfHeight },
    ];
  }),
) as Record<PropShape, PropQuad>;

export const PROP_SHEET: Sheet = {
  layer: {
    fields: ['shape', 'sheetX', 'halfWidth', 'halfHeight'],
    constants: Object.fromEntries(SHAPES.map((name, shape) => [name, shape])),
    vertex,
    fragment,
  },
  sprites: Object.values(PROP_QUADS),
  halfWidth: HALF_WIDTH,
  halfHeight: QUADS.SIGIL[1] + GAP,
  isNeverScaled: true,
};
