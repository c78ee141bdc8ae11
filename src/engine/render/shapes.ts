/** A layer of plain rounded shapes, such as limbs, shots, glows and rings. */

import fragment from '../../../shaders/shape.frag';
import vertex from '../../../shaders/shape.vert';
import type { Point } from '../math/vector.ts';
import type { Camera } from './camera.ts';
import type { Colour } from './colour.ts';
import type { Layer } from './layer.ts';
import type { SpriteList } from './sprite-list.ts';

/** `solid` is shaded as if the shape were round. `glow` adds light that fades toward the shape's edge. */
const STYLES = { flat: 0, solid: 1, glow: 2, ring: 3 } as const;
export type Style = keyof typeof STYLES;

const FIELDS = [
  'x',
  'y',
  'toX',
  'toY',
  'radius',
  'toRadius',
  'style',
  'opacity',
  'red',
  'green',
  'blue',
] as const;
type Field = (typeof FIELDS)[number];

/** With hard edges, each pixel is wholly inside or outside a shape, which suits a low-resolution picture. */
export function shapeLayer(edges: 'hard' | 'smooth'): Layer<Field> {
  const constants = {
    HARD_EDGES: Number(edges === 'hard'),
    SOLID: STYLES.solid,
    GLOW: STYLES.glow,
    RING: STYLES.ring,
  };
  return { fields: FIELDS, constants, vertex, fragment };
}

/** Draws on a layer from `shapeLayer`, in world coordinates. */
export class Pen {
  readonly #sprites: SpriteList<Field>;
  readonly #camera: Camera;

  constructor(sprites: SpriteList<Field>, camera: Camera) {
    this.#sprites = sprites;
    this.#camera = camera;
  }

  dot(at: Point, radius: number, colour: Colour, style: Style = 'flat', opacity = 1): void {
    this.stroke(at, at, radius, radius, colour, style, opacity);
  }

  /** A line with round ends, which tapers from one radius to the other. */
  stroke(
    from: Point,
    to: Point,
    radius: number,
    toRadius: number,
    colour: Colour,
    style: Style = 'flat',
    opacity = 1,
  ): void {
    const camera = this.#camera;
    const reach = Math.max(radius, toRadius) + Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
    if (!camera.sees(from.x - camera.x, from.y - camera.y, reach)) return;
    const at = this.#sprites.add();
    const { fields } = this.#sprites;
    fields.x[at] = from.x - camera.x;
    fields.y[at] = from.y - camera.y;
    fields.toX[at] = to.x - camera.x;
    fields.toY[at] = to.y - camera.y;
    fields.radius[at] = radius;
    fields.toRadius[at] = toRadius;
    fields.style[at] = STYLES[style];
    fields.opacity[at] = opacity;
    [fields.red[at], fields.green[at], fields.blue[at]] = colour;
  }
}
