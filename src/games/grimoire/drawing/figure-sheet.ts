/** Paints a set of drawings into a texture once, and provides the layer that draws each as one sprite. */

import fragment from '../../../../shaders/grimoire/figure.frag';
import vertex from '../../../../shaders/grimoire/figure.vert';
import type { Point } from '../../../engine/math/vector.ts';
import type { Camera } from '../../../engine/render/camera.ts';
import type { Colour } from '../../../engine/render/colour.ts';
import type { Layer } from '../../../engine/render/layer.ts';
import { shapeLayer } from '../../../engine/render/shapes.ts';
import type { SpriteList } from '../../../engine/render/sprite-list.ts';
import { type Drawing, type Segment, segmentsOf } from './brush.ts';

export interface Pose {
  readonly scale?: number;
  /** A value above 1 makes the figure taller and thinner. */
  readonly stretch?: number;
  /** The rotation in radians, clockwise. */
  readonly angle?: number;
  /** A colour to mix in, its strength from 0 to 1, and its brightness on black parts (1 by default). */
  readonly tint?: readonly [colour: Colour, strength: number, onBlack?: number];
  readonly opacity?: number;
}

const PLACE_FIELDS = ['sheetX', 'sheetY', 'left', 'top', 'right', 'bottom', 'pivotY'] as const;
const POSE_FIELDS = [
  'x',
  'y',
  'width',
  'height',
  'angle',
  'red',
  'green',
  'blue',
  'tintStrength',
  'tintOnBlack',
  'opacity',
] as const;
type Field = (typeof PLACE_FIELDS | typeof POSE_FIELDS)[number];
type Place = Record<(typeof PLACE_FIELDS)[number], number>;

/** The side of each drawing's cell in the sheet. A drawing must stay within half of this from its origin. */
export const CELL_SIZE = 40;
const SHEET_COLUMNS = 5;
/** A margin around each drawing for its antialiased edge. */
const MARGIN = 1;
const NO_TINT = [[0, 0, 0], 0] as const;

export class FigureSheet<Id extends string> {
  readonly layer: Layer<Field>;

  readonly #places = new Map<string, Place>();

  /** A drawing rotates and stretches about the point that is `pivotY` below its origin. */
  constructor(drawings: Readonly<Record<Id, Drawing>>, pivotY: number) {
    const entries = Object.entries<Drawing>(drawings);
    const halfWidth = (SHEET_COLUMNS * CELL_SIZE) / 2;
    const halfHeight = (Math.ceil(entries.length / SHEET_COLUMNS) * CELL_SIZE) / 2;
    const sprites = entries.flatMap(([id, drawing], index) => {
      const sheetX = ((index % SHEET_COLUMNS) + 0.5) * CELL_SIZE - halfWidth;
      const sheetY = (Math.floor(index / SHEET_COLUMNS) + 0.5) * CELL_SIZE - halfHeight;
      const segments = segmentsOf(drawing);
      this.#places.set(id, { sheetX, sheetY, pivotY, ...boundsOf(segments) });
      return segments.map((segment) => strokeSprite(segment, sheetX, sheetY));
    });
    this.layer = {
      fields: [...PLACE_FIELDS, ...POSE_FIELDS],
      constants: { SHEET_HALF_WIDTH: halfWidth, SHEET_HALF_HEIGHT: halfHeight },
      sheet: { layer: shapeLayer('smooth'), sprites, halfWidth, halfHeight },
      vertex,
      fragment,
    };
  }

  draw(sprites: SpriteList<Field>, camera: Camera, id: Id, { x, y }: Point, pose: Pose = {}): void {
    if (!camera.sees(x - camera.x, y - camera.y, CELL_SIZE)) return;
    const { scale = 1, stretch = 1, angle = 0, opacity = 1 } = pose;
    const [[red, green, blue], tintStrength, tintOnBlack = 1] = pose.tint ?? NO_TINT;
    const at = sprites.add();
    const { fields } = sprites;
    const place = this.#places.get(id) as Place;
    for (const name of PLACE_FIELDS) fields[name][at] = place[name];
    fields.x[at] = x - camera.x;
    fields.y[at] = y - camera.y;
    fields.width[at] = scale / stretch;
    fields.height[at] = scale * stretch;
    fields.angle[at] = angle;
    fields.red[at] = red;
    fields.green[at] = green;
    fields.blue[at] = blue;
    fields.tintStrength[at] = tintStrength;
    fields.tintOnBlack[at] = tintOnBlack;
    fields.opacity[at] = opacity;
  }
}

export function boundsOf(segments: readonly Segment[]): Pick<Place, 'left' | 'top' | 'right' | 'bottom'> {
  const reach = (axis: 'x' | 'y', sign: number) =>
    sign * (MARGIN + Math.max(...segments.map(({ to }) => sign * to[axis] + to.radius)));
  return { left: reach('x', -1), top: reach('y', -1), right: reach('x', 1), bottom: reach('y', 1) };
}

function strokeSprite(
  { from, to, colour: [red, green, blue] }: Segment,
  x: number,
  y: number,
): Record<string, number> {
  const ends = { x: x + from.x, y: y + from.y, toX: x + to.x, toY: y + to.y };
  return { ...ends, radius: from.radius, toRadius: to.radius, red, green, blue, opacity: 1 };
}
