/**
 * The service worker that lets the site play offline. A new version waits until the page asks for it,
 * which it does only when no run would be interrupted.
 */

const CHECK_INTERVAL_MS = 60 * 60 * 1000;

export class Updates {
  /** Called when a new version has been downloaded whole. */
  onReady = () => {};

  #registration: ServiceWorkerRegistration | undefined;

  get isReady(): boolean {
    return Boolean(this.#registration?.waiting && this.#registration.active);
  }

  /** Finds out whether an earlier visit left an update waiting. */
  async look(): Promise<void> {
    this.#registration = await ifAllowed(() => navigator.serviceWorker.getRegistration());
  }

  async register(): Promise<void> {
    const registration = await ifAllowed(() => navigator.serviceWorker.register('./sw.js'));
    if (!registration) return;
    this.#registration = registration;
    const watch = () =>
      registration.installing?.addEventListener('statechange', () => this.isReady && this.onReady());
    watch();
    registration.addEventListener('updatefound', watch);
    if (this.isReady) this.onReady();
    // An installed game may stay open for weeks, and the browser checks only when a page loads.
    const check = () => ifAllowed(() => registration.update());
    setInterval(check, CHECK_INTERVAL_MS);
    document.addEventListener('visibilitychange', () => document.hidden || check());
  }

  /** Switches to the waiting version, and loads this address under it. */
  apply(href: string): void {
    const waiting = this.#registration?.waiting;
    waiting?.addEventListener('statechange', () => {
      if (waiting.state === 'activating' || waiting.state === 'installed') return;
      history.replaceState(null, '', href);
      location.reload();
    });
    waiting?.postMessage({ type: 'SKIP_WAITING' });
  }
}

/** Plain HTTP, private windows and sandboxed frames have no service workers, and a check fails offline. */
async function ifAllowed<Result>(ask: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await ask();
  } catch {
    return undefined;
  }
}
