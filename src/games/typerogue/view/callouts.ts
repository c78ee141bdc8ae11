/** Floating text in a fight: damage numbers, healing, spell names and the like. */

import { html, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { comboFactor } from '../rules/damage.ts';
import { FIELD } from '../rules/data.ts';
import { PICKUPS } from '../rules/pickups.ts';
import { BOONS, SPELL_IDS, SPELLS } from '../rules/upgrades.ts';
import type { TyperogueEvent, TyperogueWorld } from '../rules/world.ts';
import { formatFactor } from './components.ts';

interface Callout {
  readonly serial: number;
  readonly kind: TyperogueEvent;
  readonly text: string;
  readonly lane: number;
  readonly untilTick: number;
}

/** Matches the duration of the `drift` animation in words.css. */
const LIFE_TICKS = 54;

const TEXTS: Partial<Record<TyperogueEvent, (amount: number) => string>> = {
  damage: String,
  hurt: (amount) => `−${amount} HP`,
  absorbed: (amount) => `${amount} absorbed`,
  heal: (amount) => `+${amount} HP`,
  cast: (spell) => SPELLS[SPELL_IDS[spell]].name,
  comboStep: (combo) => `combo ${formatFactor(comboFactor(combo))}`,
  revive: () => 'Deathless!',
};

/** A healing pickup's label is left out, because the `heal` event shows the HP that was really gained. */
function pickupText(kind: number, hasHealed: boolean): string | undefined {
  if (!('hp' in PICKUPS[kind])) return PICKUPS[kind].label;
  return hasHealed ? undefined : 'HP is full';
}

export class Callouts {
  /** The flash elements use these two counts as lit keys, so each increase restarts a CSS animation. */
  typos = 0;
  hitsTaken = 0;

  #shown: Callout[] = [];
  #serial = 0;
  /** The hero's HP before the step. A `hurt` event carries the whole blow, even if less HP was left. */
  #hp: number;

  constructor({ hero }: TyperogueWorld) {
    this.#hp = hero.hp;
  }

  get texts(): string[] {
    return this.#shown.map(({ text }) => text);
  }

  react({ events, tick, phase, hero }: TyperogueWorld, flashes: boolean): void {
    let hp = this.#hp;
    this.#hp = hero.hp;
    if (phase !== 'combat' && phase !== 'aftermath') {
      this.#shown = [];
      this.typos = 0;
      this.hitsTaken = 0;
      return;
    }
    this.#shown = this.#shown.filter(({ untilTick }) => tick < untilTick);
    let previousKind: TyperogueEvent | null = null;
    events.forEach((kind, lane, _, nominal) => {
      const amount = kind === 'hurt' ? Math.min(nominal, hp) : nominal;
      if (kind === 'hurt') hp -= amount;
      if (kind === 'heal') hp += amount;
      if (kind === 'revive') hp = Math.round(hero.maxHp * BOONS.deathless.hpShare);
      if (kind === 'typo') this.typos++;
      if (kind === 'hurt' && flashes) this.hitsTaken++;
      const text = kind === 'pickup' ? pickupText(amount, previousKind === 'heal') : TEXTS[kind]?.(amount);
      previousKind = kind;
      if (text && !(kind === 'hurt' && amount === 0))
        this.#shown.push({ serial: this.#serial++, kind, text, lane, untilTick: tick + LIFE_TICKS });
    });
  }

  template(): TemplateResult {
    const callout = ({ serial, kind, text, lane }: Callout) =>
      html`<span class="callout" data-kind=${kind} style="--lane: ${(lane + 0.5) / FIELD.lanes}; --side: ${serial % 2 ? -1 : 1}; --spread: ${serial % 3}">${text}</span>`;
    return html`<div aria-hidden="true">${repeat(this.#shown, ({ serial }) => serial, callout)}</div>`;
  }
}
