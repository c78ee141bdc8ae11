/** What a language model is told. The lists come from the rules' own tables. */

import { toJsonSchema } from '@valibot/to-json-schema';
import { ARCHETYPES, MODIFIERS } from '../rules/archetypes.ts';
import { LIMITS, MANIFEST, threatBudget } from '../rules/manifest.ts';
import type { Report } from '../rules/report.ts';
import {
  COOLDOWN_SECONDS,
  damageRange,
  MAX_TAGS,
  type Part,
  powerBudget,
  SPELL_TILES_PER_SECOND,
} from '../rules/spells.ts';
import { BASES, ELEMENTS, TAGS } from '../rules/tags.ts';
import { HAZARDS } from '../rules/tilesets.ts';

export const TOOL_NAME = 'write_floor';

/** Gemini refuses `$schema`. */
export function manifestSchema(): object {
  const { $schema: _, ...schema } = toJsonSchema(MANIFEST);
  return schema;
}

function list<Row>(table: Readonly<Record<string, Row>>, describe: (row: Row) => string): string {
  return Object.entries(table)
    .map(([id, row]) => `- ${id}: ${describe(row)}`)
    .join('\n');
}

export function instructions({ stage_number: stage }: Report): string {
  return `You are the Chronicle, the voice of a hungry, sentient book. A Seeker is trapped in your pages. You are given a report on how
they cleared the last floor. Write floor ${stage} against their habits, as one Floor Manifest.

- floor_name: at most ${LIMITS.nameLength} characters.
- enemy_spawns: at most ${LIMITS.groups} groups, each with at most ${LIMITS.modifiers} modifiers. Count × threat should add up to about ${threatBudget(stage)}.
- immune_element: what enemies with elemental_immune ignore.
- new_spell: a gift that tempts the Seeker away from their style. At most ${MAX_TAGS} tags; the first is one of ${BASES.join(', ')}.
  Damage ${damageRange(stage).join(' to ')}, speed ${SPELL_TILES_PER_SECOND.min} to ${SPELL_TILES_PER_SECOND.max}, cooldown ${COOLDOWN_SECONDS.min} to ${COOLDOWN_SECONDS.max} seconds. Damage / cooldown × the
  tags' powers should be about ${Math.round(powerBudget(stage))}. A corruption tag makes it a cursed spell, which hits harder.
- stage_message: two to four dry, amused sentences to the Seeker, saying what you noticed and what you have done about it. Plain text.
- player_hp_scale: ${LIMITS.hpScale.min} to ${LIMITS.hpScale.max}, on the Seeker's 200 HP.

Tilesets:
${list(HAZARDS, ({ text }) => text)}

Archetypes:
${list(ARCHETYPES, ({ text, threat }) => `${text} (threat ${threat})`)}

Modifiers:
${list(MODIFIERS, ({ text, threat }) => `${text} (threat ×${threat})`)}

Elements:
${list(ELEMENTS, (text) => text)}

Tags:
${list(TAGS, ({ text, kind, power, bases }) => `${text} (${kind}, power ${power}${bases.length < BASES.length ? `, only with ${bases.join(' or ')}` : ''})`)}`;
}

export function iconPrompt({ name, element, tags }: Part): string {
  return `A square icon for a spell in a fantasy game, as a small illuminated emblem on a dark ground, with no text and no border. Its name is ${JSON.stringify(name)}, its element is ${element}, and its behaviour is ${tags.join(', ')}.`;
}
