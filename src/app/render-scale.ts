/** Applies the render scale setting to a game's canvas. By default the scale adapts to the frame rate. */

import { AutoScale } from '../engine/render/auto-scale.ts';
import type { Surface } from '../engine/render/surface.ts';
import { renderScaleOf, type Settings } from './settings.ts';

export class RenderScale {
  readonly #surface: Surface;
  /** Null while the scale is fixed. */
  #auto: AutoScale | null = null;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  apply(settings: Settings): void {
    // The profiler's figures are comparable only if every frame is drawn at the same size.
    const isAutomatic = renderScaleOf(settings) === 'auto' && !settings.showProfiler;
    this.#auto = isAutomatic ? (this.#auto ?? new AutoScale()) : null;
    this.#set(this.#auto?.scale ?? settings.renderScale);
  }

  frame(nowMs: number, isRunning: boolean): void {
    if (!isRunning) this.#auto?.skipFrame();
    else if (this.#auto?.countFrame(nowMs)) this.#set(this.#auto.scale);
  }

  #set(scale: number): void {
    this.#surface.setPixelRatio((displayRatio) => displayRatio * scale);
  }
}
