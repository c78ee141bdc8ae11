/** Offers a game to a player, with everything that goes around its rules. */

import type { Layers } from '../render/layer.ts';
import type { World } from '../sim/rules.ts';
import { engineText } from '../ui/text.ts';
import { Archive } from './archive.ts';
import type { Game } from './game.ts';
import { watchDrops, watchInterruptions, watchOtherTabs } from './interruptions.ts';
import { Messages } from './messages.ts';
import { publishPageApi } from './page-api.ts';
import { Preferences } from './preferences.ts';
import { Session } from './session.ts';
import { Store } from './store.ts';
import type { Launch, Page } from './visit.ts';

export async function play<W extends World, Action, L extends Layers>(
  open: (page: Page) => Game<W, Action, L>,
  launch: Launch,
): Promise<Session<W, Action, L>> {
  const messages = new Messages();
  const store = new Store((fault) => messages.tellOnce(fault, () => engineText().storage[fault]));
  const game = open({ stage: launch.stage, store, messages, refresh: () => messages.onChange() });
  const archive = new Archive(store, game.rules);
  await archive.refresh();
  const session = new Session(game, archive, {
    ...launch,
    store,
    messages,
    preferences: new Preferences(store, launch.language, game.language),
  });

  const { host } = session;
  watchInterruptions(host.surface.canvas, () => session.interrupt());
  // A reloaded page must not find its own run still claimed.
  addEventListener('pagehide', ({ persisted }) => persisted || session.close());
  host.surface.canvas.addEventListener('webglcontextlost', () => messages.say(engineText().contextLost));
  watchOtherTabs(game.rules.id, () => messages.tellOnce('other tab', () => engineText().otherTab));
  watchDrops((file) => session.watch(file));
  launch.updates.onReady = () => messages.tellOnce('update', () => engineText().updateReady);
  publishPageApi(host, session);
  return session;
}
