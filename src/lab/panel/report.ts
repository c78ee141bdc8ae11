/** Builds the lab's report for the panel and for download. docs/lab-reference.md describes the format. */

import { DRAWING_PARTS, type FrameRecord } from '../../engine/profile/frame-record.ts';
import { isSoftware } from '../../engine/render/software.ts';
import { enemiesDrawnIn } from '../../games/crypt/view/layers.ts';
import type { Lab } from '../lab.ts';
import { cpuMsOf, partMsOf } from '../profile/pure/frame-figures.ts';
import { PASSES, writtenSettings } from '../scene/settings.ts';
import { sum } from '../statistics/averages.ts';
import { toCsv } from '../statistics/csv.ts';
import { type GuardedSummary, guardedSummary } from '../statistics/percentiles.ts';

const REPORT_VERSION = 1;

/** The names of the timings. Each group shares a chart. */
export const TIMING_GROUPS = {
  frame: ['frame', 'cpu'],
  simulation: ['pilot', 'chase', 'shots', 'contact', 'essences', 'spawn', 'crowding'],
  drawing: DRAWING_PARTS,
  gpu: ['gpu', ...PASSES],
};
export type TimingGroup = keyof typeof TIMING_GROUPS;

export type Timings = Record<string, GuardedSummary | 'unavailable'>;
export type Report = ReturnType<typeof createReport>;

/**
 * One timing of a frame in milliseconds, or null if the frame has none. A frame may hold any number of ticks,
 * so the simulation's timings are for one tick.
 */
export function timingOf(frame: FrameRecord, group: TimingGroup, name: string): number | null {
  if (group === 'frame') return name === 'cpu' ? cpuMsOf(frame) : frame.frameMs;
  if (group === 'gpu') {
    const times = frame.passes.flatMap((pass) =>
      name === 'gpu' || pass.name === name ? (pass.gpuMs ?? []) : [],
    );
    return times.length > 0 ? sum(times) : null;
  }
  if (!frame.spans.some((span) => span.name === name)) return null;
  return partMsOf(frame, name) / (group === 'simulation' ? Math.max(1, frame.ticks) : 1);
}

function timingsOf(frames: readonly FrameRecord[], group: TimingGroup): Timings {
  const entries = TIMING_GROUPS[group].map((name) => {
    const samples = frames.flatMap((frame) => timingOf(frame, group, name) ?? []);
    return [name, samples.length > 0 ? guardedSummary(samples) : 'unavailable'] as const;
  });
  return Object.fromEntries(entries);
}

/** A rate below 60 times the time scale means that the game has slowed down to stay responsive. */
export function ticksPerSecond(frames: readonly FrameRecord[]): number | 'unavailable' {
  const totalMs = sum(frames.map(({ frameMs }) => frameMs));
  return totalMs > 0 ? Math.round((1000 * sum(frames.map(({ ticks }) => ticks))) / totalMs) : 'unavailable';
}

/** Adds the profile, which hashes the world and is therefore too slow for each refresh of the panel. */
export function createFullReport(lab: Lab) {
  return { ...createReport(lab), profile: lab.profiler.liveProfile()?.report ?? null };
}

export function createReport(lab: Lab) {
  const { world } = lab.stage.loop;
  const { renderer, frame, surface } = lab.stage.display;
  const { seed, ...settings } = writtenSettings(lab.settings);
  const { frames } = lab.profiler.live;
  // Only Chromium reports the size of the heap.
  const heap = (performance as { memory?: { usedJSHeapSize: number } }).memory;
  return {
    version: REPORT_VERSION,
    date: new Date().toISOString(),
    url: lab.address,
    seed,
    settings,
    browser: navigator.userAgent,
    renderer: lab.rendererName,
    softwareRendering: isSoftware(lab.rendererName),
    kernel: world?.enemies.kernel.name ?? 'scalar',
    canvas: { width: surface.canvas.width, height: surface.canvas.height },
    tick: world?.tick ?? 0,
    frames: frames.length,
    ticksPerSecond: ticksPerSecond(frames),
    counts: {
      enemiesSimulated: world?.enemies.count ?? 0,
      enemiesFiled: world?.enemies.index.hash.count ?? 0,
      enemiesDrawn: enemiesDrawnIn(frame, renderer),
      shots: world?.shots.count ?? 0,
      essences: world?.essences.count ?? 0,
      sprites: renderer.stats.instances,
      drawCalls: renderer.stats.drawCalls,
    },
    bytes: {
      uploaded: renderer.stats.uploadedBytes,
      simulation: world
        ? world.enemies.reservedBytes + world.shots.reservedBytes + world.essences.reservedBytes
        : 0,
      textures: renderer.textureBytes,
      heap: heap?.usedJSHeapSize ?? ('unavailable' as const),
    },
    ms: {
      frame: timingsOf(frames, 'frame'),
      simulation: timingsOf(frames, 'simulation'),
      drawing: timingsOf(frames, 'drawing'),
      gpu: timingsOf(frames, 'gpu'),
    },
    limit: lab.limit?.trying === null ? lab.limit : null,
  };
}

/** One row for each value of the report, named by its path in the JSON. */
export function reportAsCsv(report: Report): string {
  const rowsOf = (value: unknown, name: string): { name: string; value: unknown }[] =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flatMap(([key, item]) => rowsOf(item, name ? `${name}.${key}` : key))
      : [{ name, value }];
  return toCsv(rowsOf(report, ''));
}
