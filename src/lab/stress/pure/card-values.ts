/** What each card is worth: the same seeds are played as they are, with one more of it, and with one fewer. */

import { UPGRADE_IDS, type UpgradeId } from '../../../games/crypt/rules/data.ts';
import type { SceneKnobs } from '../../../games/crypt/scenes/knobs.ts';
import { CONFIDENCE, meanOf, type OpenEstimate } from '../../statistics/intervals.ts';
import { pairedGains, type SettingRuns } from './run.ts';

/** Mean seconds, over so many pairs of runs. The verdict is said of holding the card. */
export interface Worth extends OpenEstimate {
  readonly pairs: number;
  readonly verdict: 'helps' | 'hurts' | 'unsure';
}

/** Its own figures are the seconds gained by one more. */
export interface CardValue extends Worth {
  readonly card: UpgradeId;
  /** The seconds lost by one fewer, on the seeds whose build held one. */
  readonly oneFewer: Worth;
}

/** With fewer, equal outcomes on every seed would pass for certainty. */
const MIN_PAIRS = 3;

/** The setting itself, and then for each card one more and one fewer. */
export function cardSettings(base: SceneKnobs): SceneKnobs[] {
  return [
    base,
    ...UPGRADE_IDS.flatMap((id) => [
      { ...base, [id]: base[id] + 1 },
      { ...base, without: id },
    ]),
  ];
}

/** Of the runs of `cardSettings`, the best first. */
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
