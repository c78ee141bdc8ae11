/** A scene as a game's rules, which the lab runs. A new world has the default scene. */

import type { Rules } from '../../../engine/sim/rules.ts';
import { CRYPT_RULES } from '../rules/index.ts';
import type { CryptAction } from '../rules/world.ts';
import { DEFAULT_SCENE } from './knobs.ts';
import { stepScene } from './step.ts';
import { createScene, type SceneWorld } from './world.ts';

export const SCENE_RULES: Rules<SceneWorld, CryptAction> = {
  ...CRYPT_RULES,
  id: 'lab',
  create: (seed) => createScene(seed, DEFAULT_SCENE),
  step: stepScene,
};
