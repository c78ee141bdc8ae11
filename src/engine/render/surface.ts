/** The canvas. Its pixels match the display's, unless the game asks for a fixed resolution. */

import { createNanoEvents } from 'nanoevents';
import type { Graphics } from './frame.ts';

/** The width of an 8K display. Browsers shrink a much larger canvas, or lose its context. */
const MAX_SIDE_PIXELS = 7680;
/** A fractional scale is used where a whole number would fill less than this share of the screen. */
const MIN_FILL = 0.8;

export class Surface {
  /** `resize` is emitted after the canvas's size in pixels has changed, which wipes the canvas. */
  readonly events = createNanoEvents<{ resize(): void }>();
  readonly canvas = document.createElement('canvas');
  /** The canvas's size in CSS pixels, which is never 0. */
  width = 1;
  height = 1;

  readonly #parent: HTMLElement;
  readonly #pixels: Graphics['pixels'];
  #pixelRatioOf = (displayRatio: number) => displayRatio;
  #displayRatio = 1;

  constructor(parent: HTMLElement, pixels?: Graphics['pixels']) {
    this.#parent = parent;
    this.#pixels = pixels;
    parent.append(this.canvas);
    this.#fit();
  }

  /** Follows the display from now on. Resizing wipes a canvas, so `redraw` runs before the next paint. */
  followSize(redraw: () => void): void {
    this.events.on('resize', redraw);
    new ResizeObserver(this.#refit).observe(this.#pixels ? this.#parent : this.canvas);
  }

  /** Call this once a frame. No reliable event reports that a move to another display changed the ratio. */
  followPixelRatio(): void {
    if (devicePixelRatio !== this.#displayRatio) this.#refit();
  }

  setPixelRatio(ratioOf: (displayRatio: number) => number): void {
    this.#pixelRatioOf = ratioOf;
    this.#refit();
  }

  readonly #refit = (): void => {
    if (this.#fit()) this.events.emit('resize');
  };

  /** Returns whether the canvas's size in pixels changed. */
  #fit(): boolean {
    const { canvas } = this;
    this.#displayRatio = devicePixelRatio;
    if (this.#pixels) {
      // The game's styles size the canvas by `--pixel`. A whole-number scale keeps all pixels equal.
      const { clientWidth, clientHeight, style } = this.#parent;
      const largest =
        Math.min(clientWidth / this.#pixels.width, clientHeight / this.#pixels.height) * devicePixelRatio;
      const scale = Math.floor(largest) < largest * MIN_FILL ? largest : Math.floor(largest);
      style.setProperty('--pixel', `${scale / devicePixelRatio}px`);
    }
    const box = canvas.getBoundingClientRect();
    this.width = Math.max(1, Math.round(box.width));
    this.height = Math.max(1, Math.round(box.height));
    const ratio = Math.min(
      this.#pixelRatioOf(devicePixelRatio),
      MAX_SIDE_PIXELS / Math.max(box.width, box.height),
    );
    const pixelWidth = this.#pixels?.width ?? Math.max(1, Math.round(box.width * ratio));
    const pixelHeight = this.#pixels?.height ?? Math.max(1, Math.round(box.height * ratio));
    if (canvas.width === pixelWidth && canvas.height === pixelHeight) return false;
    canvas.width = pixelWidth;
    canvas.height = pixelHeight;
    return true;
  }
}
