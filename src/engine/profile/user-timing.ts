/** Publishes a profiler's frames as User Timing measures, for Chrome's Performance panel. */

import { type FrameRecord, gpuSpansOf, groupOf, type Span } from './frame-record.ts';

const TRACK_GROUP = 'Crypt Shuffle';
/** The colours are names from the panel's own palette. */
const TRACKS = {
  simulation: { track: 'Simulation', color: 'primary' },
  drawing: { track: 'Drawing', color: 'secondary' },
  gpu: { track: 'GPU passes', color: 'tertiary' },
};
const FRAMES_BETWEEN_CLEARING = 300;

export class UserTiming {
  #framesSinceClearing = 0;
  #gpuFreeAtMs = 0;

  addCpu({ spans }: FrameRecord): void {
    // Clear the page's list of measures, which would grow without limit. A recording keeps its own copies.
    if (++this.#framesSinceClearing > FRAMES_BETWEEN_CLEARING) {
      this.#framesSinceClearing = 0;
      performance.clearMeasures();
    }
    for (const span of spans) measure(span, groupOf(span.name));
  }

  addGpu(frame: FrameRecord): void {
    for (const span of gpuSpansOf(frame, this.#gpuFreeAtMs)) {
      measure(span, 'gpu');
      this.#gpuFreeAtMs = span.startMs + span.ms;
    }
  }
}

function measure({ name, startMs, ms }: Span, track: keyof typeof TRACKS): void {
  const devtools = { dataType: 'track-entry', trackGroup: TRACK_GROUP, ...TRACKS[track] };
  performance.measure(name, { start: startMs, duration: ms, detail: { devtools } });
}
