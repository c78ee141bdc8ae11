/** One run of Crypt Shuffle: its picture, sounds and HUD. */

import { html, type TemplateResult } from 'lit-html';
import type { PageContext, RunContext } from '../../../app/context.ts';
import type { Controls, View, WorldInspection } from '../../../app/game.ts';
import type { Frame } from '../../../engine/render/frame.ts';
import type { CryptAction, CryptWorld } from '../rules/world.ts';
import { cryptCommand } from './controls.ts';
import { dialogFor } from './dialogs.ts';
import { hud } from './hud.ts';
import type { CryptLayers } from './layers.ts';
import { drawingOptionsOf, Picture } from './picture.ts';
import { SOUNDS } from './sounds.ts';

/** The part of a page that the view uses, which the lab can supply too. */
export type ViewContext = Pick<PageContext, 'effectSettings' | 'bindings' | 'play' | 'drawing'>;

export class CryptView implements View<CryptWorld, CryptAction, CryptLayers> {
  readonly #label: () => string;
  readonly #page: ViewContext;
  readonly #picture: Picture;

  constructor({ seed }: CryptWorld, label: () => string, page: ViewContext) {
    this.#label = label;
    this.#page = page;
    this.#picture = new Picture(seed, page.effectSettings);
  }

  react(world: CryptWorld): void {
    const { phase, events, shots, tick } = world;
    const { play } = this.#page;
    this.#picture.react(world);
    // This sound plays first, so that the sounds of a fight cannot use up all the voices before it.
    if (phase !== 'playing') play(SOUNDS[phase]);
    events.forEach((kind) => {
      play(SOUNDS[kind]);
    });
    if (shots.columns.firedTick[shots.length - 1] === tick) play(SOUNDS.shot);
  }

  draw(world: CryptWorld, frame: Frame<CryptLayers>): void {
    this.#picture.draw(world, frame, drawingOptionsOf(this.#page.drawing));
  }

  ui(world: CryptWorld): TemplateResult {
    return hud(world, this.#label(), this.#page.bindings());
  }

  inspect(world: CryptWorld): WorldInspection {
    return inspectionOf(world, this.#picture);
  }

  createControls(run: RunContext<CryptAction>): Controls<CryptWorld, CryptAction> {
    return { command: cryptCommand, ui: (world) => html`${this.ui(world)}${dialogFor(world, run, run)}` };
  }
}

export function inspectionOf(
  { player, enemies, shots, essences }: CryptWorld,
  { effects }: Picture,
): WorldInspection {
  return {
    player: { x: player.x, y: player.y, hp: player.hp },
    counts: {
      enemies: enemies.count,
      shots: shots.count,
      essences: essences.count,
      particles: effects.particles.count,
    },
  };
}
