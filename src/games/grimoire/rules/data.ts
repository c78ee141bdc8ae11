/** The floor's size and the Seeker's numbers. Figures are in tiles and seconds; the world is in pixels and ticks. */

import { perTick } from '../../../engine/sim/time.ts';

export const TILE = 16;
export const CHAMBER = 20;
export const CHAMBERS = { across: 4, down: 2 } as const;

export function tiles(count: number): number {
  return count * TILE;
}

/** From tiles a second to pixels a tick. */
export function pace(tilesPerSecond: number): number {
  return perTick(tiles(tilesPerSecond));
}

export const SEEKER = {
  hp: 200,
  radius: 5,
  speed: 5,
  dash: { tiles: 3, seconds: 0.15, waitSeconds: 1.5, safeSeconds: 0.25 },
  /** The share of its full HP that a dash cuts from an enemy, whatever guards it. So any floor can be cleared with any spell. */
  paperCut: 0.2,
  entrySeconds: 1.5,
  /** How far a full deflection puts the cursor. */
  reach: 10,
  /** Shares of its full HP. */
  scrollHeal: 0.08,
  pageHeal: 0.5,
} as const;

export const SLOTS = 3;
export const FUSION_EVERY = 5;
export const MAX_ENEMIES = 400;

/** On an enemy's HP and damage. Floors count from 1. */
export function growthOn(stage: number): { hp: number; damage: number } {
  return { hp: 1 + 0.22 * (stage - 1), damage: 1 + 0.05 * (stage - 1) };
}
