/** What the three directors have in common. */

import type { Report } from '../rules/report.ts';
import type { Part } from '../rules/spells.ts';

export interface Director {
  /** As the Chronicle's page credits it. */
  readonly name: string;
  /** Whatever it wrote, unchecked. Throws a DirectorError. */
  write(report: Report, signal: AbortSignal): Promise<unknown>;
  paint?(spell: Part, signal: AbortSignal): Promise<Blob>;
}

/** Its message names the cause, for the player. */
export class DirectorError extends Error {
  constructor(
    message: string,
    /** How long the provider asked to be left alone. */
    readonly retryAfterSeconds = 0,
  ) {
    super(message);
  }
}

const QUOTED_LENGTH = 160;

/** A server's own words, cut short. They are only ever shown as text. */
export function quoted(said: unknown): string {
  return typeof said === 'string' && said.trim()
    ? `: ${said.trim().slice(0, QUOTED_LENGTH).replace(/\.$/, '')}`
    : '';
}

export function isWebAddress(address: string): boolean {
  return /^https?:\/\//i.test(address) && URL.canParse(address);
}
