/** The view of one run: its scene, sounds and the fight's HTML. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { PageContext, RunContext } from '../../../app/context.ts';
import type { Controls, View, WorldInspection } from '../../../app/game.ts';
import { IDLE } from '../../../engine/sim/command.ts';
import { scoreOf } from '../rules/score.ts';
import { isWaiting } from '../rules/step.ts';
import type { TyperogueAction, TyperogueWorld } from '../rules/world.ts';
import { Callouts } from './callouts.ts';
import { combat } from './combat.ts';
import { type CombatInput, TyperogueControls } from './controls.ts';
import type { TyperogueFrame, TyperogueLayers } from './layers.ts';
import type { Lobby } from './lobby.ts';
import { PALETTES } from './palette.ts';
import { Scene } from './scene.ts';
import { SOUNDS } from './sounds.ts';

/** Pitch rises with each letter of a word and each word of a combo, up to `maxSteps`. */
const PITCH_RISE = { centsPerStep: 100, maxSteps: 12 };

export class TyperogueView implements View<TyperogueWorld, TyperogueAction, TyperogueLayers> {
  readonly #world: TyperogueWorld;
  readonly #page: PageContext;
  readonly #lobby: Lobby;
  readonly #scene: Scene;
  readonly #callouts: Callouts;
  #lagTicks = 0;
  #phase: TyperogueWorld['phase'];

  constructor(world: TyperogueWorld, page: PageContext, lobby: Lobby) {
    this.#world = world;
    this.#page = page;
    this.#lobby = lobby;
    this.#phase = world.phase;
    this.#callouts = new Callouts(world);
    this.#scene = new Scene(world.seed, page.effectSettings);
  }

  react(world: TyperogueWorld): void {
    const { play, effectSettings, messages } = this.#page;
    this.#scene.react(world);
    this.#callouts.react(world, effectSettings().flashes);
    world.events.forEach((kind, _lane, _depth, amount) => {
      const sound = SOUNDS[kind];
      const risesInPitch = kind === 'letter' || kind === 'word' || kind === 'block';
      if (sound)
        play(sound, risesInPitch ? Math.min(amount, PITCH_RISE.maxSteps) * PITCH_RISE.centsPerStep : 0);
    });
    const { phase } = world;
    if (phase === this.#phase) return;
    this.#phase = phase;
    const sound = phase === 'victory' || phase === 'gameOver' ? SOUNDS[phase] : SOUNDS.choice;
    if (sound && phase !== 'aftermath') play(sound);
    // Clear any message, because it would cover the words.
    if (phase === 'combat') messages.say('');
  }

  draw(world: TyperogueWorld, frame: TyperogueFrame): void {
    this.#lagTicks = frame.lagTicks;
    this.#scene.draw(world, frame, PALETTES[this.#lobby.options.value.theme]);
  }

  ui(world: TyperogueWorld): TemplateResult {
    return this.#themed(this.#combat(world));
  }

  inspect(world: TyperogueWorld): WorldInspection {
    const { hero, fight, floor } = world;
    return {
      player: { x: 0, y: 0, hp: hero.hp },
      counts: {
        words: fight?.words.length ?? 0,
        enemyHp: fight?.hp ?? 0,
        floor: floor + 1,
        score: scoreOf(world),
        particles: this.#scene.effects.particles.count,
      },
    };
  }

  createControls(run: RunContext<TyperogueAction>): Controls<TyperogueWorld, TyperogueAction> {
    const controls = new TyperogueControls(this.#world, run, this.#page, this.#lobby);
    return {
      command: (_world, _input, actions) => ({ ...IDLE, actions }),
      pressed: (world, press) => controls.pressed(world, press),
      react: (world) => controls.react(world),
      ui: (world) =>
        this.#themed(isWaiting(world) ? controls.screen(world) : this.#combat(world, controls.combatInput())),
    };
  }

  #combat(world: TyperogueWorld, combatInput?: CombatInput): TemplateResult | null {
    return (
      world.fight &&
      combat(world, world.fight, {
        lagTicks: this.#lagTicks,
        callouts: this.#callouts,
        textInput: null,
        cast() {},
        ...combatInput,
      })
    );
  }

  #themed(content: TemplateResult | null): TemplateResult {
    return html`<div class="typerogue" data-theme=${this.#lobby.options.value.theme}>${content ?? nothing}</div>`;
  }
}
