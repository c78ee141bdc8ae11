/**
 * Switches a game's page to a new version when the next run starts or the player asks. The page reloads only
 * after all its data has been stored.
 */

import type { Layers } from '../../engine/render/layer.ts';
import type { World } from '../../engine/sim/rules.ts';
import { linkTo } from '../address.ts';
import type { PageContext } from '../context.ts';
import type { Session } from '../session/session.ts';
import type { Store } from '../storage/store.ts';
import { appText } from '../text/app-text.ts';
import type { ServiceWorkerClient } from './service-worker-client.ts';

type UpdatedSession = Pick<Session<World, unknown, Layers>, 'events' | 'pause' | 'resume'>;

export class Updater {
  readonly #serviceWorker: ServiceWorkerClient;
  readonly #session: UpdatedSession;
  readonly #store: Store;

  constructor(serviceWorker: ServiceWorkerClient, session: UpdatedSession, { store, messages }: PageContext) {
    this.#serviceWorker = serviceWorker;
    this.#session = session;
    this.#store = store;
    const announce = () => messages.tellOnce('update', () => appText().updateReady);
    serviceWorker.events.on('ready', announce);
    if (this.isReady) announce();
    session.events.on('restart', (seed) => this.isReady && this.apply(linkTo(seed)));
  }

  get isReady(): boolean {
    return this.#serviceWorker.isReady;
  }

  async apply(href: string): Promise<void> {
    this.#session.pause('update');
    if (await this.#store.flush()) await this.#serviceWorker.reloadAt(href);
    this.#session.resume('update');
  }
}
