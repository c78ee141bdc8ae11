/** Offers a game to a player: one run after another. */

import type { Layers } from '../render/layer.ts';
import type { World } from '../sim/rules.ts';
import { showNotice } from '../ui/notice.ts';
import { ENGINE_TEXT } from '../ui/text.ts';
import type { Game } from './game.ts';
import { Host } from './host.ts';
import { publishPageApi } from './page-api.ts';
import { newSeed } from './seed.ts';

export function play<W extends World, Action, L extends Layers>(
  stage: HTMLElement,
  game: Game<W, Action, L>,
  firstSeed = newSeed(),
): Host<W, Action, L> {
  let runNumber = 1;
  const host: Host<W, Action, L> = new Host(stage, game, {
    restart: () => host.begin(game.rules.create(newSeed()), ++runNumber),
    fail(error) {
      showNotice(stage, ENGINE_TEXT.stopped, String(error));
      reportError(error);
    },
  });
  host.begin(game.rules.create(firstSeed), runNumber);
  publishPageApi(host);
  return host;
}
