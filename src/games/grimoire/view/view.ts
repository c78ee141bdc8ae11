/** One run of Grimoire: its picture, sounds and HUD. */

import type { TemplateResult } from 'lit-html';
import type { RunContext } from '../../../app/context.ts';
import type { Controls, View, WorldInspection } from '../../../app/game.ts';
import type { GrimoireFrame, GrimoireLayers } from '../drawing/layers.ts';
import { Picture } from '../drawing/picture.ts';
import type { GrimoireAction, GrimoireWorld } from '../rules/world.ts';
import { GrimoireControls, type Services } from './controls.ts';
import { hud } from './hud.ts';
import { SOUNDS } from './sounds.ts';

/** The cast sound's detune for each element, indexed like ELEMENT_IDS. */
const CAST_CENTS = [0, -500, 700, 1200, -200, -1000, -700, 500];

export class GrimoireView implements View<GrimoireWorld, GrimoireAction, GrimoireLayers> {
  readonly #services: Services;
  readonly #picture: Picture;

  constructor(world: GrimoireWorld, services: Services) {
    this.#services = services;
    this.#picture = new Picture(world, services.page.effectSettings);
  }

  react(world: GrimoireWorld): void {
    this.#picture.react(world);
    world.events.forEach((kind, _x, _y, amount) => {
      this.#services.page.play(SOUNDS[kind], kind === 'cast' ? CAST_CENTS[amount] : 0);
    });
  }

  draw(world: GrimoireWorld, frame: GrimoireFrame): void {
    this.#picture.draw(world, frame);
  }

  ui(world: GrimoireWorld): TemplateResult {
    return hud(world, this.#services.icons, this.#services.page.bindings());
  }

  inspect({ seeker, enemies, shots, darts, stage, slots, active }: GrimoireWorld): WorldInspection {
    return {
      player: { x: seeker.x, y: seeker.y, hp: seeker.hp },
      counts: {
        enemies: enemies.count,
        shots: shots.count,
        enemyShots: darts.count,
        floor: stage,
        spells: slots.filter(Boolean).length,
        slot: active + 1,
        particles: this.#picture.effects.particles.count,
      },
    };
  }

  createControls(run: RunContext<GrimoireAction>): Controls<GrimoireWorld, GrimoireAction> {
    this.#picture.faceToward(run.pointer);
    return new GrimoireControls(run, this.#picture, this.#services);
  }
}
