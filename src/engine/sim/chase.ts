/**
 * The pass that moves every body straight at a target and lists those that end up near it.
 * A WebAssembly SIMD kernel and its TypeScript twin give the same bits.
 */

import { type Arena, createHeapArena } from './arena.ts';
import simdModuleBytes from './chase.as.ts?wasm';

export interface Chasers {
  readonly x: Float32Array;
  readonly y: Float32Array;
  /** Units moved in one tick. Above zero. */
  readonly stride: Float32Array;
}

/** All three are f32 values. */
export interface ChaseTarget {
  x: number;
  y: number;
  /** Rows that end within this distance are listed. */
  reach: number;
}

export type KernelName = 'simd' | 'scalar';

export interface ChaseKernel {
  /** Where the chasers' columns must live. */
  readonly arena: Arena;
  /** The rows that the last `run` listed, ascending. */
  readonly nearRows: Uint32Array;
  /** Moves at most BLOCK_ROWS rows and returns how many it listed. */
  run(chasers: Chasers, start: number, end: number, target: ChaseTarget): number;
}

/** Working in blocks keeps the list small and fixed, and listed rows in cache while they are filed. */
export const BLOCK_ROWS = 4096;

const LANES = 4;
const WASM_PAGE_BYTES = 65_536;

export function fastestKernel(): KernelName {
  return compileSimd() ? 'simd' : 'scalar';
}

export function createKernel(name: KernelName): ChaseKernel {
  return name === 'simd' ? createSimdKernel() : createScalarKernel();
}

/** The reference. Rounding after every operation is what makes it equal to f32 hardware. */
function chaseRows(
  { x, y, stride }: Chasers,
  start: number,
  end: number,
  { x: targetX, y: targetY, reach }: ChaseTarget,
  nearRows: Uint32Array,
  listed: number,
): number {
  const { fround } = Math;
  for (let row = start; row < end; row++) {
    const offsetX = fround(targetX - x[row]);
    const offsetY = fround(targetY - y[row]);
    const squared = fround(fround(offsetX * offsetX) + fround(offsetY * offsetY));
    const distance = fround(Math.sqrt(squared));
    // Never above 1, so that a body stops on the target, and never 0 / 0.
    const share = fround(stride[row] / Math.max(distance, stride[row]));
    x[row] += fround(offsetX * share);
    y[row] += fround(offsetY * share);
    if (fround(distance - stride[row]) <= reach) nearRows[listed++] = row;
  }
  return listed;
}

function createScalarKernel(): ChaseKernel {
  const nearRows = new Uint32Array(BLOCK_ROWS);
  return {
    arena: createHeapArena(),
    nearRows,
    run: (chasers, start, end, target) => chaseRows(chasers, start, end, target, nearRows, 0),
  };
}

let simdModule: WebAssembly.Module | null | undefined;

function compileSimd(): WebAssembly.Module | null {
  if (simdModule === undefined) {
    try {
      simdModule = new WebAssembly.Module(simdModuleBytes);
    } catch {
      // No WebAssembly, no SIMD, or a content security policy that forbids compiling.
      simdModule = null;
    }
  }
  return simdModule;
}

function createSimdKernel(): ChaseKernel {
  const module = compileSimd();
  if (!module) throw new Error('WebAssembly SIMD is not available here.');
  const memory = new WebAssembly.Memory({ initial: 1 });
  const instance = new WebAssembly.Instance(module, { env: { memory } });
  const chase = instance.exports.chase as (...pointersAndValues: number[]) => number;

  const kernel = {
    nearRows: new Uint32Array(memory.buffer, 0, BLOCK_ROWS),
    arena: {
      headerBytes: BLOCK_ROWS * Uint32Array.BYTES_PER_ELEMENT,
      grow(byteLength: number) {
        const missingPages = Math.ceil((byteLength - memory.buffer.byteLength) / WASM_PAGE_BYTES);
        if (missingPages > 0) memory.grow(missingPages);
        kernel.nearRows = new Uint32Array(memory.buffer, 0, BLOCK_ROWS);
        return memory.buffer;
      },
    },
    run(chasers: Chasers, start: number, end: number, target: ChaseTarget): number {
      const vectorEnd = end - ((end - start) % LANES);
      const listed = chase(
        chasers.x.byteOffset,
        chasers.y.byteOffset,
        chasers.stride.byteOffset,
        kernel.nearRows.byteOffset,
        start,
        vectorEnd,
        target.x,
        target.y,
        target.reach,
      );
      return chaseRows(chasers, vectorEnd, end, target, kernel.nearRows, listed);
    },
  };
  return kernel;
}
