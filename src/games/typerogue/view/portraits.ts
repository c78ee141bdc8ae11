/** Turns an enemy's rows of letters into cells, by mirroring, doubling and shading the rows. */

import { type Colour, colour, mixed } from '../../../engine/render/colour.ts';
import type { EnemyId } from '../rules/enemies.ts';
import { WHITE } from './palette.ts';
import { PORTRAIT_ART } from './portrait-art.ts';

/** One cell of a portrait. Its position is measured in cells from the portrait's bottom centre. */
export interface Cell {
  readonly x: number;
  readonly y: number;
  readonly colour: Colour;
  readonly glows: boolean;
  /** A hash of the cell's position, from 0 to 1. */
  readonly noise: number;
}

type Grid = readonly (readonly string[])[];

export const PORTRAIT_CELLS = 48;
const EMPTY = '.';
const STEEL = colour(0xe4e0d0);
const SHADOW = colour(0x14121c);
/** The samples for edge lighting. Each is an x and y offset toward the light, and a weight. */
const LIGHT_TAPS = [
  [-1, -1, 0.2],
  [0, -2, 0.1],
  [-3, -3, 0.07],
];

const cache = new Map<EnemyId, Cell[]>();

export function portraitOf(enemy: EnemyId): readonly Cell[] {
  const cells = cache.get(enemy) ?? buildCells(enemy);
  cache.set(enemy, cells);
  return cells;
}

function buildCells(enemy: EnemyId): Cell[] {
  const { rows, colours } = PORTRAIT_ART[enemy];
  const [a, b, e] = colours.map(colour);
  const colourByLetter: Record<string, Colour> = { a, b, c: STEEL, d: mixed(SHADOW, a, 0.16), e };
  const grid = scale2x(rows.split(/\s+/).map((half) => [...half, ...[...half].reverse()]));
  return grid.flatMap((row, y) =>
    row.flatMap((letter, x) => {
      if (letter === EMPTY) return [];
      const isEdge = (stepX: number, stepY: number) => Number(grid[y + stepY]?.[x + stepX] !== letter);
      const relief = LIGHT_TAPS.reduce(
        (sum, [toX, toY, weight]) => sum + weight * (isEdge(toX, toY) - isEdge(-toX, -toY)),
        0,
      );
      const light = 'de'.includes(letter) ? 0 : relief - (0.25 * y) / grid.length;
      return {
        x: x + 0.5 - row.length / 2,
        y: y + 0.5 - grid.length,
        colour:
          light > 0
            ? mixed(colourByLetter[letter], WHITE, light)
            : mixed(colourByLetter[letter], SHADOW, -light),
        glows: letter === 'e',
        noise: Math.abs(Math.sin(x * 12.99 + y * 78.23) * 43_758.5) % 1,
      };
    }),
  );
}

/** Eric Johnston's pixel expansion (EPX). A quarter cell takes its two neighbours' colour if they match. */
function scale2x(grid: Grid): Grid {
  const at = (x: number, y: number) => grid[y]?.[x] ?? EMPTY;
  const quarter = (x: number, y: number, sideX: number, sideY: number) => {
    const beside = at(x + sideX, y);
    const isCorner =
      beside === at(x, y + sideY) && beside !== at(x - sideX, y) && beside !== at(x, y - sideY);
    return isCorner ? beside : at(x, y);
  };
  return grid.flatMap((row, y) =>
    [-1, 1].map((sideY) => row.flatMap((_, x) => [-1, 1].map((sideX) => quarter(x, y, sideX, sideY)))),
  );
}
