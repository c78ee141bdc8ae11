/** One run of Horde. It is Crypt Shuffle's view with fewer effects and a wider camera. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { RunContext } from '../../../../app/context.ts';
import type { Controls, View, WorldInspection } from '../../../../app/game.ts';
import { appText } from '../../../../app/text/app-text.ts';
import type { Frame } from '../../../../engine/render/frame.ts';
import { type RunStart, startOf } from '../../../../engine/replay/replay.ts';
import { clockTime } from '../../../../engine/sim/time.ts';
import type { CryptAction } from '../../rules/world.ts';
import { cryptCommand } from '../../view/controls.ts';
import { levelUpDialog } from '../../view/dialogs.ts';
import { hud } from '../../view/hud.ts';
import type { CryptLayers } from '../../view/layers.ts';
import { drawingOptionsOf } from '../../view/picture.ts';
import { ScenePicture } from '../../view/scene-picture.ts';
import { SOUNDS } from '../../view/sounds.ts';
import { inspectionOf, type ViewContext } from '../../view/view.ts';
import { HORDE_RULES, type HordeWorld, isOver, scoreOf } from '../rules/index.ts';
import { endingFraming } from './ending-camera.ts';
import { EventThinner } from './event-thinner.ts';
import { HpGauge } from './hp-gauge.ts';
import { hordeLastScreen } from './last-screen.ts';
import { beginLine, secondsToSurge, surgeWarning, tags } from './notices.ts';
import { labelOf } from './run-kinds.ts';
import { HORDE_SOUNDS, pickupCents, SURGE_SOUND } from './sounds.ts';
import { hordeText } from './text.ts';
import './horde.css';

export class HordeView implements View<HordeWorld, CryptAction, CryptLayers> {
  readonly #page: ViewContext;
  readonly #start: RunStart;
  readonly #picture: ScenePicture;
  readonly #gauge: HpGauge;
  readonly #thinner = new EventThinner();
  #isSurgeNear = false;

  constructor(first: HordeWorld, page: ViewContext) {
    this.#page = page;
    this.#start = startOf(HORDE_RULES, first);
    this.#picture = new ScenePicture(first, page.effectSettings);
    this.#gauge = new HpGauge(first);
  }

  react(world: HordeWorld): void {
    const { phase, endingTicks, xp, xpThreshold } = world;
    const { play } = this.#page;
    const events = this.#thinner.thin(world);
    this.#picture.react(world, events);
    this.#gauge.react(world);
    if (phase !== 'playing' && endingTicks === 0) play(SOUNDS[phase]);
    const wasSurgeNear = this.#isSurgeNear;
    this.#isSurgeNear = secondsToSurge(world) !== null;
    if (this.#isSurgeNear && !wasSurgeNear) play(SURGE_SOUND);
    events.forEach((kind) => {
      const sound = HORDE_SOUNDS[kind];
      if (sound) play(sound, kind === 'pickup' ? pickupCents(xp / xpThreshold) : 0);
    });
  }

  draw(world: HordeWorld, frame: Frame<CryptLayers>): void {
    const { zoom, offset } = endingFraming(world, frame);
    this.#picture.draw(world, frame, zoom, { ...drawingOptionsOf(this.#page.drawing), offset, isCalm: true });
    this.#gauge.pack(world, frame);
  }

  /** A run that has controls gets its HTML from the controls, so this is the HTML of a replay. */
  ui(world: HordeWorld): TemplateResult {
    return this.#hud(world, [appText().replay]);
  }

  inspect(world: HordeWorld): WorldInspection {
    return inspectionOf(world, this.#picture.picture);
  }

  createControls(run: RunContext<CryptAction>): Controls<HordeWorld, CryptAction> {
    return { command: cryptCommand, ui: (world) => html`${this.#hud(world, [])}${this.#prompt(world, run)}` };
  }

  #hud(world: HordeWorld, labels: readonly string[]): TemplateResult {
    const time = clockTime(scoreOf(world).survivedTicks);
    const title = `${hordeText().title} ${appText().count(world.enemies.count)}`;
    const notices = html`${tags([...labels, labelOf(this.#start)])}${surgeWarning(world)}`;
    return html`<div class="horde">${hud(world, time, this.#page.bindings(), title, notices)}</div>`;
  }

  #prompt(world: HordeWorld, run: RunContext<CryptAction>): TemplateResult | typeof nothing {
    if (world.phase === 'levelUp') return levelUpDialog(world, run);
    if (isOver(world)) return hordeLastScreen(world, run, labelOf(this.#start));
    return scoreOf(world).survivedTicks === 0 ? beginLine(world) : nothing;
  }
}
