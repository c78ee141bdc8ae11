/** Draws a round's frames on sides that are open and have sought. Two sides take turns. */

import type { PassProbe } from '../../../engine/profile/frame-record.ts';
import { clockTime } from '../../../engine/sim/time.ts';
import { RequestError } from '../../statistics/request-error.ts';
import type { Frame } from '../pure/frame-figures.ts';
import type { PlayedSide } from '../pure/round.ts';
import type { SideIframe } from './side-iframe.ts';

interface AlternatingOptions {
  readonly frames: number;
  readonly every: number;
  /** Every round shades the same pixels, so they are counted only once. */
  readonly countsPixels: boolean;
  readonly signal: AbortSignal;
  /** The frames wait for any promise that this returns. */
  onProgress(share: number): unknown;
  /** Called while every side's canvas shows the same frame. `ticks` holds each side's tick. */
  onSameFrame(ticks: readonly number[]): void;
}

/**
 * Turns are short, so that other work on the machine slows both sides alike. A turn must also have fewer
 * frames than the timer can have in flight.
 */
const MAX_FRAMES_PER_TURN = 5;
/** The sides share these probes, because each probe by ablation draws the frame about a dozen times. */
const PROBES_PER_ROUND = 8;
const MIN_FRAMES_PER_PROBE = 2;
/** Showing progress would slow the next frame. So progress is shown seldom, and is given time to be painted. */
const PROGRESS = { gapMs: 500, paintingMs: 40 };

/** If a run ends early or `signal` aborts, the sides have fewer frames than were asked for. */
export async function drawAlternately(
  sides: readonly SideIframe[],
  options: AlternatingOptions,
): Promise<PlayedSide[]> {
  const { frames: total, every, signal } = options;
  const probeCount = Math.min(PROBES_PER_ROUND / sides.length, Math.ceil(total / MIN_FRAMES_PER_PROBE));
  const turns = Math.max(Math.ceil(total / MAX_FRAMES_PER_TURN), probeCount);
  const dueAfter = (turnsDone: number, count: number) => Math.floor((turnsDone * count) / turns);
  const recordings = sides.map(({ side, finish }) => ({
    side,
    finish,
    tick: side.runInfo().tick,
    frames: [] as Frame[],
    probes: [] as PassProbe[],
  }));

  let progressAtMs = 0;
  for (let turn = 1; turn <= turns; turn++) {
    if (performance.now() >= progressAtMs) {
      await options.onProgress((turn - 1) / turns);
      await new Promise((resolve) => setTimeout(resolve, PROGRESS.paintingMs));
      progressAtMs = performance.now() + PROGRESS.gapMs;
    }
    // The order A, B, B, A cancels a steady drift in the machine's speed.
    for (const recording of turn % 2 === 1 ? recordings : recordings.toReversed())
      for (const frame of await recording.side.play(dueAfter(turn, total) - recording.frames.length, every)) {
        recording.tick += every;
        recording.frames.push({ ...frame, tick: recording.tick });
      }
    const hasEnded = recordings.some(({ frames }) => frames.length < dueAfter(turn, total));
    if (hasEnded || signal.aborted || dueAfter(turn, probeCount) > dueAfter(turn - 1, probeCount)) {
      for (const { side, finish, probes } of recordings) {
        probes.push(...side.probe(options.countsPixels));
        // A probe's last drawing would otherwise be charged to the next frame.
        finish();
      }
      if (!hasEnded) options.onSameFrame(recordings.map(({ tick }) => tick));
    }
    if (hasEnded || signal.aborted) break;
  }

  return recordings.map(({ side, frames, probes }) => {
    const runInfo = side.runInfo();
    if (frames.length === 0)
      throw new RequestError(`The run ends at ${clockTime(runInfo.tick)}, with no frame left to draw.`);
    // Copy the records, because any object from an iframe would keep all of that iframe's memory alive.
    return structuredClone({
      frames,
      probes,
      runInfo: Object.assign({ build: null, rules: null, sceneRules: null }, runInfo),
    });
  });
}
