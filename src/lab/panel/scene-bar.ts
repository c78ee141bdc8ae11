/** The bar under the scene, which both workspaces share. It says what is on the stage, and drives the scene. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { withLanguage } from '../../app/address.ts';
import { clockTime, secondsIn } from '../../engine/sim/time.ts';
import { hordeLink } from '../../games/crypt/horde/rules/scene.ts';
import { enemiesDrawnIn } from '../../games/crypt/view/layers.ts';
import { typedIn } from '../controls/fields.ts';
import type { Workbench } from '../controls/workspace.ts';
import type { Lab } from '../lab.ts';
import { withFairStart } from '../scene/fair-start.ts';
import { BALANCE_PRESETS, LOAD_PRESETS, PRESETS, type Preset, presetOf } from '../scene/presets.ts';
import { mean } from '../statistics/averages.ts';
import { count, lifetime, NO_FIGURE, rate, shortCount } from '../statistics/format.ts';
import { copyText } from '../view/command.ts';
import { progressLine } from '../view/status-lines.ts';
import { ticksPerSecond } from './report.ts';
import { RewindBar } from './rewind-bar.ts';
import './scene-bar.css';

/** Counts from here on are shortened, because two of them would not fit in the headline. */
const SHORTENED_FROM = 2_000_000;
const CONFIRMATION_MS = 2500;

export class SceneBar {
  readonly #workbench: Workbench;
  readonly #rewind: RewindBar;
  /** On a small screen, the less used controls are shown only on request. */
  #isExpanded = false;
  /** What became of the last press of "Copy link". A link that could not be copied is shown instead. */
  #copied: { readonly text: string; readonly untilMs: number; readonly link?: string } | null = null;

  constructor(workbench: Workbench) {
    this.#workbench = workbench;
    this.#rewind = new RewindBar(workbench.lab);
  }

  template(): TemplateResult {
    const { lab, refresh } = this.#workbench;
    const { settings, task } = lab;
    const isPaused = lab.isPaused && !task;
    const expand = () => {
      this.#isExpanded = !this.#isExpanded;
      refresh();
    };
    return html`
      <section class="lab-bar" aria-label="Scene" ?data-expanded=${this.#isExpanded}>
        ${this.#notice()} ${headline(lab)}
        <div class="lab-extra">${this.#rewind.template()}</div>
        <div class="profile-row">
          ${this.#presets()}
          <button type="button" class="lab-pause" ?disabled=${task !== null} @click=${() => lab.change({ paused: !isPaused })}>${isPaused ? 'Resume' : 'Pause'}</button>
          <button type="button" class="lab-expand" aria-label="More controls of the scene" aria-expanded=${this.#isExpanded} @click=${expand}>•••</button>
          <div class="profile-row lab-extra">
            <button type="button" data-repeats ?disabled=${task !== null} @click=${() => lab.stepOnce()}>Step</button>
            <button type="button" @click=${() => lab.restart()}>Restart</button>
            <button type="button" title="Copy a link to this moment of the run" @click=${() => this.#copyLink()}>Copy link</button>
            <a href=${withLanguage(hordeLink(settings.seed, withFairStart(settings)))} title="Play this scene as a run of Horde, at a link that you can share">Play this</a>
            <a href="./">The game</a>
          </div>
        </div>
      </section>
    `;
  }

  #presets(): TemplateResult {
    const { lab, knobs } = this.#workbench;
    const current = lab.watchedName ? undefined : presetOf(lab.settings);
    const pick = (event: Event) => {
      const picked = PRESETS.find(({ name }) => name === typedIn(event));
      knobs.clearRefusals();
      if (picked) lab.openPreset(picked);
      // A list that keeps the focus would take the keys with which a person steers.
      if (picked?.knobs.pilot === 'human') (event.target as HTMLElement).blur();
    };
    const options = (presets: readonly Preset[]) =>
      presets.map(
        (preset) =>
          html`<option title=${preset.about} .selected=${preset === current}>${preset.name}</option>`,
      );
    return html`
      <select aria-label="Preset" @input=${pick}>
        <option hidden .selected=${!current}>${lab.watchedName ? 'A sweep’s run' : 'Your own scene'}</option>
        <optgroup label="To balance">${options(BALANCE_PRESETS)}</optgroup>
        <optgroup label="To load the engine">${options(LOAD_PRESETS)}</optgroup>
      </select>
    `;
  }

  /** One line about the scene. The most urgent thing that is true takes the line. */
  #notice(): TemplateResult | typeof nothing {
    const { lab } = this.#workbench;
    const { problem, task, watchedName, profiler, sceneHistory, stage } = lab;
    const { world } = stage.loop;
    const waiting = waitingText(lab);
    if (problem) return html`<p class="lab-problem" role="alert">${problem}</p>`;
    if (this.#copied && performance.now() < this.#copied.untilMs) {
      const { text, link } = this.#copied;
      return html`<p role="status">${text}</p>${link ? html`<code class="profile-command">${link}</code>` : nothing}`;
    }
    if (waiting && task) return progressLine({ text: waiting, share: task.progress });
    if (profiler.progress)
      return html`<p class="profile-warning">The scene waits while its frames are measured.</p>`;
    const death =
      !task && world?.phase === 'gameOver'
        ? html`<b class="lab-death">Died at ${clockTime(world.tick)}, after ${lifetime(secondsIn(world.tick - sceneHistory.firstTick))}.</b>`
        : null;
    if (watchedName)
      return html`<div class="profile-row"><p>Watching ${watchedName}. ${death}</p><button type="button" @click=${() => lab.stopWatching()}>Back to my scene</button></div>`;
    if (death) return html`<p>${death}</p>`;
    const lastTurn = sceneHistory.turns.at(-1);
    const text = lastTurn
      ? `Knobs were last turned at ${clockTime(lastTurn.tick)}. Restart applies the present settings from the start.`
      : presetOf(lab.settings)?.about;
    return text ? html`<p class="profile-note lab-extra">${text}</p>` : nothing;
  }

  async #copyLink(): Promise<void> {
    const { lab, refresh } = this.#workbench;
    const link = lab.linkToMoment;
    const moment = lab.sceneHistory.wasSteered
      ? 'the start of this scene'
      : `this run at ${clockTime(lab.stage.loop.world?.tick ?? 0)}`;
    const nowMs = performance.now();
    this.#copied = (await copyText(link))
      ? { text: `Copied a link to ${moment}.`, untilMs: nowMs + CONFIRMATION_MS }
      : {
          text: `The browser would not copy. This is the link to ${moment}:`,
          untilMs: nowMs + 10 * CONFIRMATION_MS,
          link,
        };
    refresh();
  }
}

/** Says what the scene is waiting for, or returns null if the wait is too short to mention. */
function waitingText({ task, settings }: Lab): string | null {
  if (task?.kind === 'seeking') return task.progress > 0 ? 'Playing up to that moment' : null;
  if (task?.kind !== 'building') return null;
  if (settings.minute > 0) return `The bot is playing to minute ${settings.minute}`;
  if (task.progress === 0) return null;
  return settings.enemies > 0 ? `Placing ${count(settings.enemies)} enemies` : 'Playing up to that moment';
}

function headline({ stage: { loop, display }, profiler }: Lab): TemplateResult {
  const { frames } = profiler.live;
  const isStill = loop.isPaused || loop.world?.phase === 'gameOver';
  const ticks = isStill ? 0 : ticksPerSecond(frames);
  const fitted = (enemies: number) => (enemies < SHORTENED_FROM ? count(enemies) : shortCount(enemies));
  const cells = [
    [clockTime(loop.world?.tick ?? 0), 'clock'],
    [fitted(loop.world?.enemies.count ?? 0), 'simulated'],
    [fitted(enemiesDrawnIn(display.frame, display.renderer)), 'drawn'],
    [frames.length > 0 ? rate(1000 / mean(frames.map(({ frameMs }) => frameMs))) : NO_FIGURE, 'fps'],
    [ticks === 'unavailable' ? NO_FIGURE : ticks, 'ticks/s'],
  ];
  return html`<div class="lab-headline">${cells.map(([value, name]) => html`<p><b>${value}</b> ${name}</p>`)}</div>`;
}
