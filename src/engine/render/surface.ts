/** The canvas, kept at one pixel for each pixel of the display, or at a size of the game's. */

import { createNanoEvents } from 'nanoevents';
import type { Graphics } from './frame.ts';

/** An 8K display's. Much beyond it, browsers shrink a canvas or lose its context. */
const MAX_SIDE_PIXELS = 7680;
/** A fixed resolution is scaled by a fraction where a whole number would fill less than this share of the screen. */
const MIN_FILL = 0.8;

export class Surface {
  /** `resize` follows a change in the canvas's pixels, which wipes it. */
  readonly events = createNanoEvents<{ resize(): void }>();
  readonly canvas = document.createElement('canvas');
  /** In CSS pixels, and never 0. */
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

  /** Once a frame. Moving to another display changes the ratio without resizing anything, and sends no sure event. */
  followPixelRatio(): void {
    if (devicePixelRatio !== this.#displayRatio) this.#refit();
  }

  /** Draws more or fewer pixels than the display has. */
  setPixelRatio(ratioOf: (displayRatio: number) => number): void {
    this.#pixelRatioOf = ratioOf;
    this.#refit();
  }

  readonly #refit = (): void => {
    if (this.#fit()) this.events.emit('resize');
  };

  /** Says whether anything changed. */
  #fit(): boolean {
    const { canvas } = this;
    this.#displayRatio = devicePixelRatio;
    if (this.#pixels) {
      // The game's styles size the canvas by `--pixel`. A whole number of the display's pixels keeps all of them equal.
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
