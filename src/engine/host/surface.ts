/** The canvas, kept at one pixel for each pixel of the display. */

export class Surface {
  readonly canvas = document.createElement('canvas');
  /** In CSS pixels, and never 0. */
  width = 1;
  height = 1;

  constructor(parent: HTMLElement) {
    parent.append(this.canvas);
    this.#fit();
  }

  /** Follows the display from now on. Resizing wipes a canvas, so `redraw` runs before the next paint. */
  keepFitted(redraw: () => void): void {
    const refit = () => {
      if (this.#fit()) redraw();
    };
    new ResizeObserver(refit).observe(this.canvas);
    watchPixelRatio(refit);
  }

  /** Says whether anything changed. */
  #fit(): boolean {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    this.width = Math.max(1, Math.round(box.width));
    this.height = Math.max(1, Math.round(box.height));
    const pixelWidth = Math.max(1, Math.round(box.width * devicePixelRatio));
    const pixelHeight = Math.max(1, Math.round(box.height * devicePixelRatio));
    if (canvas.width === pixelWidth && canvas.height === pixelHeight) return false;
    canvas.width = pixelWidth;
    canvas.height = pixelHeight;
    return true;
  }
}

/** Moving to another display changes the ratio without resizing anything. */
function watchPixelRatio(onChange: () => void): void {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
    'change',
    () => {
      onChange();
      watchPixelRatio(onChange);
    },
    { once: true },
  );
}
