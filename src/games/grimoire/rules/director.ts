/**
 * The built-in director, which reads a report on the player and writes a floor that counters their style. The
 * same seed and report always give the same floor.
 */

import {
  createRandom,
  nextBetween,
  nextFraction,
  nextItem,
  type Random,
  shuffled,
} from '../../../engine/math/random.ts';
import { ARCHETYPE_IDS, ARCHETYPES, type ArchetypeId, type Modifier } from './archetypes.ts';
import { messageFor } from './chronicle.ts';
import {
  BASE_NOUNS,
  COUNTERS,
  type Counter,
  ELEMENT_THEMES,
  PAGE_WORDS,
  PLACE_WORDS,
} from './director-data.ts';
import { type Manifest, repair, type Spawn } from './manifest.ts';
import type { Report } from './report.ts';
import { damageRange } from './spells.ts';
import { ELEMENT_IDS, TAG_IDS, TAGS, type Tag } from './tags.ts';

/**
 * Enemies become immune to an element that dealt more than this share of the damage. A Seeker who has only
 * arcane spells is exempt.
 */
const IMMUNITY_DAMAGE_SHARE = 0.7;
/** The first group gets a modifier from this floor on, and each later group `stagesPerGroup` floors later. */
const MODIFIER_UNLOCK = { firstStage: 3, stagesPerGroup: 2 };
const CURSE = { fromStage: 3, chance: 0.25 };
/** Max HP is raised after a floor that ended with little HP left, and lowered after an easy floor. */
const HP_BONUS = { belowShareLeft: 0.35, scale: 1.2 };
const HP_PENALTY = { belowShareLost: 0.1, scale: 0.9 };
/** This is large on purpose. `repair` scales the groups down, and large counts keep their proportions. */
const THREAT_PER_WEIGHT = 35;
const COUNT_JITTER = { min: 0.8, max: 1.2 };
const DEADLIEST_WEIGHT = 1;
const OFFERED_TILES_PER_SECOND = { min: 9, max: 15 };
const STAGES_PER_EXTRA_TAG = 3;

export function writeFloor(seed: string, report: Report): Manifest {
  const { stage_number: stage, dominant_element: element, previous_manifest } = report;
  const random = createRandom(seed, `director ${stage}`);
  const counter = COUNTERS[report.combat_style];
  const dealt = Object.values(report.damage_dealt_by_element).reduce((sum, amount) => sum + amount, 0);
  const hasNonArcane =
    element !== 'arcane' || report.equipped_spells.some((spell) => spell.element !== element);
  const addsImmunity =
    hasNonArcane && (report.damage_dealt_by_element[element] ?? 0) > dealt * IMMUNITY_DAMAGE_SHARE;
  const [deadliest] = ARCHETYPE_IDS.filter((id) => report.damage_taken_by_source[id]).sort(
    (a, b) => (report.damage_taken_by_source[b] ?? 0) - (report.damage_taken_by_source[a] ?? 0),
  );
  const tileset = nextItem(
    random,
    counter.tilesets.filter((name) => name !== previous_manifest.tileset),
  );

  const manifest = repair(
    {
      floor_name: `The ${nextItem(random, PLACE_WORDS[tileset])} ${nextItem(random, PAGE_WORDS)}`,
      tileset,
      enemy_spawns: spawnsAgainst(random, counter, stage, addsImmunity, deadliest),
      immune_element: element,
      new_spell: spellAgainst(random, counter, report),
      stage_message: '',
      player_hp_scale: hpScaleFor(report),
    } satisfies Manifest,
    stage,
  );
  if (!manifest) throw new Error('The built-in director wrote a floor with no enemy or no spell.');
  return { ...manifest, stage_message: messageFor(report, manifest, deadliest) };
}

function hpScaleFor({ hp_left, hp_max, hp_lost }: Report): number {
  if (hp_left < hp_max * HP_BONUS.belowShareLeft) return HP_BONUS.scale;
  return hp_lost < hp_max * HP_PENALTY.belowShareLost ? HP_PENALTY.scale : 1;
}

function spawnsAgainst(
  random: Random,
  { roster, modifiers }: Counter,
  stage: number,
  addsImmunity: boolean,
  deadliest: ArchetypeId | undefined,
): Spawn[] {
  const isNew = deadliest && !roster.some(([id]) => id === deadliest);
  const groups = isNew ? [...roster, [deadliest, DEADLIEST_WEIGHT] as const] : roster;
  return groups.map(([archetype, weight], index) => {
    const added: Modifier[] = addsImmunity && archetype !== 'fast_skitter' ? ['elemental_immune'] : [];
    if (stage >= MODIFIER_UNLOCK.firstStage + MODIFIER_UNLOCK.stagesPerGroup * index)
      added.push(nextItem(random, modifiers));
    const threat = THREAT_PER_WEIGHT * weight * nextBetween(random, COUNT_JITTER.min, COUNT_JITTER.max);
    return { archetype, modifiers: added, count: Math.round(threat / ARCHETYPES[archetype].threat) };
  });
}

/** The spell has an element that the Seeker lacks, so it also gets past the floor's immunity. */
function spellAgainst(
  random: Random,
  { bases, tags: wanted }: Counter,
  report: Report,
): Manifest['new_spell'] {
  const stage = report.stage_number;
  const unusedElements = ELEMENT_IDS.filter(
    (id) => id !== report.dominant_element && !report.equipped_spells.some((spell) => spell.element === id),
  );
  const element = nextItem(random, unusedElements);
  const base = nextItem(random, bases);
  const shuffledCompatible = (tags: readonly Tag[]) =>
    shuffled(
      random,
      tags.filter((tag) => TAGS[tag].bases.includes(base)),
    );
  const [curse] = shuffledCompatible(TAG_IDS.filter((tag) => TAGS[tag].kind === 'corruption'));
  const extraTags = shuffledCompatible(
    TAG_IDS.filter((tag) => !['base', 'corruption'].includes(TAGS[tag].kind)),
  );
  return {
    name: `${nextItem(random, ELEMENT_THEMES[element].words)} ${nextItem(random, BASE_NOUNS[base])}`,
    element,
    tags: [
      base,
      ...(stage >= CURSE.fromStage && nextFraction(random) < CURSE.chance ? [curse] : []),
      ...shuffledCompatible(wanted).slice(0, 1),
      ...shuffledCompatible(ELEMENT_THEMES[element].tags).slice(0, 1),
      ...extraTags.slice(0, Math.floor(stage / STAGES_PER_EXTRA_TAG)),
    ],
    damage: nextBetween(random, ...damageRange(stage)),
    speed: nextBetween(random, OFFERED_TILES_PER_SECOND.min, OFFERED_TILES_PER_SECOND.max),
    // `repair` raises this to the shortest cooldown that the budget allows.
    cooldown: 0,
  };
}
