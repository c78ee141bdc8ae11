/** The canvas's colours in each theme. The HTML's colours are in theme.css. */

import { type Colour, colour } from '../../../engine/render/colour.ts';

export const THEMES = ['dark', 'light'] as const;
export type Theme = (typeof THEMES)[number];

/** Indices into a palette's `tints`. */
export const TINT = { word: 0, danger: 1, gold: 2, magic: 3 } as const;

export const WHITE = colour(0xffffff);

export interface Palette {
  readonly background: Colour;
  /** One colour for each floor. */
  readonly hallColours: readonly Colour[];
  readonly tints: readonly Colour[];
  /** A portrait dot's radius in cells. Below 0.5, gaps show between the dots, as on a phosphor screen. */
  readonly dotRadiusCells: number;
}

export const PALETTES: Readonly<Record<Theme, Palette>> = {
  dark: {
    background: colour(0x060a08),
    hallColours: [0x4dff9a, 0x8f8cff, 0xff8a3d].map(colour),
    tints: [0x5cff9d, 0xff5a5f, 0xffd24d, 0x6cd8ff].map(colour),
    dotRadiusCells: 0.46,
  },
  light: {
    background: colour(0xf1ecdc),
    hallColours: [0x1d4a2e, 0x33307a, 0x7a3410].map(colour),
    tints: [0x0b7038, 0xc01824, 0x9a6400, 0x0a62a0].map(colour),
    dotRadiusCells: 0.58,
  },
};
