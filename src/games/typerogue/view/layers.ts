/** Typerogue's two draw calls, and the layout that the picture shares with the HTML over it. */

import dotFragment from '../../../../shaders/typerogue/dot.frag';
import dotVertex from '../../../../shaders/typerogue/dot.vert';
import hallFragment from '../../../../shaders/typerogue/hall.frag';
import hallVertex from '../../../../shaders/typerogue/hall.vert';
import type { Colour } from '../../../engine/render/colour.ts';
import type { Frame, Graphics } from '../../../engine/render/frame.ts';
import type { Layers } from '../../../engine/render/layer.ts';
import { PALETTES } from './palette.ts';

/** In hundredths of the screen's height, from its top. These are the picture's units too. */
export const LAYOUT = {
  enemyFeet: 36,
  enemyHeight: 26,
  fieldTop: 43,
  fieldHeight: 39,
} as const;
export const SCREEN_HEIGHT = 100;

/** The same as `--fieldWidth` in combat.css. */
export function fieldWidthOn(screenWidth: number): number {
  return Math.min(screenWidth, Math.max(SCREEN_HEIGHT, 0.56 * screenWidth));
}

const ROGUE_LAYERS = {
  hall: {
    fields: [
      'halfWidth',
      'halfHeight',
      'endY',
      'walked',
      'flicker',
      'red',
      'green',
      'blue',
      'groundRed',
      'groundGreen',
      'groundBlue',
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

export type RogueLayers = typeof ROGUE_LAYERS;
export type RogueFrame = Frame<RogueLayers>;

export const ROGUE_GRAPHICS: Graphics<RogueLayers> = {
  layers: ROGUE_LAYERS,
  background: PALETTES.dark.ground,
  animatesWhileWaiting: true,
};

/** Relative to the camera. */
export function addDot(
  { sprites }: RogueFrame,
  x: number,
  y: number,
  radius: number,
  [red, green, blue]: Colour,
  opacity = 1,
): void {
  sprites.dots.put({ x, y, radius, opacity, red, green, blue });
}
