/** Crypt Shuffle's rules, as the registry loads them. */

import { defineRules } from '../../../engine/sim/rules.ts';
import { kitingBot } from './bot.ts';
import { stateOf } from './state.ts';
import { isWaiting, step } from './step.ts';
import { ACTION, type CryptAction, type CryptWorld, create } from './world.ts';

export const CRYPT_RULES = defineRules<CryptWorld, CryptAction>({
  id: 'crypt',
  version: 1,
  layout: 2,
  action: ACTION,
  create: (seed) => create(seed),
  step,
  isWaiting,
  figuresOf: ({ tick, level, kills, player, enemies }) => ({
    tick,
    level,
    kills,
    hp: player.hp,
    enemies: enemies.count,
  }),
  stateOf,
  summaryOf: ({ level, kills }) => ({ level, kills }),
  createBot: () => kitingBot,
  isBotMemoryless: true,
});
