// The swarm's WebAssembly module. Files named *.as.ts are AssemblyScript, which the build compiles. The build
// also writes the types of the exports below to module.exports.d.ts.
//
// Every `start` and `end` are rows of one block, and they are a multiple of four rows apart.

export { bin, setBinGrid } from './binning.as';
export { setColumns } from './bodies.as';
export { chase, listInBox } from './listing.as';
export { listInCells, mapBodies } from './mapping.as';
export { leastSquared, listInCircle } from './measuring.as';
export { locateSamples, setPushGrid, slide } from './sliding.as';
