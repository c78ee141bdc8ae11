/**
 * Crypt Shuffle's layers, from the floor up. `density` replaces `props` in a distant view, so a frame has six
 * draw calls at any scale. Positions are relative to the camera.
 */

import blobFragment from '../../../../shaders/crypt/blob.frag';
import blobVertex from '../../../../shaders/crypt/blob.vert';
import crystalFragment from '../../../../shaders/crypt/crystal.frag';
import crystalVertex from '../../../../shaders/crypt/crystal.vert';
import densityFragment from '../../../../shaders/crypt/density.frag';
import densityVertex from '../../../../shaders/crypt/density.vert';
import glowFragment from '../../../../shaders/crypt/glow.frag';
import glowVertex from '../../../../shaders/crypt/glow.vert';
import lightFragment from '../../../../shaders/crypt/light.frag';
import lightVertex from '../../../../shaders/crypt/light.vert';
import propFragment from '../../../../shaders/crypt/prop.frag';
import propVertex from '../../../../shaders/crypt/prop.vert';
import roomFragment from '../../../../shaders/crypt/room.frag';
import roomVertex from '../../../../shaders/crypt/room.vert';
import { colour } from '../../../engine/render/colour.ts';
import type { Frame, Graphics } from '../../../engine/render/frame.ts';
import type { Layers } from '../../../engine/render/layer.ts';
import type { Renderer } from '../../../engine/render/renderer.ts';
import type { Coverage } from '../../../swarm/render/coverage.ts';
import { FLAGSTONE } from '../rules/dungeon.ts';
import { BLOB_SHAPE } from './blob-kinds.ts';
import { PROP_SHEET } from './prop-sheet.ts';

/** How far a light's halo reaches, in radii of the light. */
export const HALO_RADII = 3;

/** The values of a light's `shape`. A light with a shape of 0 is a streak. */
export const LIGHT_SHAPE = { ORB: 1, GAUGE: 2 } as const;

/** The thickness of a room's wall. The wall stands outside the floor. */
export const WALL = 8;

/** Below this many pixels a unit, a crawler's radius is about two pixels, and a tomb is a speck. */
export const DISTANT_SCALE = 0.2;
/**
 * Rooms fade out as the scale falls to this many pixels a unit. From further away, they would be a faint
 * pattern that costs a hundred thousand quads.
 */
export const MIN_ROOM_SCALE = 0.016;
/** How long a cell of the distant swarm takes to shimmer once. */
export const SHIMMER_TICKS = 48;
/** The density's image holds how many times over a cell is covered, as a share of this number. */
export const FULL_DEPTH = 5;

const CRYPT_LAYERS = {
  rooms: {
    fields: ['x', 'y', 'halfWidth', 'halfHeight'],
    constants: { FLAGSTONE, WALL, MIN_ROOM_SCALE },
    vertex: roomVertex,
    fragment: roomFragment,
  },
  props: {
    fields: ['x', 'y', 'halfWidth', 'halfHeight', 'angle', 'sheetX', 'opacity'],
    constants: {
      SHEET_HALF_WIDTH: PROP_SHEET.halfWidth,
      SHEET_HALF_HEIGHT: PROP_SHEET.halfHeight,
    },
    scales: { min: DISTANT_SCALE },
    sheet: PROP_SHEET,
    vertex: propVertex,
    fragment: propFragment,
  },
  glows: {
    fields: ['x', 'y', 'radius', 'strength', 'tint'],
    vertex: glowVertex,
    fragment: glowFragment,
  },
  crystals: { fields: ['x', 'y', 'turns', 'scale'], vertex: crystalVertex, fragment: crystalFragment },
  density: {
    fields: ['left', 'top', 'columns', 'rows', 'cellSize', 'tick', 'opacity', 'enemies'],
    constants: { FULL_DEPTH, SHIMMER_TICKS },
    scales: { max: DISTANT_SCALE },
    vertex: densityVertex,
    fragment: densityFragment,
  },
  // The last four fields are the box around the part of the blob that is not hidden.
  blobs: {
    fields: [
      'x',
      'y',
      'radius',
      'colour',
      'barScale',
      'walkCycle',
      'health',
      'flash',
      'left',
      'top',
      'right',
      'bottom',
    ],
    constants: BLOB_SHAPE,
    vertex: blobVertex,
    fragment: blobFragment,
  },
  // A gauge has no tail, and uses that field for its filled share, times its radius.
  lights: {
    fields: ['x', 'y', 'radius', 'angle', 'tail', 'tint', 'strength', 'shape'],
    constants: { HALO_RADII, ...LIGHT_SHAPE },
    vertex: lightVertex,
    fragment: lightFragment,
  },
} as const satisfies Layers;

export type CryptLayers = typeof CRYPT_LAYERS;
/** A frame, together with the area that the swarm hides. */
export interface CryptFrame extends Pick<Frame<CryptLayers>, 'camera' | 'sprites' | 'lagTicks'> {
  readonly coverage: Coverage;
}

/** How many enemies the last frame drew, either as blobs or as counts in the density. */
export function enemiesDrawnIn({ sprites }: Pick<CryptFrame, 'sprites'>, { drawnPasses }: Renderer): number {
  return sprites.blobs.count + (drawnPasses.includes('density') ? sprites.density.fields.enemies[0] : 0);
}

export const CRYPT_GRAPHICS: Graphics<CryptLayers> = {
  layers: CRYPT_LAYERS,
  background: colour(0x0a0c16),
};

/** Points on the scale of `tintColour` in palette.glsl. */
export const TINT = { rose: -1, violet: 0, purple: 0.5, lavender: 1 } as const;

export function addGlow(
  frame: CryptFrame,
  x: number,
  y: number,
  radius: number,
  strength: number,
  tint: number = TINT.violet,
): void {
  if (frame.coverage.hidesBox(x, y, radius, radius)) return;
  const { glows } = frame.sprites;
  const at = glows.add();
  glows.fields.x[at] = x;
  glows.fields.y[at] = y;
  glows.fields.radius[at] = radius;
  glows.fields.strength[at] = strength;
  glows.fields.tint[at] = tint;
}
