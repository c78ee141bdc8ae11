/** A line drawing for each card, on a 48 × 48 grid. */

import { html, type TemplateResult } from 'lit-html';
import type { UpgradeId } from '../rules/data.ts';

/** `solid` is outlined and lightly filled. `lines` is only stroked. */
const DRAWINGS: Record<UpgradeId, { solid: string; lines: string }> = {
  scythe: {
    solid: 'M35 9C24 3 10 8 5 21c8-7 18-8 28-5z',
    lines: 'M36.5 5 25 44M29.5 29l6 2',
  },
  circle: {
    solid: 'M24 13c4 6 7 9 7 13a7 7 0 0 1-14 0c0-4 3-7 7-13z',
    lines:
      'M29 5.7A19 19 0 0 1 42.3 19M42.3 29A19 19 0 0 1 29 42.3M19 42.3A19 19 0 0 1 5.7 29M5.7 19A19 19 0 0 1 19 5.7',
  },
  strike: {
    solid: 'M32 4 16 27h10l-3 17 18-25H30z',
    lines: 'M8 14h9M4 22h7M8 34h9',
  },
  skin: {
    solid: 'M24 4c5 4 10 5 16 5v13c0 11-7 18-16 22C15 40 8 33 8 22V9c6 0 11-1 16-5z',
    lines: 'M16 18l8 5 8-5M16 26l8 5 8-5',
  },
  boots: {
    solid: 'M18 7h14v19c2 4 11 4 11 11v3H26l-2-2v2h-8v-9l2-6z',
    lines: 'M18 13h14M27 20h5M28 26h4M4 17h8M6 24h6M3 32h7',
  },
  split: {
    solid: 'M5 24a5 5 0 1 0 10 0 5 5 0 1 0-10 0z',
    lines:
      'M20 24h23m-5-5 5 5-5 5M17.5 13a13 13 0 0 1 4.5 5m0 12a13 13 0 0 1-4.5 5M23 6a22 22 0 0 1 8 11m0 14a22 22 0 0 1-8 11',
  },
};

export function cardIcon(id: UpgradeId): TemplateResult {
  const { solid, lines } = DRAWINGS[id];
  return html`
    <svg aria-hidden="true" viewBox="0 0 48 48" fill="none" stroke="currentColor" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round">
      <path d=${solid} fill="currentColor" fill-opacity="0.22" />
      <path d=${lines} />
    </svg>
  `;
}
