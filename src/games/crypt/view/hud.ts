/** The panels, the XP bar and the hint. */

import { html, type TemplateResult } from 'lit-html';
import { meter } from '../../../engine/ui/meter.ts';
import { PLAYER } from '../rules/data.ts';
import type { CryptWorld } from '../rules/world.ts';
import { TEXT } from './text.ts';
import './hud.css';

const LOW_HP = PLAYER.hp * 0.3;

export function hud(
  { phase, level, kills, player, xp, xpThreshold }: CryptWorld,
  runNumber: number,
): TemplateResult {
  return html`
    <header class="hud">
      <div class="panel hud-run">${pair(TEXT.title, TEXT.run(runNumber))}</div>
      <div class="panel hud-progress">${pair(TEXT.level(level), TEXT.kills(kills))}</div>
      <div class="panel hud-hp" ?data-low=${player.hp <= LOW_HP}>${TEXT.hp(player.hp)}</div>
      ${meter(TEXT.xp, phase === 'levelUp' ? xpThreshold : xp, xpThreshold)}
    </header>
    <p class="hint">${TEXT.hint}</p>
  `;
}

function pair(first: string, second: string): TemplateResult {
  return html`<b>${first}</b><span class="hud-dot"> · </span>${second}`;
}
