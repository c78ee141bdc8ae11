/** Typerogue as the host sees it. */

import { html } from 'lit-html';
import type { Game } from '../../../engine/host/game.ts';
import type { Page } from '../../../engine/host/visit.ts';
import { cycler, toggle } from '../../../engine/ui/menu.ts';
import { ROGUE_RULES } from '../rules/step.ts';
import type { RogueAction, RogueWorld } from '../rules/world.ts';
import { buildInFull } from './build.ts';
import { ROGUE_LOOK, type RogueLayers } from './layers.ts';
import { Lobby } from './lobby.ts';
import { FLOOR_MUSIC, SOUNDS } from './sounds.ts';
import { RogueView } from './view.ts';
import './theme.css';
import './screens.css';
import './room-screens.css';
import './results.css';

const THEME_NAMES = [
  ['dark', 'Dark'],
  ['light', 'Light'],
] as const;

export function openTyperogue(page: Page): Game<RogueWorld, RogueAction, RogueLayers> {
  const lobby = new Lobby(page);
  const { options } = lobby;
  return {
    rules: ROGUE_RULES,
    look: ROGUE_LOOK,
    language: 'en',
    controls: [],
    bedOf: ({ floor }) => (options.value.music ? FLOOR_MUSIC[floor] : null),
    sampleSound: SOUNDS.word,
    describeBuild: buildInFull,
    settingsRows: () => html`
      ${cycler('Theme', THEME_NAMES, options.value.theme, (theme) => options.change({ theme }))}
      ${toggle('Music', options.value.music, (music) => options.change({ music }))}
    `,
    createView: (world, shell) => new RogueView(world, shell, page, lobby),
  };
}
