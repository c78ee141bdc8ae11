/** The real host and game, with the world in reach, for situations that play would take too long to reach. */

import '../../../src/engine/ui/theme.css';
import { Host } from '../../../src/engine/host/host.ts';
import { publishPageApi } from '../../../src/engine/host/page-api.ts';
import { kitingBot } from '../../../src/games/crypt/rules/bot.ts';
import { dropEssence } from '../../../src/games/crypt/rules/essences.ts';
import { addEnemy } from '../../../src/games/crypt/rules/spawning.ts';
import { create } from '../../../src/games/crypt/rules/world.ts';
import { CRYPT_GAME } from '../../../src/games/crypt/view/game.ts';
import { hashWorld } from '../../support/staging.ts';

Object.assign(window, {
  addEnemy,
  dropEssence,
  kitingBot,
  hashOfFreshWorld: (seed) => hashWorld(create(seed)),
  /** Starts paused, and keeps `window.world` on the present run. */
  start({ seed = 'harness', setup = {}, kernel = undefined } = {}) {
    const rules = {
      ...CRYPT_GAME.rules,
      create(runSeed, standard) {
        window.world = create(runSeed, { ...standard, ...setup }, kernel);
        return window.world;
      },
    };
    window.host = new Host(document.getElementById('stage'), { ...CRYPT_GAME, rules }, seed);
    publishPageApi(window.host);
    window.cryptShuffle.pause();
  },
});
