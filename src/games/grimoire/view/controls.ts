/** The interactive side of a run: input, dialogs, and requests for floors. */

import { html, type TemplateResult } from 'lit-html';
import type { PageContext, RunContext } from '../../../app/context.ts';
import type { Controls } from '../../../app/game.ts';
import { aimOf, type Input } from '../../../engine/input/input.ts';
import type { KeyPress } from '../../../engine/input/keyboard.ts';
import { digitAt } from '../../../engine/input/keys.ts';
import { along } from '../../../engine/math/angles.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import type { Picture } from '../drawing/picture.ts';
import { SEEKER, SLOTS, tiles } from '../rules/data.ts';
import { reportOf } from '../rules/report.ts';
import { isWaiting } from '../rules/step.ts';
import type { GrimoireAction, GrimoireCommand, GrimoireWorld } from '../rules/world.ts';
import type { DialogContext } from './dialog-context.ts';
import { DIALOGS } from './dialogs.ts';
import type { Directors } from './directors.ts';
import { hud } from './hud.ts';
import type { Icons } from './icons.ts';
import { SOUNDS } from './sounds.ts';

export interface Services {
  readonly page: PageContext;
  readonly directors: Directors;
  readonly icons: Icons;
  /** Set when the player chooses "Try again", so that the next run skips the title screen. */
  skipsCover: boolean;
}

/** The page-turn animation lasts at least this long, even if the director answers at once. */
const MIN_PAGE_TURN_MS = 1100;
/** Ollama unloads a model that has been idle for five minutes, so the model is warmed up during play. */
const WARM_UP_TICKS = ticksIn(120);

export class GrimoireControls implements Controls<GrimoireWorld, GrimoireAction> {
  readonly #run: RunContext<GrimoireAction>;
  readonly #picture: Picture;
  readonly #services: Services;
  /** The world's phase when `react` last ran, or null before the first command. */
  #phase: GrimoireWorld['phase'] | null = null;
  #comparedSlot: number | null = null;
  #warmUpTick = 0;

  constructor(run: RunContext<GrimoireAction>, picture: Picture, services: Services) {
    this.#run = run;
    this.#picture = picture;
    this.#services = services;
    // The previous run may have left a request pending.
    services.directors.stopWaiting();
    // Wait for a microtask, because the run is put on the stage only after this constructor returns.
    if (services.skipsCover) queueMicrotask(() => run.act({ type: 'start' }));
    services.skipsCover = false;
  }

  command(world: GrimoireWorld, input: Input, queued: readonly GrimoireAction[]): GrimoireCommand {
    // A run that was saved in `writing` must request its floor again. Doing that at the first command waits
    // until the player has chosen to continue the run.
    if (this.#phase === null) this.react(world);
    const { moveX, moveY, wasDashPressed, padPresses } = input;
    const toOffset = (pointer: Point) => along(this.#picture.canvasToWorld(pointer), world.seeker, -1);
    const actions = [...queued];
    const command = { moveX, moveY, ...aimOf(input, toOffset, tiles(SEEKER.aimRangeTiles)), actions };
    if (isWaiting(world)) return command;
    if (padPresses.includes('leftBumper')) actions.push({ type: 'select', slot: nextSlot(world, -1) });
    if (padPresses.includes('rightBumper')) actions.push({ type: 'select', slot: nextSlot(world, 1) });
    if (wasDashPressed) actions.push({ type: 'dash' });
    // Open the menu after the step, because opening it saves the run.
    if (padPresses.includes('select')) queueMicrotask(() => this.#run.openMenu());
    return command;
  }

  pressed(world: GrimoireWorld, { event, control }: KeyPress): boolean {
    const { act } = this.#run;
    const slot = digitAt(event.code) - 1;
    if (event.code === 'Escape' && this.#comparedSlot !== null) {
      this.#comparedSlot = null;
      return true;
    }
    if (isWaiting(world)) return false;
    if (control === 'dash') act({ type: 'dash' });
    else if (control === undefined && slot >= 0 && slot < SLOTS) act({ type: 'select', slot });
    else return false;
    return true;
  }

  react(world: GrimoireWorld): void {
    if (world.phase === 'playing' && world.tick >= this.#warmUpTick) {
      this.#warmUpTick = world.tick + WARM_UP_TICKS;
      this.#services.directors.warmUp();
    }
    if (world.phase === this.#phase) return;
    this.#phase = world.phase;
    this.#comparedSlot = null;
    if (isWaiting(world)) this.#warmUpTick = 0;
    this.#enterPhase(world);
  }

  ui(world: GrimoireWorld): TemplateResult {
    const run = this.#run;
    const { page, icons } = this.#services;
    if (isWaiting(world)) return html`${DIALOGS[world.phase]?.(world, this.#dialogContext())}`;
    return hud(world, icons, page.bindings(), {
      select: (slot) => run.act({ type: 'select', slot }),
      openBook: () => run.openMenu(),
    });
  }

  #dialogContext(): DialogContext {
    const services = this.#services;
    return {
      run: this.#run,
      directors: services.directors,
      icons: services.icons,
      comparedSlot: this.#comparedSlot,
      compare: (slot) => {
        this.#comparedSlot = slot;
        services.page.refresh();
      },
      retry: () => {
        services.skipsCover = true;
        this.#run.restart();
      },
    };
  }

  async #enterPhase(world: GrimoireWorld): Promise<void> {
    const { page, directors, icons } = this.#services;
    if (world.phase === 'chronicle') icons.generateIfEnabled(world.manifest.new_spell);
    if (world.phase !== 'writing') return;
    page.play(SOUNDS.pageTurn);
    const [{ manifest, author, fallbackReason }] = await Promise.all([
      directors.requestFloor(world.seed, reportOf(world)),
      new Promise((resolve) => setTimeout(resolve, MIN_PAGE_TURN_MS)),
    ]);
    this.#run.act({ type: 'manifest', manifest, author, excuse: fallbackReason });
  }
}

function nextSlot({ slots, active }: GrimoireWorld, step: number): number {
  const ahead = [1, 2].map((count) => (active + SLOTS + step * count) % SLOTS);
  return ahead.find((slot) => slots[slot]) ?? active;
}
