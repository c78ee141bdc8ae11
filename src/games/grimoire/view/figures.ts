/** Draws a pixel-art figure as one sprite per row, so that it can lean and squash. */

import type { Point } from '../../../engine/math/vector.ts';
import { FIGURE_ART } from './figure-art.ts';
import type { GrimoireFrame } from './layers.ts';

export type FigureId = keyof typeof FIGURE_ART;

export interface Pose {
  readonly scale?: number;
  /** Pixels to the right for each row up. */
  readonly lean?: number;
  readonly stretch?: number;
  /** A colour, and the strength from 0 to 1 with which it is mixed in. */
  readonly tint?: readonly [colour: number, strength: number];
  readonly opacity?: number;
}

/** A letter's index is its cell code in figure.frag. The last is the outline, which is added here. */
const CELL_LETTERS = '.abcdeo';
const BITS_PER_CELL = 3;

const ROWS = Object.fromEntries(Object.entries(FIGURE_ART).map(([id, art]) => [id, packRows(art.rows)]));

/** Adds the outline and returns the rows from the bottom up, each packed as its outer four cells and its inner four. */
function packRows(art: string): (readonly [number, number])[] {
  const rows = ['', ...art.split(' '), ''].map((row) => row.padStart(8, '.'));
  const isDrawn = (x: number, y: number) => (rows[y]?.[x] ?? '.') !== '.';
  const codeAt = (x: number, y: number) => {
    const touchesDrawn = isDrawn(x - 1, y) || isDrawn(x + 1, y) || isDrawn(x, y - 1) || isDrawn(x, y + 1);
    return CELL_LETTERS.indexOf(!isDrawn(x, y) && touchesDrawn ? 'o' : rows[y][x]);
  };
  const pack = (first: number, y: number) =>
    [0, 1, 2, 3].reduce((bits, cell) => bits | (codeAt(first + cell, y) << (BITS_PER_CELL * cell)), 0);
  return rows.map((_, y) => [pack(0, y), pack(4, y)] as const).reverse();
}

/** `feet` is the middle of its bottom edge. */
export function drawFigure(
  { sprites, camera }: GrimoireFrame,
  id: FigureId,
  feet: Point,
  pose: Pose = {},
): void {
  const { scale = 1, lean = 0, stretch = 1, tint: [tint, tintStrength] = [0, 0], opacity = 1 } = pose;
  const { primary, secondary, glow } = FIGURE_ART[id];
  const rows = ROWS[id];
  for (const [up, [outer, inner]] of rows.entries()) {
    sprites.figures.put({
      x: feet.x - camera.x + lean * up,
      top: feet.y - camera.y - (up + 1) * scale * stretch,
      bottom: feet.y - camera.y - up * scale * stretch,
      light: 0.8 + (0.35 * up) / rows.length,
      scale,
      outer,
      inner,
      primary,
      secondary,
      glow,
      tint,
      tintStrength,
      opacity,
    });
  }
}
