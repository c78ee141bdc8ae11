/** Runs the passes of crowding-scalar-kernel.ts, in WebAssembly SIMD or as they are. Both ways give the same bits. */

import { BLOCK_ROWS, type KernelName } from '../../../swarm/kernel.ts';
import { growTo, instantiate } from '../../../swarm/wasm.ts';
import moduleBytes from './crowding-kernel.as.ts?wasm';
import {
  type Bodies,
  type Grid,
  JITTER,
  locate,
  type Places,
  PUSH_FLOATS,
  slide,
} from './crowding-scalar-kernel.ts';

/** Each pass takes at most BLOCK_ROWS rows. */
export interface CrowdingKernel {
  /** For the caller to fill before a tick's slides. */
  readonly pushes: Float32Array;
  /** The next pass overwrites the places. */
  locate(bodies: Bodies, start: number, end: number, grid: Grid): Places;
  slide(bodies: Bodies, start: number, end: number, grid: Grid): void;
}

const kernels: Partial<Record<KernelName, CrowdingKernel>> = {};

/** A kernel keeps nothing between ticks, so all worlds share one. */
export function crowdingKernel(name: KernelName): CrowdingKernel {
  kernels[name] ??= name === 'simd' ? createSimdKernel() : createScalarKernel();
  return kernels[name];
}

function createScalarKernel(): CrowdingKernel {
  const pushes = new Float32Array(PUSH_FLOATS);
  const places = {
    node: new Uint32Array(BLOCK_ROWS),
    right: new Float32Array(BLOCK_ROWS),
    below: new Float32Array(BLOCK_ROWS),
  };
  return {
    pushes,
    locate(bodies, start, end, grid) {
      locate(bodies, start, end, grid, places);
      return places;
    },
    slide(bodies, start, end, grid) {
      slide(bodies, start, end, grid.side, this.locate(bodies, start, end, grid), pushes);
    },
  };
}

/** The module has a memory of its own, which each block is copied through. That keeps it out of the standard game's load. */
function createSimdKernel(): CrowdingKernel {
  const { memory, functions: simd } = instantiate<'locate' | 'slide'>(moduleBytes);
  const columnAt = (column: number) => (PUSH_FLOATS + column * BLOCK_ROWS) * Float32Array.BYTES_PER_ELEMENT;
  const buffer = growTo(memory, columnAt(6));
  const floats = (column: number) => new Float32Array(buffer, columnAt(column), BLOCK_ROWS);
  const integers = (column: number) => new Uint32Array(buffer, columnAt(column), BLOCK_ROWS);
  const block = {
    x: floats(0),
    y: floats(1),
    serial: integers(2),
    node: integers(3),
    right: floats(4),
    below: floats(5),
  };
  return {
    pushes: new Float32Array(buffer, 0, PUSH_FLOATS),
    locate(bodies, start, end, { cornerX, cornerY, cellsPerUnit, side }) {
      block.x.set(bodies.x.subarray(start, end));
      block.y.set(bodies.y.subarray(start, end));
      block.serial.set(bodies.serial.subarray(start, end));
      const { factorX, factorY, scale } = JITTER;
      simd.locate(columnAt(0), end - start, cornerX, cornerY, cellsPerUnit, side, factorX, factorY, scale);
      return block;
    },
    slide(bodies, start, end, grid) {
      this.locate(bodies, start, end, grid);
      simd.slide(columnAt(0), end - start, grid.side);
      bodies.x.set(block.x.subarray(0, end - start), start);
      bodies.y.set(block.y.subarray(0, end - start), start);
    },
  };
}
