/** The text for a player's records, and for how a run ended. */

import type { Figures } from '../../../engine/replay/timeline.ts';
import { clockTime } from '../../../engine/sim/time.ts';
import { KINDS } from '../rules/bestiary.ts';
import { DIFFICULTIES, type DifficultyId } from '../rules/data.ts';
import { type BitWorld, NO_CREATURE } from '../rules/world.ts';

export function recordLabel(bests: Figures, id: DifficultyId): string {
  if (`win/${id}` in bests) return `Escaped in ${clockTime(-bests[`win/${id}`])}`;
  return `sector/${id}` in bests ? `Deepest: sector ${bests[`sector/${id}`]}` : 'Not tried';
}

/** `bests` holds the records from before the run that has just ended. */
export function earlierBestText(bests: Figures, id: DifficultyId): string {
  const { name } = DIFFICULTIES[id];
  if (`win/${id}` in bests)
    return `Your fastest earlier escape on ${name} took ${clockTime(-bests[`win/${id}`])}.`;
  if (`sector/${id}` in bests)
    return `Your best earlier run on ${name} reached sector ${bests[`sector/${id}`]}.`;
  return `This was your first run on ${name}.`;
}

export function defeatText({ lastHurtBy, sector }: BitWorld): string {
  const killer = lastHurtBy === NO_CREATURE ? 'A shot or a pool of acid' : `The ${KINDS[lastHurtBy].name}`;
  return `${killer} killed you in sector ${sector}.`;
}
