/** Picks a game from the URL, loads it and hands it to the host. */

import './engine/ui/theme.css';
import { play } from './engine/host/play.ts';
import { NoWebGl2Error } from './engine/render/renderer.ts';
import { showNotice } from './engine/ui/notice.ts';
import { ENGINE_TEXT } from './engine/ui/text.ts';

type Launcher = (stage: HTMLElement, seed: string | undefined) => Promise<void>;

const GAMES = new Map<string, Launcher>([
  [
    'crypt',
    async (stage, seed) => {
      const { CRYPT_GAME } = await import('./games/crypt/view/game.ts');
      play(stage, CRYPT_GAME, seed);
    },
  ],
  [
    'lab',
    async (stage, seed) => {
      const { openLab } = await import('./lab/open.ts');
      await openLab(stage, seed);
    },
  ],
]);

async function launch(stage: HTMLElement): Promise<void> {
  const parameters = new URLSearchParams(location.search);
  const game = parameters.get('game') ?? 'crypt';
  const launcher = GAMES.get(game);
  if (!launcher) {
    showNotice(
      stage,
      ENGINE_TEXT.badAddress,
      ENGINE_TEXT.badParameter('game', game, [...GAMES.keys()].join(', ')),
    );
    return;
  }
  try {
    await launcher(stage, parameters.get('seed') || undefined);
  } catch (error) {
    if (error instanceof NoWebGl2Error) {
      showNotice(stage, ENGINE_TEXT.noWebGl2, ENGINE_TEXT.noWebGl2Advice);
      return;
    }
    showNotice(stage, ENGINE_TEXT.stopped, String(error));
    throw error;
  }
}

launch(document.getElementById('stage') as HTMLElement);
