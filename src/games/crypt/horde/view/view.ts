/** One run of Horde. It is Crypt Shuffle's view with fewer effects and a camera that draws back. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { RunContext } from '../../../../app/context.ts';
import type { Controls, View, WorldInspection } from '../../../../app/game.ts';
import { runLinks } from '../../../../app/ui/run-summary.ts';
import type { Frame } from '../../../../engine/render/frame.ts';
import { clockTime } from '../../../../engine/sim/time.ts';
import type { CryptAction } from '../../rules/world.ts';
import { cryptCommand } from '../../view/controls.ts';
import { lastScreen, levelUpDialog, resultBox } from '../../view/dialogs.ts';
import { hud } from '../../view/hud.ts';
import type { CryptLayers } from '../../view/layers.ts';
import { ScenePicture } from '../../view/scene-picture.ts';
import { SOUNDS } from '../../view/sounds.ts';
import { cryptText } from '../../view/text.ts';
import { inspectionOf, type ViewContext } from '../../view/view.ts';
import { type HordeWorld, isOver, isStandard, scoreOf } from '../rules/index.ts';
import { hordeLink } from '../rules/scene.ts';
import { endingFraming } from './ending-camera.ts';
import { EventThinner } from './event-thinner.ts';
import { HORDE_SOUNDS, pickupCents } from './sounds.ts';
import { hordeText } from './text.ts';
import './horde.css';

export class HordeView implements View<HordeWorld, CryptAction, CryptLayers> {
  readonly #page: ViewContext;
  readonly #picture: ScenePicture;
  readonly #thinner = new EventThinner();

  constructor(first: HordeWorld, page: ViewContext) {
    this.#page = page;
    this.#picture = new ScenePicture(first, page.effectSettings);
  }

  react(world: HordeWorld): void {
    const { phase, endingTicks, xp, xpThreshold } = world;
    const { play } = this.#page;
    const events = this.#thinner.thin(world);
    this.#picture.react(world, events);
    if (phase !== 'playing' && endingTicks === 0) play(SOUNDS[phase]);
    events.forEach((kind) => {
      const sound = HORDE_SOUNDS[kind];
      if (sound) play(sound, kind === 'pickup' ? pickupCents(xp / xpThreshold) : 0);
    });
  }

  draw(world: HordeWorld, frame: Frame<CryptLayers>): void {
    const { zoom, offset } = endingFraming(world, frame);
    this.#picture.draw(world, frame, zoom, { offset });
  }

  ui(world: HordeWorld): TemplateResult {
    const time = clockTime(scoreOf(world).survivedTicks);
    return html`<div class="horde">${hud(world, time, this.#page.bindings(), hordeText().title(world.enemies.count))}</div>`;
  }

  inspect(world: HordeWorld): WorldInspection {
    return inspectionOf(world, this.#picture.picture);
  }

  createControls(run: RunContext<CryptAction>): Controls<HordeWorld, CryptAction> {
    return {
      command: cryptCommand,
      ui: (world) =>
        html`${this.ui(world)}${world.phase === 'levelUp' ? levelUpDialog(world, run) : isOver(world) ? results(world, run) : nothing}`,
    };
  }
}

function results(world: HordeWorld, run: RunContext<CryptAction>): TemplateResult {
  const text = { ...cryptText(), ...hordeText() };
  const score = scoreOf(world);
  const result = (label: string, name: keyof typeof score, write: (value: number) => string) =>
    resultBox({
      label,
      value: score[name],
      best: isStandard(world) ? (run.bests()[name] ?? score[name]) : undefined,
      write,
    });
  // The link is built from the world, because a saved run's scene may differ from the page's address.
  const link = new URL(hordeLink(world.seed, world.scene), location.href);
  return lastScreen(world, run, run, {
    key: 'horde over',
    lead: isStandard(world) ? text.lead : text.customLead,
    results: [
      result(text.timeSurvived, 'survivedTicks', clockTime),
      result(text.youDefeated, 'kills', text.count),
      result(text.peak, 'peakEnemies', text.count),
    ],
    links: runLinks(world.seed, run, link.href),
  });
}
