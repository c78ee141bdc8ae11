/** What the lab has measured, as the panel shows it and as it downloads. See docs/lab.md for the format. */

import { isSoftware } from '../engine/render/renderer.ts';
import { fastestKernel } from '../swarm/kernel.ts';
import { toCsv } from './experiments/csv.ts';
import { type Summary, summarise } from './experiments/statistics.ts';
import type { Lab } from './lab.ts';
import { PASSES } from './settings.ts';

const REPORT_VERSION = 1;

/** The names of the timings, as they are charted together. */
export const TIMING_GROUPS = {
  frame: ['frame', 'cpu'],
  simulation: ['pilot', 'chase', 'shots', 'contact', 'essences', 'spawn', 'crowding'],
  drawing: ['effects', 'pack', 'upload', 'submit', 'hud'],
  gpu: ['gpu', ...PASSES],
};
export type TimingGroup = keyof typeof TIMING_GROUPS;

export type Timings = Record<string, Summary | 'unavailable'>;
export type Report = ReturnType<typeof createReport>;

/** A value for each frame. A frame may hold any number of ticks, so the simulation's are for one tick. */
export function seriesOf(lab: Lab, group: TimingGroup, name: string): (number | null)[] {
  const { history } = lab.profiler;
  if (group !== 'simulation') return (group === 'gpu' ? lab.gpuHistory : history).series(name);
  const ticks = history.series('ticks');
  return history.series(name).map((ms, frame) => (ms !== null && ticks[frame] ? ms / ticks[frame] : null));
}

function timingsOf(lab: Lab, group: TimingGroup): Timings {
  const entries = TIMING_GROUPS[group].map((name) => {
    const samples = seriesOf(lab, group, name).filter((ms) => ms !== null);
    return [name, samples.length > 0 ? summarise(samples) : 'unavailable'] as const;
  });
  return Object.fromEntries(entries);
}

/** Below 60 times the time scale, the game has slowed down to stay responsive. */
function ticksPerSecond({ profiler: { history } }: Lab): number | 'unavailable' {
  const ticks = history.series('ticks');
  let totalTicks = 0;
  let totalMs = 0;
  for (const [frame, ms] of history.series('frame').entries()) {
    if (ms === null) continue;
    totalTicks += ticks[frame] ?? 0;
    totalMs += ms;
  }
  return totalMs > 0 ? Math.round((1000 * totalTicks) / totalMs) : 'unavailable';
}

export function createReport(lab: Lab) {
  const { world } = lab.stage.loop;
  const { renderer, frame, surface } = lab.stage.display;
  const { seed, ...settings } = lab.settings;
  // Only Chromium has it.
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
    kernel: fastestKernel(),
    canvas: { width: surface.canvas.width, height: surface.canvas.height },
    tick: world?.tick ?? 0,
    frames: lab.profiler.history.length,
    ticksPerSecond: ticksPerSecond(lab),
    counts: {
      enemiesSimulated: world?.enemies.count ?? 0,
      enemiesFiled: world?.enemies.index.hash.count ?? 0,
      enemiesDrawn: frame.sprites.blobs.count,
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
      frame: timingsOf(lab, 'frame'),
      simulation: timingsOf(lab, 'simulation'),
      drawing: timingsOf(lab, 'drawing'),
      gpu: timingsOf(lab, 'gpu'),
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
