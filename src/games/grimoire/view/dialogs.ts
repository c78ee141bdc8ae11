/** The dialog of each phase in which the world waits. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { dialog, dialogButton } from '../../../app/ui/dialog.ts';
import { runChart, runLinks } from '../../../app/ui/run-summary.ts';
import { clockTime } from '../../../engine/sim/time.ts';
import { ARCHETYPES } from '../rules/archetypes.ts';
import { availableFusions, spellsIn } from '../rules/floors.ts';
import { fuse } from '../rules/spells.ts';
import { DAMAGE_SOURCES, type DamageSource, type GrimoireWorld } from '../rules/world.ts';
import { chronicleDialog } from './chronicle-dialog.ts';
import type { DialogContext } from './dialog-context.ts';
import { spellbook } from './spellbook.ts';

type PhaseDialog = (world: GrimoireWorld, context: DialogContext) => TemplateResult;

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
      ${dialogButton({ className: 'menu-button', content: `Director: ${directors.label}`, onChoose: () => run.openMenu('settings') })}
      ${dialogButton({ className: 'menu-button', content: 'Menu', onChoose: () => run.openMenu() })}
      <p class="footnote">${bests.stage ? `Deepest floor ${bests.stage} · most slain ${bests.kills} · longest run ${clockTime(bests.tick)}` : 'No Seeker has been here before you.'}</p>
    `,
  });
};

const writing: PhaseDialog = ({ stage }, { directors }) => {
  const { limitSeconds, label } = directors.wait;
  const wait = html`
    <div class="time-limit" style="--limit: ${limitSeconds}s" aria-hidden="true"></div>
    <p class="footnote">The built-in director steps in after ${limitSeconds}&nbsp;s.</p>
    ${dialogButton({ className: 'menu-button', content: 'Go on without it', isChoice: true, onChoose: () => directors.stopWaiting() })}
  `;
  return dialog({
    key: `writing ${stage}`,
    title: 'The page turns',
    lead: `The book is writing floor\u00a0${stage + 1}. Director: ${label}.`,
    body: html`
      <div class="page-turn" aria-hidden="true"><i></i><i></i><i></i></div>
      ${Number.isFinite(limitSeconds) ? html`<footer class="writing-wait">${wait}</footer>` : nothing}
    `,
  });
};

// This dialog has no digit shortcuts, because 1, 2 and 3 select spells during play.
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
        <div class="scroll-box">${spellbook(world, icons)}</div>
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

const gameOver: PhaseDialog = (
  { seed, stage, kills, tick, manifest, tally, slots },
  { run, icons, retry },
) => {
  const topDamageSource = DAMAGE_SOURCES[tally.taken.indexOf(Math.max(...tally.taken))];
  const stat = (value: number, name: string, label: string, format: (value: number) => string = String) =>
    html`<p><b>${format(value)}</b> ${label} <br />${value > (run.bests()[name] ?? 0) ? 'new record' : `best ${format(run.bests()[name] ?? 0)}`}</p>`;
  return dialog({
    key: 'game over',
    title: 'The book closes',
    lead: `Your story ends on floor ${stage}, ${manifest.floor_name}. ${damageSourceLabel(topDamageSource)} hurt you most there.`,
    body: html`
      <div class="run-summary">
        <div class="menu">
          <div class="totals">${stat(stage, 'stage', 'floor')} ${stat(kills, 'kills', 'slain')} ${stat(tick, 'tick', 'time', clockTime)}</div>
          <ul class="last-spells">${slots.map((spell) => (spell ? html`<li>${icons.of(spell)} <bdi>${spell.name}</bdi></li>` : nothing))}</ul>
          ${runChart('HP and enemies through the run', run.history(), SERIES)}
        </div>
        <footer class="menu">
          ${dialogButton({ className: 'primary-button', content: 'Try again', onChoose: retry })}
          ${dialogButton({ className: 'menu-button', content: 'Back to the cover', onChoose: () => run.restart() })} ${runLinks(seed, run)}
        </footer>
      </div>
    `,
  });
};

export const DIALOGS: Partial<Record<GrimoireWorld['phase'], PhaseDialog>> = {
  title,
  writing,
  chronicle: chronicleDialog,
  fusion,
  gameOver,
};
