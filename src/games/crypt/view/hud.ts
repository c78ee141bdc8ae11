/** The panels, the XP bar and the hint. */

import { html, type TemplateResult } from 'lit-html';
import { appText } from '../../../app/text/app-text.ts';
import { moveKeysLabel } from '../../../app/text/key-hints.ts';
import { meter } from '../../../app/ui/meter.ts';
import type { Bindings } from '../../../engine/input/bindings.ts';
import type { CryptWorld } from '../rules/world.ts';
import { cryptText } from './text.ts';
import './hud.css';

const LOW_HP_SHARE = 0.3;

export function hud(
  { phase, level, kills, player, xp, xpThreshold, setup }: CryptWorld,
  label: string,
  bindings: Bindings,
  title = cryptText().title,
  notices?: TemplateResult,
): TemplateResult {
  const text = cryptText();
  return html`
    <header class="hud">
      <div class="panel hud-run">${pair(title, label)}</div>
      <div class="panel hud-progress">${pair(text.level(level), text.kills(appText().count(kills)))}</div>
      <div class="panel hud-hp" ?data-low=${player.hp <= setup.hp * LOW_HP_SHARE}>${text.hp(player.hp)}</div>
      ${meter(text.xp, phase === 'levelUp' ? xpThreshold : xp, xpThreshold)}
      ${notices}
    </header>
    <p class="hint">${text.hint(moveKeysLabel(bindings))}</p>
  `;
}

function pair(first: string, second: string): TemplateResult {
  return html`<b>${first}</b><span class="hud-dot"> · </span>${second}`;
}
