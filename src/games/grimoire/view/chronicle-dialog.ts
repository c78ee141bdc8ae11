/** The dialog between two floors, which shows what the book wrote and offers its new spell. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { dialog, dialogButton } from '../../../app/ui/dialog.ts';
import { ARCHETYPES } from '../rules/archetypes.ts';
import type { Manifest, Spawn } from '../rules/manifest.ts';
import { type Spell, spellOf } from '../rules/spells.ts';
import { HAZARDS } from '../rules/tilesets.ts';
import type { GrimoireWorld } from '../rules/world.ts';
import type { DialogContext } from './dialog-context.ts';
import { describeImmunity, describeMaxHp, describeModifiers } from './floor-text.ts';
import { spellEntry } from './spellbook.ts';

// This dialog has no digit shortcuts, because 1, 2 and 3 select spells during play.
export function chronicleDialog(world: GrimoireWorld, context: DialogContext): TemplateResult {
  const { comparedSlot } = context;
  const compared = comparedSlot === null ? null : world.slots[comparedSlot];
  return compared ? comparison(world, compared, context) : chronicle(world, context);
}

function chronicle(
  { stage, manifest, author, excuse: fallbackReason, slots, seeker }: GrimoireWorld,
  { run, icons, compare }: DialogContext,
): TemplateResult {
  const equip = (slot: number | null) => () => run.act({ type: 'equip', slot });
  const choices = slots.map((spell, slot) =>
    dialogButton({
      className: 'menu-button choice',
      isChoice: true,
      onChoose: spell ? () => compare(slot) : equip(slot),
      content: spell
        ? html`${icons.of(spell)} <span>Compare with <bdi>${spell.name}</bdi></span>`
        : html`<span>Into empty slot ${slot + 1}</span>`,
    }),
  );
  return dialog({
    key: `chronicle ${stage}`,
    title: manifest.floor_name,
    lead: `Floor ${stage}, written by ${author}`,
    body: html`
      ${fallbackReason ? html`<p class="fallback-reason" role="status">${fallbackReason}</p>` : nothing}
      <div class="two-pages">
        <section class="scroll-box" tabindex="0" aria-label="The Chronicle">
          <p class="message">${manifest.stage_message}</p>
          <ul class="spawns">${manifest.enemy_spawns.map((spawn) => spawnEntry(spawn, manifest))}</ul>
          <p class="footnote">${HAZARDS[manifest.tileset].text}. ${describeMaxHp(manifest, seeker.maxHp)} ${describeImmunity(manifest)}</p>
        </section>
        <section class="scroll-box">
          ${spellEntry(spellOf(manifest.new_spell), icons)}
          <footer class="choices">${choices} ${dialogButton({ className: 'menu-button', content: 'Leave it on the page', isChoice: true, onChoose: equip(null) })}</footer>
        </section>
      </div>
    `,
  });
}

function spawnEntry(spawn: Spawn, manifest: Manifest): TemplateResult {
  const { name, text } = ARCHETYPES[spawn.archetype];
  const modifiers = describeModifiers(spawn, manifest).map((note) => html` <em>${note}.</em>`);
  return html`<li><b>${spawn.count} × ${name}</b> <small>${text}.</small>${modifiers}</li>`;
}

function comparison(
  { stage, manifest }: GrimoireWorld,
  held: Spell,
  { run, icons, comparedSlot: slot, compare }: DialogContext,
): TemplateResult {
  const side = (label: string, spell: Spell) =>
    html`<section aria-label=${label}><p class="comparison-label">${label}</p> ${spellEntry(spell, icons)}</section>`;
  return dialog({
    key: `comparison ${stage}`,
    title: 'Replace a spell?',
    lead: 'The one that you give up is gone for good.',
    isExpected: true,
    body: html`
      <div class="comparison">${side('You have', held)} ${side('The book offers', spellOf(manifest.new_spell))}</div>
      <footer class="comparison-choices">
        ${dialogButton({ className: 'menu-button', content: 'Back', isDefault: true, onChoose: () => compare(null) })}
        ${dialogButton({ className: 'primary-button', content: 'Replace', onChoose: () => run.act({ type: 'equip', slot }) })}
      </footer>
    `,
  });
}
