/** The canvas, kept at one pixel for each pixel of the display. */

/** An 8K display's. Much beyond it, browsers shrink a canvas or lose its context. */
const MAX_SIDE_PIXELS = 7680;

export class Surface {
  readonly canvas = document.createElement('canvas');
  /** In CSS pixels, and never 0. */
  width = 1;
  height = 1;

  #pixelRatioOf = (displayRatio: number) => displayRatio;
  #displayRatio = 1;
  #redraw = () => {};

  constructor(parent: HTMLElement) {
    parent.append(this.canvas);
    this.#fit();
  }

  /** Follows the display from now on. Resizing wipes a canvas, so `redraw` runs before the next paint. */
  keepFitted(redraw: () => void): void {
    this.#redraw = redraw;
    new ResizeObserver(this.#refit).observe(this.canvas);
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
    if (this.#fit()) this.#redraw();
  };

  /** Says whether anything changed. */
  #fit(): boolean {
    const { canvas } = this;
    this.#displayRatio = devicePixelRatio;
    const box = canvas.getBoundingClientRect();
    this.width = Math.max(1, Math.round(box.width));
    this.height = Math.max(1, Math.round(box.height));
    const ratio = Math.min(
      this.#pixelRatioOf(devicePixelRatio),
      MAX_SIDE_PIXELS / Math.max(box.width, box.height),
    );
    const pixelWidth = Math.max(1, Math.round(box.width * ratio));
    const pixelHeight = Math.max(1, Math.round(box.height * ratio));
    if (canvas.width === pixelWidth && canvas.height === pixelHeight) return false;
    canvas.width = pixelWidth;
    canvas.height = pixelHeight;
    return true;
  }
}
