/** Health, the floor, the three slots and the minimap. */

import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { aimKeysLabel, dashKeysLabel, moveKeysLabel } from '../../../app/text/key-hints.ts';
import { meter } from '../../../app/ui/meter.ts';
import type { Walls } from '../../../dungeon/walls.ts';
import type { Bindings } from '../../../engine/input/bindings.ts';
import { distanceBetween } from '../../../engine/math/angles.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { TILE } from '../rules/data.ts';
import { WAKE_ALL_COUNT } from '../rules/enemies.ts';
import { TILES } from '../rules/layout.ts';
import { HAZARDS } from '../rules/tilesets.ts';
import type { GrimoireWorld } from '../rules/world.ts';
import type { Icons } from './icons.ts';

const MINIMAP_REFRESH_TICKS = 6;
/** How often a slot checks whether its generated icon has arrived. */
const ICON_REFRESH_TICKS = ticksIn(1);
const HINT_TICKS = ticksIn(8);

export interface HudActions {
  select(slot: number): void;
  openBook(): void;
}

export function hud(
  world: GrimoireWorld,
  icons: Icons,
  keys: Bindings,
  actions?: HudActions,
): TemplateResult {
  const { seeker, stage, manifest, enemies, tick } = world;
  const hp = Math.ceil(seeker.hp);
  return html`
    <div class="hud-overlay" ?data-low=${hp < seeker.maxHp / 4}>
      <div class="panel status-panel">
        <p><b>Floor ${stage}</b> <bdi>${manifest.floor_name}</bdi></p>
        ${meter('HP', hp, seeker.maxHp)}
        <p class="counts"><span>${hp} / ${seeker.maxHp} HP</span> <span>${enemies.count} left</span></p>
      </div>
      ${guard([Math.floor(tick / MINIMAP_REFRESH_TICKS), world.walls], () => minimap(world))} ${hint(world, keys)} ${slots(world, icons, actions)}
    </div>
  `;
}

function hint({ tally, stage, manifest, endTick, phase }: GrimoireWorld, keys: Bindings): unknown {
  if (endTick > 0) return phase === 'playing' ? html`<p class="floor-hint">The page is clear.</p>` : nothing;
  if (tally.ticks > HINT_TICKS) return nothing;
  if (stage > 1) return html`<p class="floor-hint">${HAZARDS[manifest.tileset].text}.</p>`;
  return html`<p class="floor-hint">Clear the page. <span class="for-mouse">${moveKeysLabel(keys)} moves, the mouse or ${aimKeysLabel(keys)} casts, ${dashKeysLabel(keys)} dashes.</span><span class="for-touch">The left stick moves and the right one casts.</span></p>`;
}

/** The buttons do not take the focus when clicked. Otherwise Space (dash) would press them again. */
function slots(
  { slots: spells, active, readyTicks, tick }: GrimoireWorld,
  icons: Icons,
  actions: HudActions | undefined,
): TemplateResult {
  const buttons = spells.map((spell, slot) => {
    const cooldownLeft = spell ? Math.max(0, readyTicks[slot] - tick) / ticksIn(spell.parts[0].cooldown) : 0;
    return html`
      <button type="button" class="panel slot" tabindex="-1" aria-label="${slot + 1}: ${spell?.name ?? 'empty'}" aria-pressed=${slot === active} .style=${`--cooldown-left: ${Math.round(100 * cooldownLeft)}%`} @click=${() => actions?.select(slot)}>
        ${guard([spell, Math.floor(tick / ICON_REFRESH_TICKS)], () => (spell ? icons.of(spell) : nothing))} <kbd>${slot + 1}</kbd>
      </button>
    `;
  });
  return html`
    <div class="slots" @mousedown=${(event: Event) => event.preventDefault()}>
      <p><bdi>${spells[active]?.name}</bdi></p> ${buttons}
      <button type="button" class="panel book-button" tabindex="-1" @click=${actions?.openBook}>Spellbook <kbd class="for-mouse">B</kbd></button>
    </div>
  `;
}

function tilesPath({ tiles, columns }: Walls, isDrawn: (tile: number) => boolean): string {
  return tiles
    .map((tile, index) => (isDrawn(tile) ? `M${index % columns} ${Math.floor(index / columns)}h1v1h-1z` : ''))
    .join('');
}

function minimap({ walls, enemies, seeker }: GrimoireWorld): TemplateResult {
  const positions = Array.from({ length: enemies.count }, (_, row) => enemies.positionOf(row));
  const dot = ({ x, y }: { x: number; y: number }) => `M${(x / TILE).toFixed(1)} ${(y / TILE).toFixed(1)}h0`;
  const areFewLeft = positions.length <= 2 * WAKE_ALL_COUNT;
  const [nearest] = areFewLeft
    ? positions.toSorted((a, b) => distanceBetween(a, seeker) - distanceBetween(b, seeker))
    : [];
  return html`
    <svg class="panel minimap" viewBox="0 0 ${walls.columns} ${walls.rows}" role="img" aria-label="Map: ${positions.length} enemies">
      ${guard([walls], () => svg`<path class="hazards" d=${tilesPath(walls, (tile) => tile === TILES['~'])} /><path class="walls" d=${tilesPath(walls, (tile) => tile % 2 === 1)} />`)}
      <path class="nearest-enemy-line" d=${nearest ? `${dot(seeker)}L${nearest.x / TILE} ${nearest.y / TILE}` : nothing} />
      <path class="enemies" stroke-width=${areFewLeft ? 3 : 1.3} d=${positions.map(dot).join('') || nothing} />
      <path class="seeker" d=${dot(seeker)} />
    </svg>
  `;
}
