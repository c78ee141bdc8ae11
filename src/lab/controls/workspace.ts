/** What a workspace gives the lab's panel to lay out, and the folds that both workspaces have. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { UPGRADE_IDS } from '../../games/crypt/rules/data.ts';
import type { Lab } from '../lab.ts';
import type { Form } from '../scene/form.ts';
import { DEFAULT_KNOBS, differs } from '../scene/settings.ts';
import type { TextBox } from './fields.ts';
import type { Folds } from './folds.ts';
import type { CaptionedKnob } from './knob-captions.ts';
import type { KnobFields } from './knob-fields.ts';

/** What the panel gives each workspace. */
export interface Workbench {
  readonly lab: Lab;
  readonly knobs: KnobFields;
  readonly folds: Folds;
  refresh(): void;
  /** Scrolls to the answer, where the answer and the controls share one column. */
  revealAnswer(): void;
  /** Lowers a sheet that fills the screen. */
  revealScene(): void;
}

export interface Workspace {
  /** Each question's name in the address, and its wording. The first question is the default. */
  readonly questions: readonly (readonly [string, string])[];
  /** The name under which the form holds the question. */
  readonly formName: string;
  parts(): WorkspaceParts;
}

export interface WorkspaceParts {
  /** The button beside the question. */
  readonly action: unknown;
  /** The answer in a sentence, or the progress toward it. The panel always keeps this in sight. */
  readonly status: unknown;
  /** The few controls that matter to the question. */
  readonly controls: unknown;
  /** The charts and tables behind the answer. */
  readonly answer: unknown;
  readonly folds: unknown;
  /** In a single column, an answer that needs no controls comes before them. */
  readonly isAnswerFirst?: boolean;
}

const SCENE_FOLDS: Readonly<Record<string, readonly CaptionedKnob[]>> = {
  Swarm: [
    'enemies',
    'layout',
    'clearing',
    'bruteShare',
    'spawnInterval',
    'schedule',
    'topUp',
    'crowding',
    'solid',
    'wrap',
  ],
  Player: [
    'pilot',
    'skill',
    'cards',
    'level',
    ...UPGRADE_IDS,
    'without',
    'invulnerable',
    'barrage',
    'spreadFire',
    'cardPacing',
  ],
  'Run and view': ['seed', 'minute', 'screen', 'viewScale', 'drawBack', 'zoom', 'timeScale'],
};

/** The scene's knobs, except those that the workspace already shows. */
export function sceneFolds(
  { lab, knobs, folds }: Workbench,
  shown: readonly CaptionedKnob[],
): TemplateResult[] {
  const settings = lab.ownSettings;
  // A wave table replaces the other two ways of spawning.
  const hidden = [...shown, ...(settings.waves.length > 0 ? ['spawnInterval', 'schedule'] : [])];
  return Object.entries(SCENE_FOLDS).map(([title, all]) => {
    const names = all.filter((name) => !hidden.includes(name));
    const changed = names.filter((name) => name !== 'screen' && differs(name, settings, DEFAULT_KNOBS));
    return folds.fold(title, () => knobs.fields(...names), changedHint(changed.length));
  });
}

export function changedHint(count: number): string {
  return count > 0 ? `${count} changed` : '';
}

export function mainButton(label: string, onClick: () => void, isDisabled = false): TemplateResult {
  return html`<button type="button" class="profile-main" ?disabled=${isDisabled} @click=${onClick}>${label}</button>`;
}

/** A field shows its own refusal, but that field may be folded away. */
export function refusalLine(problem: string | undefined): TemplateResult | typeof nothing {
  return problem ? html`<p class="profile-problem">Fix this field first: ${problem}</p>` : nothing;
}

/** A result belongs to the settings that made it. */
export function answerLine(text: unknown, isOld: boolean): TemplateResult {
  const mark = html`<span class="lab-old">Old: the settings have changed since.</span> `;
  return html`<p class="profile-answer" role="status" ?data-old=${isOld}>${isOld ? mark : nothing}${text}</p>`;
}

/** A text box for a value of the form. An empty box leaves the value out of the address. */
export function formBox(form: Form, name: string, placeholder: string | number): TextBox {
  return {
    value: form.get(name) ?? '',
    placeholder,
    onInput: (text) => form.set(name, ...(text ? [text] : [])),
  };
}
