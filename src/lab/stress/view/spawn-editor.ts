/** Edits how the scene spawns, as a curve or as a wave table. Either is drawn on the sweep's time axis. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { scheduleText } from '../../../games/crypt/scenes/schedule.ts';
import { spawnKnobOf } from '../../../games/crypt/scenes/spawn-knobs.ts';
import type { Workbench } from '../../controls/workspace.ts';
import type { Axis } from '../../view/chart.ts';
import { questionIn, variationsIn, variesKnobs, writeVariations } from '../form-request.ts';
import { labelOf } from '../pure/labels.ts';
import { type StressRequest, settingsOf } from '../pure/request.ts';
import { QUESTIONS } from '../questions/index.ts';
import { CurveEditor, type CurveProps, pointsOf } from './curve-editor.ts';
import { waveChart } from './wave-chart.ts';
import { WaveEditor } from './wave-editor.ts';

export class SpawnEditor {
  readonly #workbench: Workbench;
  readonly #curve: CurveEditor;
  readonly #waves: WaveEditor;
  /** What the curve was last drawn from. */
  #props!: CurveProps;

  constructor(workbench: Workbench, onNewTable: () => void) {
    this.#workbench = workbench;
    this.#waves = new WaveEditor(workbench, onNewTable);
    this.#curve = new CurveEditor(
      () => this.#props,
      (schedule) => {
        // Back then restores a point that was removed.
        if (schedule.length < pointsOf(this.#props).length) workbench.lab.pageHistory.keep();
        workbench.lab.change({ schedule });
      },
      workbench.refresh,
    );
  }

  get problem(): string | undefined {
    return this.#waves.problem;
  }

  /** The curve is drawn among the other spawn rates of `request`. */
  template(x: Axis, request: StressRequest | null): TemplateResult {
    const { lab, knobs } = this.#workbench;
    const scene = lab.ownSettings;
    const question = questionIn(lab.form);
    if (QUESTIONS[question].choosesRates)
      return html`<p class="profile-note">This search chooses its own spawn rates, and ignores the scene’s.</p>`;
    if (scene.waves.length > 0) return html`${waveChart(scene.waves, x)} ${this.#waves.template()}`;

    this.#props = { scene, x, ...this.#rivalsIn(request, x) };
    const own = scheduleText(pointsOf(this.#props));
    const variations = variationsIn(lab.form);
    const keep = () => writeVariations(lab.form, [...variations, { name: 'schedule', text: own }]);
    const restoreRamp = () => {
      lab.pageHistory.keep();
      lab.change({ schedule: [], spawnInterval: 'ramp' });
    };
    const isRamp = scene.schedule.length === 0 && scene.spawnInterval === 'ramp';
    return html`
      ${this.#curve.template()} ${knobs.fields('schedule')}
      <div class="profile-row">
        ${variesKnobs(question) ? html`<button type="button" ?disabled=${variations.some(({ text }) => text === own)} @click=${keep}>Keep to compare</button>` : nothing}
        ${isRamp ? nothing : html`<button type="button" title="Return to the game’s own spawning" @click=${restoreRamp}>Ramp</button>`}
        ${this.#waves.offer()}
      </div>
    `;
  }

  #rivalsIn(request: StressRequest | null, x: Axis): Pick<CurveProps, 'others' | 'ownName'> {
    const scene = this.#workbench.lab.ownSettings;
    const { spawnInterval, schedule } = request?.grid ?? {};
    const grid = { spawnInterval, schedule };
    const curves = settingsOf(grid).map((setting) => ({
      name: labelOf(setting, { grid }),
      schedule: pointsOf({ scene: setting, x }),
      isOwn:
        spawnKnobOf(setting) === spawnKnobOf(scene) &&
        scheduleText(pointsOf({ scene: setting, x })) === scheduleText(pointsOf({ scene, x })),
    }));
    if (curves.length < 2) return { others: [], ownName: '' };
    return {
      others: curves.filter(({ isOwn }) => !isOwn),
      ownName: `${curves.find(({ isOwn }) => isOwn)?.name} (yours)`,
    };
  }
}
