/** Opens a game in the page. This module creates the parts around the game and connects their events. */

import pTimeout from 'p-timeout';
import { ScreenWakeLock } from '../engine/input/wake-lock.ts';
import type { Layers } from '../engine/render/layer.ts';
import type { World } from '../engine/sim/rules.ts';
import { linkTo, updateParameter } from './address.ts';
import type { PageContext } from './context.ts';
import type { Game } from './game.ts';
import { takeHandover, watchInOtherGame } from './handover.ts';
import { watchClosing, watchInterruptions, watchOtherTabs } from './interruptions.ts';
import { Overlay } from './menus/overlay.ts';
import { type Link, PauseMenu } from './menus/pause-menu.ts';
import type { ServiceWorkerClient } from './offline/service-worker-client.ts';
import { Updater } from './offline/updater.ts';
import { publishPageApi } from './page-api.ts';
import { PageServices } from './page-services.ts';
import { type LoadProfiler, profilerOnDemand } from './profiler-loader.ts';
import { RenderScale } from './render-scale.ts';
import { Session } from './session/session.ts';
import { Stage } from './stage.ts';
import { GameSaves, SHORT_RUN_TICKS } from './storage/game-saves.ts';
import { askForPersistentStorage } from './storage/persistence.ts';
import { appText } from './text/app-text.ts';
import { type Language, setPageLanguage } from './text/language.ts';
import { exportData, watchDrops } from './ui/file-transfer.ts';
import { showCrash } from './ui/notice.ts';

export interface OpenOptions {
  readonly root: HTMLElement;
  /** The next three come from the URL. `language` and `showProfiler` apply only to this visit. */
  readonly seed?: string;
  readonly language?: Language;
  readonly showProfiler?: boolean;
  /** A game that is not translated is in English, and so are the menus around it. */
  readonly isTranslated: boolean;
  readonly links: readonly Link[];
  readonly serviceWorker: ServiceWorkerClient;
  readonly loadProfiler: LoadProfiler;
}

/** Music keeps playing under the pause menu, more quietly, so that the player can set its volume by ear. */
const PAUSED_MUSIC_SHARE = 0.7;

const START_TIMEOUT_MS = 1000;

export async function openGame<W extends World, Action, L extends Layers>(
  createGame: (page: PageContext) => Game<W, Action, L>,
  { root, seed, language, showProfiler, isTranslated, links, serviceWorker, loadProfiler }: OpenOptions,
): Promise<Stage<W, Action, L>> {
  const page = new PageServices();
  const { messages, mixer, settings } = page;
  const game = createGame(page);
  const saves = new GameSaves(page.store, game.rules);
  await saves.refresh();
  if (language) settings.changeWithoutStoring({ language });
  if (showProfiler !== undefined) settings.changeWithoutStoring({ showProfiler });
  const applyLanguage = () => setPageLanguage(isTranslated ? settings.value.language : 'en');
  applyLanguage();

  const stage = new Stage(root, game, page.bindings);
  const passOnReplay = async (id: string, text: string) => {
    const link = links.find((other) => other.id === id && other.isGame);
    if (link) await watchInOtherGame(page, id, link.label(), text);
    return link !== undefined;
  };
  const parts = { game, stage, saves, messages, passOnReplay };
  const session = new Session(parts, seed);
  const wakeLock = new ScreenWakeLock();
  const renderScale = new RenderScale(stage.display.surface);
  const updater = new Updater(serviceWorker, session, page);
  const overlay = new Overlay(
    session,
    page,
    new PauseMenu(session, parts, page, { links, isTranslated, updater }),
  );
  root.append(overlay.element);
  const profiler = profilerOnDemand(
    {
      root,
      stage,
      replayFile: () => session.mode.replayFile,
      setSuspended(isSuspended) {
        if (!isSuspended) return session.resume('timedemo');
        // Open the pause menu too, so that play does not restart without warning when the timedemo ends.
        session.interrupt();
        session.pause('timedemo');
      },
      close: () => settings.change({ showProfiler: false }),
    },
    loadProfiler,
    () => messages.tellOnce('profiler', () => appText().notLoaded),
  );

  const hasMuchToLose = () => session.run.steps >= SHORT_RUN_TICKS;

  function refresh(): void {
    applyLanguage();
    // Otherwise a reload would read the old values from the URL and undo the player's choice.
    updateParameter('lang', settings.value.language);
    updateParameter('profile', settings.value.showProfiler ? '1' : '0');
    renderScale.apply(settings.value);
    applyVolumes(page, stage.loop.isPaused);
    stage.loop.updateUi();
    overlay.render();
    profiler.setVisible(settings.value.showProfiler === true);
  }
  page.events.on('change', refresh);
  session.events.on('change', refresh);
  for (const type of ['fullscreenchange', 'visibilitychange']) document.addEventListener(type, refresh);

  stage.loop.events.on('frame', (nowMs) => {
    mixer.setMusic(game.musicFor(stage.loop.world ?? session.run.world));
    overlay.frame(nowMs);
    const { world, isPaused } = stage.loop;
    const isRunning = world !== null && !isPaused && !game.rules.isWaiting(world);
    renderScale.frame(nowMs, isRunning);
    wakeLock.want(isRunning || stage.devices.isGamepadInUse);
    if (hasMuchToLose() && (session.menu.isOpen || game.rules.isOver(session.run.world)))
      askForPersistentStorage();
  });
  stage.loop.events.on('error', (error) =>
    showCrash(root, error, {
      runKey: session.run.key,
      exportData: page.store.isWorking ? undefined : () => exportData(page),
    }),
  );
  // Sound and the wake lock retry on key and pointer events, but browsers send no event for a gamepad press.
  stage.devices.events.on('padButton', () => {
    mixer.resume();
    wakeLock.retry();
  });
  session.events.on('restart', (newSeed) => {
    // Remove the old seed from the URL. Otherwise a reload would offer that seed in place of this run.
    if (seed && seed !== newSeed) history.replaceState(null, '', linkTo(undefined));
  });

  const { canvas } = stage.display.surface;
  watchInterruptions(() => session.interrupt());
  canvas.addEventListener('webglcontextlost', () => session.setPictureLost(true));
  canvas.addEventListener('webglcontextrestored', () => session.setPictureLost(false));
  // Close the session, so that a reloaded page does not find its own run still locked.
  addEventListener('pagehide', ({ persisted }) => persisted || session.close());
  // Make the browser ask for confirmation before the player leaves a run that could not be saved.
  addEventListener('beforeunload', (event) => {
    if (!page.store.isWorking && hasMuchToLose() && !session.run.isClosed) event.preventDefault();
  });
  watchOtherTabs(game.rules.id, () => messages.tellOnce('other tab', () => appText().otherTab));
  watchDrops((file) => session.watchFile(file));

  // This must be registered after the session's own listeners, which save the run.
  watchClosing(() => page.store.writeJournal());
  page.store.events.on('lateLoad', () => saves.refresh().then(() => session.followLateLoad()));

  const { replay, ...startOptions } = takeHandover();
  const starting = session.start(startOptions).catch((error) => showCrash(root, error));
  // Stop waiting for a saved run that is slow to open. It continues to open while its offer is shown.
  await pTimeout(starting, { milliseconds: START_TIMEOUT_MS, message: false });
  if (replay) await session.watchFile(new Blob([replay]));
  const setPausedByScript = (isPaused: boolean) => {
    if (isPaused) return session.pause('script');
    session.continueRun(null);
    session.mode.begin?.();
    session.resume('script');
  };
  publishPageApi(stage, setPausedByScript, profiler);
  return stage;
}

function applyVolumes({ settings, mixer }: PageServices, isPaused: boolean): void {
  const { muted, effectsVolume, ambienceVolume } = settings.value;
  if (muted || document.hidden) mixer.setVolumes(0, 0);
  else mixer.setVolumes(effectsVolume, ambienceVolume * (isPaused ? PAUSED_MUSIC_SHARE : 1));
}
