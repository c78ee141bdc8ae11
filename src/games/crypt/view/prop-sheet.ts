/**
 * Every kind of prop, side by side in one texture. The props' shapes are costly to work out and never change,
 * so they are drawn once for each scale instead of in every frame.
 */

import fragment from '../../../../shaders/crypt/prop-sheet.frag';
import vertex from '../../../../shaders/crypt/prop-sheet.vert';
import type { Sheet } from '../../../engine/render/layer.ts';

/** Half the visible width and height of each prop. A quad is half a pixel larger, for the smoothed edge. */
const QUADS = {
  SIGIL: [61, 61],
  TOMB: [18, 31],
  PILLAR: [16.5, 16.5],
  STAIRS: [23.4, 26.9],
  CANDLES: [9, 10.6],
  BONES: [9.6, 12.6],
  POST: [8.4, 8.4],
  SPECK: [1.1, 1.1],
  CROSS: [2.8, 2.8],
} as const;
/** The gap between two props is a whole pixel at the smallest scale at which props are drawn. */
const GAP = 5;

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
};
