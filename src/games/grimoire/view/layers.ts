/** Grimoire's four draw calls, from the floor up. */

import figureFragment from '../../../../shaders/grimoire/figure.frag';
import figureVertex from '../../../../shaders/grimoire/figure.vert';
import tileFragment from '../../../../shaders/grimoire/tile.frag';
import tileVertex from '../../../../shaders/grimoire/tile.vert';
import { colour } from '../../../engine/render/colour.ts';
import type { Frame, Graphics } from '../../../engine/render/frame.ts';
import type { Layers } from '../../../engine/render/layer.ts';
import { Pen, shapeLayer } from '../../../engine/render/shapes.ts';
import { TILE } from '../rules/data.ts';
import { TILES } from '../rules/layout.ts';

const GRIMOIRE_LAYERS = {
  tiles: {
    fields: [
      'cameraX',
      'cameraY',
      'column',
      'row',
      'kind',
      'neighbours',
      'tileset',
      'seconds',
      'ground',
      'wall',
      'hazard',
    ],
    constants: { TILE, WALL: TILES['#'], HAZARD: TILES['~'] },
    vertex: tileVertex,
    fragment: tileFragment,
  },
  ground: shapeLayer('smooth'),
  figures: {
    fields: [
      'x',
      'top',
      'bottom',
      'scale',
      'outer',
      'inner',
      'primary',
      'secondary',
      'glow',
      'light',
      'tint',
      'tintStrength',
      'opacity',
    ],
    vertex: figureVertex,
    fragment: figureFragment,
  },
  overlay: shapeLayer('smooth'),
} as const satisfies Layers;

export type GrimoireLayers = typeof GRIMOIRE_LAYERS;
export type GrimoireFrame = Frame<GrimoireLayers>;

export const GRIMOIRE_GRAPHICS: Graphics<GrimoireLayers> = {
  layers: GRIMOIRE_LAYERS,
  background: colour(0x140d16),
  animatesWhileWaiting: true,
};

/** `ground` draws under the figures and `overlay` over them. `timeTicks` keeps advancing while the world waits. */
export interface DrawContext {
  readonly frame: GrimoireFrame;
  readonly ground: Pen;
  readonly overlay: Pen;
  readonly timeTicks: number;
}

export function createDrawContext(frame: GrimoireFrame, timeTicks: number): DrawContext {
  return {
    frame,
    timeTicks,
    ground: new Pen(frame.sprites.ground, frame.camera),
    overlay: new Pen(frame.sprites.overlay, frame.camera),
  };
}
