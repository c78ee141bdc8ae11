/** Spells as data: which sets of tags are legal, how strong a floor's spell may be, and fusion. */

import { clamp } from '../../../engine/math/clamp.ts';
import { enemyScaling } from './data.ts';
import { BASES, type Base, type Element, isImpact, TAGS, type Tag, type TagRow } from './tags.ts';

/** An unfused spell, or one component of a fused spell. The first tag is its base. */
export interface Part {
  readonly name: string;
  readonly element: Element;
  readonly tags: readonly Tag[];
  readonly damage: number;
  /** The speed in tiles per second. */
  readonly speed: number;
  /** The cooldown in seconds. */
  readonly cooldown: number;
}

/** An unfused spell has one part. The parts of a fused spell share one cooldown. */
export interface Spell {
  readonly name: string;
  readonly parts: readonly Part[];
}

export const MAX_TAGS = 6;
const MAX_COPIES = 16;
export const MAX_PARTS = 6;
export const SPELL_TILES_PER_SECOND = { min: 5, max: 18 };
export const COOLDOWN_SECONDS = { min: 0.15, max: 2 };
/** Multiplies the damage of a spell with a corruption tag. The power budget ignores it. */
export const CURSE_BONUS = 1.5;
const FUSION_BONUS = 1.1;
const BASE_POWER_BUDGET = 62;
/** A cooldown is shortened until the spell's power reaches this share, so that no offer is useless. */
const MIN_BUDGET_SHARE = 0.7;
/** The minimum cooldown with SACRIFICE. Otherwise held fire would drain the Seeker's HP almost at once. */
const SACRIFICE_COOLDOWN_SECONDS = 1;

const DAMAGE_TIERS = [
  { fromStage: 1, min: 15, max: 40 },
  { fromStage: 6, min: 25, max: 55 },
  { fromStage: 11, min: 35, max: 70 },
];

export const FIRST_SPELL: Part = {
  name: 'Ink Dart',
  element: 'arcane',
  tags: ['PROJECTILE'],
  damage: 20,
  speed: 12,
  cooldown: 0.3,
};

export function spellOf(part: Part): Spell {
  return { name: part.name, parts: [part] };
}

export function baseOf({ tags }: Part): Base {
  return tags[0] as Base;
}

export function isCursed({ tags }: Part): boolean {
  return tags.some((tag) => TAGS[tag].kind === 'corruption');
}

function copiesIn(tags: readonly Tag[]): number {
  return tags.map((tag): TagRow => TAGS[tag]).reduce((copies, row) => copies * (row.copies ?? 1), 1);
}

/**
 * Whether `tag` makes `other` pointless. A lob ignores steering and walls. A curse on the aim does not affect
 * a spell that fires in opposite directions.
 */
function cancels(tag: Tag, other: Tag): boolean {
  const { kind, family } = TAGS[other];
  const steers = kind === 'movement' || family === 'seeking';
  const changesCollisions = family === 'walls' || other === 'PHASING' || other === 'PIERCE';
  if (tag === 'DELAYED_ARC' && (steers || changesCollisions)) return true;
  if (tag === 'NOVA' && other === 'ERRATIC') return true;
  if ((tag === 'NOVA' || tag === 'MIRRORED') && other === 'REVERSED_CONTROLS') return true;
  return family !== undefined && TAGS[tag].family === family;
}

/** Keeps the first base, and then each tag that is compatible with the tags already kept. */
export function legalTags(wanted: readonly Tag[]): Tag[] {
  const base = (wanted.find((tag) => TAGS[tag].kind === 'base') ?? BASES[0]) as Base;
  const tags: Tag[] = [base];
  for (const tag of wanted) {
    const { bases } = TAGS[tag];
    const clashes = tags.some((other) => other === tag || cancels(tag, other) || cancels(other, tag));
    if (bases.includes(base) && !clashes && tags.length < MAX_TAGS && copiesIn([...tags, tag]) <= MAX_COPIES)
      tags.push(tag);
  }
  // PROBABILITY needs at least two impact tags to choose from.
  return tags.filter(isImpact).length < 2 ? tags.filter((tag) => tag !== 'PROBABILITY') : tags;
}

/** Damage per second, multiplied by the power of each tag. */
export function powerOf({ damage, cooldown, tags }: Pick<Part, 'damage' | 'cooldown' | 'tags'>): number {
  return tags.reduce((power, tag) => power * TAGS[tag].power, damage / cooldown);
}

export function powerBudget(stage: number): number {
  return BASE_POWER_BUDGET * enemyScaling(stage).hp;
}

export function damageRange(stage: number): readonly [min: number, max: number] {
  const { min, max } = DAMAGE_TIERS.findLast(({ fromStage }) => stage >= fromStage) ?? DAMAGE_TIERS[0];
  return [min, max];
}

/**
 * Returns the nearest legal spell within a floor's budget. To fit, the spell first gets a longer cooldown,
 * then less damage, and loses tags only as a last resort.
 */
export function clampToBudget(wanted: Part, stage: number): Part {
  const budget = powerBudget(stage);
  const [min, max] = damageRange(stage);
  let tags = legalTags(wanted.tags);
  while (powerOf({ damage: min, cooldown: COOLDOWN_SECONDS.max, tags }) > budget)
    tags = legalTags(tags.slice(0, -1));
  const maxAffordableDamage = Math.floor(
    budget / powerOf({ damage: 1, cooldown: COOLDOWN_SECONDS.max, tags }),
  );
  const damage = clamp(Math.round(wanted.damage), min, Math.min(max, maxAffordableDamage));
  const cooldownAtBudget = powerOf({ damage, cooldown: 1, tags }) / budget;
  const cooldownHundredths = clamp(
    Math.round(100 * wanted.cooldown),
    Math.ceil(100 * cooldownAtBudget),
    Math.floor((100 * cooldownAtBudget) / MIN_BUDGET_SHARE),
  );
  const minCooldown = tags.includes('SACRIFICE') ? SACRIFICE_COOLDOWN_SECONDS : COOLDOWN_SECONDS.min;
  return {
    ...wanted,
    tags,
    damage,
    speed: clamp(Math.round(wanted.speed), SPELL_TILES_PER_SECOND.min, SPELL_TILES_PER_SECOND.max),
    cooldown: clamp(cooldownHundredths / 100, minCooldown, COOLDOWN_SECONDS.max),
  };
}

export function canFuse(spells: readonly Spell[]): boolean {
  return spells.length >= 2 && spells.flatMap(({ parts }) => parts).length <= MAX_PARTS;
}

/** These shots hit repeatedly at their own rate, so a shorter cooldown does not make up for lower damage. */
function hitsRepeatedly({ tags }: Part): boolean {
  return tags.includes('ORBITAL') || tags.includes('PERSISTENT');
}

/**
 * Fuses spells. The parts fire together on their mean cooldown, and each deals FUSION_BONUS times its former
 * damage per second.
 */
export function fuse(spells: readonly Spell[]): Spell {
  const parts = spells.flatMap((spell) => spell.parts);
  const totalCooldown = parts.reduce((sum, part) => sum + part.cooldown, 0);
  const mean = Math.round((100 * totalCooldown) / parts.length) / 100;
  const cooldown = parts.some(({ tags }) => tags.includes('SACRIFICE'))
    ? Math.max(mean, SACRIFICE_COOLDOWN_SECONDS)
    : mean;
  const [first, last] = [spells[0], spells[spells.length - 1]].map(({ name }) => name.split(' '));
  return {
    name: `${first[0]} ${spells.length > 2 ? 'Triune ' : 'Twin '}${last[last.length - 1]}`,
    parts: parts.map((part) => {
      const cooldownRatio = cooldown / part.cooldown;
      const damageScale = hitsRepeatedly(part) ? Math.max(cooldownRatio, 1) : cooldownRatio;
      return { ...part, cooldown, damage: Math.ceil(FUSION_BONUS * part.damage * damageScale) };
    }),
  };
}
