/** Keeps a page's state in its address, so that a reload or Back returns to that state. */

/** Browsers refuse a page that rewrites its address a hundred times in a few seconds. */
const MIN_GAP_MS = 300;

export class PageHistory {
  readonly #addressOf: () => string;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The page is built from its address, so a move between its own entries loads the page again. */
  constructor(addressOf: () => string) {
    this.#addressOf = addressOf;
    addEventListener('popstate', () => {
      clearTimeout(this.#timer);
      location.reload();
    });
  }

  /** Writes the address at once, unless the address has only just been written. */
  update(): void {
    if (this.#timer !== undefined || this.#addressOf() === location.href) return;
    history.replaceState(null, '', this.#addressOf());
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.update();
    }, MIN_GAP_MS);
  }

  /** Leaves the present state as an entry of its own, before a change that would otherwise lose the state. */
  keep(): void {
    history.replaceState(null, '', this.#addressOf());
    history.pushState(null, '');
  }
}

/** Whether this page was reached by a reload, Back or Forward, and not by a link. */
export function isReturnVisit(): boolean {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return entry?.type === 'reload' || entry?.type === 'back_forward';
}
