/** The HTML of a fight: the words, the prompt, the spells and the figures. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { meter } from '../../../app/ui/meter.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../../engine/sim/time.ts';
import { blowOf, comboFactor } from '../rules/blows.ts';
import { CLASSES, FIELD, MAX_SPELLS } from '../rules/data.ts';
import { ENEMIES } from '../rules/enemies.ts';
import { isHidden } from '../rules/field.ts';
import { effectOf, isAttack, matchedLength, phaseOf, targetOf, traitOf } from '../rules/fight.ts';
import { CROSSING_TICKS, PICKUPS } from '../rules/pickups.ts';
import { accuracyOf, scoreOf, wpmOf } from '../rules/score.ts';
import { rightLength } from '../rules/typing.ts';
import { SPELLS } from '../rules/upgrades.ts';
import type { Fight, RogueWorld, Word } from '../rules/world.ts';
import { kit, vitals } from './build.ts';
import type { Callouts } from './callouts.ts';
import { icon } from './icons.ts';
import { LAYOUT } from './layers.ts';
import { FLOOR_NAMES, factor, percent, TRAIT_TEXT } from './parts.ts';
import './words.css';
import './combat.css';

export interface Moment {
  readonly lagTicks: number;
  readonly callouts: Callouts;
  /** The field that takes the typing. A replay has none. */
  readonly channel: TemplateResult | null;
  cast(slot: number): void;
}

const LAYOUT_STYLE = Object.entries(LAYOUT)
  .map(([name, value]) => `--${name}: ${value}cqh`)
  .join(';');
/** An attack word below this share of the field is about to land. */
const URGENT_SHARE = 0.7;

export function combat(
  world: RogueWorld,
  fight: Fight,
  { lagTicks, callouts, channel, cast }: Moment,
): TemplateResult {
  const target = targetOf(fight);
  const words = repeat(
    fight.words,
    ({ serial }) => serial,
    (word) => wordAt(fight, word, word === target, lagTicks),
  );
  const isSlowed = effectOf(fight, 'freeze') ?? effectOf(fight, 'slow') ?? effectOf(fight, 'haste');
  return html`
    <div class="arena" style=${LAYOUT_STYLE}>
      ${channel}
      <header>${vitals(world)} <span class="place">Floor ${world.floor + 1} · ${FLOOR_NAMES[world.floor]}</span></header>
      ${foe(world, fight)} ${figures(world, fight)} <aside class="carried">${kit(world.hero)}</aside>
      <div class="field" ?data-slowed=${isSlowed} ?data-warded=${effectOf(fight, 'ward')}>
        ${words} ${pickup(world, fight, lagTicks)} ${banner(world, fight)} ${callouts.template()}
      </div>
      <div class="desk">${prompt(fight, callouts.typos)} ${spellBar(world, cast)} ${statusBar(world, fight)}</div>
      ${callouts.wounds > 0 ? keyed(callouts.wounds, html`<div class="wound"></div>`) : nothing}
    </div>
  `;
}

/** The letters stay where they are, as in a typing test: a wrong key colours the letter that was due. */
function spelt(text: string, typed: string): TemplateResult {
  const right = matchedLength(text, typed);
  return html`<b>${text.slice(0, right)}</b><s>${text.slice(right, typed.length)}</s><span>${text.slice(typed.length)}</span>`;
}

function wordAt(fight: Fight, word: Word, isTarget: boolean, lagTicks: number): TemplateResult {
  const depth = word.y === FIELD.depth ? 1 : Math.max(0, word.y - fight.fell * lagTicks) / FIELD.depth;
  const typed = isTarget || word.text.startsWith(fight.typed) ? fight.typed : '';
  return html`<div
    class="word"
    data-kind=${isAttack(word) ? 'attack' : word.kind}
    ?data-target=${isTarget}
    ?data-hidden=${isHidden(fight, word)}
    ?data-urgent=${isAttack(word) && depth > URGENT_SHARE}
    data-mark=${word.mark > 1 ? factor(word.mark) : nothing}
    .style=${`left: ${((word.lane + 0.5) / FIELD.lanes) * 100}%; top: ${depth * 100}%`}
  >${spelt(word.text, typed)}</div>`;
}

function pickup(
  { tick }: RogueWorld,
  { pickup, typed }: Fight,
  lagTicks: number,
): TemplateResult | typeof nothing {
  if (!pickup) return nothing;
  const isTarget = matchedLength(pickup.text, typed) > 0;
  const crossed = Math.max(0, tick - lagTicks - pickup.bornTick) / CROSSING_TICKS;
  return html`
    <div class="pickup" .style=${`--crossed: ${crossed}`}>
      <small>${PICKUPS[pickup.kind].label}</small>
      <div class="symbols" ?data-target=${isTarget}>${spelt(pickup.text, isTarget ? typed : '')}</div>
    </div>
  `;
}

function foe(world: RogueWorld, fight: Fight): TemplateResult {
  const { name, rank } = ENEMIES[fight.enemy];
  const trait = traitOf(fight);
  const title = phaseOf(fight)?.name ?? (rank === 'combat' ? '' : rank);
  return html`
    <div class="foe">
      <h1>${name} ${title ? html`<small>${title}</small>` : nothing}</h1>
      ${meter(name, fight.hp, fight.maxHp)}
      <p>${fight.hp}/${fight.maxHp} <span class="danger">· hits for ${blowOf(world, fight)}</span></p>
      ${trait ? html`<p class="gold">${TRAIT_TEXT[trait]}</p>` : nothing}
    </div>
  `;
}

function figures(world: RogueWorld, { combo, comboUntilTick }: Fight): TemplateResult {
  const window = ticksIn(CLASSES[world.hero.classId].comboSeconds);
  return html`
    <aside class="figures">
      <p><b>${wpmOf(world.tally)}</b> wpm</p>
      <p><b>${percent(accuracyOf(world.tally))}</b> acc</p>
      <p><b>${scoreOf(world)}</b> score</p>
      <div class="combo" ?data-hot=${comboFactor(combo) > 1}>
        <p><b>${combo}</b> combo ${comboFactor(combo) > 1 ? factor(comboFactor(combo)) : nothing}</p>
        ${meter('Combo window', combo > 0 ? Math.max(0, Math.round(comboUntilTick - world.tick)) : 0, window)}
      </div>
    </aside>
  `;
}

function banner(
  { phase, tick, tally }: RogueWorld,
  { enemy, hp, startTick }: Fight,
): TemplateResult | typeof nothing {
  if (phase !== 'combat')
    return html`<p class="banner">${hp === 0 ? `${ENEMIES[enemy].name} falls` : 'You fall'}</p>`;
  if (tick >= startTick) return nothing;
  return html`<p class="banner">${tally.fights === 0 ? html`Type the words.<br /><span class="danger">Red ones first.</span>` : 'Get ready'}</p>`;
}

function prompt(fight: Fight, typos: number): TemplateResult {
  const right = rightLength(fight);
  const hint =
    right < fight.typed.length ? html`<small>Backspace mends it · Space clears it</small>` : nothing;
  // Its key changes with each mistake, which starts the animation anew.
  return html`${keyed(
    typos,
    html`<p class="prompt" ?data-jolted=${typos > 0}><b>${fight.typed.slice(0, right)}</b><s>${fight.typed.slice(right)}</s><i></i>${hint}</p>`,
  )}`;
}

/** A press must not take the focus, or a phone's keyboard would close. */
function spellBar({ hero, tick }: RogueWorld, cast: Moment['cast']): TemplateResult {
  const slots = Array.from({ length: MAX_SPELLS }, (_, slot) => {
    const known = hero.spells[slot];
    if (!known) return html`<span class="spell" data-empty><kbd>${slot + 1}</kbd> no spell</span>`;
    const { name, cooldownSeconds } = SPELLS[known.id];
    const secondsLeft = Math.max(0, known.readyTick - tick) / TICKS_PER_SECOND;
    return html`
      <button
        type="button"
        class="spell"
        tabindex="-1"
        ?data-ready=${secondsLeft === 0}
        .style=${`--charged: ${100 - (100 * secondsLeft) / cooldownSeconds}%`}
        @mousedown=${(event: Event) => event.preventDefault()}
        @click=${() => cast(slot)}
      >
        <kbd>${slot + 1}</kbd> ${icon(known.id)} ${name}
        <small>${secondsLeft > 0 ? `${Math.ceil(secondsLeft)}s` : `L${known.level}`}</small>
      </button>
    `;
  });
  return html`<div class="spells">${slots}</div>`;
}

function statusBar({ tick, hero }: RogueWorld, { effects, words, damageBonus }: Fight): TemplateResult {
  const timed = effects.map(({ spell, untilTick, words: left }) => {
    const rest =
      left > 0
        ? `${left} ${left === 1 ? 'word' : 'words'}`
        : `${((untilTick - tick) / TICKS_PER_SECOND).toFixed(1)}s`;
    return html`<li>${icon(spell)} ${SPELLS[spell].name} ${rest}</li>`;
  });
  return html`
    <ul class="effects" aria-label="Active effects">
      ${timed} ${hero.shield > 0 ? html`<li>${icon('shield')} Shield ${hero.shield}</li>` : nothing}
      ${words.some(({ mark }) => mark > 1) ? html`<li>${icon('mark')} Mark</li>` : nothing}
      ${damageBonus > 0 ? html`<li>${icon('combat')} +${damageBonus.toFixed(1)} damage</li>` : nothing}
    </ul>
  `;
}
