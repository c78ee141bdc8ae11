// The WebAssembly module for drawing a swarm, in AssemblyScript. The build writes the types of the exports
// below to module.exports.d.ts.

export { claim, closeWhere, erode, isCovered, setGrid, writeCoveredSpots } from './coverage.as';
export { addBodies, listOpen, paint } from './lookups.as';
