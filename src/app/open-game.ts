/** Opens a game in the page: it creates the parts around the game, and connects their events. */

import type { Layers } from '../engine/render/layer.ts';
import type { World } from '../engine/sim/rules.ts';
import { linkTo } from './address.ts';
import type { PageContext } from './context.ts';
import type { Game } from './game.ts';
import { watchInterruptions, watchOtherTabs } from './interruptions.ts';
import { Overlay } from './menus/overlay.ts';
import { type Link, PauseMenu } from './menus/pause-menu.ts';
import { Updater } from './offline/updater.ts';
import type { Updates } from './offline/updates.ts';
import { Page } from './page.ts';
import { publishPageApi } from './page-api.ts';
import { Session } from './session/session.ts';
import { Stage } from './stage.ts';
import { GameSaves } from './storage/game-saves.ts';
import { appText } from './text/app-text.ts';
import { type Language, setPageLanguage } from './text/language.ts';
import { watchDrops } from './ui/file-transfer.ts';
import { showCrash } from './ui/notice.ts';

export interface OpenOptions {
  readonly root: HTMLElement;
  /** Both from the address. The language holds for this visit, and is not stored. */
  readonly seed?: string;
  readonly language?: Language;
  /** A game that is not translated is in English, and so are the menus around it. */
  readonly isTranslated: boolean;
  readonly links: readonly Link[];
  readonly updates: Updates;
}

/** Music plays on under the menu, quietly, so that its volume can be set by ear. */
const PAUSED_MUSIC_SHARE = 0.7;

export async function openGame<W extends World, Action, L extends Layers>(
  createGame: (page: PageContext) => Game<W, Action, L>,
  { root, seed, language, isTranslated, links, updates }: OpenOptions,
): Promise<Stage<W, Action, L>> {
  const page = new Page();
  const { messages, mixer, settings } = page;
  const game = createGame(page);
  const saves = new GameSaves(page.store, game.rules);
  await saves.refresh();
  if (language) settings.changeWithoutStoring({ language });
  const applyLanguage = () => setPageLanguage(isTranslated ? settings.value.language : 'en');
  applyLanguage();

  const stage = new Stage(root, game, page.bindings);
  const parts = { game, stage, saves, messages };
  const session = new Session(parts, seed);
  const updater = new Updater(updates, session, page);
  const overlay = new Overlay(
    session,
    page,
    new PauseMenu(session, parts, page, { links, isTranslated, updater }),
  );
  root.append(overlay.element);

  function refresh(): void {
    applyLanguage();
    applySettings(page, stage);
    stage.loop.updateUi();
    overlay.render();
  }
  page.events.on('change', refresh);
  session.events.on('change', refresh);
  for (const type of ['fullscreenchange', 'visibilitychange']) document.addEventListener(type, refresh);

  stage.loop.events.on('frame', (nowMs) => {
    mixer.setMusic(game.musicFor(stage.loop.world ?? session.run.world));
    overlay.frame(nowMs);
  });
  stage.loop.events.on('error', (error) => showCrash(root, error));
  // Browsers send no event for a gamepad's press, so the mixer would not see it.
  stage.devices.events.on('padButton', () => mixer.resume());
  session.events.on('restart', (newSeed) => {
    // Or a reload would offer the link's seed in place of this run.
    if (seed && seed !== newSeed) history.replaceState(null, '', linkTo(undefined));
  });

  const { canvas } = stage.display.surface;
  watchInterruptions(canvas, () => session.interrupt());
  canvas.addEventListener('webglcontextlost', () => messages.say(appText().contextLost));
  // A reloaded page must not find its own run still locked.
  addEventListener('pagehide', ({ persisted }) => persisted || session.close());
  watchOtherTabs(game.rules.id, () => messages.tellOnce('other tab', () => appText().otherTab));
  watchDrops((file) => session.watchFile(file));

  session.start();
  publishPageApi(stage, (isPaused) => {
    if (isPaused) return session.pause('script');
    session.menu.show(null);
    session.resume('script');
  });
  return stage;
}

function applySettings<W extends World, Action, L extends Layers>(
  { settings, mixer }: Page,
  { display, loop }: Stage<W, Action, L>,
): void {
  const { renderScale, muted, effectsVolume, ambienceVolume } = settings.value;
  display.surface.setPixelRatio((displayRatio) => displayRatio * renderScale);
  if (muted || document.hidden) mixer.setVolumes(0, 0);
  else mixer.setVolumes(effectsVolume, ambienceVolume * (loop.isPaused ? PAUSED_MUSIC_SHARE : 1));
}
