/** How many threads can work at once in this process. */

import { availableParallelism } from 'node:os';
import { cpuCountSync } from 'node-cpu-count';

/**
 * Node 20 counts the machine's cores whatever CPU quota a container has. A part of a core is rounded down,
 * because threads that exceed their quota are paused in the middle of a tick.
 */
export function usableCores(): number {
  return Math.floor(cpuCountSync(1, availableParallelism(), false));
}
