/** The tables of a scale, as cells that the terminal and the HTML report share. */

import { type Cells, count, figure, ms, msRange, NO_FIGURE, range } from '../../statistics/format.ts';
import type { Scaling } from './report.ts';
import { passMs } from './words.ts';

export function pointCells({ name, points }: Scaling): Cells {
  return [
    [name, 'frame ms', '95% interval', 'samples', 'simulation', 'drawing', 'GPU', 'other'],
    ...points.map(({ value, frameMs, breakdown: { simulation, drawing, gpu, other } }) => [
      String(value),
      ms(frameMs.mean),
      msRange(frameMs.intervals.mean),
      count(frameMs.samples),
      ...[simulation, drawing, gpu, other].map(ms),
    ]),
  ];
}

/** Each pass's milliseconds at each value, and what one more sprite or pixel costs. */
export function passCostCells({ points, passes }: Scaling): Cells {
  return [
    ['Pass, ms at', ...points.map(({ value }) => String(value)), 'one more', 'costs ns', '95% interval'],
    ...passes.map(({ name, per, nanoseconds }) => [
      name,
      ...points.map((point) => point.passes.filter((pass) => pass.name === name).map(passMs)[0] ?? NO_FIGURE),
      per ?? NO_FIGURE,
      !nanoseconds ? NO_FIGURE : (nanoseconds.low ?? 0) > 0 ? figure(nanoseconds.estimate) : 'unclear',
      nanoseconds ? range(nanoseconds, figure) : NO_FIGURE,
    ]),
  ];
}
