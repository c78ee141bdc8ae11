// The WebAssembly module behind move.ts. It works on the swarm's own memory. It is a separate module so that
// a game which only chases never loads it.

export { setColumns } from '../kernel/bodies.as';
export { planSurvey, survey } from '../solid/size-classes.as';
export { moveSolids, planSolids } from '../solid/solid.as';
export { beginScratch, scratchEnd } from './scratch.as';
export { planSteering, setHeadingColumns, walk } from './steering.as';
