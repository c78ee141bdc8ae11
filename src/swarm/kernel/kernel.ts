/**
 * The loops that visit every body of a swarm, and the one memory that those loops share with the swarm's
 * table.
 *
 * Each loop exists twice: as SIMD in a *.as.ts file, and as a scalar reference in TypeScript. The reference
 * rounds with `Math.fround` after every operation, so both give the same bits. The SIMD loop takes rows four
 * at a time, and the reference takes the rows that are left over. Without WebAssembly SIMD, the reference
 * takes all the rows.
 */

import type { Arena } from '../../engine/sim/arena.ts';
import { RowList } from '../../engine/sim/row-list.ts';
import type { Circle } from '../../engine/sim/spatial-hash.ts';
import { type BinGrid, type Bins, bin } from './binning.ts';
import { type Bodies, sendColumns } from './bodies.ts';
import { type Box, chase, listInBox, type Target } from './listing.ts';
import { listInCells, type MapGrid, mapBodies } from './mapping.ts';
import { leastSquared, listInCircle } from './measuring.ts';
import * as memory from './memory.ts';
import { BLOCK_ROWS, LANES, MAX_SAMPLES } from './memory.ts';
import moduleBytes from './module.as.ts?wasm';
import type * as Exports from './module.exports.d.ts';
import { locate, type Places, type Points, type PushGrid, slide } from './sliding.ts';
import { type ModuleBytes, Workspace } from './workspace.ts';

/** Whether a swarm's loops run as WebAssembly SIMD or as plain JavaScript. */
export type KernelName = 'simd' | 'scalar';

/** For each four-bit mask, the numbers of its set lanes, padded to four numbers. */
const LANE_TABLE = Array.from({ length: 1 << LANES }, (_, mask) => {
  const setLanes = [0, 1, 2, 3].filter((lane) => mask & (1 << lane));
  return [...setLanes, 0, 0, 0, 0].slice(0, LANES);
}).flat();

/** Each loop takes at most BLOCK_ROWS rows, and overwrites the result of the loop before it. */
export class Kernel implements Arena {
  readonly headerBytes = memory.TABLE_AT;

  readonly #workspace: Workspace<typeof Exports>;
  #areas: ReturnType<typeof areasIn>;
  /** The module remembers these arguments between calls, so each is sent only when it changes. */
  #knownBodies: Bodies | null = null;
  #knownBinGrid: BinGrid | null = null;

  constructor(wanted: KernelName) {
    this.#workspace = new Workspace(wanted === 'simd' ? moduleBytes : null);
    const buffer = this.#workspace.grow(this.headerBytes);
    new Uint32Array(buffer, memory.LANE_TABLE_AT).set(LANE_TABLE);
    this.#areas = areasIn(buffer);
  }

  /** The name is `scalar` wherever the SIMD module cannot run, whichever kernel was wanted. */
  get name(): KernelName {
    return this.#workspace.simd ? 'simd' : 'scalar';
  }

  /** The input of `locateSamples`. Read this property again after the table has grown. */
  get samples(): Points {
    return this.#areas.samples;
  }

  /** The x and y of each node's push, for `slide`. Read this property again after the table has grown. */
  get pushes(): Float32Array {
    return this.#areas.pushes;
  }

  /**
   * The input of `listInCells`. `mapBodies` overwrites it. Read this property again after the table has
   * grown.
   */
  get cellFlags(): Uint8Array {
    return this.#areas.cellFlags;
  }

  grow(byteLength: number): ArrayBuffer {
    const buffer = this.#workspace.grow(byteLength);
    this.#areas = areasIn(buffer);
    return buffer;
  }

  /**
   * The functions of a further SIMD module that works on the swarm's memory, or null on the scalar kernel.
   */
  load<Others>(bytes: ModuleBytes): Others | null {
    return this.#workspace.load(bytes);
  }

  /** Gives the memory to the next kernel. Nothing may use this kernel or its table afterward. */
  release(): void {
    this.#workspace.release();
  }

  chase(bodies: Bodies, start: number, end: number, target: Target): Readonly<RowList> {
    const { list } = this.#areas;
    const split = this.#simdEnd(start, end);
    list.count =
      this.#simdFor(bodies)?.chase(start, split, target.x, target.y, target.reach, target.readyBy) ?? 0;
    chase(bodies, split, end, target, list);
    return list;
  }

  listInBox(bodies: Bodies, start: number, end: number, box: Box): Readonly<RowList> {
    const { list } = this.#areas;
    const split = this.#simdEnd(start, end);
    list.count =
      this.#simdFor(bodies)?.listInBox(start, split, box.x, box.y, box.halfWidth, box.halfHeight) ?? 0;
    listInBox(bodies, split, end, box, list);
    return list;
  }

  /**
   * Lists the bodies that overlap a circle. Without `countsRadii`, lists the bodies whose centres are in it.
   */
  listInCircle(
    bodies: Bodies,
    start: number,
    end: number,
    circle: Circle,
    countsRadii: boolean,
  ): Readonly<RowList> {
    const { list } = this.#areas;
    const split = this.#simdEnd(start, end);
    list.count =
      this.#simdFor(bodies)?.listInCircle(start, split, circle.x, circle.y, circle.radius, countsRadii) ?? 0;
    listInCircle(bodies, split, end, circle, countsRadii, list);
    return list;
  }

  leastSquared(bodies: Bodies, start: number, end: number, x: number, y: number): number {
    const split = this.#simdEnd(start, end);
    const least = leastSquared(bodies, split, end, x, y);
    return Math.min(least, this.#simdFor(bodies)?.leastSquared(start, split, x, y) ?? least);
  }

  listInCells(bodies: Bodies, start: number, end: number, grid: MapGrid): Readonly<RowList> {
    const { list, cellFlags } = this.#areas;
    const split = this.#simdEnd(start, end);
    list.count =
      this.#simdFor(bodies)?.listInCells(
        start,
        split,
        grid.left,
        grid.top,
        grid.columnsPerUnit,
        grid.linesPerUnit,
      ) ?? 0;
    listInCells(bodies, split, end, grid, cellFlags, list);
    return list;
  }

  mapBodies(bodies: Bodies, start: number, end: number, grid: MapGrid): Int32Array {
    const { map } = this.#areas;
    const split = this.#simdEnd(start, end);
    const simd = this.#simdFor(bodies);
    if (simd) simd.mapBodies(start, split, grid.left, grid.top, grid.columnsPerUnit, grid.linesPerUnit);
    else map.fill(0);
    mapBodies(bodies, split, end, grid, map);
    return map;
  }

  /** `kind` must be a column of the swarm's table. */
  bin(bodies: Bodies, start: number, end: number, kind: Uint8Array, grid: BinGrid): Readonly<Bins> {
    const { bins } = this.#areas;
    const split = this.#simdEnd(start, end);
    const simd = this.#simdFor(bodies);
    if (grid !== this.#knownBinGrid)
      simd?.setBinGrid(grid.left, grid.top, grid.cellsPerUnit, grid.columns, grid.rows, grid.kinds);
    this.#knownBinGrid = grid;
    bins.onGrid = simd?.bin(start, split, kind.byteOffset) ?? 0;
    bins.length = split - start;
    bin(bodies, split, end, kind, grid, bins);
    return bins;
  }

  slide(bodies: Bodies, start: number, end: number, grid: PushGrid): void {
    const split = this.#simdEnd(start, end);
    const simd = this.#simdFor(bodies);
    simd?.setPushGrid(grid.cornerX, grid.cornerY, grid.cellsPerUnit, grid.side);
    simd?.slide(start, split);
    slide(bodies, split, end, grid, this.#areas.pushes, this.#areas.places);
  }

  /** Locates one block of `samples`. The places beyond `end` mean nothing. */
  locateSamples(start: number, end: number, grid: PushGrid): Places {
    const { samples, places } = this.#areas;
    const { simd } = this.#workspace;
    if (simd) {
      simd.setPushGrid(grid.cornerX, grid.cornerY, grid.cellsPerUnit, grid.side);
      simd.locateSamples(start, Math.ceil(end / LANES) * LANES);
    } else locate(samples, start, end, grid, places);
    return places;
  }

  /** The row at which the SIMD loop stops and the scalar reference takes over. */
  #simdEnd(start: number, end: number): number {
    return this.#workspace.simd ? end - ((end - start) % LANES) : start;
  }

  /** The SIMD module, if there is one, ready to work on these columns. */
  #simdFor(bodies: Bodies): typeof Exports | null {
    const { simd } = this.#workspace;
    if (simd && bodies !== this.#knownBodies) sendColumns(simd, bodies);
    this.#knownBodies = bodies;
    return simd;
  }
}

/** Views of the working areas that memory.ts lays out. */
function areasIn(buffer: ArrayBuffer) {
  const result = new Uint32Array(buffer, memory.RESULT_AT, BLOCK_ROWS);
  return {
    list: new RowList(result),
    map: new Int32Array(buffer, memory.RESULT_AT, memory.MAP_WORDS),
    cellFlags: new Uint8Array(buffer, memory.CELL_FLAGS_AT, memory.MAP_SIDE * memory.MAP_SIDE),
    bins: { ofRow: result, length: 0, onGrid: 0 },
    places: {
      node: new Uint32Array(buffer, memory.NODE_AT, BLOCK_ROWS),
      right: new Float32Array(buffer, memory.RIGHT_AT, BLOCK_ROWS),
      below: new Float32Array(buffer, memory.BELOW_AT, BLOCK_ROWS),
    },
    samples: {
      x: new Float32Array(buffer, memory.SAMPLE_X_AT, MAX_SAMPLES),
      y: new Float32Array(buffer, memory.SAMPLE_Y_AT, MAX_SAMPLES),
      serial: new Uint32Array(buffer, memory.SAMPLE_SERIAL_AT, MAX_SAMPLES),
    },
    pushes: new Float32Array(buffer, memory.PUSHES_AT, 2 * memory.MAX_GRID_NODES),
  };
}
