/**
 * The controls of the lab's knobs. A typed value is checked like a value in the address. A refused text stays in
 * its field beside the reason, until it is mended or the knob changes.
 */

import { html, type TemplateResult } from 'lit-html';
import { type NumberParameter, ParameterError, readParameter } from '../../app/parameters.ts';
import { SEED } from '../../app/seed.ts';
import { clamp } from '../../engine/math/clamp.ts';
import { NUMBER_KNOBS } from '../../games/crypt/scenes/numbers.ts';
import type { Lab } from '../lab.ts';
import { DEFAULT_KNOBS, KNOBS, type Settings, settingText, VIEW_KNOBS } from '../scene/settings.ts';
import { selectField, switchField, type TextBox, textField, typedIn, wideField } from './fields.ts';
import { type CaptionedKnob, KNOB_CAPTIONS } from './knob-captions.ts';

type Name = keyof Settings;

interface Refusal {
  readonly text: string;
  readonly reason: string;
  /** The knob's value when the text was refused. */
  readonly value: string;
}

const GROUPED_DIGITS = /^[1-9]\d{0,2}([, ]\d{3})+$/;
const SLIDER_STEP = 0.05;

export class KnobFields {
  readonly #lab: Lab;
  readonly #refresh: () => void;
  readonly #refusals = new Map<Name, Refusal>();

  constructor(lab: Lab, refresh: () => void) {
    this.#lab = lab;
    this.#refresh = refresh;
  }

  /** Why a field is refused, if any field is. Nothing should be measured while a field shows a refused text. */
  get problem(): string | undefined {
    return [...this.#refusals.keys()].map((name) => this.box(name).problem).find(Boolean);
  }

  clearRefusals(): void {
    this.#refusals.clear();
  }

  fields(...names: CaptionedKnob[]): TemplateResult[] {
    return names.map((name) => {
      const { options, isWide, about = '', ...words } = KNOB_CAPTIONS[name];
      const caption = { ...words, about: `${about} In a link: ${name}`.trim() };
      const value = this.#valueOf(name);
      if (typeof value === 'boolean')
        return switchField(caption, value, (isOn) => this.#turn(name, String(Number(isOn))));
      if (options)
        return selectField(caption, options, settingText(name, value), (text) => this.#turn(name, text));
      return (isWide ? wideField : textField)(caption, this.box(name));
    });
  }

  /** An empty box restores the knob's default. */
  box(name: Name): TextBox {
    const value = settingText(name, this.#valueOf(name));
    if (this.#refusals.get(name)?.value !== value) this.#refusals.delete(name);
    const refusal = this.#refusals.get(name);
    const standard = name === 'seed' ? value : settingText(name, DEFAULT_KNOBS[name]);
    return {
      value: refusal?.text ?? value,
      placeholder: standard,
      problem: refusal?.reason,
      isChanged: name in NUMBER_KNOBS && value !== standard,
      onChange: (text) => this.#turn(name, text || standard),
    };
  }

  /** A logarithmic slider, for a knob that spans many powers of ten. */
  slider(name: 'enemies' | 'zoom', { min, max }: Pick<NumberParameter, 'min' | 'max'>): TemplateResult {
    const value = this.#valueOf(name);
    const onChange = (event: Event) => {
      const rounded = Number((10 ** Number(typedIn(event))).toPrecision(2));
      this.#turn(name, String(clamp(name === 'enemies' ? Math.round(rounded) : rounded, min, max)));
    };
    return html`<input type="range" class="lab-slider" aria-label="${KNOB_CAPTIONS[name].label}, as a slider" aria-valuetext=${value}
      min=${Math.log10(min).toFixed(1)} max=${Math.log10(max)} step=${SLIDER_STEP} .value=${String(Math.log10(Math.max(min, value)))} @change=${onChange} />`;
  }

  /** While a sweep's run is watched, the knobs of the scene still belong to the user's own scene. */
  #valueOf<Knob extends Name>(name: Knob): Settings[Knob] {
    return (name in VIEW_KNOBS ? this.#lab.settings : this.#lab.ownSettings)[name];
  }

  #turn(name: Name, typed: string): void {
    const text = name === 'enemies' && GROUPED_DIGITS.test(typed) ? typed.replaceAll(/\D/g, '') : typed;
    this.#refusals.delete(name);
    try {
      const value = readParameter<Settings[Name]>(name, name === 'seed' ? SEED : KNOBS[name], text);
      // A schedule would override the interval.
      this.#lab.change({ ...(name === 'spawnInterval' && { schedule: [] }), [name]: value });
    } catch (error) {
      if (!(error instanceof ParameterError)) throw error;
      this.#refusals.set(name, {
        text: typed,
        reason: error.message,
        value: settingText(name, this.#valueOf(name)),
      });
      this.#refresh();
    }
  }
}
