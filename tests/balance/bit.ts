/** Computes the balance table in docs/bit.md. */

import { createBot } from '../../src/games/bit/rules/bot.ts';
import { DIFFICULTIES, DIFFICULTY_IDS } from '../../src/games/bit/rules/data.ts';
import { BIT_RULES } from '../../src/games/bit/rules/index.ts';

const SEEDS = 50;
const STUCK_TICKS = 4 * 60 * 60;

/** Plays a run to its end, or gives up if one sector takes four minutes. */
export function playBit(seed, difficulty) {
  const world = BIT_RULES.create(seed);
  const bot = createBot(seed, difficulty);
  while (!BIT_RULES.isOver(world) && world.clock - world.enteredAt < STUCK_TICKS)
    BIT_RULES.step(world, bot(world));
  return world;
}

export function table() {
  const rows = DIFFICULTY_IDS.map((difficulty) => {
    const runs = Array.from({ length: SEEDS }, (_, index) => playBit(`bot-${index}`, difficulty));
    const wins = runs.filter(({ phase }) => phase === 'victory');
    const mean = (worlds, name) => worlds.reduce((sum, world) => sum + world[name], 0) / worlds.length;
    const stuck = runs.filter((world) => !BIT_RULES.isOver(world)).length;
    return [
      DIFFICULTIES[difficulty].name,
      `${(100 * wins.length) / SEEDS}%`,
      mean(runs, 'sector').toFixed(1),
      (mean(wins, 'tick') / 3600).toFixed(1),
      stuck,
    ];
  });
  return [['Difficulty', 'Wins', 'Mean last sector', 'Minutes a win', 'Stuck'], ...rows];
}
