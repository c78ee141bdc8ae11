/** Grimoire in a page, as the registry loads it. */

import { html } from 'lit-html';
import type { PageContext } from '../../../app/context.ts';
import { defineGame, type Game } from '../../../app/game.ts';
import { CONTROLS } from '../../../engine/input/bindings.ts';

import { GRIMOIRE_RULES } from '../rules/index.ts';
import type { GrimoireAction, GrimoireWorld } from '../rules/world.ts';
import { DirectorSettings } from './director-settings.ts';
import { Icons } from './icons.ts';
import { GRIMOIRE_GRAPHICS, type GrimoireLayers } from './layers.ts';
import { MUSIC, SOUNDS } from './sounds.ts';
import { spellbook } from './spellbook.ts';
import { GrimoireView } from './view.ts';
import './theme.css';
import './hud.css';
import './dialogs.css';

export function createGrimoire(page: PageContext): Game<GrimoireWorld, GrimoireAction, GrimoireLayers> {
  const directors = new DirectorSettings(page);
  const icons = new Icons(page, directors);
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
    settingsRows: () => directors.settingsRows(),
    createView: (world) => new GrimoireView(world, { page, directors, icons }),
  });
}
