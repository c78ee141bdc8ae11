/** Typerogue in a page, as the registry loads it. */

import { html } from 'lit-html';
import type { PageContext } from '../../../app/context.ts';
import type { Game } from '../../../app/game.ts';
import { defineGame } from '../../../app/game.ts';

import { cycler, toggle } from '../../../app/ui/menu.ts';
import { TYPEROGUE_RULES } from '../rules/index.ts';
import type { RogueAction, RogueWorld } from '../rules/world.ts';
import { buildInFull } from './build.ts';
import { ROGUE_GRAPHICS, type RogueLayers } from './layers.ts';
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

export function createTyperogue(page: PageContext): Game<RogueWorld, RogueAction, RogueLayers> {
  const lobby = new Lobby(page);
  const { options } = lobby;
  return defineGame({
    rules: TYPEROGUE_RULES,
    graphics: ROGUE_GRAPHICS,
    controls: [],
    musicFor: ({ floor }) => (options.value.music ? FLOOR_MUSIC[floor] : null),
    sampleSound: SOUNDS.word,
    describeBuild: buildInFull,
    settingsRows: () => html`
      ${cycler('Theme', THEME_NAMES, options.value.theme, (theme) => options.change({ theme }))}
      ${toggle('Music', options.value.music, (music) => options.change({ music }))}
    `,
    createView: (world) => new RogueView(world, page, lobby),
  });
}
