/** The dialog of each phase in which the world waits. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { RunContext } from '../../../app/context.ts';
import { dialog, dialogButton } from '../../../app/ui/dialog.ts';
import { runChart, runLinks } from '../../../app/ui/run-summary.ts';
import { clockTime } from '../../../engine/sim/time.ts';
import { ARCHETYPES, MODIFIERS } from '../rules/archetypes.ts';
import { SEEKER } from '../rules/data.ts';
import { availableFusions, spellsIn } from '../rules/floors.ts';
import type { Manifest, Spawn } from '../rules/manifest.ts';
import { fuse, spellOf } from '../rules/spells.ts';
import { HAZARDS } from '../rules/tilesets.ts';
import {
  DAMAGE_SOURCES,
  type DamageSource,
  type GrimoireAction,
  type GrimoireWorld,
} from '../rules/world.ts';
import type { DirectorSettings } from './director-settings.ts';
import type { Icons } from './icons.ts';
import { spellbook, spellEntry } from './spellbook.ts';

export interface DialogContext {
  readonly run: RunContext<GrimoireAction>;
  readonly directors: DirectorSettings;
  readonly icons: Icons;
}

type PhaseDialog = (world: GrimoireWorld, parts: DialogContext) => TemplateResult;

const SERIES = [
  { figure: 'hp', label: 'HP', colour: 'var(--accent)' },
  { figure: 'enemies', label: 'Enemies', colour: 'var(--ink-soft)' },
];

const title: PhaseDialog = (_, { run, directors }) => {
  const bests = run.bests();
  return dialog({
    key: 'title',
    title: 'Grimoire',
    lead: 'You are trapped in a book that reads you back. After every floor, it writes the next against the way you fought.',
    isExpected: true,
    body: html`
      <div class="cover-emblem" aria-hidden="true"></div>
      ${dialogButton({ className: 'primary-button', content: 'Open the book', onChoose: () => run.act({ type: 'start' }) })}
      ${dialogButton({ className: 'menu-button', content: `Director: ${directors.directorLabel}`, onChoose: () => run.openMenu('settings') })}
      ${dialogButton({ className: 'menu-button', content: 'Menu', onChoose: () => run.openMenu() })}
      <p class="footnote">${bests.stage ? `Deepest floor ${bests.stage} · most slain ${bests.kills} · longest run ${clockTime(bests.tick)}` : 'No Seeker has been here before you.'}</p>
    `,
  });
};

const writing: PhaseDialog = ({ stage }, { directors }) =>
  dialog({
    key: `writing ${stage}`,
    title: 'The page turns',
    lead: `The book is writing floor ${stage + 1}. Director: ${directors.directorLabel}.`,
    body: html`<div class="page-turn" aria-hidden="true"><i></i><i></i><i></i></div>`,
  });

function describeSpawn({ archetype, count, modifiers }: Spawn, { immune_element }: Manifest): TemplateResult {
  const { name, text } = ARCHETYPES[archetype];
  const notes = modifiers.map(
    (id) =>
      html`<em>${id === 'elemental_immune' ? `immune to ${immune_element}` : `${id}: ${MODIFIERS[id].text}`}</em>`,
  );
  return html`<li><b>${count} × ${name}</b> <small>${text}</small> ${notes}</li>`;
}

// Neither this nor the fusion takes digits, since 1, 2 and 3 select spells in play.
const chronicle: PhaseDialog = (
  { stage, manifest, author, excuse: fallbackReason, slots },
  { run, icons },
) => {
  const equip = (slot: number | null) => () => run.act({ type: 'equip', slot });
  const choices = slots.map((spell, slot) =>
    dialogButton({
      className: 'menu-button choice',
      isChoice: true,
      onChoose: equip(slot),
      content: html`${spell ? html`${icons.of(spell)} <span>In place of <bdi>${spell.name}</bdi></span>` : html`<span>Into empty slot ${slot + 1}</span>`}`,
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
          <ul class="spawns">${manifest.enemy_spawns.map((spawn) => describeSpawn(spawn, manifest))}</ul>
          <p class="footnote">${HAZARDS[manifest.tileset].text}. Your HP will be ${Math.round(SEEKER.hp * manifest.player_hp_scale)} at most.</p>
        </section>
        <section>
          ${spellEntry(spellOf(manifest.new_spell), icons)}
          <footer class="choices">${choices} ${dialogButton({ className: 'menu-button', content: 'Leave it on the page', isChoice: true, onChoose: equip(null) })}</footer>
        </section>
      </div>
    `,
  });
};

const fusion: PhaseDialog = (world, { run, icons }) => {
  const choose = (slots: number[]) => () => run.act({ type: 'fuse', slots });
  const choices = availableFusions(world).map((slots) => {
    const fused = fuse(spellsIn(world, slots));
    const label = `Fuse ${slots.map((slot) => slot + 1).join(' + ')}`;
    const content = html`${icons.of(fused)} <span>${label}: <bdi>${fused.name}</bdi>, every ${fused.parts[0].cooldown}&nbsp;s</span>`;
    return dialogButton({
      className: 'menu-button choice',
      isChoice: true,
      content,
      onChoose: choose(slots),
    });
  });
  return dialog({
    key: `fusion ${world.stage}`,
    title: 'The binding loosens',
    lead: 'Two or three spells can be fused into one, which fires them all at once and a tenth stronger.',
    body: html`
      <div class="two-pages">
        ${spellbook(world, icons)}
        <footer class="choices">${choices} ${dialogButton({ className: 'menu-button', content: 'Keep them apart', isChoice: true, onChoose: choose([]) })}</footer>
      </div>
    `,
  });
};

function damageSourceLabel(source: DamageSource): string {
  if (source === 'hazard') return 'The floor itself';
  if (source === 'own_spell') return 'Your own magic';
  return `The ${ARCHETYPES[source].name}`;
}

const gameOver: PhaseDialog = ({ seed, stage, kills, tick, manifest, tally, slots }, { run, icons }) => {
  const topDamageSource = DAMAGE_SOURCES[tally.taken.indexOf(Math.max(...tally.taken))];
  const stat = (value: number, name: string, label: string, format: (value: number) => string = String) =>
    html`<p><b>${format(value)}</b> ${label} <br />${value > (run.bests()[name] ?? 0) ? 'a record' : `best ${format(run.bests()[name] ?? 0)}`}</p>`;
  return dialog({
    key: 'game over',
    title: 'The book closes',
    lead: `Your story ends on floor ${stage}, ${manifest.floor_name}. ${damageSourceLabel(topDamageSource)} hurt you most.`,
    body: html`
      <div class="run-summary">
        <div class="menu">
          <div class="totals">${stat(stage, 'stage', 'floor')} ${stat(kills, 'kills', 'slain')} ${stat(tick, 'tick', 'time', clockTime)}</div>
          <ul class="last-spells">${slots.map((spell) => (spell ? html`<li>${icons.of(spell)} <bdi>${spell.name}</bdi></li>` : nothing))}</ul>
          ${runChart('HP and enemies through the run', run.history(), SERIES)}
        </div>
        <footer class="menu">
          ${dialogButton({ className: 'primary-button', content: 'Back to the cover', onChoose: () => run.restart() })} ${runLinks(seed, run)}
        </footer>
      </div>
    `,
  });
};

export const DIALOGS: Partial<Record<GrimoireWorld['phase'], PhaseDialog>> = {
  title,
  writing,
  chronicle,
  fusion,
  gameOver,
};
