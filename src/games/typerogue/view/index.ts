/** Typerogue's definition as a playable game, which the registry loads. */

import { html } from 'lit-html';
import type { PageContext } from '../../../app/context.ts';
import { defineGame, type Game } from '../../../app/game.ts';

import { cycler, toggle } from '../../../app/ui/menu.ts';
import { TYPEROGUE_RULES } from '../rules/index.ts';
import type { TyperogueAction, TyperogueWorld } from '../rules/world.ts';
import { buildDetails } from './hero-summary.ts';
import { TYPEROGUE_GRAPHICS, type TyperogueLayers } from './layers.ts';
import { Lobby } from './lobby.ts';
import { FLOOR_MUSIC, SOUNDS } from './sounds.ts';
import { TyperogueView } from './view.ts';
import './theme.css';
import './screens.css';
import './room-screens.css';
import './results.css';

const THEME_NAMES = [
  ['dark', 'Dark'],
  ['light', 'Light'],
] as const;

export function createTyperogue(page: PageContext): Game<TyperogueWorld, TyperogueAction, TyperogueLayers> {
  const lobby = new Lobby(page);
  const { options } = lobby;
  return defineGame({
    rules: TYPEROGUE_RULES,
    graphics: TYPEROGUE_GRAPHICS,
    controls: [],
    musicFor: ({ floor }) => (options.value.music ? FLOOR_MUSIC[floor] : null),
    sampleSound: SOUNDS.word,
    // The end screen stores the score and its replay.
    storesResultWhenOver: true,
    describeBuild: buildDetails,
    settingsRows: () => html`
      ${cycler('Theme', THEME_NAMES, options.value.theme, (theme) => options.change({ theme }))}
      ${toggle('Music', options.value.music, (music) => options.change({ music }))}
    `,
    createView: (world) => new TyperogueView(world, page, lobby),
  });
}
