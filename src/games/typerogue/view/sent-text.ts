/** What the player is told once the server has a run. */

import type { SentEntry } from '../rules/board.ts';

export function sentText({ score, rank, day, dayRank, isNew, name }: SentEntry): string {
  const place = dayRank === null ? `${rank} overall` : `${dayRank} for the daily run of ${day}`;
  const result = `${score} points, in place ${place}.`;
  // The isolate keeps a right-to-left name from reordering the figures after it.
  return isNew ? `Proved: ${result}` : `This run is already on the board as “\u2068${name}\u2069”: ${result}`;
}
