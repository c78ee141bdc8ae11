/** Draws the scrolls that heal the Seeker. */

import { tiles } from '../rules/data.ts';
import type { GrimoireWorld } from '../rules/world.ts';
import type { DrawContext } from './layers.ts';
import { PALETTE } from './palette.ts';

export function drawScrolls({ light, figure, timeTicks }: DrawContext, { scrolls }: GrimoireWorld): void {
  for (let row = 0; row < scrolls.length; row++) {
    const at = { x: scrolls.columns.x[row], y: scrolls.columns.y[row] };
    light.add(at, tiles(2.2), PALETTE.heal, 0.55);
    figure('scroll', { x: at.x, y: at.y + 1.5 * Math.sin(timeTicks * 0.08 + at.x) });
  }
}
