/**
 * One whole run, fixed for good: all six cards, a turned screen, a dash far enough to move the swarm's
 * origin, and a death. If one of its hashes changes, the rules changed.
 */

import recorded from '../fixtures/pinned-run.json' with { type: 'json' };

export const PINNED = {
  ...recorded,
  commands: recorded.commands.flatMap(([repeat, moveX, moveY, actions = []]) =>
    Array(repeat).fill({ moveX, moveY, actions }),
  ),
};
