/** Offers a game to a player, with everything that goes around its rules. */

import type { Layers } from '../render/layer.ts';
import type { World } from '../sim/rules.ts';
import type { Language } from '../ui/language.ts';
import type { Link } from '../ui/pause-menu.ts';
import { engineText } from '../ui/text.ts';
import type { Game } from './game.ts';
import { watchDrops, watchInterruptions, watchOtherTabs } from './interruptions.ts';
import { Messages } from './messages.ts';
import { publishPageApi } from './page-api.ts';
import { Preferences } from './preferences.ts';
import { Session } from './session.ts';
import { Store } from './store.ts';
import type { Updates } from './updates.ts';

/** What the page's address asked for, and what `main` adds. */
export interface Launch {
  readonly stage: HTMLElement;
  readonly seed: string | undefined;
  readonly language: Language | undefined;
  readonly links: readonly Link[];
  readonly updates: Updates;
}

export async function play<W extends World, Action, L extends Layers>(
  game: Game<W, Action, L>,
  launch: Launch,
): Promise<Session<W, Action, L>> {
  const messages = new Messages();
  const store = new Store((fault) => messages.tellOnce(fault, () => engineText().storage[fault]));
  await store.load();
  const session = new Session(game, {
    ...launch,
    store,
    messages,
    preferences: new Preferences(store, launch.language),
  });

  const { host } = session;
  watchInterruptions(host.surface.canvas, () => session.interrupt());
  host.surface.canvas.addEventListener('webglcontextlost', () => messages.say(engineText().contextLost));
  watchOtherTabs(game.rules.id, () => messages.tellOnce('other tab', () => engineText().otherTab));
  watchDrops((file) => session.watch(file));
  launch.updates.onReady = () => messages.tellOnce('update', () => engineText().updateReady);
  publishPageApi(host, session);
  return session;
}
