/** Measures the passes of a picture that stands still, which has no live frames to take figures from. */

import type { FrameRecord, PassProbe } from '../../engine/profile/frame-record.ts';
import { probePasses } from '../../engine/profile/probe.ts';
import { Profiler } from '../../engine/profile/profiler.ts';
import type { Frame } from '../../engine/render/frame.ts';
import type { Renderer } from '../../engine/render/renderer.ts';
import { figuresOf, type PassFigures } from './pure/frame-figures.ts';

/** The probes block the page, so they end at whichever limit comes first. */
const PROBES = { count: 5, ms: 400 };
const MAX_COUNTED_PIXELS = 320 * 180;

export function stillPassesOf(renderer: Renderer, frame: Frame): readonly PassFigures[] {
  const record = recordOf(renderer, frame);
  if (!record) return [];
  const options = { ablates: true, maxCountedPixels: MAX_COUNTED_PIXELS };
  const probes: PassProbe[][] = [];
  const endMs = performance.now() + PROBES.ms;
  do probes.push(probePasses(renderer, frame, renderer.drawnPasses, options));
  while (probes.length < PROBES.count && performance.now() < endMs);
  return figuresOf(probes.map((round) => ({ frames: [{ ...record, tick: 0 }], probes: round }))).passes;
}

/** Submits the frame again, to count its sprites and bytes. */
function recordOf(renderer: Renderer, frame: Frame): FrameRecord | undefined {
  const records: FrameRecord[] = [];
  const profiler = new Profiler();
  profiler.events.on('frame', (record) => records.push(record));
  const { observer } = renderer;
  renderer.observer = profiler;
  profiler.beginFrame();
  renderer.submit(frame, profiler.lap);
  profiler.endFrame(0);
  profiler.closeFrame();
  renderer.observer = observer;
  return records[0];
}
