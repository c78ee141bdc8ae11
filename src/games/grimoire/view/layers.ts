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
      'first',
      'second',
      'glow',
      'light',
      'tint',
      'tinted',
      'opacity',
    ],
    vertex: figureVertex,
    fragment: figureFragment,
  },
  magic: shapeLayer('smooth'),
} as const satisfies Layers;

export type GrimoireLayers = typeof GRIMOIRE_LAYERS;
export type GrimoireFrame = Frame<GrimoireLayers>;

export const GRIMOIRE_GRAPHICS: Graphics<GrimoireLayers> = {
  layers: GRIMOIRE_LAYERS,
  background: colour(0x140d16),
  animatesWhileWaiting: true,
};

/** One frame, with a pen for under the figures and one for over them. `time` is in ticks, and goes on while the world waits. */
export interface Easel {
  readonly frame: GrimoireFrame;
  readonly ground: Pen;
  readonly magic: Pen;
  readonly time: number;
}

export function easelFor(frame: GrimoireFrame, time: number): Easel {
  return {
    frame,
    time,
    ground: new Pen(frame.sprites.ground, frame.camera),
    magic: new Pen(frame.sprites.magic, frame.camera),
  };
}
