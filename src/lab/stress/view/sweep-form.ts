/** The form that starts a sweep. It holds the question, the spawn curve, and the knobs to vary. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { ParameterError, readParameter, readQuery } from '../../../app/parameters.ts';
import { SEED } from '../../../app/seed.ts';
import {
  DEFAULT_SCENE,
  knobText,
  SCENE_KNOB_NAMES,
  SCENE_KNOBS,
  type Scene,
  type SceneKnobName,
} from '../../../games/crypt/scenes/knobs.ts';
import { scheduleText } from '../../../games/crypt/scenes/schedule.ts';
import type { Settings } from '../../scene/settings.ts';
import { RequestError } from '../../statistics/request-error.ts';
import type { LabSweeps } from '../lab-sweeps.ts';
import {
  DEFAULTS,
  flagFor,
  needsSet,
  OPTIONS,
  type StressRequest,
  valuesParameter,
} from '../pure/request.ts';
import { checkRequest } from '../questions/check-request.ts';
import {
  defaultMinutesOf,
  defaultSeedsOf,
  QUESTION_NAMES,
  QUESTIONS,
  type QuestionName,
} from '../questions/index.ts';
import { commandFor } from '../report/command.ts';
import { gridFrom } from '../scene-grid.ts';
import { CurveEditor, pointsOf, schedulesOf } from './curve-editor.ts';

/** The values to try for a knob, as typed. */
interface Variation {
  name: SceneKnobName;
  text: string;
}

const PAGE_QUESTIONS = QUESTION_NAMES.filter((name) => QUESTIONS[name].page);
/** Example values for each knob, in the order in which "Vary a knob" offers the knobs. */
const EXAMPLES: Partial<Record<SceneKnobName, string>> = {
  skill: 'novice,regular,expert',
  spawnInterval: '0.1,0.05,0.02',
  cards: 'best,random',
  minute: '5,10,15',
  schedule: '0:00=1.05,20:00=0.02',
  bruteShare: '0.15,0.5',
  layout: 'ring,pile',
  screen: '1280x720,390x844',
  pilot: 'bot,still',
  without: 'none,skin',
  enemies: '0,500',
};

/** A wave table cannot be typed on one line. */
const VARIABLE_KNOBS = SCENE_KNOB_NAMES.filter((name) => name !== 'waves' && name !== 'rules');

export class SweepForm {
  readonly #sweeps: LabSweeps;
  readonly #refresh: () => void;
  readonly #curve: CurveEditor;
  /** The fields as typed. An empty field means the default. */
  readonly #fields = { minutes: '', seeds: '', seed: '' };
  #question: QuestionName = 'survival';
  /** The text of each question's own field. A field that has not been edited holds its example. */
  readonly #arguments: Partial<Record<QuestionName, string>> = {};
  #variations: Variation[] = [];
  #keptSchedules: string[] = [];
  /** Why a change to the scene was refused. The reason is shown only while the scene stays the same. */
  #refusal: { scene: Settings; reason: string } | null = null;

  constructor(sweeps: LabSweeps, refresh: () => void) {
    this.#sweeps = sweeps;
    this.#refresh = refresh;
    this.#curve = new CurveEditor(() => {
      const scene = sweeps.ownScene;
      const minutes = Math.min(Number(this.#fields.minutes) || DEFAULTS.minutes, OPTIONS.minutes.max);
      return {
        scene,
        kept: variesKnobs(this.#question) ? this.#keptSchedules : [],
        endSeconds: 60 * (scene.minute + minutes),
        onChange: (schedule) => this.#changeScene('schedule', schedule),
      };
    });
  }

  template(): TemplateResult {
    const { sweep, ownScene } = this.#sweeps;
    const request = this.#request();
    const refusal = this.#refusal?.scene === ownScene ? this.#refusal.reason : null;
    const problem = typeof request === 'string' ? request : refusal;
    const onClick = () => {
      if (sweep) sweep.stop();
      else if (typeof request !== 'string') this.#sweeps.start(request);
    };
    return html`
      <section aria-label="Sweep" @input=${this.#refresh} @change=${this.#refresh} @click=${this.#refresh}>
        <div class="profile-row lab-question">
          ${select(
            'Question',
            PAGE_QUESTIONS,
            this.#question,
            (question) => QUESTIONS[question].page?.label ?? question,
            (question) => {
              this.#question = question;
            },
          )}
          <button type="button" class="profile-main" ?disabled=${!sweep && typeof request === 'string'} @click=${onClick}>${sweep ? 'Stop' : 'Run'}</button>
        </div>
        ${this.#argumentRow()}
        ${problem ? html`<p class="profile-problem" role="alert">${problem}</p>` : nothing}
        <div class="profile-row lab-fields">
          ${this.#sceneField('minute', 'from minute', String(ownScene.minute))}
          ${this.#field('minutes', typeof request === 'string' ? DEFAULTS.minutes : request.minutes)} ${this.#field('seeds', pageSeeds(this.#question))} ${this.#field('seed', DEFAULTS.seed)}
        </div>
        ${this.#spawningRows()}
        ${variesKnobs(this.#question) ? this.#variationRows() : nothing}
        <p class="profile-note">A sweep starts from the scene's knobs, with a bot that can die. As a command:</p>
        ${typeof request === 'string' ? nothing : html`<code class="profile-command">${commandFor(request)}</code>`}
      </section>
    `;
  }

  /** The request that the form describes, or a message that says what is wrong with the form. */
  #request(): StressRequest | string {
    const question = this.#question;
    const { invulnerable: _, ...scene } = this.#sweeps.ownScene;
    try {
      const typed = readQuery(
        { ...OPTIONS, seed: SEED },
        Object.entries(this.#fields).filter(([, text]) => text !== ''),
      );
      const argument = this.#argument()?.trim();
      const {
        seeds = pageSeeds(question),
        seed = DEFAULTS.seed,
        minutes = defaultMinutesOf(question, argument),
      } = typed;
      const grid = gridFrom(scene, variesKnobs(question) ? this.#variedGrid() : {}, question);
      const request = {
        question,
        argument,
        grid,
        seeds,
        seed,
        startsOnSeed: false,
        minutes,
        budgetMs: scene.budget,
      };
      checkRequest(request);
      return request;
    } catch (error) {
      if (error instanceof ParameterError || error instanceof RequestError) return error.message;
      throw error;
    }
  }

  #argument(): string | undefined {
    return this.#arguments[this.#question] ?? QUESTIONS[this.#question].page?.field?.example;
  }

  #argumentRow(): TemplateResult | typeof nothing {
    const field = QUESTIONS[this.#question].page?.field;
    if (!field) return nothing;
    const onInput = (event: Event) => {
      this.#arguments[this.#question] = typedIn(event);
    };
    return html`<div class="profile-row"><label>${field.label} <input type="text" spellcheck="false" autocapitalize="off" .value=${live(this.#argument())} placeholder=${field.example} @input=${onInput} /></label></div>`;
  }

  #variedGrid(): StressRequest['grid'] {
    const [scene, kept] = [this.#sweeps.ownScene, this.#keptSchedules];
    const compared = kept.length > 0 && scene.waves.length === 0 ? schedulesOf({ scene, kept }) : [];
    const schedules = compared.map((text) => ({ name: 'schedule' as const, text }));
    const grid: Partial<Record<SceneKnobName, Scene[SceneKnobName][]>> = {};
    for (const { name, text } of [...schedules, ...this.#variations].filter(
      (row) => row.text.trim() !== '',
    )) {
      const values = [
        ...(grid[name] ?? []),
        ...readParameter(labelOf(name), valuesParameter(name), text.trim()),
      ];
      grid[name] = [...new Map(values.map((value) => [knobText(name, value), value])).values()];
    }
    return grid as StressRequest['grid'];
  }

  #spawningRows(): TemplateResult {
    if (QUESTIONS[this.#question].choosesRates)
      return html`<p class="profile-note">The search chooses its own spawn rates.</p>`;
    if (this.#sweeps.ownScene.waves.length > 0)
      return html`<p class="profile-note">The wave table does the spawning. Remove the table to draw a spawn curve.</p>`;
    return this.#curveRows();
  }

  #curveRows(): TemplateResult {
    const scene = this.#sweeps.ownScene;
    const own = scheduleText(pointsOf(scene));
    const kept = this.#keptSchedules;
    const keep = (schedules: string[]) => () => {
      this.#keptSchedules = schedules;
    };
    const keepButtons = html`
      <button type="button" ?disabled=${kept.includes(own)} @click=${keep([...kept, own])}>Keep to compare</button>
      ${kept.length > 0 ? html`<button type="button" @click=${keep([])}>Drop ${kept.length} kept</button>` : nothing}
    `;
    return html`
      ${this.#curve.template()}
      <div class="profile-row">${this.#sceneField('schedule', 'schedule', scheduleText(scene.schedule), own)}</div>
      <div class="profile-row">
        ${variesKnobs(this.#question) ? keepButtons : nothing}
        <button type="button" ?disabled=${scene.schedule.length === 0 && scene.spawnInterval === 'ramp'} @click=${() => this.#sweeps.changeOwnScene({ schedule: [], spawnInterval: 'ramp' })}>Ramp</button>
      </div>
    `;
  }

  #variationRows(): TemplateResult {
    const rows = this.#variations.map((variation) => {
      const pickKnob = (name: SceneKnobName) => Object.assign(variation, { name, text: exampleOf(name) });
      const remove = () => {
        this.#variations = this.#variations.filter((other) => other !== variation);
      };
      return html`
        <div class="profile-row lab-variation">
          ${select('Knob to vary', VARIABLE_KNOBS, variation.name, labelOf, pickKnob)}
          <input type="text" aria-label="Values of ${labelOf(variation.name)}" spellcheck="false" autocapitalize="off" .value=${live(variation.text)}
            @input=${(event: Event) => Object.assign(variation, { text: typedIn(event) })} />
          <button type="button" aria-label="Stop varying ${labelOf(variation.name)}" @click=${remove}>×</button>
        </div>
      `;
    });
    const add = () => {
      const isUnused = (knob: SceneKnobName) => this.#variations.every((row) => row.name !== knob);
      const name = (Object.keys(EXAMPLES) as SceneKnobName[]).find(isUnused) ?? 'strike';
      this.#variations.push({ name, text: exampleOf(name) });
    };
    return html`${rows}<div class="profile-row"><button type="button" @click=${add}>Vary a knob</button></div>`;
  }

  #field(name: 'minutes' | 'seeds' | 'seed', placeholder: string | number): TemplateResult {
    const onInput = (event: Event) => {
      this.#fields[name] = typedIn(event).trim();
    };
    return html`<label>${name} <input type="text" spellcheck="false" autocapitalize="off" value=${this.#fields[name]} placeholder=${placeholder} @input=${onInput} /></label>`;
  }

  #sceneField(name: 'minute' | 'schedule', label: string, value: string, placeholder = ''): TemplateResult {
    return html`<label>${label} <input type="text" spellcheck="false" .value=${value} placeholder=${placeholder} @change=${(event: Event) => this.#changeScene(name, typedIn(event).trim())} /></label>`;
  }

  #changeScene(name: 'minute' | 'schedule', text: string): void {
    try {
      const value = readParameter<Settings[typeof name]>(name, SCENE_KNOBS[name], text);
      this.#sweeps.changeOwnScene({ [name]: value });
    } catch (error) {
      if (!(error instanceof ParameterError)) throw error;
      this.#refusal = { scene: this.#sweeps.ownScene, reason: error.message };
    }
  }
}

function pageSeeds(question: QuestionName): number {
  return QUESTIONS[question].page?.seeds ?? defaultSeedsOf(question);
}

/** A question with a field of its own does not also offer knobs to vary. */
function variesKnobs(question: QuestionName): boolean {
  return Boolean(QUESTIONS[question].takesGrid) && !QUESTIONS[question].page?.field;
}

function labelOf(name: SceneKnobName): string {
  return flagFor(name).replace(/^--(set )?/, '');
}

function exampleOf(name: SceneKnobName): string {
  return EXAMPLES[name] ?? (needsSet(name) ? knobText(name, DEFAULT_SCENE[name]) : '0,1');
}

function typedIn({ target }: Event): string {
  return (target as HTMLInputElement).value;
}

function select<Value extends string>(
  label: string,
  values: readonly Value[],
  current: Value,
  labelFor: (value: Value) => string,
  onPick: (value: Value) => void,
): TemplateResult {
  // This listens to `input`, which comes first. A refresh before `change` would put the old choice back.
  return html`
    <select aria-label=${label} @input=${(event: Event) => onPick(typedIn(event) as Value)}>
      ${values.map((value) => html`<option value=${value} .selected=${value === current}>${labelFor(value)}</option>`)}
    </select>
  `;
}
