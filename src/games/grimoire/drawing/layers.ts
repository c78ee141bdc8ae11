/** Grimoire's draw calls, from the bottom up. The `light` layer shades only the layers before it. */

import lightFragment from '../../../../shaders/grimoire/light.frag';
import lightVertex from '../../../../shaders/grimoire/light.vert';
import pageFragment from '../../../../shaders/grimoire/page.frag';
import pageVertex from '../../../../shaders/grimoire/page.vert';
import shadowFragment from '../../../../shaders/grimoire/shadow.frag';
import tileVertex from '../../../../shaders/grimoire/tile.vert';
import wallFragment from '../../../../shaders/grimoire/wall.frag';
import washFragment from '../../../../shaders/grimoire/wash.frag';
import type { Point } from '../../../engine/math/vector.ts';
import type { Frame, Graphics } from '../../../engine/render/frame.ts';
import type { Layers } from '../../../engine/render/layer.ts';
import { Pen, shapeLayer } from '../../../engine/render/shapes.ts';
import { CHAMBER_TILES, TILE, tiles } from '../rules/data.ts';
import type { Tileset } from '../rules/tilesets.ts';
import { CREATURE_ART, type CreatureId, FEET_Y } from './creature-art.ts';
import { FigureSheet, type Pose } from './figure-sheet.ts';
import { type LightMap, MAX_LIGHT } from './light-map.ts';
import { MARK_ART, type MarkId } from './mark-art.ts';
import { PALETTE } from './palette.ts';
import { PROP_ART } from './prop-art.ts';

const FIGURES = new FigureSheet(CREATURE_ART, FEET_Y);
const MARKS = new FigureSheet({ ...MARK_ART, ...PROP_ART }, 0);

const tileLayer = (fragment: string) =>
  ({
    fields: ['cameraX', 'cameraY', 'column', 'row', 'bits', 'red', 'green', 'blue', 'style'],
    constants: { TILE },
    vertex: tileVertex,
    fragment,
  }) as const;

const GRIMOIRE_LAYERS = {
  // This layer draws the pages. It keeps its released name, because the profiler's reports show pass names.
  tiles: {
    fields: ['cameraX', 'cameraY', 'column', 'row', 'red', 'green', 'blue'],
    constants: { PAGE_SIDE: tiles(CHAMBER_TILES) },
    vertex: pageVertex,
    fragment: pageFragment,
  },
  washes: tileLayer(washFragment),
  shadows: tileLayer(shadowFragment),
  walls: tileLayer(wallFragment),
  marks: MARKS.layer,
  light: {
    fields: ['left', 'top', 'width', 'height'],
    constants: { MAX_LIGHT },
    vertex: lightVertex,
    fragment: lightFragment,
  },
  ground: shapeLayer('smooth'),
  figures: FIGURES.layer,
  overlay: shapeLayer('smooth'),
} as const satisfies Layers;

export type GrimoireLayers = typeof GRIMOIRE_LAYERS;
export type GrimoireFrame = Frame<GrimoireLayers>;

export const GRIMOIRE_GRAPHICS: Graphics<GrimoireLayers> = {
  layers: GRIMOIRE_LAYERS,
  background: PALETTE.black,
  animatesWhileWaiting: true,
};

export interface DrawContext {
  readonly frame: GrimoireFrame;
  readonly ground: Pen;
  readonly overlay: Pen;
  readonly light: LightMap;
  /** The time for animations, which keeps advancing while the world waits. */
  readonly timeTicks: number;
  figure(id: CreatureId, at: Point, pose?: Pose): void;
  /** Draws a flat mark, which the light then shades. A tileset's name draws that tileset's prop. */
  mark(id: MarkId | Tileset, at: Point, pose?: Pose): void;
}

export function createDrawContext(frame: GrimoireFrame, light: LightMap, timeTicks: number): DrawContext {
  const { sprites, camera } = frame;
  return {
    frame,
    light,
    timeTicks,
    ground: new Pen(sprites.ground, camera),
    overlay: new Pen(sprites.overlay, camera),
    figure: (id, at, pose) => FIGURES.draw(sprites.figures, camera, id, at, pose),
    mark: (id, at, pose) => MARKS.draw(sprites.marks, camera, id, at, pose),
  };
}
