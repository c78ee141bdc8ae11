/** Floating text in a fight: damage numbers, healing, spell names and the like. */

import { html, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { comboFactor } from '../rules/damage.ts';
import { FIELD } from '../rules/data.ts';
import { PICKUPS } from '../rules/pickups.ts';
import { SPELL_IDS, SPELLS } from '../rules/upgrades.ts';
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
  heal: (amount) => `+${amount}`,
  pickup: (kind) => PICKUPS[kind].label,
  cast: (spell) => SPELLS[SPELL_IDS[spell]].name,
  comboStep: (combo) => `combo ${formatFactor(comboFactor(combo))}`,
  revive: () => 'Deathless!',
};

export class Callouts {
  /** Counts for the current fight. They key the flash elements, so each increase restarts a CSS animation. */
  typos = 0;
  hitsTaken = 0;

  #shown: Callout[] = [];
  #serial = 0;

  react({ events, tick, phase }: TyperogueWorld, flashes: boolean): void {
    if (phase !== 'combat' && phase !== 'aftermath') {
      this.#shown = [];
      this.typos = 0;
      this.hitsTaken = 0;
      return;
    }
    this.#shown = this.#shown.filter(({ untilTick }) => tick < untilTick);
    events.forEach((kind, lane, _, amount) => {
      if (kind === 'typo') this.typos++;
      if (kind === 'hurt' && flashes) this.hitsTaken++;
      const text = TEXTS[kind]?.(amount);
      if (text) this.#shown.push({ serial: this.#serial++, kind, text, lane, untilTick: tick + LIFE_TICKS });
    });
  }

  template(): TemplateResult {
    const callout = ({ serial, kind, text, lane }: Callout) =>
      html`<span class="callout" data-kind=${kind} style="--lane: ${(lane + 0.5) / FIELD.lanes}; --side: ${serial % 2 ? -1 : 1}; --spread: ${serial % 3}">${text}</span>`;
    return html`<div aria-hidden="true">${repeat(this.#shown, ({ serial }) => serial, callout)}</div>`;
  }
}
