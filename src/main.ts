/** Reads the URL, asks the registry for the game, and opens it. */

import { ServiceWorkerClient } from './app/offline/service-worker-client.ts';
import { openGame } from './app/open-game.ts';
import { ON_OR_OFF, oneOf, ParameterError, readQuery } from './app/parameters.ts';
import type { LoadProfiler } from './app/profiler-loader.ts';
import { SEED } from './app/seed.ts';
import { appText } from './app/text/app-text.ts';
import { LANGUAGES, setPageLanguage, translated } from './app/text/language.ts';
import { showBadAddress, showCrash, showNoWebGl2 } from './app/ui/notice.ts';
import { NoWebGl2Error } from './engine/render/renderer.ts';
import { GAME_IDS, GAMES, type GameEntry } from './games/registry.ts';
import './app/ui/styles.css';

/** In the menu's links, the lab follows Crypt Shuffle and its Horde. */
const PAGE_IDS = [...GAME_IDS.slice(0, 2), 'lab', ...GAME_IDS.slice(2)] as const;

const loadProfiler: LoadProfiler = async (page) =>
  (await import('./lab/profile/game-profiler.ts')).createGameProfiler(page);

async function open(root: HTMLElement, serviceWorker: ServiceWorkerClient): Promise<void> {
  const query = new URLSearchParams(location.search);
  // Read the language first, so that a bad `game` is refused in that language.
  const { lang: language } = readQuery({ lang: oneOf(LANGUAGES) }, query);
  if (language) setPageLanguage(language);
  const { game: id = GAME_IDS[0] } = readQuery({ game: oneOf(PAGE_IDS) }, query);
  const seed = readQuery({ seed: SEED }, query).seed || undefined;
  if (id === 'lab') {
    setPageLanguage('en');
    return (await import('./lab/open.ts')).openLab(root, seed);
  }

  const { title, isTranslated = false, loadView }: GameEntry = GAMES[id];
  document.title = title;
  if (!isTranslated) setPageLanguage('en');
  const links = PAGE_IDS.filter((other) => other !== id).map((other) => ({
    id: other,
    isGame: other !== 'lab',
    label: other === 'lab' ? () => appText().lab : titleOf(GAMES[other]),
  }));
  const { profile: showProfiler } = readQuery({ profile: ON_OR_OFF }, query);
  await openGame(await loadView(), {
    root,
    seed,
    language,
    showProfiler,
    isTranslated,
    links,
    serviceWorker,
    loadProfiler,
  });
}

function titleOf({ title, polishTitle = title }: GameEntry): () => string {
  return translated(polishTitle, title);
}

function showError(root: HTMLElement, error: unknown): void {
  if (error instanceof ParameterError) showBadAddress(root, error);
  else if (error instanceof NoWebGl2Error) showNoWebGl2(root);
  else showCrash(root, error);
}

async function main(root: HTMLElement): Promise<void> {
  // The timedemo page skips the service worker, because an update must not reload it while it measures.
  if (location.search === '?timedemo')
    return (await import('./lab/profile/timedemo-page.ts')).openTimedemoPage(root);
  const serviceWorker = new ServiceWorkerClient();
  await serviceWorker.applyIfWaiting();
  await open(root, serviceWorker).catch((error) => showError(root, error));
  if (import.meta.env.PROD) serviceWorker.register();
}

main(document.getElementById('stage') as HTMLElement);
