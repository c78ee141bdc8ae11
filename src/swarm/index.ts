/**
 * The library `crypt-shuffle/swarm`, which is also the entry for our own games. docs/swarm.md is its manual.
 *
 * Whatever a game may do without is a function beside the class, so that a bundler can leave that code out.
 * A member that is marked as internal serves our renderer or the standard game's frozen rules, and is left
 * out of the published types.
 */

export { RowList } from '../engine/sim/row-list.ts';
export { NO_ROW } from '../engine/sim/spatial-hash.ts';
export type { Columns, Schema } from '../engine/sim/table.ts';
export type { KernelName } from './kernel/kernel.ts';
export { PUSH_COLUMNS, push } from './movement/knockback.ts';
export { move, type Separation, type Target } from './movement/move.ts';
export { HEADING_COLUMNS } from './movement/steering.ts';
export { hashOf, restoreSwarm, snapshotOf } from './snapshot.ts';
export { Swarm } from './swarm.ts';
export { VisibleBodies } from './visible/visible-bodies.ts';
