/** Horde in a page, as the registry loads it. */

import type { PageContext } from '../../../app/context.ts';
import { defineGame, type Game } from '../../../app/game.ts';
import type { Tape } from '../../../engine/replay/tape.ts';
import { HORDE_RULES, type HordeAction, type HordeWorld } from '../scenes/horde.ts';
import { hordeQueryOf, hordeSceneIn } from '../scenes/horde-scene.ts';
import { buildStats } from '../view/build.ts';
import { CRYPT_GRAPHICS, type CryptLayers } from '../view/layers.ts';
import { AMBIENCE, SOUNDS } from '../view/sounds.ts';
import { HordeView } from './horde-view.ts';

/** Throws a ParameterError if the address has a bad knob. */
export function createHorde(page: PageContext): Game<HordeWorld, HordeAction, CryptLayers> {
  const sceneQuery = hordeQueryOf(hordeSceneIn(location.search));
  const namesRun = sceneQuery !== '' || new URLSearchParams(location.search).has('seed');
  return defineGame<HordeWorld, HordeAction, CryptLayers>({
    rules: HORDE_RULES,
    graphics: CRYPT_GRAPHICS,
    musicFor: () => AMBIENCE,
    sampleSound: SOUNDS.pickup,
    // A designer who edits a curve and plays it again, on the same seed, wants the new one.
    mayOffer: ({ tape }) => !namesRun || sceneOf(tape) === sceneQuery,
    describeBuild: buildStats,
    createView: (world) => new HordeView(world, page, sceneQuery),
  });
}

function sceneOf({ actions: [first] }: Tape<HordeAction>): string {
  return first?.[1].type === 'scene' ? first[1].query : '';
}
