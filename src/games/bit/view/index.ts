/** Bit's definition as a playable game, which the registry loads. */

import type { PageContext } from '../../../app/context.ts';
import { defineGame, type Game } from '../../../app/game.ts';
import { CONTROLS } from '../../../engine/input/bindings.ts';
import { BIT_RULES } from '../rules/index.ts';
import type { BitAction, BitWorld } from '../rules/world.ts';
import { BIT_GRAPHICS, type BitLayers } from './layers.ts';
import { mutationList } from './screens.ts';
import { musicFor, SOUNDS } from './sounds.ts';
import { createView } from './view.ts';
import './theme.css';
import './hud.css';
import './screens.css';

export function createBit(page: PageContext): Game<BitWorld, BitAction, BitLayers> {
  return defineGame({
    rules: BIT_RULES,
    graphics: BIT_GRAPHICS,
    controls: CONTROLS,
    musicFor,
    sampleSound: SOUNDS.kill,
    describeBuild: mutationList,
    createView: (world) => createView(world, page),
  });
}
