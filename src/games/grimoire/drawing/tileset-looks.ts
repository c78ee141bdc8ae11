/**
 * The look of each tileset. Paper is lightest, hazard washes are darker and walls are darkest, so a player
 * can tell them apart without colour.
 */

import { type Colour, colour } from '../../../engine/render/colour.ts';
import type { Tileset } from '../rules/tilesets.ts';
import type { Pose } from './figure-sheet.ts';

/** Animates a hazard's symbol. `phase` runs from 0 to 1, and is offset for each tile. */
type Motion = (phase: number) => Pose & { readonly shiftX?: number };

export interface TilesetLook {
  readonly paper: Colour;
  readonly leather: Colour;
  readonly wash: Colour;
  /** The wash of a periodic hazard while the hazard is inactive. */
  readonly idleWash?: Colour;
  readonly symbol: Colour;
  readonly motion: Motion;
  /** Aligns the symbols in rows, for man-made hazards. Otherwise each lies a little off its tile's centre. */
  readonly isRegular?: true;
  /** The colours of the light from an active hazard and from a prop. */
  readonly hazardLight?: Colour;
  readonly propLight?: Colour;
}

const wave = (phase: number) => Math.sin(2 * Math.PI * phase);
const swell = (phase: number) => Math.sin(Math.PI * phase);

const still: Motion = () => ({});
const bubbling: Motion = (phase) => ({ scale: 0.5 + 0.6 * phase, opacity: swell(phase) });
const flickering: Motion = (phase) => ({
  stretch: 1 + 0.15 * wave(3 * phase),
  angle: 0.15 * wave(2 * phase),
});
const swaying: Motion = (phase) => ({ angle: 0.2 * wave(phase) });
const glinting: Motion = (phase) => ({ opacity: 0.7 + 0.3 * wave(phase) });
const flowing: Motion = (phase) => ({ shiftX: 5 * ((2 * phase) % 1) - 2.5, opacity: swell((2 * phase) % 1) });

const colours = (paper: number, leather: number, wash: number, symbol: number) => ({
  paper: colour(paper),
  leather: colour(leather),
  wash: colour(wash),
  symbol: colour(symbol),
});
const FLAME = colour(0xff9a38);

export const TILESET_LOOKS: Readonly<Record<Tileset, TilesetLook>> = {
  acid: {
    ...colours(0xc6c094, 0x35243c, 0x365c0c, 0xc8f05a),
    motion: bubbling,
    hazardLight: colour(0x7cc020),
  },
  bubblegum: { ...colours(0xd8bcb0, 0x1c3a44, 0xa83070, 0xffc0e0), motion: swaying },
  dungeon: {
    ...colours(0xd2bc90, 0x4c181c, 0x6c3438, 0xf0ecf4),
    idleWash: colour(0x544c54),
    motion: still,
    isRegular: true,
    propLight: FLAME,
  },
  flames: {
    ...colours(0xc4a884, 0x2a2026, 0x9c2408, 0xffd060),
    motion: flickering,
    hazardLight: FLAME,
    propLight: FLAME,
  },
  forest: { ...colours(0xbcc094, 0x40281a, 0x28502c, 0xb4cc84), motion: swaying },
  frozen: { ...colours(0xbcc4c8, 0x30203c, 0x285c94, 0xe4f6ff), motion: glinting },
  honey: { ...colours(0xd6c498, 0x24301e, 0x8c4800, 0xffd870), motion: glinting },
  ocean: { ...colours(0xcec4a0, 0x482018, 0x105484, 0xa8e0f4), motion: flowing },
  rocky: { ...colours(0xc8b8a0, 0x1c2a40, 0x6c4020, 0xdcccb4), motion: still },
  techy: {
    ...colours(0xb0bcb8, 0x3c2418, 0x0c5c6c, 0xd8fffc),
    idleWash: colour(0x38484c),
    motion: flickering,
    isRegular: true,
    hazardLight: colour(0x30d0e0),
  },
};
