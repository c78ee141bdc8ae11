/** One run of a sweep, as its reports give it. docs/stress-reference.md describes the fields. */

import { ticksText } from '../../../app/unit-parameters.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { UPGRADE_IDS, type UpgradeId } from '../../../games/crypt/rules/data.ts';
import type { Scene } from '../../../games/crypt/scenes/knobs.ts';
import { cardsHeld, type SceneWorld } from '../../../games/crypt/scenes/world.ts';
import type { KernelName } from '../../../swarm/index.ts';
import type { Series } from './run-series.ts';

export type Build = Readonly<Record<UpgradeId, number>>;

export interface Run {
  readonly spawnInterval: Scene['spawnInterval'] | 'schedule' | 'waves';
  readonly seed: string;
  readonly outcome: 'died' | 'survived';
  readonly survivalSeconds: number;
  readonly level: number;
  readonly kills: number;
  readonly peakEnemies: number;
  readonly tickP50Ms: number;
  readonly tickP95Ms: number;
  readonly tickP99Ms: number;
  readonly tickWorstMs: number;
  /** A run that took over from a player has no link, because no link can play that run. */
  readonly link: string | null;
  readonly tick: number;
  readonly hash: string;
  readonly build: Build;
  readonly kernel: KernelName;
  readonly series: Series;
}

/** The finished runs of one setting, keyed by the index of their seed. */
export interface SettingRuns {
  readonly label: string;
  readonly scene: Scene;
  /** A seed is skipped if the knob `without` names a card that its build does not have. */
  readonly needsLostCard?: boolean;
  readonly runs: Map<number, Run>;
}

export function newSetting(label: string, scene: Scene): SettingRuns {
  return { label, scene, runs: new Map() };
}

export function buildOf(world: SceneWorld): Build {
  const cards = cardsHeld(world);
  return Object.fromEntries(
    UPGRADE_IDS.map((id) => [id, cards.filter((card) => card === id).length]),
  ) as Build;
}

/** "Last 10 s" starts this many ticks before the end of a run. */
export const LAST_TICKS = ticksIn(10);

export function lastSecondsLink(link: string, { tick }: Run): string {
  return `${link}&at=${ticksText(Math.max(0, tick - LAST_TICKS))}`;
}

export function inSeedOrder({ runs }: SettingRuns): Run[] {
  return [...runs].sort(([a], [b]) => a - b).map(([, run]) => run);
}

/** B's survival minus A's in seconds, for each seed that both settings have finished. */
export function pairedGains(a: SettingRuns, b: SettingRuns): number[] {
  return [...a.runs.keys()]
    .sort((first, second) => first - second)
    .flatMap((seed) => {
      const [before, after] = [a.runs.get(seed), b.runs.get(seed)];
      return before && after ? [after.survivalSeconds - before.survivalSeconds] : [];
    });
}
