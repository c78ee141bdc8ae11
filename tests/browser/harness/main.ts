/** The real host and game, with the world in reach, for situations that play would take too long to reach. */

import '../../../src/engine/ui/theme.css';
import { publishPageApi } from '../../../src/engine/host/page-api.ts';
import { play } from '../../../src/engine/host/play.ts';
import { Updates } from '../../../src/engine/host/updates.ts';
import { kitingBot } from '../../../src/games/crypt/rules/bot.ts';
import { dropEssence } from '../../../src/games/crypt/rules/essences.ts';
import { addEnemy } from '../../../src/games/crypt/rules/spawning.ts';
import { create, STANDARD_SETUP } from '../../../src/games/crypt/rules/world.ts';
import { CRYPT_GAME } from '../../../src/games/crypt/view/game.ts';
import { Lab } from '../../../src/lab/lab.ts';
import { DEFAULT_KNOBS } from '../../../src/lab/settings.ts';
import { hashWorld } from '../../support/staging.ts';
import { startCompanion } from './companions.ts';

Object.assign(window, {
  addEnemy,
  dropEssence,
  kitingBot,
  startCompanion,
  hashOfFreshWorld: (seed) => hashWorld(create(seed)),
  async startLab(knobs) {
    window.lab = new Lab(document.getElementById('stage'), {
      ...DEFAULT_KNOBS,
      seed: 'harness',
      paused: true,
      ...knobs,
    });
    await window.lab.restart();
    publishPageApi(window.lab.host, window.lab.host);
  },
  /** Starts paused, and keeps `window.world` on the present run. */
  async start({ seed = 'harness', setup = {}, kernel = undefined } = {}) {
    const rules = {
      ...CRYPT_GAME.rules,
      create(runSeed) {
        window.world = create(runSeed, { ...STANDARD_SETUP, ...setup }, kernel);
        return window.world;
      },
    };
    const launch = { stage: document.getElementById('stage'), seed, links: [], updates: new Updates() };
    window.host = (await play(() => ({ ...CRYPT_GAME, rules }), launch)).host;
    window.cryptShuffle.pause();
  },
});
