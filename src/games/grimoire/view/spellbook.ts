/** Spell descriptions, for the spellbook and the dialogs. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { keepUnits } from '../../../app/text/units.ts';
import { CURSE_BONUS, isCursed, type Part, type Spell } from '../rules/spells.ts';
import { ELEMENTS, TAGS } from '../rules/tags.ts';
import type { GrimoireWorld } from '../rules/world.ts';
import type { Icons } from './icons.ts';

function describePart(part: Part, isNamed: boolean): TemplateResult {
  const { name, element, damage, cooldown, tags } = part;
  const lines = tags.map(
    (tag) =>
      html`<li ?data-curse=${TAGS[tag].kind === 'corruption' || tag === 'SACRIFICE'}>${keepUnits(TAGS[tag].text)}</li>`,
  );
  return html`
    <p class="spell-stats">${isNamed ? html`<bdi>${name}</bdi>: ` : nothing}${damage} ${element} damage every ${cooldown}&nbsp;s</p>
    <ul>${lines} <li>${keepUnits(ELEMENTS[element])}</li> ${isCursed(part) ? html`<li data-curse>Cursed: it deals ×${CURSE_BONUS}</li>` : nothing}</ul>
  `;
}

export function spellEntry(spell: Spell, icons: Icons, prefix = ''): TemplateResult {
  return html`
    <article class="spell-entry">
      ${icons.of(spell)}
      <div><h3>${prefix}<bdi>${spell.name}</bdi></h3> ${spell.parts.map((part) => describePart(part, spell.parts.length > 1))}</div>
    </article>
  `;
}

export function spellbook({ slots }: GrimoireWorld, icons: Icons): TemplateResult {
  const entries = slots.map((spell, slot) => (spell ? spellEntry(spell, icons, `${slot + 1}. `) : nothing));
  return html`<section class="spellbook scroll-box" tabindex="0" aria-label="Spellbook">${entries}</section>`;
}
