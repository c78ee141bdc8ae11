/** The Floor Manifest: what a director writes, and how anything at all is repaired into one that can be played. */

import * as v from 'valibot';
import { clamp } from '../../../engine/math/clamp.ts';
import { ARCHETYPE_IDS, ARCHETYPES, MODIFIER_IDS, MODIFIERS } from './archetypes.ts';
import { MAX_ENEMIES } from './data.ts';
import { FIRST_SPELL, withinBudget } from './spells.ts';
import { ELEMENT_IDS, TAG_IDS } from './tags.ts';
import { TILESETS } from './tilesets.ts';

const SPAWN = v.object({
  archetype: v.picklist(ARCHETYPE_IDS),
  count: v.number(),
  modifiers: v.array(v.picklist(MODIFIER_IDS)),
});
const SPELL = v.object({
  name: v.string(),
  element: v.picklist(ELEMENT_IDS),
  tags: v.array(v.picklist(TAG_IDS)),
  damage: v.number(),
  speed: v.number(),
  cooldown: v.number(),
});

/** It is a model's tool schema too. That is why it bounds no number: providers refuse many nested bounds, so `repair` clamps. */
export const MANIFEST = v.object({
  floor_name: v.string(),
  tileset: v.picklist(TILESETS),
  enemy_spawns: v.array(SPAWN),
  immune_element: v.picklist(ELEMENT_IDS),
  new_spell: SPELL,
  stage_message: v.string(),
  player_hp_scale: v.number(),
});

export type Manifest = v.InferOutput<typeof MANIFEST>;
export type Spawn = v.InferOutput<typeof SPAWN>;

export const LIMITS = {
  groups: 8,
  modifiers: 2,
  nameLength: 40,
  messageLength: 600,
  hpScale: { least: 0.8, most: 1.5 },
};
/** A floor is filled until it has this share of its threat budget. */
const LEAST_THREAT_SHARE = 0.8;

export const FIRST_FLOOR: Manifest = {
  floor_name: 'The Frontispiece',
  tileset: 'dungeon',
  enemy_spawns: [
    { archetype: 'fast_skitter', count: 14, modifiers: [] },
    { archetype: 'melee_charger', count: 8, modifiers: [] },
    { archetype: 'ranged_sentinel', count: 5, modifiers: [] },
    { archetype: 'tank_brute', count: 1, modifiers: [] },
  ],
  immune_element: 'fire',
  new_spell: { ...FIRST_SPELL, tags: [...FIRST_SPELL.tags] },
  stage_message: 'Go on, Seeker. Show me how you fight.',
  player_hp_scale: 1,
};

export function threatBudget(stage: number): number {
  return 20 + 16 * stage + stage * stage;
}

function threatOfOne({ archetype, modifiers }: Spawn): number {
  return modifiers.reduce(
    (threat, modifier) => threat * MODIFIERS[modifier].threat,
    ARCHETYPES[archetype].threat,
  );
}

export function threatOf(spawns: readonly Spawn[]): number {
  return spawns.reduce((sum, spawn) => sum + spawn.count * threatOfOne(spawn), 0);
}

/** A manifest within a floor's budgets. Null if there is no enemy or no spell in it to keep. Repairing twice changes nothing. */
export function repair(given: unknown, stage: number): Manifest | null {
  const fields = fieldsOf(given);
  const spawns = itemsOf(fields.enemy_spawns).flatMap(readSpawn).slice(0, LIMITS.groups);
  const spell = fieldsOf(fields.new_spell);
  const tags = itemsOf(spell.tags).flatMap((tag) => optionOf(SPELL.entries.tags.item, tag) ?? []);
  if (spawns.length === 0 || tags.length === 0) return null;

  const part = withinBudget(
    {
      name: textOf(spell.name, LIMITS.nameLength) || 'Nameless Verse',
      element: optionOf(SPELL.entries.element, spell.element) ?? FIRST_SPELL.element,
      tags,
      damage: numberOf(spell.damage) ?? FIRST_SPELL.damage,
      speed: numberOf(spell.speed) ?? FIRST_SPELL.speed,
      cooldown: numberOf(spell.cooldown) ?? FIRST_SPELL.cooldown,
    },
    stage,
  );
  return {
    floor_name: textOf(fields.floor_name, LIMITS.nameLength) || 'An Untitled Page',
    tileset: optionOf(MANIFEST.entries.tileset, fields.tileset) ?? TILESETS[stage % TILESETS.length],
    enemy_spawns: withinThreat(spawns, threatBudget(stage)),
    immune_element:
      optionOf(MANIFEST.entries.immune_element, fields.immune_element) ?? FIRST_FLOOR.immune_element,
    new_spell: { ...part, tags: [...part.tags] },
    stage_message:
      textOf(fields.stage_message, LIMITS.messageLength) || 'The page says nothing. It only watches.',
    player_hp_scale: clamp(numberOf(fields.player_hp_scale) ?? 1, LIMITS.hpScale.least, LIMITS.hpScale.most),
  };
}

function readSpawn(given: unknown): Spawn[] {
  const fields = fieldsOf(given);
  const archetype = optionOf(SPAWN.entries.archetype, fields.archetype);
  const count = Math.min(MAX_ENEMIES, Math.round(numberOf(fields.count) ?? 1));
  const modifiers = new Set(
    itemsOf(fields.modifiers).flatMap((modifier) => optionOf(SPAWN.entries.modifiers.item, modifier) ?? []),
  );
  return archetype && count > 0
    ? [{ archetype, count, modifiers: [...modifiers].slice(0, LIMITS.modifiers) }]
    : [];
}

/** Keeps the groups' proportions, by adding to the one that is furthest behind for as long as there is room. */
function withinThreat(wanted: readonly Spawn[], budget: number): Spawn[] {
  const total = (spawns: readonly Spawn[]) => spawns.reduce((sum, { count }) => sum + count, 0);
  const threat = threatOf(wanted);
  if (
    threat <= budget &&
    total(wanted) <= MAX_ENEMIES &&
    (threat >= budget * LEAST_THREAT_SHARE || total(wanted) === MAX_ENEMIES)
  )
    return [...wanted];

  const spawns = wanted.map((spawn) => ({ ...spawn, count: 0 }));
  const filled = (index: number) => spawns[index].count / wanted[index].count;
  while (total(spawns) < MAX_ENEMIES) {
    const fitting = [...spawns.keys()].filter(
      (index) => threatOf(spawns.with(index, { ...spawns[index], count: spawns[index].count + 1 })) <= budget,
    );
    if (fitting.length === 0) break;
    spawns[fitting.reduce((best, index) => (filled(index) < filled(best) ? index : best))].count++;
  }
  return spawns.filter(({ count }) => count > 0);
}

function fieldsOf(given: unknown): Record<string, unknown> {
  return typeof given === 'object' && given !== null ? (given as Record<string, unknown>) : {};
}

function itemsOf(given: unknown): unknown[] {
  return Array.isArray(given) ? given : [given];
}

/** Whatever its case, and with spaces or hyphens for underscores. */
function optionOf<Option extends string>(
  { options }: { options: readonly Option[] },
  given: unknown,
): Option | undefined {
  const spelt = typeof given === 'string' ? given.trim().toLowerCase().replaceAll(/[ -]/g, '_') : '';
  return options.find((option) => option.toLowerCase() === spelt);
}

function numberOf(given: unknown): number | undefined {
  const value = typeof given === 'string' ? Number.parseFloat(given) : given;
  return typeof value === 'number' && !Number.isNaN(value) ? value : undefined;
}

/** On one line, without the characters that turn the text around them. */
function textOf(given: unknown, length: number): string {
  if (typeof given !== 'string') return '';
  const characters = [...given.replaceAll(/[\p{Cc}\s\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim()];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('');
}
