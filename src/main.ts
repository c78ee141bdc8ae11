/** Picks a game from the URL, loads it and hands it to the host. */

import './engine/ui/theme.css';
import { play } from './engine/host/play.ts';
import { useLanguage } from './engine/host/preferences.ts';
import { Updates } from './engine/host/updates.ts';
import type { Launch } from './engine/host/visit.ts';
import { NoWebGl2Error } from './engine/render/renderer.ts';
import { oneOf, ParameterError, readQuery } from './engine/sim/parameters.ts';
import { LANGUAGES } from './engine/ui/language.ts';
import { showBadAddress, showNotice } from './engine/ui/notice.ts';
import { engineText } from './engine/ui/text.ts';

const GAMES = {
  crypt: {
    label: () => 'Crypt Shuffle',
    open: async (launch: Launch) => {
      const { CRYPT_GAME } = await import('./games/crypt/view/game.ts');
      return play(() => CRYPT_GAME, launch);
    },
  },
  lab: {
    label: () => engineText().lab,
    open: async ({ stage, seed }: Launch) => (await import('./lab/open.ts')).openLab(stage, seed),
  },
  typerogue: {
    label: () => 'Typerogue',
    open: async (launch: Launch) =>
      play((await import('./games/typerogue/view/game.ts')).openTyperogue, launch),
  },
  bit: {
    label: () => 'Bit',
    open: async (launch: Launch) => play((await import('./games/bit/view/game.ts')).openBit, launch),
  },
  grimoire: {
    label: () => 'Grimoire',
    open: async (launch: Launch) =>
      play((await import('./games/grimoire/view/game.ts')).openGrimoire, launch),
  },
};
const GAME_IDS = Object.keys(GAMES) as (keyof typeof GAMES)[];

async function start(stage: HTMLElement, updates: Updates): Promise<void> {
  const query = new URLSearchParams(location.search);
  // The language first, so that a bad `game` is refused in it.
  const { lang: language } = readQuery({ lang: oneOf(LANGUAGES) }, query);
  if (language) useLanguage(language);
  const { game = 'crypt' } = readQuery({ game: oneOf(GAME_IDS) }, query);

  if (game !== 'crypt') {
    // Only the main game has a translation.
    useLanguage('en');
    document.title = GAMES[game].label();
  }

  const links = GAME_IDS.filter((id) => id !== game).map((id) => ({
    label: GAMES[id].label,
    href: `?game=${id}${language ? `&lang=${language}` : ''}`,
  }));
  await GAMES[game].open({ stage, seed: query.get('seed') || undefined, language, links, updates });
}

function explain(stage: HTMLElement, error: unknown): void {
  const text = engineText();
  if (error instanceof ParameterError) {
    showBadAddress(stage, error);
  } else if (error instanceof NoWebGl2Error) {
    showNotice(stage, text.noWebGl2, text.noWebGl2Advice);
  } else {
    showNotice(stage, text.stopped, String(error));
    reportError(error);
  }
}

async function main(stage: HTMLElement): Promise<void> {
  const updates = new Updates();
  await updates.look();
  // No run has begun, so this is the moment for an update that an earlier visit downloaded.
  if (updates.isReady) await updates.apply(location.href);
  await start(stage, updates).catch((error) => explain(stage, error));
  if (import.meta.env.PROD) updates.register();
}

main(document.getElementById('stage') as HTMLElement);
