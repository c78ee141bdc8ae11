/** Horde in a page, as the registry loads it. */

import type { PageContext } from '../../../../app/context.ts';
import { defineGame, type Game } from '../../../../app/game.ts';
import type { CryptAction } from '../../rules/world.ts';
import { cardsHeld } from '../../scenes/world.ts';
import { buildStats } from '../../view/build.ts';
import { CRYPT_GRAPHICS, type CryptLayers } from '../../view/layers.ts';
import { AMBIENCE, SOUNDS } from '../../view/sounds.ts';
import { HORDE_RULES, type HordeWorld } from '../rules/index.ts';
import { hordeQueryOf, hordeSceneIn, queriesOfRun } from '../rules/scene.ts';
import { labelOf, linksToOtherRuns } from './run-kinds.ts';
import { HordeView } from './view.ts';

/** Throws a ParameterError if the address has a bad knob. */
export function createHorde(page: PageContext): Game<HordeWorld, CryptAction, CryptLayers> {
  const scene = hordeQueryOf(hordeSceneIn(location.search));
  return defineGame<HordeWorld, CryptAction, CryptLayers>({
    rules: HORDE_RULES,
    graphics: CRYPT_GRAPHICS,
    musicFor: () => AMBIENCE,
    sampleSound: SOUNDS.pickup,
    scene,
    offers: (start) => queriesOfRun(start).includes(scene),
    labelOf,
    menuLinks: linksToOtherRuns,
    waitsForFirstMove: true,
    describeBuild: (world) => buildStats(world, cardsHeld(world)),
    createView: (world) => new HordeView(world, page),
  });
}
