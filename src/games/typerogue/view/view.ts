/** One run of Typerogue: its picture, sounds and the fight's HTML. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { PageContext, RunContext } from '../../../app/context.ts';
import type { Controls, View, WorldInspection } from '../../../app/game.ts';
import { IDLE } from '../../../engine/sim/command.ts';
import { scoreOf } from '../rules/score.ts';
import { isWaiting } from '../rules/step.ts';
import type { RogueAction, RogueWorld } from '../rules/world.ts';
import { Callouts } from './callouts.ts';
import { combat } from './combat.ts';
import { RogueControls, type Typing } from './controls.ts';
import type { RogueFrame, RogueLayers } from './layers.ts';
import type { Lobby } from './lobby.ts';
import { PALETTES } from './palette.ts';
import { Picture } from './picture.ts';
import { SOUNDS } from './sounds.ts';

/** A word's letters climb in pitch, and so do a combo's words, up to this many steps. */
const CLIMB = { centsPerStep: 100, steps: 12 };

export class RogueView implements View<RogueWorld, RogueAction, RogueLayers> {
  readonly #world: RogueWorld;
  readonly #page: PageContext;
  readonly #lobby: Lobby;
  readonly #picture: Picture;
  readonly #callouts = new Callouts();
  #lagTicks = 0;
  #phase: RogueWorld['phase'];

  constructor(world: RogueWorld, page: PageContext, lobby: Lobby) {
    this.#world = world;
    this.#page = page;
    this.#lobby = lobby;
    this.#phase = world.phase;
    this.#picture = new Picture(world.seed, page.effectSettings);
  }

  react(world: RogueWorld): void {
    const { play, effectSettings, messages } = this.#page;
    this.#picture.react(world);
    this.#callouts.react(world, effectSettings().flashes);
    world.events.forEach((kind, _lane, _depth, amount) => {
      const sound = SOUNDS[kind];
      const climbs = kind === 'letter' || kind === 'word' || kind === 'block';
      if (sound) play(sound, climbs ? Math.min(amount, CLIMB.steps) * CLIMB.centsPerStep : 0);
    });
    const { phase } = world;
    if (phase === this.#phase) return;
    this.#phase = phase;
    const sound = phase === 'victory' || phase === 'gameOver' ? SOUNDS[phase] : SOUNDS.choice;
    if (sound && phase !== 'aftermath') play(sound);
    // No message may cover the words of a fight.
    if (phase === 'combat') messages.say('');
  }

  draw(world: RogueWorld, frame: RogueFrame): void {
    this.#lagTicks = frame.lagTicks;
    this.#picture.draw(world, frame, PALETTES[this.#lobby.options.value.theme]);
  }

  ui(world: RogueWorld): TemplateResult {
    return this.#themed(this.#combat(world));
  }

  inspect(world: RogueWorld): WorldInspection {
    const { hero, fight, floor } = world;
    return {
      player: { x: 0, y: 0, hp: hero.hp },
      counts: {
        words: fight?.words.length ?? 0,
        enemyHp: fight?.hp ?? 0,
        floor: floor + 1,
        score: scoreOf(world),
        particles: this.#picture.effects.particles.count,
      },
    };
  }

  createControls(run: RunContext<RogueAction>): Controls<RogueWorld, RogueAction> {
    const controls = new RogueControls(this.#world, run, this.#page, this.#lobby);
    return {
      command: (_world, _input, actions) => ({ ...IDLE, actions }),
      pressed: (world, press) => controls.pressed(world, press),
      react: (world) => controls.react(world),
      ui: (world) =>
        this.#themed(isWaiting(world) ? controls.screen(world) : this.#combat(world, controls.typing())),
    };
  }

  #combat(world: RogueWorld, typing?: Typing): TemplateResult | null {
    return (
      world.fight &&
      combat(world, world.fight, {
        lagTicks: this.#lagTicks,
        callouts: this.#callouts,
        channel: null,
        cast() {},
        ...typing,
      })
    );
  }

  #themed(content: TemplateResult | null): TemplateResult {
    return html`<div class="rogue" data-theme=${this.#lobby.options.value.theme}>${content ?? nothing}</div>`;
  }
}
