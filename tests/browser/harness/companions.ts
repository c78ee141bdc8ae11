/** The companion games in the harness, each with the parts of its rules that tests stage situations with. */

import { play } from '../../../src/engine/host/play.ts';
import { useLanguage } from '../../../src/engine/host/preferences.ts';
import { Updates } from '../../../src/engine/host/updates.ts';

const COMPANIONS = {
  typerogue: async () => ({
    open: (await import('../../../src/games/typerogue/view/game.ts')).openTyperogue,
    ...(await import('../../../src/games/typerogue/rules/fight.ts')),
    ...(await import('../../../src/games/typerogue/rules/bot.ts')),
  }),
  bit: async () => ({
    open: (await import('../../../src/games/bit/view/game.ts')).openBit,
    ...(await import('../../../src/games/bit/rules/bot.ts')),
    ...(await import('../../../src/games/bit/rules/enemies.ts')),
    ...(await import('../../../src/games/bit/rules/sectors.ts')),
  }),
  grimoire: async () => ({
    open: (await import('../../../src/games/grimoire/view/game.ts')).openGrimoire,
    ...(await import('../../../src/games/grimoire/rules/bot.ts')),
    ...(await import('../../../src/games/grimoire/rules/floors.ts')),
  }),
};

/** Starts paused, with `window.world` on the present run and `window.tools` on the game's modules. */
export async function startCompanion(id, seed) {
  useLanguage('en');
  window.tools = await COMPANIONS[id]();
  const open = (page) => {
    const game = tools.open(page);
    const create = (runSeed) => (window.world = game.rules.create(runSeed));
    return { ...game, rules: { ...game.rules, create } };
  };
  const stage = document.getElementById('stage');
  window.host = (await play(open, { stage, seed, links: [], updates: new Updates() })).host;
  window.cryptShuffle.pause();
}
