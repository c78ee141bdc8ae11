/** Asks the chosen director for a floor, and sees to it that one always comes. */

import { writeFloor } from '../rules/director.ts';
import { type Manifest, repair } from '../rules/manifest.ts';
import type { Report } from '../rules/report.ts';
import { type Director, DirectorError } from './director.ts';

const BUILT_IN = 'the built-in director';
const PATIENCE_MS = 12_000;

export interface Commission {
  readonly manifest: Manifest;
  readonly author: string;
  /** Why the chosen director is not the author, or nothing. */
  readonly excuse: string;
}

/** Loads a director. Throws a DirectorError if it is not set up. */
export type Hiring = () => Promise<Director>;

export function builtInDirector(seed: string): Director {
  return { name: BUILT_IN, write: async (report) => writeFloor(seed, report) };
}

export class Desk {
  readonly #patienceMs: number;
  #resting: { readonly name: string; readonly untilMs: number } | null = null;

  constructor(patienceMs = PATIENCE_MS) {
    this.#patienceMs = patienceMs;
  }

  /** Never rejects. A reply that comes after the time limit finds nobody listening. */
  async commission(hire: Hiring, seed: string, report: Report): Promise<Commission> {
    const limit = new AbortController();
    const timeOut = new Promise<never>((_, reject) => {
      limit.signal.onabort = () =>
        reject(new DirectorError(`The chosen director did not answer within ${this.#patienceMs / 1000} s.`));
    });
    const timer = setTimeout(() => limit.abort(), this.#patienceMs);
    try {
      return await Promise.race([timeOut, this.#ask(hire, report, limit.signal)]);
    } catch (error) {
      const excuse =
        error instanceof DirectorError ? error.message : "The chosen director's answer could not be read.";
      return { manifest: writeFloor(seed, report), author: BUILT_IN, excuse };
    } finally {
      clearTimeout(timer);
    }
  }

  /** After a change of settings, which may bring a new quota. */
  forgetRest(): void {
    this.#resting = null;
  }

  async #ask(hire: Hiring, report: Report, signal: AbortSignal): Promise<Commission> {
    const director = await hire();
    const { name } = director;
    const restMs = this.#resting?.name === name ? this.#resting.untilMs - Date.now() : 0;
    if (restMs > 0)
      throw new DirectorError(`${name} is over its quota for another ${Math.ceil(restMs / 1000)} s.`);
    const written = await director.write(report, signal).catch((error) => {
      if (error instanceof DirectorError)
        this.#resting = { name, untilMs: Date.now() + 1000 * error.restSeconds };
      throw error;
    });
    const manifest = repair(written, report.stage_number);
    if (!manifest)
      throw new DirectorError(`The floor from ${name} had no enemy or no spell that could be used.`);
    return { manifest, author: name, excuse: '' };
  }
}
