/** The colours of the elements, and those that every floor shares. */

import { colour } from '../../../engine/render/colour.ts';
import { ELEMENT_IDS, type Element } from '../rules/tags.ts';

export const ELEMENT_COLOURS: Readonly<Record<Element, number>> = {
  arcane: 0x4f8cff,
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

export const PALETTE = {
  black: colour(0x140d16),
  white: colour(0xffffff),
  paper: colour(0xf0dcae),
  steel: colour(0xb4bccc),
  danger: colour(0xe81c34),
  heal: colour(0x7cf0a0),
} as const;

export function cssColour(hex: number): string {
  return `#${hex.toString(16).padStart(6, '0')}`;
}
