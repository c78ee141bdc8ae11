/**
 * Looks for the spawn interval at which half the runs die. The chance of death is taken to be a logistic curve in the
 * interval's logarithm, and a grid holds how likely each midpoint and width of that curve is, given the runs so far. Each
 * new run is placed where the midpoint may lie, as in Watson and Pelli's QUEST, and has a seed of its own, so that all are independent.
 */

import { clamp } from '../../../engine/math/clamp.ts';
import { SPAWN_INTERVAL_SECONDS } from '../../../games/crypt/scenes/schedule.ts';
import { CONFIDENCE, type OpenEstimate } from '../../statistics/intervals.ts';

export interface Breakpoint extends OpenEstimate {
  readonly runs: number;
  /** It needs no more runs. */
  readonly isSettled: boolean;
  /** Of the fitted curve: the odds of death are e times as high at an interval this many times shorter. */
  readonly spread: number;
}

/** It ends once the interval reaches no further than this factor to either side. */
const PRECISION = 1.1;
/** The curve can be so steep that a tenth in the interval is a quarter of the deaths. This many fix their share to about 7 in 100. */
const MIN_RUNS = 192;

const LEAST = Math.log(SPAWN_INTERVAL_SECONDS.min);
const MOST = Math.log(SPAWN_INTERVAL_SECONDS.max);
/** The grid reaches this far past what can be played, so that a midpoint out there shows as such. */
const MARGIN = 2;
const STEP = 0.005;
const MIDPOINTS = Array.from(
  { length: (MOST - LEAST + 2 * MARGIN) / STEP },
  (_, index) => LEAST - MARGIN + index * STEP,
);
const WIDTHS = Array.from({ length: 12 }, (_, index) => 0.02 * 1.45 ** index);
/** The first guess only places the first runs. Its tails are long, so that a few runs outweigh it. */
const FIRST_GUESS = { midpoint: Math.log(0.05), width: 1.5 };
/** A run goes against any curve this often, so that one freak cannot move the answer far. */
const FREAK_SHARE = 0.005;
/** Intervals are rounded to so many for each factor of ten, so that runs fall into groups. */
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
  /** For each width, the logarithm of the chance of death, by how many steps the midpoint lies above the interval. */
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

  /** Spread over where the midpoint may lie, and by turns a little to either side, which shows the width. */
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

  /** About how many runs it will take in all. It is over once it has that many. */
  get runsNeeded(): number {
    const { low, high } = this.#belief();
    if (high < LEAST || low > MOST) return this.#runs;
    const excess = (high - low) / (2 * Math.log(PRECISION));
    return Math.max(MIN_RUNS, Math.ceil(this.#runs * excess ** 2));
  }

  /** Nothing is claimed on a side where no run was seen. */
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
