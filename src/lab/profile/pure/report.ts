/** Builds a profile's report for the command and the page. docs/profiling.md describes its fields. */

import { type Comparison, compare } from './comparison.ts';
import { type FrameFigures, figuresOf, type Round } from './frame-figures.ts';

const REPORT_VERSION = 1;

export interface RunInfo {
  /** A query, or the name of a replay. */
  readonly scene: string;
  readonly game: string;
  readonly browser: string;
  readonly renderer: string;
  readonly softwareRendering: boolean;
  readonly canvas: { readonly width: number; readonly height: number };
  /** The last tick drawn, and the world's hash there. */
  readonly tick: number;
  readonly hash: string;
}

export interface Side {
  readonly runInfo: RunInfo;
  readonly rounds: readonly Round[];
}

/** Everything that was measured. Every kind of output is made from this. */
export interface Measurement {
  /** A timedemo waits for each frame's pixels. A live frame lasts until the next begins. */
  readonly mode: 'timedemo' | 'live';
  readonly a: Side;
  /** `label` says how side B differs from side A. */
  readonly b?: Side & { readonly label: string; readonly confidence: number };
  /** The command that measures the same scene. */
  readonly command: string;
  /** A sentence for each thing that did not go as requested. */
  readonly notes: readonly string[];
}

export interface SideReport extends RunInfo, FrameFigures {
  /** The number of different frames. A timedemo draws each frame once in every round. */
  readonly frames: number;
  readonly rounds: number;
}

export interface ProfileReport extends SideReport, Pick<Measurement, 'mode' | 'command' | 'notes'> {
  readonly version: number;
  readonly comparison?: Comparison & { readonly label: string; readonly b: SideReport };
}

export function reportOf({ mode, a, b, command, notes }: Measurement): ProfileReport {
  const sideReport = ({ runInfo, rounds }: Side): SideReport => ({
    ...runInfo,
    frames: (mode === 'live' ? rounds.flatMap(({ frames }) => frames) : rounds[0].frames).length,
    rounds: rounds.length,
    ...figuresOf(rounds),
  });
  const report = { version: REPORT_VERSION, mode, command, notes, ...sideReport(a) };
  if (!b) return report;
  return {
    ...report,
    comparison: { label: b.label, ...compare(a.rounds, b.rounds, b.confidence), b: sideReport(b) },
  };
}
