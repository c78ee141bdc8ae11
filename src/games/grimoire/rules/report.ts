/** What a director is told about the floor that has just been cleared. */

import { TICKS_PER_SECOND } from '../../../engine/sim/time.ts';
import { pixelsPerTick, SEEKER } from './data.ts';
import type { Manifest } from './manifest.ts';
import type { Part } from './spells.ts';
import { ELEMENT_IDS, type Element } from './tags.ts';
import { DAMAGE_SOURCES, type DamageSource, type FloorStats, type GrimoireWorld } from './world.ts';

export type CombatStyle = 'aggressive' | 'close_range' | 'kiting' | 'passive' | 'balanced';

export interface Report {
  /** The number of the floor that is to be written. */
  readonly stage_number: number;
  readonly combat_style: CombatStyle;
  /** The mean speed in combat, as a share of the Seeker's full speed. */
  readonly speed_share: number;
  /** The share of combat time spent within 4 tiles of an enemy. */
  readonly close_share: number;
  readonly dominant_element: Element;
  readonly damage_dealt_by_element: Partial<Record<Element, number>>;
  readonly damage_taken_by_source: Partial<Record<DamageSource, number>>;
  readonly hp_left: number;
  readonly hp_max: number;
  readonly hp_lost: number;
  readonly seconds_to_clear: number;
  /** A fused spell is listed part by part. */
  readonly equipped_spells: readonly (Part & { readonly slot: number })[];
  readonly previous_manifest: Manifest;
}

const THRESHOLDS = { fast: 0.7, slow: 0.5, close: 0.4, far: 0.3 };

function sharesOf({ engaged, walked, near }: FloorStats): { speed: number; close: number } {
  const ticks = Math.max(1, engaged);
  return { speed: walked / ticks / pixelsPerTick(SEEKER.tilesPerSecond), close: near / ticks };
}

export function combatStyleOf(tally: FloorStats): CombatStyle {
  const { speed, close } = sharesOf(tally);
  if (close >= THRESHOLDS.close) return speed >= THRESHOLDS.fast ? 'aggressive' : 'close_range';
  if (close > THRESHOLDS.far) return 'balanced';
  if (speed >= THRESHOLDS.fast) return 'kiting';
  return speed < THRESHOLDS.slow ? 'passive' : 'balanced';
}

function amountsOf<Name extends string>(
  names: readonly Name[],
  amounts: readonly number[],
): Partial<Record<Name, number>> {
  const entries = names.map((name, index) => [name, Math.round(amounts[index])] as const);
  return Object.fromEntries(entries.filter(([, amount]) => amount > 0)) as Partial<Record<Name, number>>;
}

export function reportOf({ stage, tally, seeker, slots, manifest }: GrimoireWorld): Report {
  const { speed, close } = sharesOf(tally);
  return {
    stage_number: stage + 1,
    combat_style: combatStyleOf(tally),
    speed_share: Math.round(100 * speed) / 100,
    close_share: Math.round(100 * close) / 100,
    dominant_element: ELEMENT_IDS[tally.dealt.indexOf(Math.max(...tally.dealt))],
    damage_dealt_by_element: amountsOf(ELEMENT_IDS, tally.dealt),
    damage_taken_by_source: amountsOf(DAMAGE_SOURCES, tally.taken),
    hp_left: Math.ceil(seeker.hp),
    hp_max: seeker.maxHp,
    hp_lost: Math.round(tally.taken.reduce((sum, amount) => sum + amount)),
    seconds_to_clear: Math.round(tally.ticks / TICKS_PER_SECOND),
    equipped_spells: slots.flatMap(
      (spell, slot) => spell?.parts.map((part) => ({ ...part, slot: slot + 1 })) ?? [],
    ),
    previous_manifest: manifest,
  };
}
