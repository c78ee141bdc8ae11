/**
 * Measures what each card is worth. The same seeds are played with the usual build, with one more copy of the
 * card, and with one copy fewer.
 */

import { UPGRADE_IDS, type UpgradeId } from '../../../games/crypt/rules/data.ts';
import type { SceneKnobs } from '../../../games/crypt/scenes/knobs.ts';
import { CONFIDENCE, meanOf, type OpenEstimate } from '../../statistics/intervals.ts';
import { pairedGains, type SettingRuns } from './run.ts';

/** A mean difference in seconds of survival between paired runs. The verdict is about holding the card. */
export interface Worth extends OpenEstimate {
  readonly pairs: number;
  readonly verdict: 'helps' | 'hurts' | 'unsure';
}

/** A card's worth. The inherited fields are the seconds gained by one more copy. */
export interface CardValue extends Worth {
  readonly card: UpgradeId;
  /** The seconds lost by one copy fewer, measured only on seeds whose build has the card. */
  readonly oneFewer: Worth;
}

/** With fewer pairs, equal outcomes on every seed would give an interval of no width. */
const MIN_PAIRS = 3;

/** The base setting, followed for each card by a setting with one more copy and a setting with one fewer. */
export function cardSettings(base: SceneKnobs): SceneKnobs[] {
  return [
    base,
    ...UPGRADE_IDS.flatMap((id) => [
      { ...base, [id]: base[id] + 1 },
      { ...base, without: id },
    ]),
  ];
}

/** Takes the runs in the order of `cardSettings`, and returns the cards with the most valuable first. */
export function cardValuesOf([base, ...changed]: readonly SettingRuns[]): CardValue[] {
  return UPGRADE_IDS.map((card, index) => ({
    card,
    ...worthOf(pairedGains(base, changed[2 * index])),
    oneFewer: worthOf(pairedGains(changed[2 * index + 1], base)),
  })).sort((a, b) => (b.estimate ?? 0) - (a.estimate ?? 0));
}

export function worthOf(gains: readonly number[], confidence = CONFIDENCE): Worth {
  const pairs = gains.length;
  if (pairs === 0) return { estimate: null, low: null, high: null, pairs, verdict: 'unsure' };
  const { estimate, ...interval } = meanOf(gains, confidence);
  const { low, high } = pairs < MIN_PAIRS ? { low: null, high: null } : interval;
  const verdict = (low ?? 0) > 0 ? 'helps' : (high ?? 0) < 0 ? 'hurts' : 'unsure';
  return { estimate, low, high, pairs, verdict };
}
