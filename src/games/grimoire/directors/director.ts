/** What the three directors have in common. */

import type { Report } from '../rules/report.ts';
import type { Part } from '../rules/spells.ts';

/** One lasts until its settings change, and so can remember what its server refused. */
export interface Director {
  /** Shown on the Chronicle's page as the floor's author. */
  readonly name: string;
  /** Returns the raw, unvalidated manifest. Throws a DirectorError. */
  write(report: Report, signal: AbortSignal): Promise<unknown>;
  /** Has the server load its model. Never rejects, since `write` will meet the same fault and name it. */
  warmUp?(): Promise<void>;
  /** Ends a warm-up, once this director has been replaced. */
  close?(): void;
  listModels?(signal: AbortSignal): Promise<string[]>;
  generateIcon?(spell: Part, signal: AbortSignal): Promise<Blob>;
}

/** Its message names the cause, for the player. */
export class DirectorError extends Error {}

const MAX_SERVER_MESSAGE_LENGTH = 160;

/** A server's own message, as the end of a sentence. It is saved with the run, so the key is taken out. */
export function errorSuffix(serverMessage: string, key: string): string {
  const message = (key ? serverMessage.replaceAll(key, '[key]') : serverMessage)
    .replaceAll(/\s+/g, ' ')
    .trim();
  return message ? `: ${message.slice(0, MAX_SERVER_MESSAGE_LENGTH).replace(/\.$/, '')}` : '';
}

/** Throws a DirectorError for an address or a key that no request could carry. */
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
