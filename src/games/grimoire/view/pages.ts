/** The pages that play stops for. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Recap, Shell } from '../../../engine/host/game.ts';
import { clockTime } from '../../../engine/sim/time.ts';
import { dialog, dialogButton } from '../../../engine/ui/dialog.ts';
import { recapExtras, runChart } from '../../../engine/ui/recap.ts';
import { ARCHETYPES, MODIFIERS } from '../rules/archetypes.ts';
import { SEEKER } from '../rules/data.ts';
import { fusionsOpen, spellsIn } from '../rules/floors.ts';
import type { Manifest, Spawn } from '../rules/manifest.ts';
import { fuse, spellOf } from '../rules/spells.ts';
import { HAZARDS } from '../rules/tilesets.ts';
import { type GrimoireAction, type GrimoireWorld, SOURCES } from '../rules/world.ts';
import type { Icons } from './icons.ts';
import { spellbook, spellEntry } from './spellbook.ts';
import type { Study } from './study.ts';

export interface Library {
  readonly shell: Shell<GrimoireAction>;
  readonly recap: Recap;
  readonly study: Study;
  readonly icons: Icons;
}

type Page = (world: GrimoireWorld, library: Library) => TemplateResult;

const SERIES = [
  { figure: 'hp', label: 'HP, peak', colour: 'var(--accent)' },
  { figure: 'enemies', label: 'Enemies', colour: 'var(--ink-soft)' },
];

const title: Page = (_, { shell, recap: { bests, openMenu }, study }) =>
  dialog({
    key: 'title',
    title: 'Grimoire',
    lead: 'You are trapped in a book that reads you back. After every floor, it writes the next against the way you fought.',
    isExpected: true,
    body: html`
      <div class="seal" aria-hidden="true"></div>
      ${dialogButton({ className: 'primary-button', content: 'Open the book', onChoose: () => shell.act({ type: 'start' }) })}
      ${dialogButton({ className: 'menu-button', content: `Director: ${study.directorLabel}`, onChoose: () => openMenu('settings') })}
      ${dialogButton({ className: 'menu-button', content: 'Menu', onChoose: () => openMenu() })}
      <p class="footnote">${bests.stage ? `Deepest floor ${bests.stage} · most slain ${bests.kills} · longest run ${clockTime(bests.tick)}` : 'No Seeker has been here before you.'}</p>
    `,
  });

const writing: Page = ({ stage }, { study }) =>
  dialog({
    key: `writing ${stage}`,
    title: 'The page turns',
    lead: `The book is writing floor ${stage + 1}. Director: ${study.directorLabel}.`,
    body: html`<div class="leaves" aria-hidden="true"><i></i><i></i><i></i></div>`,
  });

function spawnInWords({ archetype, count, modifiers }: Spawn, { immune_element }: Manifest): TemplateResult {
  const { name, text } = ARCHETYPES[archetype];
  const notes = modifiers.map(
    (id) =>
      html`<em>${id === 'elemental_immune' ? `immune to ${immune_element}` : `${id}: ${MODIFIERS[id].text}`}</em>`,
  );
  return html`<li><b>${count} × ${name}</b> <small>${text}</small> ${notes}</li>`;
}

const chronicle: Page = ({ stage, manifest, author, excuse, slots }, { shell, icons }) => {
  const equip = (slot: number | null) => () => shell.act({ type: 'equip', slot });
  const choices = slots.map((spell, slot) =>
    dialogButton({
      className: 'menu-button choice',
      digit: slot + 1,
      isDefault: slot === slots.indexOf(null),
      onChoose: equip(slot),
      content: html`<kbd aria-hidden="true">${slot + 1}</kbd> ${spell ? html`${icons.of(spell)} <span>In place of <bdi>${spell.name}</bdi></span>` : html`<span>Into empty slot ${slot + 1}</span>`}`,
    }),
  );
  return dialog({
    key: `chronicle ${stage}`,
    title: manifest.floor_name,
    lead: `Floor ${stage}, written by ${author}`,
    body: html`
      ${excuse ? html`<p class="excuse" role="status">${excuse}</p>` : nothing}
      <div class="spread">
        <section tabindex="0" aria-label="The Chronicle">
          <p class="message">${manifest.stage_message}</p>
          <ul class="spawns">${manifest.enemy_spawns.map((spawn) => spawnInWords(spawn, manifest))}</ul>
          <p class="footnote">${HAZARDS[manifest.tileset].text}. Your HP will be ${Math.round(SEEKER.hp * manifest.player_hp_scale)} at most.</p>
        </section>
        <section>
          ${spellEntry(spellOf(manifest.new_spell), icons)}
          <div class="choices">${choices} ${dialogButton({ className: 'menu-button', content: 'Leave it on the page', isDefault: !slots.includes(null), onChoose: equip(null) })}</div>
        </section>
      </div>
    `,
  });
};

const fusion: Page = (world, { shell, icons }) => {
  const choose = (slots: number[]) => () => shell.act({ type: 'fuse', slots });
  const choices = fusionsOpen(world).map((slots, index) => {
    const fused = fuse(spellsIn(world, slots));
    const label = `Fuse ${slots.map((slot) => slot + 1).join(' + ')}`;
    const content = html`<kbd aria-hidden="true">${index + 1}</kbd> ${icons.of(fused)} <span>${label}: <bdi>${fused.name}</bdi>, every ${fused.parts[0].cooldown}&nbsp;s</span>`;
    return dialogButton({
      className: 'menu-button choice',
      digit: index + 1,
      isDefault: index === 0,
      content,
      onChoose: choose(slots),
    });
  });
  return dialog({
    key: `fusion ${world.stage}`,
    title: 'The binding loosens',
    lead: 'Two or three spells can be fused into one, which fires them all at once and a tenth stronger.',
    body: html`
      <div class="spread">
        ${spellbook(world, icons)}
        <section class="choices">${choices} ${dialogButton({ className: 'menu-button', content: 'Keep them apart', onChoose: choose([]) })}</section>
      </div>
    `,
  });
};

const gameOver: Page = ({ stage, kills, tick, manifest, tally, slots }, { shell, recap, icons }) => {
  const worst = SOURCES[tally.taken.indexOf(Math.max(...tally.taken))];
  const bane =
    worst === 'hazard'
      ? 'The floor itself'
      : worst === 'own_spell'
        ? 'Your own magic'
        : `The ${ARCHETYPES[worst].name}`;
  const figure = (value: number, name: string, label: string, write: (value: number) => string = String) =>
    html`<p><b>${write(value)}</b> ${label} <br />${value > (recap.bests[name] ?? 0) ? 'a record' : `best ${write(recap.bests[name] ?? 0)}`}</p>`;
  return dialog({
    key: 'game over',
    title: 'The book closes',
    lead: `Your story ends on floor ${stage}, ${manifest.floor_name}. ${bane} hurt you most.`,
    body: html`
      <div class="menu">
        <div class="totals">${figure(stage, 'stage', 'floor')} ${figure(kills, 'kills', 'slain')} ${figure(tick, 'tick', 'time', clockTime)}</div>
        <ul class="last-spells">${slots.map((spell) => (spell ? html`<li>${icons.of(spell)} <bdi>${spell.name}</bdi></li>` : nothing))}</ul>
        ${runChart('HP and enemies through the run', recap.history(), SERIES)}
        ${dialogButton({ className: 'primary-button', content: 'Back to the cover', onChoose: () => shell.restart() })} ${recapExtras(recap)}
      </div>
    `,
  });
};

export const PAGES: Partial<Record<GrimoireWorld['phase'], Page>> = {
  title,
  writing,
  chronicle,
  fusion,
  gameOver,
};
