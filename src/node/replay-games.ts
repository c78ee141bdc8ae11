/** The games whose replays `verify` can play, and the lines that it prints for each. */

import type { Rules, World } from '../engine/sim/rules.ts';
import { BIT_RULES } from '../games/bit/rules/step.ts';
import { CRYPT_RULES } from '../games/crypt/rules/step.ts';
import { GRIMOIRE_RULES } from '../games/grimoire/rules/step.ts';
import { resultOf } from '../games/typerogue/rules/score.ts';
import { ROGUE_RULES } from '../games/typerogue/rules/step.ts';

export interface ReplayGame {
  readonly rules: Rules<World, unknown>;
  summarise(world: World): Record<string, unknown>;
}

function game<W extends World, Action>(
  rules: Rules<W, Action>,
  summarise: (world: W) => Record<string, unknown>,
): ReplayGame {
  return { rules, summarise };
}

export const REPLAY_GAMES: readonly ReplayGame[] = [
  game(CRYPT_RULES, ({ level, kills }) => ({ level, kills })),
  game(ROGUE_RULES, (world) => {
    const { hero, difficulty, floor, won, wpm, score } = resultOf(world);
    return { class: hero, difficulty, floor, won, wpm, score };
  }),
  game(BIT_RULES, ({ difficulty, sector, phase, kills }) => ({
    difficulty,
    sector,
    won: phase === 'victory',
    kills,
  })),
  game(GRIMOIRE_RULES, ({ stage, kills }) => ({ floor: stage, kills })),
];
