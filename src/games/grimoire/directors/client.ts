/** Asks the chosen director for a floor, and falls back on the built-in director if that fails. */

import pTimeout, { TimeoutError } from 'p-timeout';
import { writeFloor } from '../rules/director.ts';
import { type Manifest, repair } from '../rules/manifest.ts';
import type { Report } from '../rules/report.ts';
import { type Director, DirectorError } from './director.ts';

const BUILT_IN = 'the built-in director';

export interface FloorRequest {
  readonly seed: string;
  readonly report: Report;
  readonly limitSeconds: number;
  /** Aborted when the player chooses not to wait. */
  readonly skipped?: AbortSignal;
}

export interface FloorAnswer {
  readonly manifest: Manifest;
  readonly author: string;
  /** Why the chosen director did not write the floor, or '' if it did. */
  readonly fallbackReason: string;
}

/** Resolves to null for the built-in director. Throws a DirectorError for a director that is not set up. */
export type LoadDirector = () => Promise<Director | null>;

/** Never rejects, because any failure gives a built-in floor. An answer after the time limit is ignored. */
export async function requestFloor(load: LoadDirector, request: FloorRequest): Promise<FloorAnswer> {
  const { seed, report, limitSeconds, skipped } = request;
  const builtIn = (fallbackReason: string) => ({
    manifest: writeFloor(seed, report),
    author: BUILT_IN,
    fallbackReason,
  });
  const connection = new AbortController();
  try {
    const limits = { milliseconds: 1000 * limitSeconds, signal: skipped };
    return (await pTimeout(ask(load, report, connection.signal), limits)) ?? builtIn('');
  } catch (error) {
    connection.abort();
    if (skipped?.aborted) return builtIn('You chose not to wait for the model.');
    if (error instanceof TimeoutError)
      return builtIn(`The model did not answer within ${limitSeconds} s. The time limit is in the settings.`);
    return builtIn(error instanceof DirectorError ? error.message : "The model's answer could not be read.");
  }
}

async function ask(load: LoadDirector, report: Report, signal: AbortSignal): Promise<FloorAnswer | null> {
  const director = await load();
  if (!director) return null;
  const manifest = repair(await director.write(report, signal), report.stage_number);
  if (!manifest)
    throw new DirectorError(`The floor from ${director.name} had no enemy or no spell that could be used.`);
  return { manifest, author: director.name, fallbackReason: '' };
}
