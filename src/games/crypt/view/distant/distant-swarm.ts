/** Packs the enemies that are too distant to be blobs, as one image with a texel for each cell. */

import { clamp } from '../../../../engine/math/clamp.ts';
import { colour } from '../../../../engine/render/colour.ts';
import { Density, densityGrid, MAX_LOAD, PALETTE_LENGTH } from '../../../../swarm/render/density.ts';
import { type RowRange, type Span, spansOf } from '../../../../swarm/render/kinds.ts';
import { KIND_BITS } from '../../../../swarm/render/memory.ts';
import type { Motion, SwarmMoment } from '../../../../swarm/render/motion.ts';
import { BLOB_SHAPE, type BlobKind } from '../blob-kinds.ts';
import { type CryptFrame, DISTANT_SCALE, FULL_DEPTH, SHIMMER_TICKS } from '../layers.ts';
import { DENSITY_ONLY_SCALE, overlappingBlend, SOLID_COVER, solidBlend } from './blend.ts';
import { SampledMotion } from './sampled-motion.ts';

/** A cell about as wide as a crawler shows a lone crawler at its real size. */
const MIN_CELL_SIZE = 18;
/** This is more than the gap between two lines of solid crawlers, so no line of cells is empty. */
const MIN_SOLID_CELL_SIZE = 22;

/**
 * These numbers make the image as bright as blobs. A blob covers more than its circle, by a share for its bar
 * and by an area for its smoothed edge. A blob also spills out of a small cell. A solid blob's spill is moved
 * to other cells, and needs only a little extra to fill every cell of a crowd.
 */
const BLOB_AREA = { share: 1.15, edge: 12, spill: 0.5, solidSpill: 0.1 };
const CRAWLER_AREA = Math.PI * BLOB_SHAPE.CRAWLER_RADIUS ** 2;
/** The smallest kind has this weight, unless a full cell would then be less deep than FULL_DEPTH. */
const LEAST_WEIGHT = 8;
/** A solid crowd is never deep, so its loads can have finer steps. */
const LEAST_SOLID_WEIGHT = 64;

/** A distant stack would look like a thin crowd, so it turns pale between these depths. */
const PALING = { from: 4, to: 256, share: 0.7, colour: colour(0xceb8ff) };

/** How one frame shows the enemies from afar. */
interface DistantFrame {
  /** For each kind, the rows that are still drawn as blobs. */
  readonly blobs: readonly RowRange[];
  /** Wraps the blobs' motion, so that it drops any enemies that the frame leaves out of its sample. */
  sampled(motion: Motion): Motion;
  /** Call this after the blobs are packed. `tick` is the tick that the shimmer shows. */
  packDensity(frame: CryptFrame, moment: SwarmMoment, tick: number): void;
}

export class DistantSwarm {
  #kinds: readonly BlobKind[] = [];
  /** The texel for each value that a cell can have. */
  readonly #palette = new Uint32Array(PALETTE_LENGTH);
  #paletteKey = '';
  #texels = new Uint32Array(0);

  /** Plans a frame of the rows before `end`. Returns null if the view is near enough for blobs alone. */
  planFrame(
    kinds: readonly BlobKind[],
    pixelsPerUnit: number,
    end: number,
    isSolid: boolean,
  ): DistantFrame | null {
    if (pixelsPerUnit >= DISTANT_SCALE) return null;
    if (kinds !== this.#kinds) this.#paletteKey = '';
    this.#kinds = kinds;
    const { blobs, sample, counts, opacity } = (isSolid ? solidBlend : overlappingBlend)(
      kinds,
      pixelsPerUnit,
      end,
    );
    return {
      blobs,
      sampled: (motion) => (sample ? new SampledMotion(motion, sample) : motion),
      packDensity: (frame, moment, tick) =>
        this.#pack(frame, moment, spansOf(counts), { isSolid, opacity, tick }),
    };
  }

  #pack(
    { sprites, camera, coverage }: CryptFrame,
    moment: SwarmMoment,
    spans: readonly Span[],
    { isSolid, opacity, tick }: DistantStyle,
  ): void {
    const density = new Density(coverage);
    const grid = densityGrid(camera, isSolid ? MIN_SOLID_CELL_SIZE : MIN_CELL_SIZE);
    const depths = this.#kinds.map(({ radius }) => depthOf(radius, grid.cellSize, isSolid));
    const depthPerLoad = Math.max(
      Math.min(...depths) / (isSolid ? LEAST_SOLID_WEIGHT : LEAST_WEIGHT),
      FULL_DEPTH / MAX_LOAD,
    );
    const weights = depths.map((depth) => clamp(Math.round(depth / depthPerLoad), 1, MAX_LOAD));
    density.count(moment, grid, spans, weights);
    if (isSolid) density.spill(grid, Math.ceil(1 / depthPerLoad));

    const remoteness = clamp(2 - (2 * camera.pixelsPerUnit) / DENSITY_ONLY_SCALE, 0, 1);
    this.#mixPalette(depthPerLoad, remoteness, isSolid);
    const { columns: width, rows: height } = grid;
    if (this.#texels.length !== width * height) this.#texels = new Uint32Array(width * height);
    density.paint(this.#palette, this.#texels);

    // A solid enemy may be both a blob and a count.
    const enemies = isSolid ? Math.max(0, density.total - sprites.blobs.count) : density.total;
    sprites.density.put({ ...grid, tick: tick % SHIMMER_TICKS, opacity, enemies });
    sprites.density.image = { width, height, isRgba: true, bytes: new Uint8Array(this.#texels.buffer) };
  }

  /** A texel's alpha is its depth as a share of FULL_DEPTH, and its colour is premultiplied by that alpha. */
  #mixPalette(depthPerLoad: number, remoteness: number, isSolid: boolean): void {
    const key = [depthPerLoad, remoteness, isSolid].join();
    if (key === this.#paletteKey) return;
    this.#paletteKey = key;
    const bytes = new Uint8ClampedArray(this.#palette.buffer);
    const skins = this.#kinds.map((kind) => colour(kind.colour));
    for (let load = 1; load <= MAX_LOAD; load++) {
      const depth = load * depthPerLoad;
      // The shader takes bodies to overlap at random. A solid cell gets the depth that would cover as much.
      const randomDepth = isSolid ? -Math.log(1 - SOLID_COVER * Math.min(1, depth)) : depth;
      const alpha = Math.round(255 * Math.min(1, randomDepth / FULL_DEPTH));
      const height = Math.log(depth / PALING.from) / Math.log(PALING.to / PALING.from);
      const paleness = remoteness * PALING.share * clamp(height, 0, 1);
      for (let kind = 0; kind < skins.length; kind++) {
        const at = 4 * ((load << KIND_BITS) | kind);
        for (let channel = 0; channel < 3; channel++)
          bytes[at + channel] =
            alpha * (skins[kind][channel] * (1 - paleness) + PALING.colour[channel] * paleness);
        bytes[at + 3] = alpha;
      }
    }
  }
}

interface DistantStyle {
  readonly isSolid: boolean;
  readonly opacity: number;
  readonly tick: number;
}

/** How many times over one enemy covers a cell. */
function depthOf(radius: number, cellSize: number, isSolid: boolean): number {
  const area = Math.PI * radius * radius;
  const cellArea = cellSize * cellSize;
  const spill = isSolid ? BLOB_AREA.solidSpill : (BLOB_AREA.spill * Math.min(area, CRAWLER_AREA)) / cellArea;
  return (area * (BLOB_AREA.share + spill) + BLOB_AREA.edge) / cellArea;
}
