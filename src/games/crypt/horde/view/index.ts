/** Horde in a page, as the registry loads it. */

import type { PageContext } from '../../../../app/context.ts';
import { defineGame, type Game } from '../../../../app/game.ts';
import type { Tape } from '../../../../engine/replay/tape.ts';
import { buildStats } from '../../view/build.ts';
import { CRYPT_GRAPHICS, type CryptLayers } from '../../view/layers.ts';
import { AMBIENCE, SOUNDS } from '../../view/sounds.ts';
import { HORDE_RULES, type HordeAction, type HordeWorld } from '../rules/index.ts';
import { hordeQueryOf, hordeSceneIn } from '../rules/scene.ts';
import { hordeText } from './text.ts';
import { HordeView } from './view.ts';

/** Throws a ParameterError if the address has a bad knob. */
export function createHorde(page: PageContext): Game<HordeWorld, HordeAction, CryptLayers> {
  const sceneQuery = hordeQueryOf(hordeSceneIn(location.search));
  return defineGame<HordeWorld, HordeAction, CryptLayers>({
    rules: HORDE_RULES,
    graphics: CRYPT_GRAPHICS,
    musicFor: () => AMBIENCE,
    sampleSound: SOUNDS.pickup,
    mayOffer: ({ tape }) => sceneOf(tape) === sceneQuery,
    labelOf: (tape) => (sceneOf(tape) === '' ? '' : hordeText().customScene),
    describeBuild: buildStats,
    createView: (world) => new HordeView(world, page, sceneQuery),
  });
}

function sceneOf({ actions: [first] }: Tape<HordeAction>): string {
  return first?.[1].type === 'scene' ? first[1].query : '';
}
