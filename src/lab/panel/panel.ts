/**
 * Lays out the lab: one workspace in the panel, and the bar under the scene. Every workspace has the same parts,
 * and the stylesheets alone decide where they go on a screen of any size.
 */

import { html, nothing, render, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { guardDoublePress } from '../../app/ui/double-press.ts';
import { selectBox } from '../controls/fields.ts';
import { Folds } from '../controls/folds.ts';
import { KnobFields } from '../controls/knob-fields.ts';
import type { Workbench, Workspace } from '../controls/workspace.ts';
import type { Lab } from '../lab.ts';
import { REFRESH_MS } from '../profile/view/live-view.ts';
import { BALANCE_PRESETS, OPENING_PRESET, presetOf } from '../scene/presets.ts';
import { BalanceWorkspace } from '../stress/view/balance-workspace.ts';
import { ProfileWorkspace } from './profile-workspace.ts';
import { SceneBar } from './scene-bar.ts';
import { Sheet } from './sheet.ts';
import '../view/styles/index.css';
import './panel.css';
import './small-screens.css';

/** The first name is the default. */
const WORKSPACE_NAMES = ['profile', 'balance'] as const;
type WorkspaceName = (typeof WORKSPACE_NAMES)[number];
const TABS = { balance: 'Balance', profile: 'Profile' } satisfies Record<WorkspaceName, string>;

export class Panel {
  readonly #lab: Lab;
  readonly #root = document.createElement('aside');
  readonly #sheet = new Sheet(() => this.#render());
  readonly #bar: SceneBar;
  readonly #workspaces: Record<WorkspaceName, Workspace>;
  /** True until the user has chosen a scene or a workspace. */
  #isFirstVisit: boolean;

  constructor(root: HTMLElement, lab: Lab, isFirstVisit: boolean) {
    const refresh = () => this.#render();
    const revealAnswer = () => this.#root.querySelector('.lab-answer')?.scrollIntoView({ block: 'start' });
    const workbench: Workbench = {
      lab,
      knobs: new KnobFields(lab, refresh),
      folds: new Folds(refresh),
      refresh,
      revealAnswer,
      revealScene: () => this.#sheet.lower(),
    };
    const balance = new BalanceWorkspace(workbench, () => this.#show('balance'));
    const profile = new ProfileWorkspace(
      workbench,
      () => this.#shown === 'profile',
      () => balance.isSweeping,
    );
    this.#lab = lab;
    this.#isFirstVisit = isFirstVisit;
    this.#bar = new SceneBar(workbench);
    this.#workspaces = { balance, profile };
    Object.assign(this.#root, { className: 'lab profile', lang: 'en', ariaLabel: 'Swarm lab' });
    this.#root.addEventListener('click', guardDoublePress, true);
    root.append(this.#root);
    lab.events.on('change', refresh);
    lab.profiler.events.on('change', refresh);
    // During a timedemo the scene stands still, and the progress has its own event.
    setInterval(() => lab.profiler.progress ?? refresh(), REFRESH_MS);
  }

  get #shown(): WorkspaceName {
    return this.#lab.form.choice('workspace', WORKSPACE_NAMES);
  }

  #show(name: WorkspaceName): void {
    const lab = this.#lab;
    // The opening scene is made to load the engine. A newcomer's first sweep needs a scene in which a bot dies.
    if (this.#isFirstVisit && name === 'balance' && presetOf(lab.settings) === OPENING_PRESET)
      lab.openPreset(BALANCE_PRESETS[0]);
    if (name === 'balance') this.#isFirstVisit = false;
    this.#sheet.open();
    lab.form.set('workspace', name);
  }

  #render(): void {
    const shown = this.#shown;
    const sheet = this.#sheet;
    const tab = (name: WorkspaceName) =>
      html`<button type="button" aria-pressed=${name === shown} @click=${() => this.#show(name)}>${TABS[name]}</button>`;
    Object.assign(this.#root.dataset, { size: sheet.size, pilot: this.#lab.settings.pilot });
    render(
      html`
        <div class="lab-panel">
          ${sheet.handle()}
          <header class="profile-row">
            <h1>Swarm lab</h1>
            <nav class="lab-tabs" aria-label="Workspaces">${(Object.keys(TABS) as WorkspaceName[]).map(tab)}</nav>
            ${sheet.hideButton()}
          </header>
          ${sheet.size === 'closed' ? nothing : keyed(shown, this.#workspace(this.#workspaces[shown]))}
        </div>
        ${this.#bar.template()}
      `,
      this.#root,
    );
  }

  #workspace(workspace: Workspace): TemplateResult {
    const { form } = this.#lab;
    const { questions, formName } = workspace;
    const question = form.choice(
      formName,
      questions.map(([name]) => name),
    );
    const { action, status, controls, answer, folds, isAnswerFirst } = workspace.parts();
    return html`
      <div class="lab-workspace">
        <div class="profile-row lab-ask">${selectBox('Question', questions, question, (picked) => form.set(formName, picked))} ${action}</div>
        <section class="lab-status" aria-label="Answer" tabindex="0">${status}</section>
        <div class="lab-columns" ?data-answer-first=${isAnswerFirst}>
          <div class="lab-side">
            <section class="lab-controls" aria-label="Controls">${controls}</section>
            <div class="lab-folds">${folds}</div>
          </div>
          <section class="lab-answer" aria-label="Figures">${answer}</section>
        </div>
      </div>
    `;
  }
}
