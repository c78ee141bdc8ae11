/** Limits how often each kind of event is let through, so that hundreds of kills do not become noise. */

import { Events } from '../../../../engine/sim/events.ts';
import type { CryptEvent, CryptWorld } from '../../rules/world.ts';

/**
 * The fewest ticks between two events of each kind. Being hurt flashes the orb, which must not happen more
 * than three times a second.
 */
const TICKS_APART: Record<CryptEvent, number> = { hit: 10, kill: 3, pickup: 12, hurt: 21 };

export class EventThinner {
  readonly #passed = new Events<CryptEvent>();
  readonly #dueTicks: Record<CryptEvent, number> = { hit: 0, kill: 0, pickup: 0, hurt: 0 };

  /** The events of the last step that are let through. The next call overwrites the result. */
  thin({ events, tick }: Pick<CryptWorld, 'events' | 'tick'>): Events<CryptEvent> {
    this.#passed.clear();
    events.forEach((kind, x, y) => {
      if (tick < this.#dueTicks[kind]) return;
      this.#dueTicks[kind] = tick + TICKS_APART[kind];
      this.#passed.emit(kind, x, y);
    });
    return this.#passed;
  }
}
