/**
 * Registers and updates the service worker that lets the site work offline. A new version waits until the
 * page asks for it, and the page asks only when no run would be interrupted.
 */

import { createNanoEvents } from 'nanoevents';
import pTimeout from 'p-timeout';
import type { Workbox } from 'workbox-window';

const CHECK_INTERVAL_MS = 60 * 60 * 1000;
const ACTIVATION_TIMEOUT_MS = 4000;
/**
 * A delay that lets the page's own requests finish. A request that reaches the old worker while it is
 * stopping keeps the new worker waiting.
 */
const ACTIVATION_DELAY_MS = 600;

export class ServiceWorkerClient {
  /** `ready` is emitted when a new version has been fully downloaded. */
  readonly events = createNanoEvents<{ ready(): void }>();

  #workbox: Workbox | undefined;
  #registering: Promise<void> | undefined;
  #registration: ServiceWorkerRegistration | undefined;
  /** True once another tab has switched to a version that is newer than this page. */
  #isStale = false;

  get isReady(): boolean {
    return this.#isStale || Boolean(this.#registration?.waiting && this.#registration.active);
  }

  /** Reloads the page if an earlier visit left a new version waiting. Call it before any run begins. */
  async applyIfWaiting(): Promise<void> {
    const registration = await ifAllowed(() => navigator.serviceWorker.getRegistration());
    if (registration?.waiting && registration.active) await this.reloadAt(location.href);
  }

  register(): Promise<void> {
    this.#registering ??= ifAllowed(() => this.#register());
    return this.#registering;
  }

  /** Loads a URL under the new version. If the new worker is too slow to start, returns without reloading. */
  async reloadAt(href: string): Promise<void> {
    const isActive = await pTimeout(this.#activate(), {
      milliseconds: ACTIVATION_TIMEOUT_MS,
      fallback: () => false,
    });
    if (!isActive) return;
    history.replaceState(null, '', href);
    location.reload();
    // Never resolve. The page is closing, and the caller must not start anything in the meantime.
    await new Promise(() => {});
  }

  async #register(): Promise<void> {
    // Workbox is loaded on demand, because the first frame does not need it.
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

/**
 * Resolves to undefined if `ask` fails. Plain HTTP, private windows and sandboxed iframes have no service
 * workers, and an update check fails offline.
 */
async function ifAllowed<Result>(ask: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await ask();
  } catch {
    return undefined;
  }
}
