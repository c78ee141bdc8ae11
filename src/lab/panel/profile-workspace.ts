/** The Profile workspace: where the frame goes, what a change costs, and how many enemies this device can run. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { clipped } from '../../app/parameters.ts';
import { isSoftware } from '../../engine/render/software.ts';
import { switchField, textField } from '../controls/fields.ts';
import type { CaptionedKnob } from '../controls/knob-captions.ts';
import {
  answerLine,
  formBox,
  mainButton,
  refusalLine,
  sceneFolds,
  type Workbench,
  type Workspace,
  type WorkspaceParts,
} from '../controls/workspace.ts';
import { limitParts } from '../limit/limit-section.ts';
import { Baseline } from '../profile/baseline.ts';
import { answerOf, SOFTWARE_WARNING } from '../profile/pure/words.ts';
import { overdrawKey } from '../profile/view/figures.ts';
import { LiveAnswer } from '../profile/view/live-answer.ts';
import { SceneTick } from '../profile/view/scene-tick.ts';
import { timedemoResult } from '../profile/view/timedemo-result.ts';
import { KNOBS, PASSES } from '../scene/settings.ts';
import { problemLine, progressLine } from '../view/status-lines.ts';
import { detailFolds } from './details-section.ts';

const QUESTIONS = [
  ['frame', 'Where does the frame go?'],
  ['change', 'What does a change cost?'],
  ['limit', 'How many enemies can this device run?'],
] as const;
const SHOWN_KNOBS: readonly CaptionedKnob[] = ['enemies', 'layout', 'zoom'];
const SWEEP_WARNING = 'A sweep is running in Balance, and slows these frames.';

type QuestionParts = Omit<WorkspaceParts, 'folds'>;

export class ProfileWorkspace implements Workspace {
  readonly questions = QUESTIONS;
  readonly formName = 'measure';

  readonly #workbench: Workbench;
  readonly #isSweeping: () => boolean;
  readonly #live: LiveAnswer;
  readonly #baseline: Baseline;
  readonly #tick: SceneTick;

  constructor(workbench: Workbench, isShown: () => boolean, isSweeping: () => boolean) {
    this.#workbench = workbench;
    this.#isSweeping = isSweeping;
    this.#live = new LiveAnswer(workbench);
    this.#baseline = new Baseline(workbench.lab, () => isShown() && this.#question === 'change');
    this.#tick = new SceneTick(workbench.lab);
  }

  get #question() {
    return this.#workbench.lab.form.choice(
      this.formName,
      QUESTIONS.map(([name]) => name),
    );
  }

  parts(): WorkspaceParts {
    const workbench = this.#workbench;
    const { lab, knobs, folds } = workbench;
    const question = this.#question;
    const own =
      question === 'frame'
        ? this.#frameParts()
        : question === 'change'
          ? this.#changeParts()
          : limitParts(workbench);
    const warnings = [isSoftware(lab.rendererName) && SOFTWARE_WARNING, this.#isSweeping() && SWEEP_WARNING];
    return {
      ...own,
      status: html`${question === 'frame' ? nothing : refusalLine(knobs.problem)} ${own.status}`,
      controls: html`${own.controls} ${this.#drawingControls()}`,
      answer: html`
        ${warnings.map((warning) => (warning ? html`<p class="profile-warning">${warning}</p>` : nothing))} ${own.answer}
        ${question === 'frame' ? detailFolds(workbench) : nothing}
      `,
      folds: html`
        ${sceneFolds(workbench, SHOWN_KNOBS)}
        ${folds.fold('Measuring', () => html`${textField({ label: 'Frames in a round' }, formBox(lab.form, 'frames', 'auto'))} ${knobs.fields('cells', 'marks')}`)}
      `,
    };
  }

  #frameParts(): QuestionParts {
    const pin = () => {
      this.#baseline.pin();
      this.#workbench.lab.form.set(this.formName, 'change');
    };
    return {
      action: mainButton('Pin a baseline', pin),
      controls: nothing,
      isAnswerFirst: true,
      ...this.#live.parts(),
    };
  }

  #changeParts(): QuestionParts {
    const { lab, knobs, revealAnswer } = this.#workbench;
    const { progress, problem } = lab.profiler;
    const baseline = this.#baseline;
    const { changes, result, isResultOld, isAboutToMeasure } = baseline;
    const measure = () => {
      baseline.measure();
      revealAnswer();
    };
    const invitation = changes
      ? isAboutToMeasure
        ? 'The comparison is about to begin.'
        : 'Press Compare to measure the change.'
      : 'The baseline is pinned. Change a knob, and the two are compared from this moment on.';
    const changeList = [...new URLSearchParams(changes)].map(
      ([name, value]) => html` <code>${name}=${clipped(value, 40)}</code>`,
    );
    return {
      action: progress
        ? mainButton('Stop', () => lab.profiler.stop())
        : mainButton(
            changes ? 'Compare' : 'Measure',
            measure,
            lab.task !== null || knobs.problem !== undefined,
          ),
      status: html`
        ${problemLine(problem)}
        ${progress ? progressLine(progress) : result ? answerLine(answerOf(result.report), isResultOld) : html`<p class="profile-note">${invitation}</p>`}
      `,
      controls: html`
        <div class="lab-callout profile-row">
          <p>${changes ? html`Side A is the baseline. Side B changes${changeList}` : 'Nothing differs from the baseline.'}</p>
          <button type="button" ?disabled=${!changes} @click=${() => baseline.pin()}>Pin again</button>
        </div>
      `,
      answer: html`
        ${lab.sceneHistory.wasSteered ? html`<p class="profile-warning">Your steering cannot be played again, so the bot plays the scene in your place.</p>` : nothing}
        ${result ? html`<div class="lab-result" ?data-old=${isResultOld}>${timedemoResult(result, this.#tick)}</div>` : nothing}
      `,
    };
  }

  #drawingControls(): TemplateResult {
    const { lab, knobs } = this.#workbench;
    const { hide, overdraw } = lab.settings;
    const passSwitch = (pass: string) =>
      switchField({ label: pass }, !hide.includes(pass), (isOn) =>
        lab.change({ hide: PASSES.filter((name) => (name === pass ? !isOn : hide.includes(name))) }),
      );
    // The search for a limit chooses the number of enemies itself.
    const enemies = html`${knobs.fields('enemies')} ${knobs.slider('enemies', { ...KNOBS.enemies, min: 1 })}`;
    return html`
      ${this.#question === 'limit' ? nothing : enemies} ${knobs.fields('layout', 'zoom')}
      <div class="profile-row lab-zoom">
        ${knobs.slider('zoom', KNOBS.zoom)}
        <button type="button" @click=${() => lab.change({ zoom: 1 })}>1:1</button>
        <button type="button" ?disabled=${lab.task !== null} @click=${() => lab.zoomToSwarm()}>Whole swarm</button>
      </div>
      ${knobs.fields('pixelRatio', 'cull', 'overdraw')} ${overdraw ? overdrawKey() : nothing}
      <div class="lab-passes" role="group" aria-label="Passes to draw"><h3>Passes to draw</h3>${PASSES.map(passSwitch)}</div>
    `;
  }
}
