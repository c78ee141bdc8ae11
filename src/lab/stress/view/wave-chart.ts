/** A wave table over the game's clock: each enemy's steady spawns as a line, and each burst as a dot. */

import type { TemplateResult } from 'lit-html';
import { ticksIn } from '../../../engine/sim/time.ts';
import type { WaveTable } from '../../../games/crypt/scenes/waves/table.ts';
import { toughnessAt } from '../../../games/crypt/scenes/waves/toughness.ts';
import { type Axis, chart, type Line, MAX_LINES, type Point } from '../../view/chart.ts';
import { burstsOf, rateSteps } from '../pure/wave-lines.ts';
import { across, logAxisAround } from './charts.ts';

export function waveChart(table: WaveTable, x: Axis): TemplateResult {
  const [from, to] = x.scale.domain();
  const toughness: Line[] = table.some((wave) => wave.toughness)
    ? [{ name: 'toughness, ×', points: across(x, (seconds) => toughnessAt(table, ticksIn(seconds))) }]
    : [];
  const rates = rateSteps(table, from, to);
  const lines = [...rates.slice(0, MAX_LINES - toughness.length), ...toughness];
  const bursts = burstsOf(table, from, to);
  const amounts = [...lines.flatMap(({ points }) => points), ...bursts].map(([, amount]) => amount);
  const y = logAxisAround([1, 10, ...new Set(amounts.filter((amount) => amount > 0))]);
  // A logarithmic axis has no 0, so a pause in the spawning lies on the axis's floor.
  const floored = ([seconds, amount]: Point): Point => [seconds, Math.max(amount, y.scale.domain()[0])];
  const unshown = rates.length + toughness.length - lines.length;
  return chart({
    title: 'Waves',
    xLabel: `Lines are spawns a second, and dots are the enemies in a burst.${unshown > 0 ? ` ${unshown} more lines are left out.` : ''}`,
    x,
    y,
    lines: lines.map(({ name, points }) => ({ name, points: points.map(floored) })),
    dots: bursts.map((at) => ({ at, radius: 2.5 })),
  });
}
