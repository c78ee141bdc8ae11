/** A spell in plain words. A tag's own text holds for the tag alone, so this rewrites or drops those that the rest of the spell changes. */

import { copiesOf, powerFactorOf, SELF_DAMAGE_SHARE } from '../rules/casting.ts';
import { baseOf, isCursed, type Part } from '../rules/spells.ts';
import { ELEMENTS, type Element, TAGS, type Tag } from '../rules/tags.ts';

export interface SpellLine {
  readonly text: string;
  readonly isDownside: boolean;
}

type Has = (tag: Tag) => boolean;

/** Each gives a tag's text in this spell, '' if it has no line there, or nothing if its own text holds. */
const REWRITES: Partial<Record<Tag, (has: Has, part: Part) => string | undefined>> = {
  ORBITAL: (has) => (has('PERSISTENT') ? 'Circles you for the whole floor, four casts at a time' : undefined),
  BEAM: (has) => (has('DELAYED') ? 'A ray of 15 tiles, through every enemy in line' : undefined),
  PERSISTENT(has) {
    if (has('ORBITAL')) return '';
    const end = has('BOOMERANG') || has('ENEMY_HOMING') ? 'until it is back' : 'the whole floor';
    return `Passes through enemies and lasts ${end}, four casts at a time`;
  },
  BOOMERANG: (has) => (has('PERSISTENT') ? 'Comes back after 8 tiles' : undefined),
  REFLECTING: (has) => (has('PERSISTENT') ? 'Rebounds from every wall' : undefined),
  PIERCE: (has) => (has('PERSISTENT') || has('BOOMERANG') ? '' : undefined),
  PUSH: (has) => (hasAlways(has, 'PULL') ? '' : undefined),
  PULL: (has) => (hasAlways(has, 'PUSH') ? 'Jolts its victim back and forth' : undefined),
  BLIND: (has) => (hasAlways(has, 'CURSE') ? '' : undefined),
  SELF_DAMAGE: (_, { damage }) => `Each cast costs you ${rounded(damage * SELF_DAMAGE_SHARE)} HP`,
};

/** A tag that does all that the element would. */
const OUTDONE_BY: Partial<Record<Element, Tag>> = { fire: 'BURN', ice: 'SLOW', arcane: 'ARMOR_PIERCING' };

/** With PROBABILITY, a shot has only one of its impact tags. */
function hasAlways(has: Has, tag: Tag): boolean {
  return has(tag) && !has('PROBABILITY');
}

function rounded(value: number): number {
  return Math.round(10 * value) / 10;
}

/** What one cast fires, with every factor that applies to all its shots. */
export function describeDamage(part: Part): string {
  const copies = copiesOf(part);
  const each = rounded(part.damage * powerFactorOf(part) * copies[0].share);
  const rate = baseOf(part) === 'ORBITAL' ? 'a hit, cast every' : 'every';
  return `${copies.length > 1 ? `${copies.length} × ` : ''}${each} ${part.element} damage ${rate} ${part.cooldown} s`;
}

export function describeEffects(part: Part): SpellLine[] {
  const has: Has = (tag) => part.tags.includes(tag);
  const outdoing = OUTDONE_BY[part.element];
  const lines = [
    ...part.tags.map((tag) => ({
      text: REWRITES[tag]?.(has, part) ?? TAGS[tag].text,
      isDownside: TAGS[tag].kind === 'corruption' || tag === 'SACRIFICE',
    })),
    { text: outdoing && hasAlways(has, outdoing) ? '' : ELEMENTS[part.element], isDownside: false },
    { text: isCursed(part) ? 'Cursed, which has raised its damage by half' : '', isDownside: true },
  ];
  return lines.filter(({ text }) => text);
}
