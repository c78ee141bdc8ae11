/**
 * Turns a drawing's text into tapered strokes.
 *
 * Each line has the name of a paint and then a list of knots. A knot is `x y radius`, in world units with +y
 * down. A comma joins knots in a smooth curve, and a semicolon makes a corner. The word `both` before the
 * paint mirrors the stroke from left to right.
 */

import { type Colour, colour } from '../../../engine/render/colour.ts';

const PAINTS = {
  ink: colour(0x17101a),
  white: colour(0xffffff),
  bone: colour(0xf3e7c8),
  steel: colour(0x7c8494),
  red: colour(0xe0352f),
  orange: colour(0xff8a2a),
  gold: colour(0xf0bc44),
  green: colour(0x3fc07e),
  teal: colour(0x3fd8d0),
  blue: colour(0x3570e0),
  violet: colour(0x9a5ce0),
  pink: colour(0xff70b8),
  // The muted paints of props.
  sepia: colour(0x3c2c24),
  wood: colour(0x94643c),
  straw: colour(0xc8a050),
  cream: colour(0xe4d8bc),
  stone: colour(0xa09c94),
  slate: colour(0x686874),
  pine: colour(0x447048),
  moss: colour(0x7ca04c),
  frost: colour(0x90bcd8),
  rose: colour(0xe098b0),
};

interface Knot {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

export interface Segment {
  readonly from: Knot;
  readonly to: Knot;
  readonly colour: Colour;
}

export interface Drawing {
  readonly strokes: string;
  readonly outline?: keyof typeof PAINTS;
}

const SEGMENTS_PER_SPAN = 6;
const OUTLINE_WIDTH = 0.75;

export function segmentsOf({ strokes, outline }: Drawing): Segment[] {
  const segments = strokes.trim().split('\n').flatMap(parseLine);
  if (!outline) return segments;
  const widened = (knot: Knot) => ({ ...knot, radius: knot.radius + OUTLINE_WIDTH });
  const under = segments.map(({ from, to }) => ({
    from: widened(from),
    to: widened(to),
    colour: PAINTS[outline],
  }));
  return [...under, ...segments];
}

function parseLine(line: string): Segment[] {
  const [, isMirrored, paint = '', path = ''] = /^\s*(both )?([a-z]+) (.+)/.exec(line) ?? [];
  const paints: Partial<Record<string, Colour>> = PAINTS;
  const strokeColour = paints[paint];
  if (!strokeColour) throw new Error(`This stroke has no known paint: ${line}`);
  const curves = path.split(';').map((curve) => curve.split(',').map(parseKnot));
  // Each curve begins where the previous curve ended.
  const knots = curves.flatMap((curve, index) =>
    smoothed([...(curves[index - 1]?.slice(-1) ?? []), ...curve]),
  );
  const sides = isMirrored ? [knots, knots.map((knot) => ({ ...knot, x: -knot.x }))] : [knots];
  return sides.flatMap((side) =>
    side.map((to, index) => ({ from: side[index - 1] ?? to, to, colour: strokeColour })),
  );
}

function parseKnot(text: string): Knot {
  const [x, y, radius] = text.trim().split(/\s+/).map(Number);
  return { x, y, radius };
}

/** Points along a Catmull-Rom spline through the knots. */
function smoothed(knots: readonly Knot[]): readonly Knot[] {
  if (knots.length < 3) return knots;
  const knotAt = (index: number) => knots[Math.max(0, Math.min(knots.length - 1, index))];
  return Array.from({ length: (knots.length - 1) * SEGMENTS_PER_SPAN + 1 }, (_, step) => {
    const span = Math.floor(step / SEGMENTS_PER_SPAN);
    const t = step / SEGMENTS_PER_SPAN - span;
    const blend = (field: keyof Knot) => {
      const [a, b, c, d] = [-1, 0, 1, 2].map((offset) => knotAt(span + offset)[field]);
      return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    };
    return { x: blend('x'), y: blend('y'), radius: blend('radius') };
  });
}
