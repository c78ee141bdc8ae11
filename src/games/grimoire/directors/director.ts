/** The interface, error type and checks that the model directors share. A director writes the next floor. */

import type { Report } from '../rules/report.ts';
import type { Part } from '../rules/spells.ts';

/** An instance lasts until its settings change, so it can remember which options its server refused. */
export interface Director {
  /** The name that the Chronicle's page shows as the floor's author. */
  readonly name: string;
  /** Returns the model's manifest, which has not been validated. Throws a DirectorError on failure. */
  write(report: Report, signal: AbortSignal): Promise<unknown>;
  /** Asks the server to load its model. Never rejects, because `write` will report the same fault. */
  warmUp?(): Promise<void>;
  /** Cancels any warm-up. Called when this director has been replaced. */
  close?(): void;
  listModels?(signal: AbortSignal): Promise<string[]>;
  generateIcon?(spell: Part, signal: AbortSignal): Promise<Blob>;
}

export class DirectorError extends Error {}

const MAX_SERVER_MESSAGE_LENGTH = 160;

/** Formats a server's message as the end of a sentence. Removes the key, since the run stores the message. */
export function errorSuffix(serverMessage: string, key: string): string {
  const message = (key ? serverMessage.replaceAll(key, '[key]') : serverMessage)
    .replaceAll(/\s+/g, ' ')
    .trim();
  return message ? `: ${message.slice(0, MAX_SERVER_MESSAGE_LENGTH).replace(/\.$/, '')}` : '';
}

/** Throws a DirectorError if the address or the key cannot be used in a request. */
export function checkAccess(address: string | null, key: string): void {
  if (address !== null && !(/^https?:\/\//i.test(address) && URL.canParse(address)))
    throw new DirectorError('The address must begin with http:// or https://.');
  if (address !== null && new URL(address).username)
    throw new DirectorError(
      'A browser sends no request to an address that holds a user name. Use the field for the key.',
    );
  if (/[^!-~]/.test(key))
    throw new DirectorError('The key holds a character that no key has. Paste it again.');
}
