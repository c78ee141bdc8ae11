/** The built-in director: it reads a report and writes a floor against it. The same seed and report give the same floor. */

import {
  createRandom,
  nextBetween,
  nextFraction,
  nextItem,
  type Random,
  shuffled,
} from '../../../engine/math/random.ts';
import { ARCHETYPE_IDS, ARCHETYPES, type ArchetypeId, type Modifier } from './archetypes.ts';
import {
  BASE_NOUNS,
  COUNTERS,
  type Counter,
  ELEMENT_LORE,
  PAGE_WORDS,
  PLACE_WORDS,
} from './director-lore.ts';
import { type Manifest, repair, type Spawn } from './manifest.ts';
import type { Report } from './report.ts';
import { damageRange } from './spells.ts';
import { ELEMENT_IDS, TAG_IDS, TAGS } from './tags.ts';

/** An element with this share of the damage is a habit, and is answered with immunity. The first spell's is none by choice. */
const HABIT_SHARE = 0.7;
const FIRST_MODIFIED_STAGE = 3;
const CURSE = { fromStage: 3, chance: 0.25 };
/** Shares of the Seeker's HP: with less left it is shown mercy, and with less lost it is shown none. */
const MERCY = { left: 0.35, scale: 1.2 };
const SCORN = { lost: 0.1, scale: 0.9 };
/** So many that the threat budget scales every group down, and their proportions survive rounding. */
const PLENTY = 35;
const GRUDGE_SHARE = 1;

export function writeFloor(seed: string, report: Report): Manifest {
  const {
    stage_number: stage,
    dominant_element: element,
    hp_left,
    hp_max,
    hp_lost,
    previous_manifest,
  } = report;
  const random = createRandom(seed, `director ${stage}`);
  const counter = COUNTERS[report.combat_style];
  const dealt = Object.values(report.damage_dealt_by_element).reduce((sum, amount) => sum + amount, 0);
  const hasChoice = element !== 'arcane' || report.equipped_spells.some((spell) => spell.element !== element);
  const hasHabit = hasChoice && (report.damage_dealt_by_element[element] ?? 0) > dealt * HABIT_SHARE;
  const [grudge] = ARCHETYPE_IDS.filter((id) => report.damage_taken_by_source[id]).sort(
    (a, b) => (report.damage_taken_by_source[b] ?? 0) - (report.damage_taken_by_source[a] ?? 0),
  );
  const scale = hp_left < hp_max * MERCY.left ? MERCY.scale : hp_lost < hp_max * SCORN.lost ? SCORN.scale : 1;
  const tileset = nextItem(
    random,
    counter.tilesets.filter((name) => name !== previous_manifest.tileset),
  );

  // By the floor's number, so that no line comes twice running.
  const inTurn = <Line>(lines: readonly Line[]) => lines[(stage - 2) % lines.length];
  const sentences = [
    inTurn(counter.remarks)(Math.round(100 * report.speed_share), Math.round(100 * report.close_share)),
    inTurn(counter.threats),
    hasHabit &&
      inTurn([
        `Nearly all of it was ${element}, so I have made most of them proof against that.`,
        `And so much ${element}. Most of these will not feel it.`,
      ]),
    grudge && `My ${ARCHETYPES[grudge].name} hurt you most. I have kept a place for more.`,
    scale > 1 && 'You look pale. Have a little more life: I am not finished with you.',
    scale < 1 && 'You were barely scratched, so I have taken a tenth of your life.',
  ];
  const manifest = repair(
    {
      floor_name: `The ${nextItem(random, PLACE_WORDS[tileset])} ${nextItem(random, PAGE_WORDS)}`,
      tileset,
      enemy_spawns: spawnsAgainst(random, counter, stage, hasHabit, grudge),
      immune_element: element,
      new_spell: spellAgainst(random, counter, report),
      stage_message: sentences.filter(Boolean).join(' '),
      player_hp_scale: scale,
    } satisfies Manifest,
    stage,
  );
  if (!manifest) throw new Error('The built-in director wrote a floor with no enemy or no spell.');
  return manifest;
}

function spawnsAgainst(
  random: Random,
  { roster, modifiers }: Counter,
  stage: number,
  hasHabit: boolean,
  grudge: ArchetypeId | undefined,
): Spawn[] {
  const isNew = grudge && !roster.some(([id]) => id === grudge);
  const groups = isNew ? [...roster, [grudge, GRUDGE_SHARE] as const] : roster;
  return groups.map(([archetype, share], index) => {
    const added: Modifier[] = hasHabit && archetype !== 'fast_skitter' ? ['elemental_immune'] : [];
    if (stage >= FIRST_MODIFIED_STAGE + 2 * index) added.push(nextItem(random, modifiers));
    return {
      archetype,
      modifiers: added,
      count: Math.round((PLENTY * share * nextBetween(random, 0.8, 1.2)) / ARCHETYPES[archetype].threat),
    };
  });
}

/** Of an element that the Seeker does not carry, so that it is also the answer to any immunity. */
function spellAgainst(
  random: Random,
  { bases, tags: wanted }: Counter,
  report: Report,
): Manifest['new_spell'] {
  const stage = report.stage_number;
  const fresh = ELEMENT_IDS.filter(
    (id) => id !== report.dominant_element && !report.equipped_spells.some((spell) => spell.element === id),
  );
  const element = nextItem(random, fresh);
  const base = nextItem(random, bases);
  const suiting = (tags: readonly (typeof TAG_IDS)[number][]) =>
    shuffled(
      random,
      tags.filter((tag) => TAGS[tag].bases.includes(base)),
    );
  const [curse] = suiting(TAG_IDS.filter((tag) => TAGS[tag].kind === 'corruption'));
  const surprises = suiting(TAG_IDS.filter((tag) => !['base', 'corruption'].includes(TAGS[tag].kind)));
  return {
    name: `${nextItem(random, ELEMENT_LORE[element].words)} ${nextItem(random, BASE_NOUNS[base])}`,
    element,
    tags: [
      base,
      ...(stage >= CURSE.fromStage && nextFraction(random) < CURSE.chance ? [curse] : []),
      ...suiting(wanted).slice(0, 1),
      ...suiting(ELEMENT_LORE[element].tags).slice(0, 1),
      ...surprises.slice(0, Math.floor(stage / 3)),
    ],
    damage: nextBetween(random, ...damageRange(stage)),
    speed: nextBetween(random, 9, 15),
    // As fast as the budget allows.
    cooldown: 0,
  };
}
