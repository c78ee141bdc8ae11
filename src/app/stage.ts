/**
 * Owns the page's `#stage` element, and connects the loop to a canvas, the input devices and the game's HTML.
 * A session or the lab owns the stage.
 */

import { nothing, render } from 'lit-html';
import type { Emitter } from 'nanoevents';
import type { Bindings } from '../engine/input/bindings.ts';
import { Devices } from '../engine/input/devices.ts';
import { type FrameObserver, Loop, type Presenter } from '../engine/loop/loop.ts';
import { Display } from '../engine/render/display.ts';
import type { Layers } from '../engine/render/layer.ts';
import type { PassObserver } from '../engine/render/renderer.ts';
import type { CommandSource } from '../engine/sim/command.ts';
import { hashOf, type World } from '../engine/sim/rules.ts';
import type { Controls, Game, View, WorldInspection } from './game.ts';
import { prefersReducedMotion } from './settings.ts';
import { type ShortcutEvents, watchShortcuts } from './shortcuts.ts';
import { appText } from './text/app-text.ts';
import { watchPresses } from './ui/press-guard.ts';
import { watchSecondFinger } from './ui/second-finger.ts';

export interface Inspection extends Partial<WorldInspection> {
  game: string;
  tick: number;
  phase: string;
  paused: boolean;
  hash: string;
  frame: { drawCalls: number; instances: number };
}

export class Stage<W extends World, Action, L extends Layers> {
  readonly loop: Loop<W, Action>;
  readonly display: Display<L>;
  readonly devices: Devices;
  readonly shortcuts: Emitter<ShortcutEvents>;

  readonly #game: Game<W, Action, L>;
  readonly #uiRoot = document.createElement('div');
  #inspectWorld: View<W, Action, L>['inspect'];

  constructor(root: HTMLElement, game: Game<W, Action, L>, bindings: () => Bindings) {
    this.#game = game;
    this.loop = new Loop(game.rules);
    this.display = new Display(root, game.graphics);
    const { surface } = this.display;
    const dashLabel = appText().controls.dash;
    this.devices = new Devices(root, surface, { controls: game.controls, bindings, dashLabel });
    this.shortcuts = watchShortcuts(this.devices, game.menuKey);
    root.append(this.#uiRoot);
    watchPresses((code) =>
      game.controls.some((control) => control !== 'pause' && bindings()[control].includes(code)),
    );
    watchSecondFinger();
    surface.followSize(() => this.loop.draw());
    // Hide a canvas that has lost its context, because Chromium paints it white.
    surface.canvas.addEventListener('webglcontextlost', () =>
      surface.canvas.style.setProperty('opacity', '0'),
    );
    surface.canvas.addEventListener('webglcontextrestored', () => {
      surface.canvas.style.removeProperty('opacity');
      this.loop.draw();
    });
    requestAnimationFrame(this.#onFrame);
  }

  /** Starts the loop on a world. Pass `controls` only for a run that a person plays. */
  show(
    world: W,
    source: CommandSource<W, Action>,
    view: View<W, Action, L>,
    controls?: Controls<W, Action>,
  ): void {
    const { display } = this;
    const presenter: Presenter = {
      react() {
        view.react?.(world);
        controls?.react?.(world);
      },
      draw: (time, lap) => display.draw((frame) => view.draw(world, frame), time, lap),
      updateUi: () => render(controls?.ui?.(world) ?? view.ui?.(world) ?? nothing, this.#uiRoot),
      canDraw: () => !display.renderer.gl.isContextLost(),
      animatesWhileWaiting: () =>
        this.#game.graphics.animatesWhileWaiting === true && !prefersReducedMotion(),
    };
    this.#inspectWorld = view.inspect?.bind(view);
    this.loop.start({ world, source, presenter });
  }

  /** Attaches a profiler, or detaches it with null. Without a profiler, frames pay nothing for measuring. */
  setProfiler(profiler: (FrameObserver & PassObserver) | null): void {
    this.loop.setObserver(profiler);
    this.display.renderer.observer = profiler;
  }

  inspect(): Inspection {
    const { world, isPaused } = this.loop;
    if (!world) throw new Error('No run is under way.');
    const { rules } = this.#game;
    const { drawCalls, instances } = this.display.renderer.stats;
    return {
      game: rules.id,
      tick: world.tick,
      phase: world.phase,
      paused: isPaused,
      hash: hashOf(rules, world),
      ...this.#inspectWorld?.(world),
      frame: { drawCalls, instances },
    };
  }

  readonly #onFrame = (nowMs: number): void => {
    requestAnimationFrame(this.#onFrame);
    this.devices.poll();
    this.display.surface.followPixelRatio();
    this.loop.frame(nowMs);
  };
}
