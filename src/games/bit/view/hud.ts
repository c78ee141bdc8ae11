/** Health, the dash bar, the sector, and a boss's name and bar. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { aimKeysLabel, dashKeysLabel, moveKeysLabel } from '../../../app/text/key-hints.ts';
import { meter } from '../../../app/ui/meter.ts';
import { pixelIcon } from '../../../app/ui/pixel-icon.ts';
import type { Bindings } from '../../../engine/input/bindings.ts';
import { clamp } from '../../../engine/math/clamp.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { SPECIES } from '../rules/bestiary.ts';
import { BOSS_ROW } from '../rules/boss-moves.ts';
import { bossOf, SECTORS, themeOf } from '../rules/data.ts';
import type { BitWorld } from '../rules/world.ts';
import { BOSS_SUBTITLES, EMPTY_HEART, HEART, THEME_COLOURS, THEME_NAMES } from './text.ts';

const HEART_ICON = pixelIcon(HEART);
const EMPTY_HEART_ICON = pixelIcon(EMPTY_HEART);
const HINT_TICKS = ticksIn(9);
/** When bit is lower on the screen than this, the boss's name moves to the top so as not to cover bit. */
const INTRO_FLIP_Y = 150;
const THEME_NAME_TICKS = HINT_TICKS / 3;
const LAST_DOOR_HINT_SECTOR = 2;

export function hud(world: BitWorld, keys: Bindings): TemplateResult {
  const { bit, stats, sector, enemies, wave } = world;
  const fillStyle = (value: number, index: number) => `--full: ${100 * clamp(value - index, 0, 1)}%`;
  const hearts = Array.from(
    { length: stats.maxHp },
    (_, index) =>
      html`<span class="heart" .style=${fillStyle(bit.hp, index)}>${EMPTY_HEART_ICON}${HEART_ICON}</span>`,
  );
  const dashes = Array.from(
    { length: stats.dashCharges },
    (_, index) =>
      html`<i ?data-ready=${bit.stamina >= index + 1} .style=${fillStyle(bit.stamina, index)}></i>`,
  );
  const enemiesLeft = enemies.count + wave.flat().length;
  return html`
    <header>
      <div class="hearts" role="img" aria-label="${Number(bit.hp.toFixed(2))} of ${stats.maxHp} HP">${hearts}</div>
      <div class="dashes" role="img" aria-label="${Math.floor(bit.stamina)} dashes">${dashes}</div>
      <p class="sector">${enemiesLeft > 0 ? html`<span>${enemiesLeft} left</span>` : nothing} Sector ${sector}/${SECTORS}</p>
      ${progress(sector)}
    </header>
    ${bossBanner(world)} ${hint(world, keys)}
  `;
}

function progress(currentSector: number): TemplateResult {
  const pips = Array.from(
    { length: SECTORS },
    (_, index) =>
      html`<i ?data-boss=${bossOf(index + 1)} ?data-reached=${index < currentSector} style="--theme-colour: ${THEME_COLOURS[themeOf(index + 1)]}"></i>`,
  );
  return html`<div class="progress" aria-hidden="true">${pips}</div>`;
}

function bossBanner({ boss, sector, phase, enemies, bit }: BitWorld): TemplateResult | typeof nothing {
  const id = bossOf(sector);
  if (!boss || !id) return nothing;
  const { name } = SPECIES[id];
  if (phase === 'bossIntro')
    return html`<div class="intro" ?data-top=${bit.y > INTRO_FLIP_Y}><h1>${name}</h1><p>${BOSS_SUBTITLES[id]}</p></div>`;
  return html`<div class="boss">${name} ${meter(name, Math.ceil(enemies.columns.hp[BOSS_ROW]), Math.ceil(enemies.columns.maxHp[BOSS_ROW]))}</div>`;
}

function hint({ sector, clock, enteredAt, areExitsOpen, phase }: BitWorld, keys: Bindings): unknown {
  if (phase !== 'playing') return nothing;
  if (areExitsOpen)
    return sector <= LAST_DOOR_HINT_SECTOR ? html`<p class="note middle">A door has opened.</p>` : nothing;
  if (sector === 1 && clock - enteredAt < HINT_TICKS) {
    return html`<p class="note"><span class="for-mouse">${moveKeysLabel(keys)} moves · click or ${aimKeysLabel(keys)} shoots · ${dashKeysLabel(keys)} dashes</span><span class="for-touch">Left stick moves · right stick shoots</span></p>`;
  }
  const isNewTheme = sector > 1 && themeOf(sector) !== themeOf(sector - 1);
  return isNewTheme && clock - enteredAt < THEME_NAME_TICKS
    ? keyed(sector, html`<p class="note theme">${THEME_NAMES[themeOf(sector)]}</p>`)
    : nothing;
}
