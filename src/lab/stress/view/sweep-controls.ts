/** The controls of a sweep: the question's own field, its size, and the knobs to vary. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { DEFAULT_SCENE, knobText, type SceneKnobName } from '../../../games/crypt/scenes/knobs.ts';
import { selectBox, textBox, textField, wideField } from '../../controls/fields.ts';
import { formBox, type Workbench } from '../../controls/workspace.ts';
import type { Form } from '../../scene/form.ts';
import {
  argumentIn,
  pageSeeds,
  questionIn,
  VARIABLE_KNOBS,
  type Variation,
  variationsIn,
  variedLabelOf,
  variesKnobs,
  writeVariations,
} from '../form-request.ts';
import { needsSet } from '../pure/request.ts';
import { QUESTIONS } from '../questions/index.ts';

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

/** `minutes` is the time limit in force, which is shown in its field while that field is empty. */
export function sweepControls({ lab: { form }, knobs }: Workbench, minutes: number): TemplateResult {
  const question = questionIn(form);
  const field = QUESTIONS[question].page?.field;
  const argument = { value: argumentIn(form, question) ?? '', placeholder: field?.example };
  return html`
    ${field ? wideField(field, { ...argument, onInput: (text) => form.set(question, text) }) : nothing}
    ${knobs.fields('skill', 'minute')}
    ${textField({ label: 'Play for', unit: 'minutes' }, formBox(form, 'minutes', minutes))}
    ${textField({ label: 'Seeds', unit: question === 'survival' || question === 'cardValues' ? 'runs each' : 'at most' }, formBox(form, 'seeds', pageSeeds(question)))}
    ${variesKnobs(question) ? variationRows(form) : nothing}
  `;
}

function variationRows(form: Form): TemplateResult {
  const variations = variationsIn(form);
  const knobLabels = VARIABLE_KNOBS.map((name) => [name, variedLabelOf(name)] as const);
  const rows = variations.map(({ name, text }, index) => {
    const replace = (...others: Variation[]) =>
      writeVariations(form, variations.toSpliced(index, 1, ...others));
    return html`
      <div class="profile-row lab-variation">
        ${selectBox('Knob to vary', knobLabels, name, (picked) => replace(exampleOf(picked)))}
        ${textBox(`Values of ${variedLabelOf(name)}`, { value: text, onInput: (typed) => replace({ name, text: typed }) })}
        <button type="button" aria-label="Stop varying ${variedLabelOf(name)}" @click=${() => replace()}>×</button>
      </div>
    `;
  });
  const add = () => {
    const isUnused = (knob: SceneKnobName) => variations.every(({ name }) => name !== knob);
    writeVariations(form, [
      ...variations,
      exampleOf((Object.keys(EXAMPLES) as SceneKnobName[]).find(isUnused) ?? 'strike'),
    ]);
  };
  return html`${rows}<div class="profile-row"><button type="button" @click=${add}>Vary a knob</button></div>`;
}

function exampleOf(name: SceneKnobName): Variation {
  return { name, text: EXAMPLES[name] ?? (needsSet(name) ? knobText(name, DEFAULT_SCENE[name]) : '0,1') };
}
