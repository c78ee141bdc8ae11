/** The Floor Manifest, which is a director's description of a floor. `repair` makes any input playable. */

import * as v from 'valibot';
import { clamp } from '../../../engine/math/clamp.ts';
import { ARCHETYPE_IDS, ARCHETYPES, MODIFIER_IDS, MODIFIERS } from './archetypes.ts';
import { MAX_ENEMIES } from './data.ts';
import { clampToBudget, FIRST_SPELL } from './spells.ts';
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

/** The manifest's schema as a replay stores it. The schema has no bounds, because `repair` applies them. */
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
  hpScale: { min: 0.8, max: 1.5 },
};
const THREAT_BUDGET = { base: 20, perStage: 16 };
/** A floor with less than this share of its threat budget gets more enemies. */
const MIN_THREAT_SHARE = 0.8;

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
  return THREAT_BUDGET.base + THREAT_BUDGET.perStage * stage + stage * stage;
}

function threatOfOne({ archetype, modifiers }: Spawn): number {
  return modifiers.reduce<number>(
    (threat, modifier) => threat * MODIFIERS[modifier].threat,
    ARCHETYPES[archetype].threat,
  );
}

export function enemyCount(spawns: readonly Spawn[]): number {
  return spawns.reduce((sum, { count }) => sum + count, 0);
}

export function threatOf(spawns: readonly Spawn[]): number {
  return spawns.reduce((sum, spawn) => sum + spawn.count * threatOfOne(spawn), 0);
}

/**
 * Turns any input into a manifest within a floor's budgets. Returns null if the input has no usable enemy or
 * spell. Repairing a repaired manifest changes nothing.
 */
export function repair(input: unknown, stage: number): Manifest | null {
  const fields = asRecord(input);
  const spawns = asArray(fields.enemy_spawns).flatMap(parseSpawn).slice(0, LIMITS.groups);
  const spell = asRecord(fields.new_spell);
  const tags = asArray(spell.tags).flatMap((tag) => parseOption(SPELL.entries.tags.item, tag) ?? []);
  if (spawns.length === 0 || tags.length === 0) return null;

  const part = clampToBudget(
    {
      name: sanitiseText(spell.name, LIMITS.nameLength) || 'Nameless Verse',
      element: parseOption(SPELL.entries.element, spell.element) ?? FIRST_SPELL.element,
      tags,
      damage: parseNumber(spell.damage) ?? FIRST_SPELL.damage,
      speed: parseNumber(spell.speed) ?? FIRST_SPELL.speed,
      cooldown: parseNumber(spell.cooldown) ?? FIRST_SPELL.cooldown,
    },
    stage,
  );
  return {
    floor_name: sanitiseText(fields.floor_name, LIMITS.nameLength) || 'An Untitled Page',
    tileset: parseOption(MANIFEST.entries.tileset, fields.tileset) ?? TILESETS[stage % TILESETS.length],
    enemy_spawns: scaleToBudget(spawns, threatBudget(stage)),
    immune_element:
      parseOption(MANIFEST.entries.immune_element, fields.immune_element) ?? FIRST_FLOOR.immune_element,
    new_spell: { ...part, tags: [...part.tags] },
    stage_message:
      sanitiseText(fields.stage_message, LIMITS.messageLength) || 'The page says nothing. It only watches.',
    player_hp_scale: clamp(parseNumber(fields.player_hp_scale) ?? 1, LIMITS.hpScale.min, LIMITS.hpScale.max),
  };
}

function parseSpawn(input: unknown): Spawn[] {
  const fields = asRecord(input);
  const archetype = parseOption(SPAWN.entries.archetype, fields.archetype);
  const count = Math.min(MAX_ENEMIES, Math.round(parseNumber(fields.count) ?? 1));
  const modifiers = new Set(
    asArray(fields.modifiers).flatMap(
      (modifier) => parseOption(SPAWN.entries.modifiers.item, modifier) ?? [],
    ),
  );
  return archetype && count > 0
    ? [{ archetype, count, modifiers: [...modifiers].slice(0, LIMITS.modifiers) }]
    : [];
}

/** Scales the groups to the budget in proportion, by repeatedly adding an enemy to the least filled group. */
function scaleToBudget(wanted: readonly Spawn[], budget: number): Spawn[] {
  const threat = threatOf(wanted);
  const isWithinLimits = threat <= budget && enemyCount(wanted) <= MAX_ENEMIES;
  const isFullEnough = threat >= budget * MIN_THREAT_SHARE || enemyCount(wanted) === MAX_ENEMIES;
  if (isWithinLimits && isFullEnough) return [...wanted];

  const spawns = wanted.map((spawn) => ({ ...spawn, count: 0 }));
  const filled = (index: number) => spawns[index].count / wanted[index].count;
  while (enemyCount(spawns) < MAX_ENEMIES) {
    const fitting = [...spawns.keys()].filter(
      (index) => threatOf(spawns.with(index, { ...spawns[index], count: spawns[index].count + 1 })) <= budget,
    );
    if (fitting.length === 0) break;
    const leastFilled = fitting.reduce((best, index) => (filled(index) < filled(best) ? index : best));
    spawns[leastFilled].count++;
  }
  return spawns.filter(({ count }) => count > 0);
}

function asRecord(input: unknown): Record<string, unknown> {
  return typeof input === 'object' && input !== null ? (input as Record<string, unknown>) : {};
}

function asArray(input: unknown): unknown[] {
  return Array.isArray(input) ? input : [input];
}

/** Ignores case, and accepts spaces or hyphens for underscores. */
function parseOption<Option extends string>(
  { options }: { options: readonly Option[] },
  input: unknown,
): Option | undefined {
  const normalised = typeof input === 'string' ? input.trim().toLowerCase().replaceAll(/[ -]/g, '_') : '';
  return options.find((option) => option.toLowerCase() === normalised);
}

function parseNumber(input: unknown): number | undefined {
  const value = typeof input === 'string' ? Number.parseFloat(input) : input;
  return typeof value === 'number' && !Number.isNaN(value) ? value : undefined;
}

/** Makes one line without control or bidirectional formatting characters, and truncates it. */
function sanitiseText(input: unknown, length: number): string {
  if (typeof input !== 'string') return '';
  const characters = [...input.replaceAll(/[\p{Cc}\s\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim()];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('');
}
