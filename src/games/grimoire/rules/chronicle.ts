/** Writes the built-in director's message about a floor. Every number comes from the report or the floor. */

import { ARCHETYPES, type ArchetypeId } from './archetypes.ts';
import { maxHpAt } from './data.ts';
import { COUNTERS } from './director-data.ts';
import { enemyCount, type Manifest } from './manifest.ts';
import type { Report } from './report.ts';

const FIRST_WRITTEN_STAGE = 2;

export function messageFor(report: Report, floor: Manifest, deadliest: ArchetypeId | undefined): string {
  const { remarks, taunts } = COUNTERS[report.combat_style];
  // Cycle through the lines by floor number, so that consecutive floors never repeat a line.
  const lineOf = <Line>(lines: readonly Line[]) =>
    lines[(report.stage_number - FIRST_WRITTEN_STAGE) % lines.length];
  const sentences = [
    lineOf(remarks)(percent(report.speed_share), percent(report.close_share)),
    lineOf(taunts),
    onImmunity(report, floor),
    deadliest && onDeadliest(deadliest, floor),
    onLife(report, floor),
  ];
  return sentences.filter(Boolean).join(' ');
}

function percent(share: number): number {
  return Math.round(100 * share);
}

function onImmunity({ damage_dealt_by_element: dealt }: Report, floor: Manifest): string {
  const { enemy_spawns: spawns, immune_element: element } = floor;
  const immune = enemyCount(spawns.filter(({ modifiers }) => modifiers.includes('elemental_immune')));
  if (immune === 0) return '';
  const share = (dealt[element] ?? 0) / Object.values(dealt).reduce((sum, amount) => sum + amount);
  return `${percent(share)}% of your damage was ${element}, so I have made ${immune} of these ${enemyCount(spawns)} creatures immune to it.`;
}

function onDeadliest(deadliest: ArchetypeId, { enemy_spawns: spawns }: Manifest): string {
  const count = enemyCount(spawns.filter(({ archetype }) => archetype === deadliest));
  const sequel = count > 0 ? `, and I have written ${count} more` : '';
  return `Of my creatures the ${ARCHETYPES[deadliest].name} hurt you most${sequel}.`;
}

/**
 * Describes the change in maximum HP. The scale multiplies the Seeker's starting maximum and not the previous
 * floor's, so the same scale may raise the maximum, lower it or leave it unchanged.
 */
function onLife({ hp_max: before }: Report, { player_hp_scale: scale }: Manifest): string {
  const after = maxHpAt(scale);
  const change =
    after === before
      ? `stays at ${after}`
      : `${after > before ? 'rises' : 'falls'} from ${before} to ${after}`;
  if (scale > 1) return `You look pale, and I am not finished with you. Your maximum HP ${change}.`;
  if (scale < 1) return `You were barely scratched. Your maximum HP ${change}.`;
  return after === before ? '' : `Your maximum HP ${change}.`;
}
