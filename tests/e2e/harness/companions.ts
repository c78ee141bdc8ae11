/** The companion games in the harness, each with the parts of its rules that tests stage situations with. */

import { GAMES } from '../../../src/games/registry.ts';
import { openStaged } from './open.ts';

const TOOLS = {
  typerogue: () => [
    import('../../../src/games/typerogue/rules/fight.ts'),
    import('../../../src/games/typerogue/rules/bot.ts'),
  ],
  bit: () => [
    import('../../../src/games/bit/rules/bot.ts'),
    import('../../../src/games/bit/rules/enemies.ts'),
    import('../../../src/games/bit/rules/sectors.ts'),
  ],
  grimoire: () => [
    import('../../../src/games/grimoire/rules/bot.ts'),
    import('../../../src/games/grimoire/rules/floors.ts'),
  ],
};

/** Opens a companion game, and exposes the exports of its modules as `window.tools`. */
export async function startCompanion(id, seed) {
  window.tools = Object.assign({}, ...(await Promise.all(TOOLS[id]())));
  await openStaged(await GAMES[id].loadView(), { seed });
}
