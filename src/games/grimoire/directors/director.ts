/** What the three directors have in common. */

import type { Report } from '../rules/report.ts';
import type { Part } from '../rules/spells.ts';

export interface Director {
  /** Shown on the Chronicle's page as the floor's author. */
  readonly name: string;
  /** Returns the raw, unvalidated manifest. Throws a DirectorError. */
  write(report: Report, signal: AbortSignal): Promise<unknown>;
  generateIcon?(spell: Part, signal: AbortSignal): Promise<Blob>;
}

/** Its message names the cause, for the player. */
export class DirectorError extends Error {
  constructor(
    message: string,
    /** The provider's retry delay. */
    readonly retryAfterSeconds = 0,
  ) {
    super(message);
  }
}

const MAX_SERVER_MESSAGE_LENGTH = 160;

/** Formats a server's error message as a truncated suffix. It is only ever shown as plain text. */
export function errorSuffix(serverMessage: unknown): string {
  return typeof serverMessage === 'string' && serverMessage.trim()
    ? `: ${serverMessage.trim().slice(0, MAX_SERVER_MESSAGE_LENGTH).replace(/\.$/, '')}`
    : '';
}

export function isWebAddress(address: string): boolean {
  return /^https?:\/\//i.test(address) && URL.canParse(address);
}
