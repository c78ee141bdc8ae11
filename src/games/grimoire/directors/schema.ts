/** The JSON Schema for a model's answer. Any answer that satisfies the schema becomes a playable floor. */

import { ARCHETYPE_IDS, MODIFIER_IDS } from '../rules/archetypes.ts';
import { MAX_ENEMIES } from '../rules/data.ts';
import { LIMITS, type Manifest, type Spawn } from '../rules/manifest.ts';
import { COOLDOWN_SECONDS, damageRange, MAX_TAGS, SPELL_TILES_PER_SECOND } from '../rules/spells.ts';
import { ELEMENT_IDS, TAG_IDS } from '../rules/tags.ts';
import { TILESETS } from '../rules/tilesets.ts';

interface Range {
  readonly min: number;
  readonly max: number;
}

export interface Bounds {
  items(count: Range): object;
  length(max: number): object;
  integer(range: Range): object;
  decimal(range: Range, step: number): object;
}

const minimumAndMaximum = ({ min, max }: Range) => ({ minimum: min, maximum: max });

/**
 * The bounds for local servers, which compile the schema into a grammar. llama.cpp's grammar cannot limit the
 * range of a decimal, so the allowed values are listed.
 */
export const GRAMMAR_BOUNDS: Bounds = {
  items: ({ min, max }) => ({ minItems: min, maxItems: max }),
  length: (max) => ({ minLength: 1, maxLength: max }),
  integer: minimumAndMaximum,
  decimal: ({ min, max }, step) => ({
    enum: Array.from({ length: Math.round((max - min) / step) + 1 }, (_, index) =>
      Number((min + index * step).toFixed(2)),
    ),
  }),
};

/** Gemini's subset cannot limit a string's length, so the limit is given in the description. */
export const GEMINI_BOUNDS: Bounds = {
  ...GRAMMAR_BOUNDS,
  length: (max) => ({ description: `At most ${max} characters.` }),
  decimal: minimumAndMaximum,
};

const inWords = ({ min, max }: Range) => ({ description: `From ${min} to ${max}.` });

/** Bounds given only in words, for a Gemini model that refuses the full schema as too complex. */
export const DESCRIBED_BOUNDS: Bounds = {
  items: ({ min, max }) => ({ description: `From ${min} to ${max} items.` }),
  length: GEMINI_BOUNDS.length,
  integer: inWords,
  decimal: inWords,
};

const COOLDOWN_STEP_SECONDS = 0.05;
const HP_SCALE_STEP = 0.1;

/** The schema changes only with the damage tier, so a provider can cache it together with the prompt. */
export function manifestSchema(stage: number, bounds: Bounds): object {
  const list = (items: object, count: Range) => ({ type: 'array', items, ...bounds.items(count) });
  const text = (maxLength: number) => ({ type: 'string', ...bounds.length(maxLength) });
  const integer = (range: Range) => ({ type: 'integer', ...bounds.integer(range) });
  const decimal = (range: Range, step: number) => ({ type: 'number', ...bounds.decimal(range, step) });
  const [minDamage, maxDamage] = damageRange(stage);

  const spawn = record<Spawn>({
    archetype: oneOf(ARCHETYPE_IDS),
    count: integer({ min: 1, max: MAX_ENEMIES }),
    modifiers: list(oneOf(MODIFIER_IDS), { min: 0, max: LIMITS.modifiers }),
  });
  return record<Manifest>({
    floor_name: text(LIMITS.nameLength),
    tileset: oneOf(TILESETS),
    enemy_spawns: list(spawn, { min: 1, max: LIMITS.groups }),
    immune_element: oneOf(ELEMENT_IDS),
    new_spell: record<Manifest['new_spell']>({
      name: text(LIMITS.nameLength),
      element: oneOf(ELEMENT_IDS),
      tags: list(oneOf(TAG_IDS), { min: 1, max: MAX_TAGS }),
      damage: integer({ min: minDamage, max: maxDamage }),
      speed: integer(SPELL_TILES_PER_SECOND),
      cooldown: decimal(COOLDOWN_SECONDS, COOLDOWN_STEP_SECONDS),
    }),
    player_hp_scale: decimal(LIMITS.hpScale, HP_SCALE_STEP),
    // The message comes last, so that the model writes about choices that it has already made.
    stage_message: text(LIMITS.messageLength),
  });
}

/** The `Shape` type ensures that the schema has exactly the fields that the rules read. */
function record<Shape>(properties: Record<keyof Shape, object>): object {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

function oneOf(names: readonly string[]): object {
  return { type: 'string', enum: names };
}
