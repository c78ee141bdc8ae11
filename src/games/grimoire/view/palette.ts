/** The colours of the elements and the tilesets. */

import { colour } from '../../../engine/render/colour.ts';
import { ELEMENT_IDS, type Element } from '../rules/tags.ts';
import type { Tileset } from '../rules/tilesets.ts';

export const ELEMENT_COLOURS: Readonly<Record<Element, number>> = {
  arcane: 0x7fb0ff,
  fire: 0xff8a2a,
  ice: 0x9df0ff,
  lightning: 0xfff04a,
  venom: 0x8cf04a,
  earth: 0xdca868,
  shadow: 0xb678ff,
  light: 0xfff6d8,
};
/** Indexed like ELEMENT_IDS. */
export const ELEMENT_PALETTE = ELEMENT_IDS.map((id) => colour(ELEMENT_COLOURS[id]));

export const TILESET_COLOURS: Readonly<Record<Tileset, { ground: number; wall: number; hazard: number }>> = {
  acid: { ground: 0x414a3a, wall: 0x1f2a1a, hazard: 0x7fb824 },
  bubblegum: { ground: 0x7a4a6e, wall: 0x40183f, hazard: 0xf07fb4 },
  dungeon: { ground: 0x585060, wall: 0x2c1c2a, hazard: 0x9aa0ac },
  flames: { ground: 0x46302c, wall: 0x2a1010, hazard: 0xe8641c },
  forest: { ground: 0x3c5c3a, wall: 0x1a2c1c, hazard: 0x8a4a58 },
  frozen: { ground: 0x4c6484, wall: 0x1c2a4a, hazard: 0x86b8d8 },
  honey: { ground: 0x725430, wall: 0x38220e, hazard: 0xd99a1e },
  ocean: { ground: 0x6e6852, wall: 0x12303c, hazard: 0x2878a0 },
  rocky: { ground: 0x62544a, wall: 0x2c2420, hazard: 0x8e8880 },
  techy: { ground: 0x27444a, wall: 0x10202c, hazard: 0x3cc8d0 },
};

export const PALETTE = {
  black: colour(0x140d16),
  white: colour(0xffffff),
  paper: colour(0xf0dcae),
  danger: colour(0xff3c50),
  heal: colour(0x7cf0a0),
} as const;

export function cssColour(hex: number): string {
  return `#${hex.toString(16).padStart(6, '0')}`;
}
