/**
 * The service worker that lets the site play offline. A new version waits until the page asks for it,
 * which it does only when no run would be interrupted.
 */

import { createNanoEvents } from 'nanoevents';
import pTimeout from 'p-timeout';
import type { Workbox } from 'workbox-window';

const CHECK_INTERVAL_MS = 60 * 60 * 1000;
const ACTIVATION_TIMEOUT_MS = 4000;
/** For the page's own requests to end. One that reaches the old worker as it stops keeps the new one waiting. */
const ACTIVATION_DELAY_MS = 600;

export class ServiceWorkerClient {
  /** `ready` is for a new version that has been downloaded whole. */
  readonly events = createNanoEvents<{ ready(): void }>();

  #workbox: Workbox | undefined;
  #registering: Promise<void> | undefined;
  #registration: ServiceWorkerRegistration | undefined;
  /** Another tab has switched to a version newer than this page. */
  #isStale = false;

  get isReady(): boolean {
    return this.#isStale || Boolean(this.#registration?.waiting && this.#registration.active);
  }

  /** Before any run begins: reloads the page if an earlier visit left a new version waiting. */
  async applyIfWaiting(): Promise<void> {
    const registration = await ifAllowed(() => navigator.serviceWorker.getRegistration());
    if (registration?.waiting && registration.active) await this.reloadAt(location.href);
  }

  register(): Promise<void> {
    this.#registering ??= ifAllowed(() => this.#register());
    return this.#registering;
  }

  /** Loads an address under the new version. If that takes too long to start, it returns and the page goes on. */
  async reloadAt(href: string): Promise<void> {
    const isActive = await pTimeout(this.#activate(), {
      milliseconds: ACTIVATION_TIMEOUT_MS,
      fallback: () => false,
    });
    if (!isActive) return;
    history.replaceState(null, '', href);
    location.reload();
    // The page is closing, and nothing may start in it meanwhile.
    await new Promise(() => {});
  }

  async #register(): Promise<void> {
    // On demand, since no frame depends on it.
    const workbox = new (await import('workbox-window')).Workbox('./sw.js');
    this.#workbox = workbox;
    const announce = () => this.isReady && this.events.emit('ready');
    let hasController = navigator.serviceWorker.controller !== null;
    workbox.addEventListener('waiting', announce);
    workbox.addEventListener('controlling', () => {
      this.#isStale = hasController;
      hasController = true;
      announce();
    });
    this.#registration = await workbox.register({ immediate: true });
    // An installed game may stay open for weeks, and the browser checks only when a page loads.
    const check = () => ifAllowed(() => workbox.update().then(announce));
    setInterval(check, CHECK_INTERVAL_MS);
    document.addEventListener('visibilitychange', () => document.hidden || check());
    announce();
  }

  async #activate(): Promise<boolean> {
    await this.register();
    const workbox = this.#workbox;
    if (!workbox || !this.#registration?.waiting) return true;
    setTimeout(() => workbox.messageSkipWaiting(), ACTIVATION_DELAY_MS);
    return new Promise((resolve) => workbox.addEventListener('controlling', () => resolve(true)));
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
