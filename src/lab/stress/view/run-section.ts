/** Shows the running scene's spawn rate, build and figures over time. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { secondsIn } from '../../../engine/sim/time.ts';
import { spawnRateOf } from '../../../games/crypt/scenes/step.ts';
import type { Lab } from '../../lab.ts';
import { figure } from '../../statistics/format.ts';
import { buildOf } from '../pure/run.ts';
import { buildText } from '../pure/words.ts';
import { runCharts } from './charts.ts';

export function runSection({ stage, sceneHistory, task }: Lab): TemplateResult | typeof nothing {
  const { world } = stage.loop;
  const series = world && !task && sceneHistory.seriesUpTo(world);
  if (!world || !series) return nothing;
  const rate = spawnRateOf(world);
  const charts = runCharts([{ name: '', series, startSeconds: secondsIn(sceneHistory.firstTick) }]);
  return html`
      <p>Spawning <b>${figure(rate)} a second</b>${rate > 0 ? `, one every ${figure(1 / rate)} s` : ''}. Level ${world.level}: <b>${buildText(buildOf(world))}</b>.</p>
      ${charts}
  `;
}
