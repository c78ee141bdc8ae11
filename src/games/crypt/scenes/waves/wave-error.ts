/** A fault in a wave table. The message is written for the designer, and ends with the remedy. */
export class WaveError extends Error {
  override readonly name = 'WaveError';
}

const MAX_QUOTED_LENGTH = 40;

/** Quotes a user's text on one short line, without the control characters that a terminal would obey. */
export function quoted(text: string): string {
  const start = text.slice(0, MAX_QUOTED_LENGTH).replaceAll(/\p{Cc}/gu, ' ');
  return `"${start}${text.length > MAX_QUOTED_LENGTH ? '…' : ''}"`;
}
