/** Bit's five draw calls, in drawing order, on a picture of 352 by 208 pixels. */

import lightingFragment from '../../../../shaders/bit/lighting.frag';
import lightingVertex from '../../../../shaders/bit/lighting.vert';
import tileFragment from '../../../../shaders/bit/tile.frag';
import tileVertex from '../../../../shaders/bit/tile.vert';
import { colour } from '../../../engine/render/colour.ts';
import type { Frame, Graphics } from '../../../engine/render/frame.ts';
import type { Layers } from '../../../engine/render/layer.ts';
import { Pen, shapeLayer } from '../../../engine/render/shapes.ts';
import { PICTURE, TILE } from '../rules/data.ts';
import { TILES } from '../rules/layout.ts';

const BIT_LAYERS = {
  tiles: {
    fields: ['x', 'y', 'column', 'row', 'kind', 'neighbours', 'theme', 'seconds'],
    constants: {
      TILE,
      WALL: TILES.wall,
      BLOCK: TILES.block,
      WATER: TILES.water,
      DOORWAY: TILES.doorway,
      SHUT_DOOR: TILES.shutDoor,
    },
    vertex: tileVertex,
    fragment: tileFragment,
  },
  ground: shapeLayer('hard'),
  lighting: {
    fields: [
      'halfWidth',
      'halfHeight',
      'bitX',
      'bitY',
      'firstShaftX',
      'firstShaftY',
      'secondShaftX',
      'secondShaftY',
      'fade',
      'hurtVignette',
      'seconds',
    ],
    vertex: lightingVertex,
    fragment: lightingFragment,
  },
  bodies: shapeLayer('hard'),
  overlay: shapeLayer('hard'),
} as const satisfies Layers;

export type BitLayers = typeof BIT_LAYERS;
export type BitFrame = Frame<BitLayers>;

export const BIT_GRAPHICS: Graphics<BitLayers> = {
  layers: BIT_LAYERS,
  background: colour(0x07060b),
  pixels: PICTURE,
  animatesWhileWaiting: true,
};

/** The lighting darkens only `ground`, so that enemies, shots and telegraphs stay visible. */
export type Pens = Readonly<Record<'ground' | 'bodies' | 'overlay', Pen>>;

export function pensFor({ sprites, camera }: BitFrame): Pens {
  return {
    ground: new Pen(sprites.ground, camera),
    bodies: new Pen(sprites.bodies, camera),
    overlay: new Pen(sprites.overlay, camera),
  };
}

export const COLOURS = {
  black: colour(0x060409),
  white: colour(0xffffff),
  bit: colour(0xf2eddc),
  shot: colour(0xcfeaff),
  warning: colour(0xff3b30),
  enemyShot: colour(0xff5fa2),
  acid: colour(0xa6f03a),
  fire: colour(0xff9a2e),
  web: colour(0xc9c9d6),
  iron: colour(0x8b8494),
  gold: colour(0xffd98a),
} as const;
