/** Builds a profile's report for the command and the page. docs/profile-reference.md describes its fields. */

import type { Size } from '../../../app/unit-parameters.ts';
import type { PassPictures } from '../../../engine/profile/frame-record.ts';
import type { OpenEstimate } from '../../statistics/intervals.ts';
import { type Comparison, compare } from './comparison.ts';
import { type FrameFigures, figuresOf, type Round } from './frame-figures.ts';
import { budgetCrossingOf, type PassCost, passCostsOf } from './scaling.ts';
import { type Timeline, timelineOf, type WorstFrame, worstFramesOf } from './worst-frames.ts';

export const REPORT_VERSION = 1;

export interface RunInfo {
  /** A query, or the name of a replay. */
  readonly scene: string;
  readonly game: string;
  /** The build and the version of the game's rules. Both are null for a build that did not name them. */
  readonly build: string | null;
  readonly rules: number | null;
  /** The version of the rules of scenes, or null if the game plays no scene or the build did not name it. */
  readonly sceneRules: number | null;
  readonly browser: string;
  readonly renderer: string;
  readonly softwareRendering: boolean;
  readonly canvas: Size;
  /** The last tick played, and the world's hash there. */
  readonly tick: number;
  readonly hash: string;
}

/** How B's picture differs from A's, at the compared tick where the most pixels differ. */
export interface PictureChange {
  readonly tick: number;
  readonly changedPixels: number;
  readonly share: number;
  /** The largest difference in one colour channel at any compared tick, from 0 to 255. */
  readonly maxError: number;
  /** Every tick that was compared. */
  readonly ticks: readonly number[];
}

/** Pictures are data URLs. They go into the HTML and the page, and a JSON report does not hold them. */
export interface Pictures {
  readonly passes: readonly PassPictures[];
  /** The pictures that `PictureChange` describes. */
  readonly change?: Readonly<Record<'a' | 'b' | 'difference', string>>;
}

/** What it takes to draw a report's frames again. `fromTicks` counts from the scene's start. */
interface DrawnRequest {
  readonly scene: string;
  readonly replay: string | null;
  readonly fromTicks: number;
  readonly every: number;
  readonly size: Size;
}

export interface Side {
  /** How this side differs from side A, or the side's value in a scale. */
  readonly label: string;
  readonly runInfo: RunInfo;
  readonly rounds: readonly Round[];
}

/** Everything that was measured. */
export interface Measurement {
  /** A timedemo waits for each frame's pixels. A live frame lasts until the next begins. */
  readonly mode: 'timedemo' | 'live';
  /** One side, the two sides of a comparison, or a side for each value of a scale. */
  readonly sides: readonly Side[];
  readonly comparison?: { readonly confidence: number; readonly picture: PictureChange | null };
  readonly scale?: {
    readonly name: string;
    readonly amounts: readonly (number | null)[];
    readonly budgetMs: number;
  };
  /** The command that measures the same scene. */
  readonly command: string;
  readonly request: DrawnRequest | null;
  /** A sentence for each thing that did not go as requested. */
  readonly notes: readonly string[];
  /** False if a round failed, or if the timedemo was stopped. */
  readonly complete: boolean;
  readonly pictures: Pictures;
}

export interface SideReport extends RunInfo, FrameFigures {
  /** The number of different frames. A timedemo draws each frame once in every round. */
  readonly frames: number;
  readonly rounds: number;
  readonly worstFrames: readonly WorstFrame[];
  readonly timeline: Timeline | null;
}

/** A fact about the device, the build or the scene in which two saved reports differ. */
export interface Difference {
  readonly field: string;
  readonly a: string | number | null;
  readonly b: string | number | null;
}

export interface ComparisonReport extends Comparison {
  readonly label: string;
  readonly picture: PictureChange | null;
  /** Only a comparison with a saved report has this list. */
  readonly differences?: readonly Difference[];
  readonly b: SideReport;
}

export interface Scaling {
  readonly name: string;
  readonly points: readonly (SideReport & {
    readonly value: number | string;
    readonly amount: number | null;
  })[];
  readonly passes: readonly PassCost[];
  readonly budgetMs: number;
  /** The amount at which the mean frame passes the budget. */
  readonly atBudget: OpenEstimate | null;
}

export interface ProfileReport
  extends SideReport,
    Pick<Measurement, 'mode' | 'command' | 'request' | 'notes' | 'complete'> {
  readonly version: number;
  readonly comparison?: ComparisonReport;
  readonly scaling?: Scaling;
}

export function reportOf(measurement: Measurement): ProfileReport {
  const { mode, sides, comparison, scale, command, request, notes, complete } = measurement;
  const reports = sides.map(({ runInfo, rounds }): SideReport => {
    const timeline = timelineOf(rounds);
    const counts = { frames: timeline.ticks.length, rounds: rounds.length };
    return { ...runInfo, ...counts, ...figuresOf(rounds), worstFrames: worstFramesOf(rounds), timeline };
  });
  const [a, b] = sides;
  return {
    version: REPORT_VERSION,
    mode,
    command,
    request,
    notes,
    complete,
    ...reports[0],
    ...(comparison && {
      comparison: {
        label: b.label,
        ...compare(a.rounds, b.rounds, comparison.confidence),
        picture: comparison.picture,
        b: reports[1],
      },
    }),
    ...(scale && { scaling: scalingOf(scale, sides, reports) }),
  };
}

/** A report's first side, without the fields that describe the whole report. */
export function sideOf(report: ProfileReport): SideReport {
  const { version, mode, command, request, notes, complete, comparison, scaling, ...side } = report;
  return side;
}

function scalingOf(
  { name, amounts, budgetMs }: NonNullable<Measurement['scale']>,
  sides: readonly Side[],
  reports: readonly SideReport[],
): Scaling {
  const points = sides.map(({ rounds }, index) => ({
    amount: amounts[index],
    figures: reports[index],
    rounds,
  }));
  return {
    name,
    points: points.map(({ amount, figures }, index) => {
      const { label } = sides[index];
      return { value: amount === Number(label) ? amount : label, amount, ...figures };
    }),
    passes: passCostsOf(name, points),
    budgetMs,
    atBudget: budgetCrossingOf(points, budgetMs),
  };
}
