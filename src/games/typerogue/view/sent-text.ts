/** The message that the player sees once the server has accepted a run. */

import type { SentEntry } from '../rules/board.ts';

export function sentText({ score, rank, day, dayRank, isNew, name }: SentEntry): string {
  const place = dayRank === null ? `${rank} overall` : `${dayRank} for the daily run of ${day}`;
  const result = `${score} points, in place ${place}.`;
  // The Unicode isolate stops a right-to-left name from reordering the numbers after it.
  return isNew ? `Proved: ${result}` : `This run is already on the board as “\u2068${name}\u2069”: ${result}`;
}
