/**
 * Stores this device's finished runs, and sends them to the server. A run keeps its replay until the server
 * has accepted it.
 */

import * as v from 'valibot';
import type { PageContext } from '../../../app/context.ts';
import { encode, type Format } from '../../../engine/replay/format.ts';
import { COUNT } from '../../../engine/sim/schema.ts';
import { NAME } from '../rules/board.ts';
import { RESULT, type Result } from '../rules/score.ts';
import { type BoardClient, BoardError } from './board-client.ts';
import { sentText } from './sent-text.ts';

const SCHEMA = v.object({
  ...RESULT.entries,
  endedAtMs: COUNT,
  replay: v.nullable(v.string()),
  entryId: v.nullable(v.string()),
});
const FORMAT: Format<v.InferOutput<typeof SCHEMA>> = { name: 'typerogue-score', version: 1, schema: SCHEMA };
const KEY_PREFIX = 'typerogue/score/';
/**
 * This many of the best unsent runs keep their replays, and so do this many of the newest. The limit exists
 * because every game reads the whole store at start-up.
 */
const REPLAYS_KEPT = 40;

export type LocalScore = v.InferOutput<typeof SCHEMA> & { readonly key: string };

export class LocalScores {
  /** The key of the run that was finished last in this visit. */
  latestKey: string | null = null;

  readonly #page: PageContext;
  readonly #client: BoardClient;
  /** Messages are kept by the run's key, so that a late answer is never shown for a different run. */
  readonly #statuses = new Map<string, string>();
  readonly #keysInFlight = new Set<string>();

  constructor(page: PageContext, client: BoardClient) {
    this.#page = page;
    this.#client = client;
  }

  /** All the stored runs, with the best score first. */
  get scores(): LocalScore[] {
    return this.#page.store
      .keysUnder(KEY_PREFIX)
      .flatMap((key) => this.#read(key) ?? [])
      .sort((a, b) => b.score - a.score || a.endedAtMs - b.endedAtMs);
  }

  /** False only once the site is known to have no server. */
  get canSend(): boolean {
    return this.#client.server !== null;
  }

  scoreOf(runHash: string): LocalScore | undefined {
    return this.#read(KEY_PREFIX + runHash);
  }

  statusOf(key: string): string {
    return this.#statuses.get(key) ?? '';
  }

  add(runHash: string, result: Result, replay: string | null): void {
    this.#page.store.put(
      KEY_PREFIX + runHash,
      encode(FORMAT, { ...result, endedAtMs: Date.now(), replay, entryId: null }),
    );
    this.#dropOldReplays();
    this.latestKey = KEY_PREFIX + runHash;
    this.#statuses.delete(this.latestKey);
    // Ignore a failure here. Sending looks for the server again, and reports the failure to the player.
    this.#client.findServer().then(this.#page.refresh, () => {});
  }

  async send({ key, ...score }: LocalScore, typedName: string): Promise<void> {
    if (this.#keysInFlight.has(key) || score.replay === null) return;
    const name = v.safeParse(NAME, typedName, { abortPipeEarly: true });
    if (!name.success) {
      this.#report(key, name.issues[0].message);
      return;
    }
    this.#keysInFlight.add(key);
    this.#report(key, 'Sending…');
    try {
      const entry = await this.#client.submit(name.output, score.replay);
      this.#page.store.put(key, encode(FORMAT, { ...score, replay: null, entryId: entry.id }));
      this.#report(key, sentText(entry));
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      const status = error.isFinal
        ? `Refused: ${error.message}`
        : `${error.message} The run is kept, and can be sent later from the rankings.`;
      this.#report(key, status);
    } finally {
      this.#keysInFlight.delete(key);
    }
  }

  #dropOldReplays(): void {
    const unsent = this.scores.filter(({ replay }) => replay !== null);
    const newest = unsent.toSorted((a, b) => b.endedAtMs - a.endedAtMs).slice(0, REPLAYS_KEPT);
    for (const { key, ...score } of unsent.slice(REPLAYS_KEPT).filter((old) => !newest.includes(old))) {
      this.#page.store.put(key, encode(FORMAT, { ...score, replay: null }));
    }
  }

  #read(key: string): LocalScore | undefined {
    const score = this.#page.store.read(key, FORMAT);
    return score && { ...score, key };
  }

  #report(key: string, status: string): void {
    this.#statuses.set(key, status);
    this.#page.refresh();
  }
}
