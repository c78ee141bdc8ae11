/** What a scene holds the player's stats to, whatever cards the pilot takes. */

import type { Stats } from '../rules/data.ts';
import type { Scene } from './knobs.ts';
import { NUMBER_NAMES, STANDARD_NUMBERS } from './numbers.ts';

const BARRAGE_SHOTS_PER_SECOND = 300;
/** Two cards multiply a stat. With cheap levels, a run would otherwise stall in shots or leave the world. */
const MAX_SHOTS_PER_SECOND = 10_000;
const MAX_SPEED = 60_000;

export function limitStats({ scene, stats }: { readonly scene: Scene; readonly stats: Stats }): void {
  if (scene.barrage) stats.fireIntervalSeconds = 1 / BARRAGE_SHOTS_PER_SECOND;
  const isWithin = stats.fireIntervalSeconds >= 1 / MAX_SHOTS_PER_SECOND && stats.speed <= MAX_SPEED;
  if (isWithin || isUnlimited(scene)) return;
  stats.fireIntervalSeconds = Math.max(stats.fireIntervalSeconds, 1 / MAX_SHOTS_PER_SECOND);
  stats.speed = Math.min(stats.speed, MAX_SPEED);
}

/** The first rules had no limits. They had no numbers or wave tables either, so a scene with those is new. */
function isUnlimited(scene: Scene): boolean {
  const isStandard = NUMBER_NAMES.every((name) => scene[name] === STANDARD_NUMBERS[name]);
  return scene.rules === 1 && scene.waves.length === 0 && isStandard;
}
