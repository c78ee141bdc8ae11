/** The floor's size, the Seeker's stats, and conversions to the world's units of pixels and ticks. */

import { perTick } from '../../../engine/sim/time.ts';

/** A tile's side, in pixels. */
export const TILE = 16;
export const CHAMBER_TILES = 20;
export const CHAMBERS = { across: 4, down: 2 } as const;

/** Converts tiles to pixels. */
export function tiles(count: number): number {
  return count * TILE;
}

export function pixelsPerTick(tilesPerSecond: number): number {
  return perTick(tiles(tilesPerSecond));
}

export const SEEKER = {
  hp: 200,
  radiusPixels: 5,
  tilesPerSecond: 5,
  dash: { tiles: 3, seconds: 0.15, cooldownSeconds: 1.5, invulnerableSeconds: 0.25 },
  /**
   * A dash's damage, as a share of the enemy's max HP. It ignores every defence, so that any floor can be
   * cleared with any spell.
   */
  dashDamageShare: 0.2,
  entryInvulnerableSeconds: 1.5,
  /** The cursor's distance when the aim stick is fully deflected. */
  aimRangeTiles: 10,
  /** The shares of max HP that are healed by a scroll and on entering a floor. */
  scrollHealShare: 0.08,
  floorHealShare: 0.5,
} as const;

export function maxHpAt(scale: number): number {
  return Math.round(SEEKER.hp * scale);
}

export const SLOTS = 3;
export const FLOORS_PER_FUSION = 5;
export const MAX_ENEMIES = 400;
const SCALING_PER_FLOOR = { hp: 0.22, damage: 0.05 };

/** Multipliers for enemy HP and damage. Floors count from 1. */
export function enemyScaling(stage: number): { hp: number; damage: number } {
  return { hp: 1 + SCALING_PER_FLOOR.hp * (stage - 1), damage: 1 + SCALING_PER_FLOOR.damage * (stage - 1) };
}
