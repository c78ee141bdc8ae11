/**
 * The service worker that lets the site play offline. A new version waits until the page asks for it,
 * which it does only when no run would be interrupted.
 */

const CHECK_INTERVAL_MS = 60 * 60 * 1000;
const PATIENCE_MS = 4000;
/** For the page's own requests to end. One that reaches the old worker as it stops keeps the new one waiting. */
const QUIET_MS = 600;

export class Updates {
  /** Called when a new version has been downloaded whole. */
  onReady = () => {};

  #registration: ServiceWorkerRegistration | undefined;

  /** Another tab has switched to a version newer than this page. */
  #isStale = false;

  get isReady(): boolean {
    return this.#isStale || Boolean(this.#registration?.waiting && this.#registration.active);
  }

  /** Finds out whether an earlier visit left an update waiting. */
  async look(): Promise<void> {
    this.#registration = await ifAllowed(() => navigator.serviceWorker.getRegistration());
  }

  async register(): Promise<void> {
    const registration = await ifAllowed(() => navigator.serviceWorker.register('./sw.js'));
    if (!registration) return;
    this.#registration = registration;
    let hasHadWorker = navigator.serviceWorker.controller !== null;
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      this.#isStale = hasHadWorker;
      hasHadWorker = true;
      if (this.#isStale) this.onReady();
    });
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

  /** Loads an address under the new version. If that takes too long to start, it gives up and the page goes on. */
  async apply(href: string): Promise<void> {
    const waiting = this.#registration?.waiting;
    const isActive = await new Promise<boolean>((resolve) => {
      if (!waiting) resolve(true);
      waiting?.addEventListener('statechange', () => waiting.state === 'activated' && resolve(true));
      setTimeout(() => waiting?.postMessage({ type: 'SKIP_WAITING' }), QUIET_MS);
      setTimeout(resolve, PATIENCE_MS, false);
    });
    if (!isActive) return;
    history.replaceState(null, '', href);
    location.reload();
    // The page is going, and nothing may start in it meanwhile.
    await new Promise(() => {});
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
