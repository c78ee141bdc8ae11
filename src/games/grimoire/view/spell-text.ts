/**
 * Describes a spell to the player. A tag's text describes that tag alone, so this module changes or drops a
 * line when the rest of the spell changes the tag's effect.
 */

import { copiesOf, PERSISTENT_CASTS, powerFactorOf, SACRIFICE, SELF_DAMAGE_SHARE } from '../rules/casting.ts';
import { TILE } from '../rules/data.ts';
import { ORBIT } from '../rules/flight.ts';
import { KNOCKBACK } from '../rules/impact.ts';
import { baseOf, CURSE_BONUS, isCursed, type Part } from '../rules/spells.ts';
import { ELEMENTS, type Element, isImpact, TAGS, type Tag } from '../rules/tags.ts';

export interface SpellLine {
  readonly text: string;
  readonly isDownside: boolean;
}

/** Whether every shot of the spell has any of these tags. */
type Has = (...tags: Tag[]) => boolean;

/** Maps a tag or element to the tags that mask its effect. A spell with such a tag omits the masked line. */
const DROPPED_BESIDE: Partial<Record<Tag | Element, readonly Tag[]>> = {
  PERSISTENT: ['ORBITAL'],
  PIERCE: ['PERSISTENT', 'BOOMERANG'],
  PUSH: ['PULL'],
  BLIND: ['CURSE'],
  fire: ['BURN'],
  ice: ['SLOW', 'FREEZE', 'ROOT', 'STUN'],
  earth: ['PULL'],
  arcane: ['ARMOR_PIERCING'],
};

const AMENDMENTS: Partial<Record<Tag, (text: string, has: Has, part: Part) => string>> = {
  ORBITAL: (text, has) =>
    has('PERSISTENT')
      ? `Circles you for the whole floor${castLimit(has, PERSISTENT_CASTS)}`
      : text + castLimit(has, ORBIT.maxCasts),
  PERSISTENT(text, has) {
    const life = has('BOOMERANG', 'ENEMY_HOMING')
      ? 'Passes through enemies and lasts until it returns to you'
      : text;
    const atWalls = has('PIERCE_WALLS', 'REFLECTING', 'SURFACE_CRAWLING')
      ? ''
      : '. If a wall stops it, it stays there';
    return life + castLimit(has, PERSISTENT_CASTS) + atWalls;
  },
  PIERCE: (text, has) => (has('BURROWING') ? `${text} before it dives` : text),
  // A hit's pull, push and earth knock-back add up, so describe the net movement.
  PULL(text, has, { element }) {
    const pixels =
      KNOCKBACK.pull - (has('PUSH') ? KNOCKBACK.push : 0) - (element === 'earth' ? KNOCKBACK.earth : 0);
    return `${pixels > 0 ? text : TAGS.PUSH.text} by ${rounded(Math.abs(pixels) / TILE)} tiles`;
  },
  CURSE: whenFree,
  BLIND: whenFree,
  SACRIFICE: (text) => `${text}. The damage shown includes a ×${SACRIFICE.factor} bonus for that`,
  SELF_DAMAGE: (text, _, { damage }) => `${text} for ${rounded(damage * SELF_DAMAGE_SHARE)} HP`,
};

function whenFree(text: string, has: Has): string {
  return has('ROOT', 'FREEZE', 'STUN') ? `${text}, except while it is held in place` : text;
}

/** A delayed spell can exceed its limit of casts, because the rules do not count shots that are waiting. */
function castLimit(has: Has, casts: number): string {
  return has('DELAYED') ? '' : `, up to ${casts} casts at a time`;
}

function rounded(value: number): number {
  return Math.round(10 * value) / 10;
}

export function describeDamage(part: Part): string {
  const copies = copiesOf(part);
  const each = rounded(part.damage * powerFactorOf(part) * copies[0].share);
  const rate = baseOf(part) === 'ORBITAL' ? 'a hit, cast every' : 'every';
  return `${copies.length > 1 ? `${copies.length} × ` : ''}${each} ${part.element} damage ${rate} ${part.cooldown} s`;
}

export function describeEffects(part: Part): SpellLine[] {
  const { tags, element } = part;
  // With PROBABILITY, a shot has only one of its impact tags.
  const has: Has = (...wanted) =>
    wanted.some((tag) => tags.includes(tag) && !(isImpact(tag) && tags.includes('PROBABILITY')));
  const isShown = (name: Tag | Element) => !has(...(DROPPED_BESIDE[name] ?? []));
  const lines = tags.filter(isShown).map((tag) => ({
    text: AMENDMENTS[tag]?.(TAGS[tag].text, has, part) ?? TAGS[tag].text,
    isDownside: TAGS[tag].kind === 'corruption' || tag === 'SACRIFICE',
  }));
  if (isShown(element)) lines.push({ text: ELEMENTS[element], isDownside: false });
  if (isCursed(part))
    lines.push({ text: `Cursed: the damage shown includes a ×${CURSE_BONUS} bonus`, isDownside: true });
  return lines;
}
