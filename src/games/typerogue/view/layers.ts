/** Typerogue's two draw calls, and the layout that the canvas shares with the HTML over it. */

import dotFragment from '../../../../shaders/typerogue/dot.frag';
import dotVertex from '../../../../shaders/typerogue/dot.vert';
import hallFragment from '../../../../shaders/typerogue/hall.frag';
import hallVertex from '../../../../shaders/typerogue/hall.vert';
import type { Colour } from '../../../engine/render/colour.ts';
import type { Frame, Graphics } from '../../../engine/render/frame.ts';
import type { Layers } from '../../../engine/render/layer.ts';
import { PALETTES } from './palette.ts';

/** Positions in hundredths of the screen's height, from the top. The scene's world units are the same. */
export const LAYOUT = {
  enemyFeet: 36,
  enemyHeight: 26,
  fieldTop: 43,
  fieldHeight: 39,
} as const;
export const SCREEN_HEIGHT = 100;

/** This must match `--fieldWidth` in combat.css. */
export function fieldWidthOn(screenWidth: number): number {
  return Math.min(screenWidth, Math.max(SCREEN_HEIGHT, 0.56 * screenWidth));
}

const TYPEROGUE_LAYERS = {
  hall: {
    fields: [
      'halfWidth',
      'halfHeight',
      'endY',
      'scroll',
      'flicker',
      'red',
      'green',
      'blue',
      'backgroundRed',
      'backgroundGreen',
      'backgroundBlue',
    ],
    vertex: hallVertex,
    fragment: hallFragment,
  },
  dots: {
    fields: ['x', 'y', 'radius', 'opacity', 'red', 'green', 'blue'],
    vertex: dotVertex,
    fragment: dotFragment,
  },
} as const satisfies Layers;

export type TyperogueLayers = typeof TYPEROGUE_LAYERS;
export type TyperogueFrame = Frame<TyperogueLayers>;

export const TYPEROGUE_GRAPHICS: Graphics<TyperogueLayers> = {
  layers: TYPEROGUE_LAYERS,
  background: PALETTES.dark.background,
  animatesWhileWaiting: true,
};

/** Adds a dot at a position relative to the camera. */
export function addDot(
  { sprites }: TyperogueFrame,
  x: number,
  y: number,
  radius: number,
  [red, green, blue]: Colour,
  opacity = 1,
): void {
  sprites.dots.put({ x, y, radius, opacity, red, green, blue });
}
