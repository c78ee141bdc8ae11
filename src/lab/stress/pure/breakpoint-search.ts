/**
 * Searches for the spawn interval at which half the runs die.
 *
 * The chance of death is modelled as a logistic curve in the logarithm of the interval. A grid holds the
 * likelihood of each midpoint and width of that curve, given the runs so far. As in Watson and Pelli's QUEST,
 * each new run is played at an interval where the midpoint may lie. Each run has its own seed, so the runs
 * are independent.
 */

import { clamp } from '../../../engine/math/clamp.ts';
import { SPAWN_INTERVAL_SECONDS } from '../../../games/crypt/scenes/schedule.ts';
import { CONFIDENCE, type Estimate, type Interval, type OpenEstimate } from '../../statistics/intervals.ts';

export interface Breakpoint extends OpenEstimate {
  readonly runs: number;
  readonly isSettled: boolean;
  /** The fitted curve's width. Dividing the interval by this factor multiplies the odds of death by e. */
  readonly spread: number;
}

/** The search ends once its 95% interval reaches no further than this factor to either side. */
const PRECISION = 1.1;
/**
 * The curve can be so steep that a 10% change of interval moves the share of deaths by 25 points. This many
 * runs measure that share to about 7 points.
 */
const MIN_RUNS = 192;

const LEAST = Math.log(SPAWN_INTERVAL_SECONDS.min);
const MOST = Math.log(SPAWN_INTERVAL_SECONDS.max);
/**
 * The grid extends this far beyond the playable intervals, in natural logarithms, so that the search can tell
 * when the midpoint lies outside them.
 */
const MARGIN = 2;
const STEP = 0.005;
const MIDPOINTS = Array.from(
  { length: (MOST - LEAST + 2 * MARGIN) / STEP },
  (_, index) => LEAST - MARGIN + index * STEP,
);
const WIDTHS = Array.from({ length: 12 }, (_, index) => 0.02 * 1.45 ** index);
/** The prior only decides where the first runs are played. Its tails are long, so a few runs outweigh it. */
const FIRST_GUESS = { midpoint: Math.log(0.05), width: 1.5 };
/** The share of runs assumed to contradict any curve, so that one freak run cannot move the answer far. */
const FREAK_SHARE = 0.005;
/** Intervals are rounded to this many steps for each factor of ten, so that runs fall into groups. */
const INTERVALS_PER_DECADE = 24;

export function chanceOfDeath(intervalSeconds: number, breakpoint: number, spread: number): number {
  return logistic(Math.log(breakpoint / intervalSeconds) / Math.log(spread));
}

export class BreakpointSearch {
  /** For each width, the logarithm of each midpoint's likelihood. */
  readonly #grid = WIDTHS.map(() =>
    Float64Array.from(
      MIDPOINTS,
      (midpoint) => -Math.abs(midpoint - FIRST_GUESS.midpoint) / FIRST_GUESS.width,
    ),
  );
  /**
   * A lookup table of log(chance of death), with a row for each width. The index is the number of grid steps
   * from the interval up to the midpoint, plus `MIDPOINTS.length` to keep the index from being negative.
   */
  readonly #logChances = WIDTHS.map((width) =>
    Float64Array.from({ length: 2 * MIDPOINTS.length }, (_, index) =>
      Math.log(FREAK_SHARE + (1 - 2 * FREAK_SHARE) * logistic(((index - MIDPOINTS.length) * STEP) / width)),
    ),
  );
  #runs = 0;
  #deaths = 0;

  add(intervalSeconds: number, died: boolean): void {
    this.#runs++;
    this.#deaths += Number(died);
    const place = Math.round((Math.log(intervalSeconds) - MIDPOINTS[0]) / STEP);
    const direction = died ? 1 : -1;
    for (const [row, likelihoods] of this.#grid.entries()) {
      const chances = this.#logChances[row];
      for (let column = 0; column < MIDPOINTS.length; column++)
        likelihoods[column] += chances[MIDPOINTS.length + direction * (column - place)];
    }
  }

  /**
   * The intervals to play next, spread over where the midpoint may lie. They are shifted a little to each
   * side in turn, which lets the search measure the curve's width.
   */
  nextIntervals(count: number): number[] {
    const { midpointAt, width } = this.#belief();
    return Array.from({ length: count }, (_, index) => {
      const place = midpointAt((index + 0.5) / count) + (index % 2 === 0 ? -width : width) / 2;
      const power = Math.round((place / Math.LN10) * INTERVALS_PER_DECADE) / INTERVALS_PER_DECADE;
      return clamp(
        Number((10 ** power).toPrecision(2)),
        SPAWN_INTERVAL_SECONDS.min,
        SPAWN_INTERVAL_SECONDS.max,
      );
    });
  }

  /** An estimate of the total number of runs. The search is over once it has played this many. */
  get runsNeeded(): number {
    const { low, high } = this.#belief();
    if (high < LEAST || low > MOST) return this.#runs;
    const excess = (high - low) / (2 * Math.log(PRECISION));
    return Math.max(MIN_RUNS, Math.ceil(this.#runs * excess ** 2));
  }

  /** The midpoint in seconds, with its 95% interval. Unlike `result`, it may lie beyond what can be played. */
  get midpoint(): Estimate & Interval {
    const { midpointAt, low, high } = this.#belief();
    return { estimate: Math.exp(midpointAt(0.5)), low: Math.exp(low), high: Math.exp(high) };
  }

  /** The low end needs a death, the high end needs a survivor, and the estimate needs both. */
  get result(): Breakpoint {
    const { midpointAt, low, high, width } = this.#belief();
    const [sawDeath, sawSurvivor] = [this.#deaths > 0, this.#deaths < this.#runs];
    const intervalIf = (isSeen: boolean, place: number) =>
      isSeen && place >= LEAST && place <= MOST ? Number(Math.exp(place).toPrecision(3)) : null;
    return {
      estimate: intervalIf(sawDeath && sawSurvivor, midpointAt(0.5)),
      low: intervalIf(sawDeath, low),
      high: intervalIf(sawSurvivor, high),
      runs: this.#runs,
      isSettled: this.#runs >= this.runsNeeded,
      spread: Number(Math.exp(width).toPrecision(3)),
    };
  }

  #belief() {
    let peak = Number.NEGATIVE_INFINITY;
    for (const likelihoods of this.#grid)
      for (const likelihood of likelihoods) peak = Math.max(peak, likelihood);
    const runningTotals = new Float64Array(MIDPOINTS.length);
    let total = 0;
    let widthTotal = 0;
    for (let column = 0; column < MIDPOINTS.length; column++) {
      for (let row = 0; row < WIDTHS.length; row++) {
        const weight = Math.exp(this.#grid[row][column] - peak);
        total += weight;
        widthTotal += weight * WIDTHS[row];
      }
      runningTotals[column] = total;
    }
    const midpointAt = (quantile: number) =>
      MIDPOINTS[runningTotals.findIndex((sum) => sum >= quantile * total)];
    const tail = (1 - CONFIDENCE) / 2;
    return { midpointAt, low: midpointAt(tail), high: midpointAt(1 - tail), width: widthTotal / total };
  }
}

function logistic(x: number): number {
  return 1 / (1 + Math.exp(-x));
}
