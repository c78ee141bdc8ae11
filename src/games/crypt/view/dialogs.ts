/** The two dialogs that play stops for. */

import { html, type TemplateResult } from 'lit-html';
import type { Shell } from '../../../engine/host/game.ts';
import { cardPicker } from '../../../engine/ui/card-picker.ts';
import { dialog, dialogButton } from '../../../engine/ui/dialog.ts';
import type { CryptAction, CryptWorld } from '../rules/world.ts';
import { cardIcon } from './card-icons.ts';
import { TEXT } from './text.ts';
import './dialogs.css';

export function levelUpDialog({ level, offer }: CryptWorld, shell: Shell<CryptAction>): TemplateResult {
  const cards = offer.map((id) => ({ ...TEXT.cards[id], icon: cardIcon(id) }));
  return dialog({
    key: `level ${level}`,
    title: TEXT.levelUpTitle(level),
    lead: TEXT.levelUpLead,
    body: cardPicker(cards, (card) => shell.act({ type: 'pick', card })),
  });
}

export function gameOverDialog({ level, kills }: CryptWorld, shell: Shell<CryptAction>): TemplateResult {
  return dialog({
    key: 'game over',
    title: TEXT.gameOverTitle,
    lead: TEXT.gameOverLead,
    body: html`
      <div class="results">
        <p>${TEXT.levelReached} <span><b>${level}</b></span></p>
        <p>${TEXT.youDefeated} <span><b>${kills}</b> ${TEXT.monsters(kills)}</span></p>
      </div>
      ${dialogButton({ className: 'primary-button', content: TEXT.newRun, onChoose: shell.restart })}
    `,
  });
}
