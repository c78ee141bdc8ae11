/** The hero in words and figures: on cards, above the rooms, and in the pause menu. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { keepUnits } from '../../../app/text/units.ts';
import type { Card } from '../../../app/ui/card-picker.ts';
import { meter } from '../../../app/ui/meter.ts';
import { standingFactor } from '../rules/blows.ts';
import { CLASSES } from '../rules/data.ts';
import { levelOf } from '../rules/offers.ts';
import { strengthOf } from '../rules/spells.ts';
import { BOONS, isSpell, kindOf, SPELLS, UPGRADES, type UpgradeId } from '../rules/upgrades.ts';
import { copiesOf, type Hero, type RogueWorld } from '../rules/world.ts';
import { icon } from './icons.ts';
import { factor } from './parts.ts';

const KIND_NAMES = { spell: 'spell', passive: 'passive', modifier: 'deck modifier' };
const LOW_SHARE = 0.3;

export function effectText(hero: Hero, id: UpgradeId, level = levelOf(hero, id)): string {
  if (!isSpell(id)) return keepUnits(BOONS[id].description);
  const { describe, cooldownSeconds } = SPELLS[id];
  return keepUnits(`${describe(strengthOf(hero, id, level))}. Cooldown ${cooldownSeconds} s`);
}

/** As it would be once taken. */
export function cardFor(hero: Hero, id: UpgradeId): Card {
  const { name, rarity } = UPGRADES[id];
  const level = levelOf(hero, id) + 1;
  return {
    name: level > 1 ? `${name}, level ${level}` : name,
    description: effectText(hero, id, level),
    note: `${rarity} ${KIND_NAMES[kindOf(id)]}`,
    icon: icon(id),
    look: rarity,
  };
}

export function vitals({ hero, fight }: RogueWorld): TemplateResult {
  const { classId, hp, maxHp, shield, gold } = hero;
  return html`
    <div class="vitals" ?data-low=${hp <= maxHp * LOW_SHARE}>
      <span class="class-name">${icon(classId)} ${CLASSES[classId].name}</span>
      <span class="hp">${meter('HP', hp, maxHp)} <span><b>${hp}</b>/${maxHp}</span></span>
      ${shield > 0 ? html`<span class="magic" aria-label="Shield ${shield}">${icon('shield')} ${shield}</span>` : nothing}
      <span class="gold" aria-label="${gold} gold">${icon('shop')} ${gold}</span>
      <span aria-label="Damage">${icon('combat')} ${factor(standingFactor(hero, fight))}</span>
    </div>
  `;
}

function owned(hero: Hero): { id: UpgradeId; label: string }[] {
  const spells = hero.spells.map(({ id, level }) => ({
    id,
    label: `${SPELLS[id].name}${level > 1 ? ` L${level}` : ''}`,
  }));
  const boons = [...new Set(hero.boons)].map((id) => {
    const copies = copiesOf(hero, id);
    const note = id === 'deathless' && hero.hasRevived ? ' (spent)' : copies > 1 ? ` ×${copies}` : '';
    return { id, label: BOONS[id].name + note };
  });
  return [...spells, ...boons];
}

export function kit(hero: Hero): TemplateResult {
  return html`<ul class="kit">${owned(hero).map(({ id, label }) => html`<li title=${effectText(hero, id)}>${icon(id)} ${label}</li>`)}</ul>`;
}

export function buildInFull(world: RogueWorld): TemplateResult {
  if (world.phase === 'title') return html``;
  const { hero } = world;
  const { trait, description } = CLASSES[hero.classId];
  return html`
    <div class="build">${vitals(world)}
    <ul class="kit-in-full">
      <li>${icon(hero.classId)} <span><b>${trait}</b> ${description}</span></li>
      ${owned(hero).map(({ id, label }) => html`<li>${icon(id)} <span><b>${label}</b> ${effectText(hero, id)}</span></li>`)}
    </ul></div>
  `;
}
