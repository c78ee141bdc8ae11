/** One run of Grimoire as a player meets it. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Census, Controls, KeyPress, Shell, View } from '../../../engine/host/game.ts';
import type { TwinStick } from '../../../engine/host/twin-stick.ts';
import { along } from '../../../engine/sim/angles.ts';
import { digitAt } from '../../../engine/ui/keys.ts';
import { SEEKER, SLOTS, tiles } from '../rules/data.ts';
import { reportOf } from '../rules/report.ts';
import { isWaiting } from '../rules/step.ts';
import type { GrimoireAction, GrimoireCommand, GrimoireWorld } from '../rules/world.ts';
import { hud } from './hud.ts';
import type { Icons } from './icons.ts';
import type { GrimoireFrame, GrimoireLayers } from './layers.ts';
import { PAGES } from './pages.ts';
import { Picture } from './picture.ts';
import { SOUNDS } from './sounds.ts';
import type { Study } from './study.ts';

/** What outlives a run. */
export interface Fittings {
  readonly hands: TwinStick;
  readonly study: Study;
  readonly icons: Icons;
}

/** However fast the director is. */
const PAGE_TURN_MS = 1100;
/** Each element casts on its own note. */
const CAST_CENTS = [0, -500, 700, 1200, -200, -1000, -700, 500];

export class GrimoireView implements View<GrimoireWorld, GrimoireAction, GrimoireLayers> {
  readonly #shell: Shell<GrimoireAction>;
  readonly #fittings: Fittings;
  readonly #picture: Picture;
  #phase: GrimoireWorld['phase'];

  constructor(world: GrimoireWorld, shell: Shell<GrimoireAction>, fittings: Fittings) {
    this.#shell = shell;
    this.#fittings = fittings;
    this.#picture = new Picture(world, shell.comfort);
    this.#phase = world.phase;
    // A run may have been saved while the page was turning.
    this.#enterPhase(world);
  }

  control(world: GrimoireWorld, { moveX, moveY, actions }: Controls<GrimoireAction>): GrimoireCommand {
    const { hands } = this.#fittings;
    const aim = hands.aim(
      (pointer) => along(this.#picture.inWorld(pointer), world.seeker, -1),
      tiles(SEEKER.reach),
    );
    const presses = hands.takePresses().filter(() => !isWaiting(world));
    if (presses.includes('select')) queueMicrotask(() => this.#shell.recap?.openMenu());
    const pressed = presses.flatMap((press): GrimoireAction[] => {
      if (press === 'select') return [];
      return [
        press === 'dash'
          ? { type: 'dash' }
          : { type: 'select', slot: nextSlot(world, press === 'next' ? 1 : -1) },
      ];
    });
    return { moveX, moveY, ...aim, actions: [...actions, ...pressed] };
  }

  pressed(world: GrimoireWorld, { code, control }: KeyPress): boolean {
    const { act } = this.#shell;
    const slot = digitAt(code) - 1;
    if (isWaiting(world)) return false;
    if (control === 'dash') act({ type: 'dash' });
    else if (control === undefined && slot >= 0 && slot < SLOTS) act({ type: 'select', slot });
    else return false;
    return true;
  }

  react(world: GrimoireWorld): void {
    this.#picture.react(world);
    world.events.forEach((kind, _x, _y, amount) => {
      this.#shell.play(SOUNDS[kind], kind === 'cast' ? CAST_CENTS[amount] : 0);
    });
    if (world.phase === this.#phase) return;
    this.#phase = world.phase;
    this.#enterPhase(world);
  }

  draw(world: GrimoireWorld, frame: GrimoireFrame): void {
    this.#picture.draw(world, frame, this.#shell.runNumber === null ? null : this.#fittings.hands.pointer);
  }

  ui(world: GrimoireWorld): TemplateResult {
    const shell = this.#shell;
    const { recap, runNumber, act } = shell;
    const isLive = runNumber !== null && recap !== null;
    const actions = {
      select: (slot: number) => isLive && act({ type: 'select', slot }),
      openBook: () => isLive && recap.openMenu(),
    };
    return html`
      ${isWaiting(world) && isLive ? nothing : hud(world, this.#fittings.icons, shell.bindings(), actions)}
      ${isLive ? PAGES[world.phase]?.(world, { shell, recap, ...this.#fittings }) : nothing}
    `;
  }

  census({ seeker, enemies, shots, darts, stage, slots, active }: GrimoireWorld): Census {
    return {
      player: { x: seeker.x, y: seeker.y, hp: seeker.hp },
      counts: {
        enemies: enemies.count,
        shots: shots.count,
        enemyShots: darts.count,
        floor: stage,
        spells: slots.filter(Boolean).length,
        slot: active + 1,
        particles: this.#picture.commotion.particles.count,
      },
    };
  }

  /** A replay asks nobody: its floors are in its commands. */
  async #enterPhase(world: GrimoireWorld): Promise<void> {
    const { runNumber, act, play } = this.#shell;
    const { study, icons } = this.#fittings;
    if (runNumber === null) return;
    if (world.phase === 'chronicle') icons.paintIfWanted(world.manifest.new_spell, world.seed);
    if (world.phase !== 'writing') return;
    play(SOUNDS.pageTurn);
    const [commission] = await Promise.all([
      study.commission(world.seed, reportOf(world)),
      new Promise((resolve) => setTimeout(resolve, PAGE_TURN_MS)),
    ]);
    act({ type: 'manifest', ...commission });
  }
}

function nextSlot({ slots, active }: GrimoireWorld, step: number): number {
  const ahead = [1, 2].map((count) => (active + SLOTS + step * count) % SLOTS);
  return ahead.find((slot) => slots[slot]) ?? active;
}
