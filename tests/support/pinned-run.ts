/**
 * One whole run that never changes. It has all six cards, a turned screen, a dash long enough to move the
 * swarm's origin, and a death. If any of its hashes changes, the rules have changed.
 */

import recorded from '../fixtures/pinned-run.json' with { type: 'json' };

export const PINNED = {
  ...recorded,
  commands: recorded.commands.flatMap(([repeat, moveX, moveY, actions = []]) =>
    Array(repeat).fill({ moveX, moveY, actions }),
  ),
};
