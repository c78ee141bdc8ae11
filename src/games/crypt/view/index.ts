/** Crypt Shuffle in a page, as the registry loads it. */

import type { PageContext } from '../../../app/context.ts';
import { defineGame, type Game } from '../../../app/game.ts';
import { CRYPT_RULES } from '../rules/index.ts';
import type { CryptAction, CryptWorld } from '../rules/world.ts';
import { buildStats } from './build.ts';
import { CRYPT_GRAPHICS, type CryptLayers } from './layers.ts';
import { AMBIENCE, SOUNDS } from './sounds.ts';
import { CryptView } from './view.ts';

export function createCryptShuffle(page: PageContext): Game<CryptWorld, CryptAction, CryptLayers> {
  return defineGame({
    rules: CRYPT_RULES,
    graphics: CRYPT_GRAPHICS,
    musicFor: () => AMBIENCE,
    sampleSound: SOUNDS.pickup,
    describeBuild: buildStats,
    createView: (world, label) => new CryptView(world, label, page),
  });
}
