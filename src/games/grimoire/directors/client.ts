/** Asks the chosen director for a floor, and falls back on the built-in one. */

import pTimeout from 'p-timeout';
import { writeFloor } from '../rules/director.ts';
import { type Manifest, repair } from '../rules/manifest.ts';
import type { Report } from '../rules/report.ts';
import { type Director, DirectorError } from './director.ts';

const BUILT_IN = 'the built-in director';
const TIMEOUT_MS = 12_000;

export interface FloorAnswer {
  readonly manifest: Manifest;
  readonly author: string;
  /** Why the chosen director is not the author, or ''. */
  readonly fallbackReason: string;
}

/** Loads a director. Throws a DirectorError if it is not set up. */
export type LoadDirector = () => Promise<Director>;

export function builtInDirector(seed: string): Director {
  return { name: BUILT_IN, write: async (report) => writeFloor(seed, report) };
}

export class DirectorClient {
  readonly #timeoutMs: number;
  #quotaWait: { readonly name: string; readonly untilMs: number } | null = null;

  constructor(timeoutMs = TIMEOUT_MS) {
    this.#timeoutMs = timeoutMs;
  }

  /** Never rejects. A reply that comes after the time limit is ignored. */
  async requestFloor(load: LoadDirector, seed: string, report: Report): Promise<FloorAnswer> {
    const signal = AbortSignal.timeout(this.#timeoutMs);
    try {
      // The SDK's own loading takes no signal, so the signal alone would not end the wait.
      return await pTimeout(this.#ask(load, report, signal), {
        milliseconds: Number.POSITIVE_INFINITY,
        signal,
      });
    } catch (error) {
      const cause =
        error instanceof DirectorError ? error.message : "The chosen director's answer could not be read.";
      const fallbackReason = signal.aborted
        ? `The chosen director did not answer within ${this.#timeoutMs / 1000} s.`
        : cause;
      return { manifest: writeFloor(seed, report), author: BUILT_IN, fallbackReason };
    }
  }

  /** Called when the settings change, since a new key or model has its own quota. */
  clearQuotaWait(): void {
    this.#quotaWait = null;
  }

  async #ask(load: LoadDirector, report: Report, signal: AbortSignal): Promise<FloorAnswer> {
    const director = await load();
    const { name } = director;
    const waitMs = this.#quotaWait?.name === name ? this.#quotaWait.untilMs - Date.now() : 0;
    if (waitMs > 0)
      throw new DirectorError(`${name} is over its quota for another ${Math.ceil(waitMs / 1000)} s.`);
    const written = await director.write(report, signal).catch((error) => {
      if (error instanceof DirectorError)
        this.#quotaWait = { name, untilMs: Date.now() + 1000 * error.retryAfterSeconds };
      throw error;
    });
    const manifest = repair(written, report.stage_number);
    if (!manifest)
      throw new DirectorError(`The floor from ${name} had no enemy or no spell that could be used.`);
    return { manifest, author: name, fallbackReason: '' };
  }
}
