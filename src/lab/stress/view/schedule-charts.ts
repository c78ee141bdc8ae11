/** Spawn curves, drawn as rates over the game's clock. */

import type { TemplateResult } from 'lit-html';
import { TICKS_PER_SECOND, ticksIn } from '../../../engine/sim/time.ts';
import { intervalAt, readSchedule, type Schedule } from '../../../games/crypt/scenes/schedule.ts';
import { type Axis, chart, clockAxis, type Line, type Point } from '../../view/chart.ts';
import type { StressReport } from '../pure/report.ts';
import { across, inChartfuls, logAxisAround } from './charts.ts';

/** `text` is a schedule as `--schedule` takes it. By default, a chart reaches to the end of the report's runs. */
export function scheduleCharts(
  schedules: readonly { name: string; text: string }[],
  { groups, settings }: StressReport,
  x = clockAxis(0, 60 * (Math.max(...groups.map(({ knobs }) => knobs.minute)) + settings.minutes)),
): TemplateResult[] {
  return inChartfuls(schedules).map((some) => {
    const lines = some.map(({ name, text }) => scheduleLine(name, readSchedule(text), x));
    const y = logAxisAround(lines.flatMap(({ points }) => points.map(([, rate]) => rate)));
    return chart({ title: 'Spawns a second', x, y, lines });
  });
}

export function scheduleLine(name: string, schedule: Schedule, x: Axis): Line {
  const rateAt = (seconds: number) => 1 / intervalAt(schedule, ticksIn(seconds));
  const corners = schedule.map(
    ({ tick, intervalSeconds }): Point => [tick / TICKS_PER_SECOND, 1 / intervalSeconds],
  );
  const [from, to] = x.scale.domain();
  const points = [...across(x, rateAt), ...corners.filter(([seconds]) => seconds >= from && seconds <= to)];
  return { name, points: points.sort(([a], [b]) => a - b) };
}
