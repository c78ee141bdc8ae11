/**
 * One whole run, fixed for good: level-ups, a turned screen, a dash far enough to move the swarm's
 * origin, and a death. If its hash changes, the rules changed.
 */

import rows from '../fixtures/pinned-commands.json' with { type: 'json' };

export const PINNED = {
  seed: 'pinned',
  commands: rows.flatMap(([repeat, moveX, moveY, actions = []]) =>
    Array(repeat).fill({ moveX, moveY, actions }),
  ),
  end: { tick: 7611, phase: 'gameOver', hash: '965a1944a2524d67' },
};
