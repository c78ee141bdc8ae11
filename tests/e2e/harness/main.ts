/**
 * The harness is the real app with its world exposed, so that a test can stage what play would take too long
 * to reach.
 */

import '../../../src/app/ui/styles.css';
import { publishPageApi } from '../../../src/app/page-api.ts';
import { kitingBot } from '../../../src/games/crypt/rules/bot.ts';
import { kindsWith } from '../../../src/games/crypt/rules/breeds.ts';
import { dropEssence } from '../../../src/games/crypt/rules/essences.ts';
import { addEnemy } from '../../../src/games/crypt/rules/spawning.ts';
import { create, STANDARD_SETUP } from '../../../src/games/crypt/rules/world.ts';
import { Picture } from '../../../src/games/crypt/view/picture.ts';
import { PROP_QUADS } from '../../../src/games/crypt/view/prop-sheet.ts';
import { createExample } from '../../../src/games/example/view/index.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { DEFAULT_KNOBS } from '../../../src/lab/scene/settings.ts';
import { ChaseMotion } from '../../../src/swarm/render/motion.ts';
import * as crowds from '../../support/crowds.ts';
import { hashWorld } from '../../support/staging.ts';
import { startCompanion } from './companions.ts';
import { openStaged } from './open.ts';

Object.assign(window, {
  addEnemy,
  crowds,
  dropEssence,
  /** Adds options to every later drawing of a picture, and gives the drawn world these kinds. */
  drawWith({ kinds: numbers, ...added }) {
    const kinds = numbers && kindsWith(numbers);
    const { draw } = Picture.prototype;
    Picture.prototype.draw = function (world, frame, options) {
      draw.call(this, kinds ? { ...world, kinds } : world, frame, { ...options, ...added });
    };
  },
  ChaseMotion,
  kitingBot,
  PROP_QUADS,
  startCompanion,
  hashOfFreshWorld: (seed) => hashWorld(create(seed)),
  async startLab(knobs) {
    const { Lab } = await import('../../../src/lab/lab.ts');
    window.lab = new Lab(document.getElementById('stage'), {
      ...DEFAULT_KNOBS,
      seed: 'harness',
      paused: true,
      ...knobs,
    });
    await window.lab.restart();
    window.stage = lab.stage;
    publishPageApi(stage, (isPaused) => lab.setPaused(isPaused), lab.profiler);
  },
  start: async ({ seed = 'harness', setup = {}, kernel = undefined } = {}) =>
    openStaged(await GAMES.crypt.loadView(), {
      seed,
      isTranslated: true,
      create: (runSeed) => create(runSeed, { ...STANDARD_SETUP, ...setup }, kernel),
    }),
  startExample: () => openStaged(createExample, { seed: 'harness' }),
});
