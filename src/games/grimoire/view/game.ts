/** Grimoire as the host sees it. */

import { html } from 'lit-html';
import type { Game } from '../../../engine/host/game.ts';
import { TwinStick } from '../../../engine/host/twin-stick.ts';
import type { Page } from '../../../engine/host/visit.ts';
import { GRIMOIRE_RULES } from '../rules/step.ts';
import type { GrimoireAction, GrimoireWorld } from '../rules/world.ts';
import { Icons } from './icons.ts';
import { GRIMOIRE_LOOK, type GrimoireLayers } from './layers.ts';
import { MUSIC, SOUNDS } from './sounds.ts';
import { spellbook } from './spellbook.ts';
import { Study } from './study.ts';
import { GrimoireView } from './view.ts';
import './theme.css';
import './hud.css';
import './pages.css';

export function openGrimoire(page: Page): Game<GrimoireWorld, GrimoireAction, GrimoireLayers> {
  const study = new Study(page);
  const fittings = { study, icons: new Icons(page, study), hands: new TwinStick(page.stage) };
  return {
    rules: GRIMOIRE_RULES,
    look: GRIMOIRE_LOOK,
    language: 'en',
    controls: ['up', 'left', 'down', 'right', 'dash', 'pause'],
    // The spellbook is in the pause menu.
    menuKey: 'KeyB',
    fixedKeys: /^(KeyB|Digit[123])$/,
    bedOf: ({ phase }) => (phase === 'playing' ? MUSIC.fighting : MUSIC.reading),
    sampleSound: SOUNDS.scroll,
    describeBuild: (world) => (world.phase === 'title' ? html`` : spellbook(world, fittings.icons)),
    settingsRows: () => study.settingsRows(),
    createView: (world, shell) => new GrimoireView(world, shell, fittings),
  };
}
