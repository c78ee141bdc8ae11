/** Grimoire's definition as a playable game, which the registry loads. */

import { html } from 'lit-html';
import type { PageContext } from '../../../app/context.ts';
import { defineGame, type Game } from '../../../app/game.ts';
import { CONTROLS } from '../../../engine/input/bindings.ts';
import { GRIMOIRE_GRAPHICS, type GrimoireLayers } from '../drawing/layers.ts';
import { GRIMOIRE_RULES } from '../rules/index.ts';
import type { GrimoireAction, GrimoireWorld } from '../rules/world.ts';
import { DirectorRows } from './director-rows.ts';
import { DirectorSettings } from './director-settings.ts';
import { Directors } from './directors.ts';
import { Icons } from './icons.ts';
import { MUSIC, SOUNDS } from './sounds.ts';
import { spellbook } from './spellbook.ts';
import { GrimoireView } from './view.ts';
import './theme.css';
import './hud.css';
import './dialogs.css';
import './comparison.css';
import './directors.css';

export function createGrimoire(page: PageContext): Game<GrimoireWorld, GrimoireAction, GrimoireLayers> {
  const directors = new Directors(new DirectorSettings(page));
  const directorRows = new DirectorRows(page, directors);
  const icons = new Icons(page, directors);
  const services = { page, directors, icons, skipsCover: false };
  return defineGame({
    rules: GRIMOIRE_RULES,
    graphics: GRIMOIRE_GRAPHICS,
    controls: CONTROLS,
    // The spellbook is in the pause menu.
    menuKey: 'KeyB',
    fixedKeys: /^(KeyB|Digit[123])$/,
    musicFor: ({ phase }) => (phase === 'playing' ? MUSIC.fighting : MUSIC.reading),
    sampleSound: SOUNDS.scroll,
    describeBuild: (world) => (world.phase === 'title' ? html`` : spellbook(world, icons)),
    settingsRows: () => directorRows.render(),
    createView: (world) => new GrimoireView(world, services),
  });
}
