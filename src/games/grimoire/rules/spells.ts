/** Spells as data: which sets of tags are legal, how strong a floor's spell may be, and fusion. */

import { clamp } from '../../../engine/math/clamp.ts';
import { growthOn } from './data.ts';
import { BASES, type Base, type Element, isImpact, TAGS, type Tag, type TagRow } from './tags.ts';

/** What one press of the trigger sends out. The first tag is its base. */
export interface Part {
  readonly name: string;
  readonly element: Element;
  readonly tags: readonly Tag[];
  readonly damage: number;
  /** In tiles a second. */
  readonly speed: number;
  /** In seconds. */
  readonly cooldown: number;
}

/** One part, until it is fused. All its parts then have one cooldown. */
export interface Spell {
  readonly name: string;
  readonly parts: readonly Part[];
}

export const MAX_TAGS = 6;
const MAX_COPIES = 16;
export const MAX_PARTS = 6;
export const SPEEDS = { least: 5, most: 18 };
export const COOLDOWNS = { least: 0.15, most: 2 };
/** On the damage of a spell with any corruption, outside the budget. */
export const CURSE_BONUS = 1.5;
const FUSION_BONUS = 1.1;
const FIRST_BUDGET = 62;
/** A spell is sped up until it has this share of the budget, so that no page's gift is worthless. */
const LEAST_SHARE = 0.7;
/** A spell that costs blood may not be cast faster than this, or holding the trigger would be suicide. */
const BLOOD_COOLDOWN = 1;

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

/** A lob follows one arc whatever would steer or stop it, and no curse on the aim troubles a spell that goes both ways. */
function undoes(tag: Tag, other: Tag): boolean {
  const { kind, family } = TAGS[other];
  if (
    tag === 'DELAYED_ARC' &&
    (kind === 'movement' ||
      family === 'seeking' ||
      family === 'walls' ||
      other === 'PHASING' ||
      other === 'PIERCE')
  )
    return true;
  if (tag === 'NOVA' && other === 'ERRATIC') return true;
  if ((tag === 'NOVA' || tag === 'MIRRORED') && other === 'REVERSED_CONTROLS') return true;
  return family !== undefined && TAGS[tag].family === family;
}

/** The first base, and then as many of the rest as go with it and with each other, in order. */
export function legalTags(wanted: readonly Tag[]): Tag[] {
  const base = (wanted.find((tag) => TAGS[tag].kind === 'base') ?? BASES[0]) as Base;
  const tags: Tag[] = [base];
  for (const tag of wanted) {
    const { bases } = TAGS[tag];
    const clashes = tags.some((other) => other === tag || undoes(tag, other) || undoes(other, tag));
    if (bases.includes(base) && !clashes && tags.length < MAX_TAGS && copiesIn([...tags, tag]) <= MAX_COPIES)
      tags.push(tag);
  }
  return tags.filter(isImpact).length < 2 ? tags.filter((tag) => tag !== 'PROBABILITY') : tags;
}

/** Damage a second, weighted by what its tags add. */
export function powerOf({ damage, cooldown, tags }: Pick<Part, 'damage' | 'cooldown' | 'tags'>): number {
  return tags.reduce((power, tag) => power * TAGS[tag].power, damage / cooldown);
}

export function powerBudget(stage: number): number {
  return FIRST_BUDGET * growthOn(stage).hp;
}

export function damageRange(stage: number): readonly [number, number] {
  return stage <= 5 ? [15, 40] : stage <= 10 ? [25, 55] : [35, 70];
}

/** The nearest legal spell within a floor's budget. It is slowed first, then weakened, and loses tags last. */
export function withinBudget(wanted: Part, stage: number): Part {
  const budget = powerBudget(stage);
  const [least, most] = damageRange(stage);
  let tags = legalTags(wanted.tags);
  while (powerOf({ damage: least, cooldown: COOLDOWNS.most, tags }) > budget)
    tags = legalTags(tags.slice(0, -1));
  const strongest = Math.floor(budget / powerOf({ damage: 1, cooldown: COOLDOWNS.most, tags }));
  const damage = clamp(Math.round(wanted.damage), least, Math.min(most, strongest));
  const fair = powerOf({ damage, cooldown: 1, tags }) / budget;
  const hundredths = clamp(
    Math.round(100 * wanted.cooldown),
    Math.ceil(100 * fair),
    Math.floor((100 * fair) / LEAST_SHARE),
  );
  const quickest = tags.includes('SACRIFICE') ? BLOOD_COOLDOWN : COOLDOWNS.least;
  return {
    ...wanted,
    tags,
    damage,
    speed: clamp(Math.round(wanted.speed), SPEEDS.least, SPEEDS.most),
    cooldown: clamp(hundredths / 100, quickest, COOLDOWNS.most),
  };
}

export function canFuse(spells: readonly Spell[]): boolean {
  return spells.length >= 2 && spells.flatMap(({ parts }) => parts).length <= MAX_PARTS;
}

/** It strikes again and again however often it is cast, so a faster cast does not make up for less damage. */
function lingers({ tags }: Part): boolean {
  return tags.includes('ORBITAL') || tags.includes('PERSISTENT');
}

/** All its parts fire at once, at the mean of their rates, and each deals a tenth more in a second than it did. */
export function fuse(spells: readonly Spell[]): Spell {
  const parts = spells.flatMap((spell) => spell.parts);
  const mean = Math.round((100 * parts.reduce((sum, part) => sum + part.cooldown, 0)) / parts.length) / 100;
  const cooldown = parts.some(({ tags }) => tags.includes('SACRIFICE'))
    ? Math.max(mean, BLOOD_COOLDOWN)
    : mean;
  const [first, last] = [spells[0], spells[spells.length - 1]].map(({ name }) => name.split(' '));
  return {
    name: `${first[0]} ${spells.length > 2 ? 'Triune ' : 'Twin '}${last[last.length - 1]}`,
    parts: parts.map((part) => ({
      ...part,
      cooldown,
      damage: Math.ceil(
        FUSION_BONUS * part.damage * Math.max(cooldown / part.cooldown, lingers(part) ? 1 : 0),
      ),
    })),
  };
}
