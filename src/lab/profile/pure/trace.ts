/** Writes a measurement as Trace Event JSON, for Perfetto, speedscope and Chrome's Performance panel. */

import { gpuSpansOf, groupOf, type Span } from '../../../engine/profile/frame-record.ts';
import { type Frame, figuresOf } from './frame-figures.ts';
import type { Measurement, Side } from './report.ts';

const MICROSECONDS_PER_MS = 1000;
const CPU_TRACKS = { frame: 'Frame', simulation: 'Simulation', drawing: 'Drawing' };

/** Each side is a process. Only a timedemo's last round is kept, since all rounds draw the same frames. */
export function traceOf({ mode, sides, comparison, scale, command }: Measurement): string {
  const traceEvents = sides.flatMap((side, index) => {
    const ownName = index === 0 ? side.runInfo.scene : side.label;
    const name = scale ? `${scale.name}=${side.label}` : comparison ? `${'AB'[index]}: ${ownName}` : ownName;
    const frames = (mode === 'live' ? side.rounds : side.rounds.slice(-1)).flatMap((round) => round.frames);
    return eventsOf(name, side, frames).map((event) => ({ ...event, pid: index + 1 }));
  });
  const { renderer, build, rules } = sides[0].runInfo;
  const otherData = { command, renderer, build, rules };
  return `${JSON.stringify({ traceEvents, displayTimeUnit: 'ms', otherData })}\n`;
}

function eventsOf(name: string, { rounds }: Side, frames: readonly Frame[]): object[] {
  const { passes } = figuresOf(rounds);
  // A frame whose passes were not timed is given each pass's overall figure.
  const overallMs = new Map(passes.map(({ name: pass, gpuMs }) => [pass, gpuMs]));
  const gpuTrack = (pass: string) => `GPU: ${pass}`;
  const tracks = [
    ...Object.values(CPU_TRACKS),
    ...new Set(frames.flatMap((frame) => frame.passes.map((pass) => gpuTrack(pass.name)))),
  ];
  const timeOf = (ms: number) => Math.round((ms - frames[0].startMs) * MICROSECONDS_PER_MS);
  const slice = (track: string, span: Span, args: object = {}) => {
    const ts = timeOf(span.startMs);
    // The length comes from the rounded ends, so that neighbouring slices never overlap.
    const dur = timeOf(span.startMs + span.ms) - ts;
    // A part can be quicker than the clock's step, and speedscope mis-nests a slice of no length.
    if (dur === 0) return [];
    return [
      { ph: 'X', cat: 'crypt-shuffle', name: span.name, tid: tracks.indexOf(track) + 1, ts, dur, args },
    ];
  };

  const events: object[] = [{ ph: 'M', name: 'process_name', tid: 0, ts: 0, args: { name } }];
  for (const [index, track] of tracks.entries()) {
    events.push(
      { ph: 'M', name: 'thread_name', tid: index + 1, ts: 0, args: { name: track } },
      { ph: 'M', name: 'thread_sort_index', tid: index + 1, ts: 0, args: { sort_index: index } },
    );
  }
  let gpuFreeAtMs = 0;
  for (const frame of frames) {
    events.push(
      ...slice(
        CPU_TRACKS.frame,
        { name: 'frame', startMs: frame.startMs, ms: frame.frameMs },
        { ticks: frame.ticks, tick: frame.tick },
      ),
    );
    for (const span of frame.spans) events.push(...slice(CPU_TRACKS[groupOf(span.name)], span));
    for (const span of gpuSpansOf(
      frame,
      gpuFreeAtMs,
      (pass) => pass.gpuMs ?? overallMs.get(pass.name) ?? null,
    )) {
      events.push(...slice(gpuTrack(span.name), span, { method: passes[0].method }));
      gpuFreeAtMs = span.startMs + span.ms;
    }
    for (const counter of ['sprites', 'uploadBytes'] as const) {
      const args = Object.fromEntries(frame.passes.map((pass) => [pass.name, pass[counter]]));
      events.push({ ph: 'C', name: counter, tid: 0, ts: timeOf(frame.startMs), args });
    }
  }
  return events;
}
