/** The player's build in words and figures: on cards, in the pause menu and on the last screen. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { type Card, change } from '../../../app/ui/card-picker.ts';
import { blowsOf, damageSaved } from '../rules/contact.ts';
import { UPGRADE_IDS, UPGRADES, type UpgradeId } from '../rules/data.ts';
import { applyUpgrade } from '../rules/levels.ts';
import type { CryptWorld } from '../rules/world.ts';
import { cardIcon } from './card-icons.ts';
import { cryptText } from './text.ts';

/**
 * The figure that a card changes, in the player's terms: shots a second instead of an interval, and the
 * damage of a blow instead of armour.
 */
function figureFor(id: UpgradeId, world: CryptWorld, stats = world.stats): string {
  if (id === 'strike') return cryptText().perSecond(1 / stats.fireIntervalSeconds);
  if (id !== 'skin') return String(Math.round(stats[UPGRADES[id].stat]));
  const blows = blowsOf(world, stats);
  return [...new Set([Math.min(...blows), Math.max(...blows)])].join('–');
}

export function cardFor(id: UpgradeId, world: CryptWorld): Card {
  const { cardAmounts } = world.setup;
  const { name, describe } = cryptText().cards[id];
  const upgraded = { ...world.stats };
  applyUpgrade(upgraded, id, cardAmounts);
  const amount = id === 'skin' ? damageSaved(world, upgraded) : cardAmounts[id];
  return {
    name,
    description: id === 'skin' && amount === 0 ? cryptText().noEffect : describe(amount),
    icon: cardIcon(id),
    note: change(figureFor(id, world), figureFor(id, world, upgraded)),
  };
}

function copiesOf(id: UpgradeId, cards: readonly UpgradeId[]): number {
  return cards.filter((taken) => taken === id).length;
}

/** `cards` has one entry for each copy that the player holds. */
export function buildStats(world: CryptWorld, cards = world.build): TemplateResult {
  const items = UPGRADE_IDS.map((id) => {
    const copies = copiesOf(id, cards);
    return html`
      <li>
        ${cardIcon(id)}
        <span>${cryptText().cards[id].stat} <b>${figureFor(id, world)}${copies > 0 ? html` <small>×${copies}</small>` : nothing}</b></span>
      </li>
    `;
  });
  return html`<ul class="build-stats">${items}</ul>`;
}

export function cardsTaken(cards: readonly UpgradeId[]): TemplateResult | typeof nothing {
  const text = cryptText();
  const items = [...new Set(cards)].map(
    (id) => html`<li>${cardIcon(id)} ${text.cards[id].name} <b>×${copiesOf(id, cards)}</b></li>`,
  );
  return items.length > 0 ? html`<ul class="cards-taken" aria-label=${text.build}>${items}</ul>` : nothing;
}
