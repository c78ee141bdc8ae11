/** Packs a figure, one sprite for each row, so that it can lean and squash. */

import type { Point } from '../../../engine/math/vector.ts';
import { FIGURE_ART } from './figure-art.ts';
import type { GrimoireFrame } from './layers.ts';

export type FigureId = keyof typeof FIGURE_ART;

export interface Pose {
  readonly scale?: number;
  /** Pixels to the right for each row up. */
  readonly lean?: number;
  readonly stretch?: number;
  /** A colour, and how far it is painted toward it. */
  readonly tint?: readonly [number, number];
  readonly opacity?: number;
}

/** By their codes in figure.frag. The last is the outline, which is added here. */
const LETTERS = '.abcdeo';
const BITS_PER_CELL = 3;

const ROWS = Object.fromEntries(Object.entries(FIGURE_ART).map(([id, art]) => [id, rowsOf(art[3])]));

/** Outlined, from the bottom up, each as its outer four cells and its inner four. */
function rowsOf(art: string): (readonly [number, number])[] {
  const rows = ['', ...art.split(' '), ''].map((row) => row.padStart(8, '.'));
  const isDrawn = (x: number, y: number) => (rows[y]?.[x] ?? '.') !== '.';
  const codeAt = (x: number, y: number) => {
    const isBeside = isDrawn(x - 1, y) || isDrawn(x + 1, y) || isDrawn(x, y - 1) || isDrawn(x, y + 1);
    return LETTERS.indexOf(!isDrawn(x, y) && isBeside ? 'o' : rows[y][x]);
  };
  const pack = (first: number, y: number) =>
    [0, 1, 2, 3].reduce((bits, cell) => bits | (codeAt(first + cell, y) << (BITS_PER_CELL * cell)), 0);
  return rows.map((_, y) => [pack(0, y), pack(4, y)] as const).reverse();
}

/** `feet` is the middle of its bottom edge. */
export function packFigure(
  { sprites, camera }: GrimoireFrame,
  id: FigureId,
  feet: Point,
  pose: Pose = {},
): void {
  const { scale = 1, lean = 0, stretch = 1, tint: [tint, tinted] = [0, 0], opacity = 1 } = pose;
  const [first, second, glow] = FIGURE_ART[id];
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
      first,
      second,
      glow,
      tint,
      tinted,
      opacity,
    });
  }
}
