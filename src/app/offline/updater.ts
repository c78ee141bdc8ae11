/** Brings a new version into a game's page: with the next run, or when the player asks, and only once all is stored. */

import type { Layers } from '../../engine/render/layer.ts';
import type { World } from '../../engine/sim/rules.ts';
import { linkTo } from '../address.ts';
import type { PageContext } from '../context.ts';
import type { Session } from '../session/session.ts';
import type { Store } from '../storage/store.ts';
import { appText } from '../text/app-text.ts';
import type { Updates } from './updates.ts';

type UpdatedSession = Pick<Session<World, unknown, Layers>, 'events' | 'pause' | 'resume'>;

export class Updater {
  readonly #updates: Updates;
  readonly #session: UpdatedSession;
  readonly #store: Store;

  constructor(updates: Updates, session: UpdatedSession, { store, messages }: PageContext) {
    this.#updates = updates;
    this.#session = session;
    this.#store = store;
    updates.events.on('ready', () => messages.tellOnce('update', () => appText().updateReady));
    session.events.on('restart', (seed) => this.isReady && this.apply(linkTo(seed)));
  }

  get isReady(): boolean {
    return this.#updates.isReady;
  }

  async apply(href: string): Promise<void> {
    this.#session.pause('update');
    if (await this.#store.flush()) await this.#updates.reloadAt(href);
    this.#session.resume('update');
  }
}
