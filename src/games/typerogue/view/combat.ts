/** The HTML of a fight: the words, the prompt, the spells and the statistics. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { meter } from '../../../app/ui/meter.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../../engine/sim/time.ts';
import { attackDamageOf, comboFactor } from '../rules/damage.ts';
import { CLASSES, FIELD, MAX_SPELLS } from '../rules/data.ts';
import { ENEMIES } from '../rules/enemies.ts';
import { isHidden } from '../rules/field.ts';
import { effectOf, isAttack, matchedLength, phaseOf, targetOf, traitOf } from '../rules/fight.ts';
import { CROSSING_TICKS } from '../rules/pickups.ts';
import { accuracyOf, scoreOf, wpmOf } from '../rules/score.ts';
import { correctLength } from '../rules/typing.ts';
import { SPELLS } from '../rules/upgrades.ts';
import type { Fight, TyperogueWorld, Word } from '../rules/world.ts';
import type { Callouts } from './callouts.ts';
import { FLOOR_NAMES, formatFactor, formatPercent, TRAIT_TEXT } from './components.ts';
import { pickupLabel } from './healing-text.ts';
import { upgradeList, vitals } from './hero-summary.ts';
import { icon } from './icons.ts';
import { LAYOUT } from './layers.ts';
import './words.css';
import './combat.css';

export interface CombatOptions {
  readonly lagTicks: number;
  readonly callouts: Callouts;
  /** The input element that receives typing, or null in a replay. */
  readonly textInput: TemplateResult | null;
  cast(slot: number): void;
}

const LAYOUT_STYLE = Object.entries(LAYOUT)
  .map(([name, value]) => `--${name}: ${value}cqh`)
  .join(';');
/** An attack word that has fallen further than this share of the field is shown as about to land. */
const URGENT_SHARE = 0.7;

export function combat(
  world: TyperogueWorld,
  fight: Fight,
  { lagTicks, callouts, textInput, cast }: CombatOptions,
): TemplateResult {
  const target = targetOf(fight);
  const words = repeat(
    fight.words,
    ({ serial }) => serial,
    (word) => fallingWord(fight, word, word === target, lagTicks),
  );
  const isSlowed = effectOf(fight, 'freeze') ?? effectOf(fight, 'slow') ?? effectOf(fight, 'haste');
  return html`
    <div class="arena" style=${LAYOUT_STYLE}>
      ${textInput}
      <header>${vitals(world)} <span class="floor-name">Floor ${world.floor + 1} · ${FLOOR_NAMES[world.floor]}</span></header>
      ${enemyPanel(world, fight)} ${combatStats(world, fight)} <aside class="upgrade-panel">${upgradeList(world.hero)}</aside>
      <div class="field" ?data-slowed=${isSlowed} ?data-warded=${effectOf(fight, 'ward')}>
        ${words} ${pickup(world, fight, lagTicks)} ${banner(world, fight)} ${callouts.template()}
      </div>
      <div class="input-panel">${prompt(fight, callouts.typos)} ${spellBar(world, cast)} ${statusBar(world, fight)}</div>
      ${callouts.hitsTaken > 0 ? keyed(callouts.hitsTaken, html`<div class="hurt-flash"></div>`) : nothing}
    </div>
  `;
}

/** A typo colours the expected letter instead of replacing it. */
function highlightTyped(text: string, typed: string): TemplateResult {
  const correctCount = matchedLength(text, typed);
  return html`<b>${text.slice(0, correctCount)}</b><s>${text.slice(correctCount, typed.length)}</s><span>${text.slice(typed.length)}</span>`;
}

function fallingWord(fight: Fight, word: Word, isTarget: boolean, lagTicks: number): TemplateResult {
  const depth = word.y === FIELD.depth ? 1 : Math.max(0, word.y - fight.fell * lagTicks) / FIELD.depth;
  const typed = isTarget || word.text.startsWith(fight.typed) ? fight.typed : '';
  return html`<div
    class="word"
    data-kind=${isAttack(word) ? 'attack' : word.kind}
    ?data-target=${isTarget}
    ?data-hidden=${isHidden(fight, word)}
    ?data-urgent=${isAttack(word) && depth > URGENT_SHARE}
    data-mark=${word.mark > 1 ? formatFactor(word.mark) : nothing}
    .style=${`left: ${((word.lane + 0.5) / FIELD.lanes) * 100}%; top: ${depth * 100}%`}
  >${highlightTyped(word.text, typed)}</div>`;
}

function pickup(
  { tick, hero }: TyperogueWorld,
  { pickup, typed }: Fight,
  lagTicks: number,
): TemplateResult | typeof nothing {
  if (!pickup) return nothing;
  const isTarget = matchedLength(pickup.text, typed) > 0;
  const crossed = Math.max(0, tick - lagTicks - pickup.bornTick) / CROSSING_TICKS;
  return html`
    <div class="pickup" .style=${`--crossed: ${crossed}`}>
      <small>${pickupLabel(hero, pickup.kind)}</small>
      <div class="symbols" ?data-target=${isTarget}>${highlightTyped(pickup.text, isTarget ? typed : '')}</div>
    </div>
  `;
}

function enemyPanel(world: TyperogueWorld, fight: Fight): TemplateResult {
  const { name, rank } = ENEMIES[fight.enemy];
  const trait = traitOf(fight);
  const title = phaseOf(fight)?.name ?? (rank === 'combat' ? '' : rank);
  return html`
    <div class="enemy-panel">
      <h1>${name} ${title ? html`<small>${title}</small>` : nothing}</h1>
      ${meter(name, fight.hp, fight.maxHp)}
      <p>${fight.hp}/${fight.maxHp} <span class="danger">· hits for ${attackDamageOf(world, fight)}</span></p>
      ${trait ? html`<p class="gold">${TRAIT_TEXT[trait]}</p>` : nothing}
    </div>
  `;
}

function combatStats(world: TyperogueWorld, { combo, comboUntilTick }: Fight): TemplateResult {
  const windowTicks = ticksIn(CLASSES[world.hero.classId].comboSeconds);
  return html`
    <aside class="combat-stats">
      <p><b>${wpmOf(world.tally)}</b> wpm</p>
      <p><b>${formatPercent(accuracyOf(world.tally))}</b> accuracy</p>
      <p><b>${scoreOf(world)}</b> score</p>
      <div class="combo" ?data-boosted=${comboFactor(combo) > 1}>
        <p><b>${combo}</b> combo ${comboFactor(combo) > 1 ? formatFactor(comboFactor(combo)) : nothing}</p>
        ${meter('Combo window', combo > 0 ? Math.max(0, Math.round(comboUntilTick - world.tick)) : 0, windowTicks)}
      </div>
    </aside>
  `;
}

function banner(
  { phase, tick, tally }: TyperogueWorld,
  { enemy, hp, startTick }: Fight,
): TemplateResult | typeof nothing {
  if (phase !== 'combat')
    return html`<p class="banner">${hp === 0 ? `${ENEMIES[enemy].name} falls` : 'You fall'}</p>`;
  if (tick >= startTick) return nothing;
  return html`<p class="banner">${tally.fights === 0 ? html`Type the words.<br /><span class="attack-sample">Red ones first.</span>` : 'Get ready'}</p>`;
}

function prompt(fight: Fight, typos: number): TemplateResult {
  const correctCount = correctLength(fight);
  const hint =
    correctCount < fight.typed.length ? html`<small>Backspace erases · Space gives up</small>` : nothing;
  // The key changes with each typo, which restarts the animation.
  return html`${keyed(
    typos,
    html`<p class="prompt" ?data-has-typo=${typos > 0}><b>${fight.typed.slice(0, correctCount)}</b><s>${fight.typed.slice(correctCount)}</s><i></i>${hint}</p>`,
  )}`;
}

/** The buttons cancel `mousedown`, because taking the focus would close a phone's keyboard. */
function spellBar({ hero, tick }: TyperogueWorld, cast: CombatOptions['cast']): TemplateResult {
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

function statusBar({ tick, hero }: TyperogueWorld, { effects, words, damageBonus }: Fight): TemplateResult {
  const timed = effects.map(({ spell, untilTick, words: wordsLeft }) => {
    const remaining =
      wordsLeft > 0
        ? `${wordsLeft} ${wordsLeft === 1 ? 'word' : 'words'}`
        : `${((untilTick - tick) / TICKS_PER_SECOND).toFixed(1)}s`;
    return html`<li>${icon(spell)} ${SPELLS[spell].name} ${remaining}</li>`;
  });
  return html`
    <ul class="effects" aria-label="Active effects">
      ${timed} ${hero.shield > 0 ? html`<li>${icon('shield')} Shield ${hero.shield}</li>` : nothing}
      ${words.some(({ mark }) => mark > 1) ? html`<li>${icon('mark')} Mark</li>` : nothing}
      ${damageBonus > 0 ? html`<li>${icon('combat')} +${damageBonus.toFixed(1)} multiplier</li>` : nothing}
    </ul>
  `;
}
