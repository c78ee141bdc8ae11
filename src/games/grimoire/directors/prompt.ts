/** The prompts for a language model. The lists in them are generated from the rules' own tables. */

import { ARCHETYPES, MODIFIERS } from '../rules/archetypes.ts';
import { SEEKER } from '../rules/data.ts';
import type { Report } from '../rules/report.ts';
import type { Part } from '../rules/spells.ts';
import { BASES, ELEMENT_IDS, TAG_IDS, TAGS } from '../rules/tags.ts';
import { HAZARDS } from '../rules/tilesets.ts';

export const TOOL_NAME = 'write_floor';
/** Several times the length of a full answer. With the prompt, it fits Ollama's default context of 4,096. */
export const MAX_ANSWER_TOKENS = 2000;

function list(table: Readonly<Record<string, { readonly text: string }>>): string {
  return Object.entries(table)
    .map(([id, { text }]) => `${id}: ${text}`)
    .join('\n');
}

/**
 * Lists the tags by name, on one line for each set of bases that they work with. Their descriptions are left
 * out, because they would double the prompt's length.
 */
function listTags(): string {
  const tags = TAG_IDS.filter((tag) => !['base', 'corruption'].includes(TAGS[tag].kind));
  const basesOf = (tag: (typeof tags)[number]) =>
    TAGS[tag].bases.length === BASES.length ? 'any base' : TAGS[tag].bases.join(' or ');
  return [...new Set(tags.map(basesOf))]
    .map((bases) => `With ${bases}: ${tags.filter((tag) => basesOf(tag) === bases).join(' ')}`)
    .join('\n');
}

/** The system prompt. It is the same for every floor, so that a server can cache it. */
export const INSTRUCTIONS = `You are the Chronicle, the voice of a hungry, sentient book. A Seeker is trapped in your pages. You get a report on how they cleared the last floor. Write the next floor against their habits, as JSON.

floor_name: a few words.
tileset: see below.
enemy_spawns: groups, each with an archetype, a count and modifiers. The counts are proportions, which the game scales.
immune_element: what elemental_immune enemies ignore.
new_spell: a gift that tempts the Seeker away from their style, with a name, element, tags, damage, speed and cooldown in seconds. The game balances it.
player_hp_scale: multiplies the Seeker's ${SEEKER.hp} HP.
stage_message: two to four dry, amused sentences to the Seeker, on what you noticed and what you did about it. Plain text. Give no number that is not in the report.

Tilesets
${list(HAZARDS)}

Archetypes
${list(ARCHETYPES)}

Modifiers
${list(MODIFIERS)}

Elements: ${ELEMENT_IDS.join(' ')}

Tags. The first is the base: ${BASES.join(' ')}
${listTags()}
A downside that makes the spell stronger: ${TAG_IDS.filter((tag) => TAGS[tag].kind === 'corruption').join(' ')}`;

export function reportPrompt(report: Report): string {
  return JSON.stringify(report);
}

export function iconPrompt({ name, element, tags }: Part): string {
  return `A square icon for a spell in a fantasy game, as a small illuminated emblem on a dark ground, with no text and no border. Its name is ${JSON.stringify(name)}, its element is ${element}, and its behaviour is ${tags.join(', ')}.`;
}
