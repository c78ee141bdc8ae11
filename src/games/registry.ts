/** The list of games, which the page, `verify` and the leaderboard all use. The first game is the default. */

import type { PageContext } from '../app/context.ts';
import type { Game } from '../app/game.ts';
import type { Layers } from '../engine/render/layer.ts';
import type { Rules, World } from '../engine/sim/rules.ts';

export interface GameEntry {
  readonly title: string;
  readonly polishTitle?: string;
  /** True if the game has both Polish and English text. Otherwise the game is in English. */
  readonly isTranslated?: boolean;
  loadRules(): Promise<Rules<World, unknown>>;
  loadView(): Promise<(page: PageContext) => Game<World, unknown, Layers>>;
}

/** Each game's key is the `id` of its rules. */
export const GAMES = {
  crypt: {
    title: 'Crypt Shuffle',
    isTranslated: true,
    loadRules: async () => (await import('./crypt/rules/index.ts')).CRYPT_RULES,
    loadView: async () => (await import('./crypt/view/index.ts')).createCryptShuffle,
  },
  horde: {
    title: 'Horde',
    polishTitle: 'Horda',
    isTranslated: true,
    loadRules: async () => (await import('./crypt/horde/rules/index.ts')).HORDE_RULES,
    loadView: async () => (await import('./crypt/horde/view/index.ts')).createHorde,
  },
  typerogue: {
    title: 'Typerogue',
    loadRules: async () => (await import('./typerogue/rules/index.ts')).TYPEROGUE_RULES,
    loadView: async () => (await import('./typerogue/view/index.ts')).createTyperogue,
  },
  bit: {
    title: 'Bit',
    loadRules: async () => (await import('./bit/rules/index.ts')).BIT_RULES,
    loadView: async () => (await import('./bit/view/index.ts')).createBit,
  },
  grimoire: {
    title: 'Grimoire',
    loadRules: async () => (await import('./grimoire/rules/index.ts')).GRIMOIRE_RULES,
    loadView: async () => (await import('./grimoire/view/index.ts')).createGrimoire,
  },
} satisfies Record<string, GameEntry>;

export type GameId = keyof typeof GAMES;
export const GAME_IDS = Object.keys(GAMES) as readonly GameId[];

/** An unknown name gives the first game, whose rules then refuse the file. */
export function gameIdOf(name: string): GameId {
  return GAME_IDS.find((id) => id === name) ?? GAME_IDS[0];
}
