/** Reads a request's body up to a limit, and leaves the connection usable for the next request. */

import type { IncomingMessage } from 'node:http';

/** A body that is larger than this is not read to its end. */
const MAX_DISCARDED_BYTES = 64e6;

/**
 * Resolves to null for a body over `maxBytes`, which is read to its end and discarded. Hono's `bodyLimit`
 * leaves the rest unread, so the connection stalls and is closed during the client's next request. If
 * `incoming.complete` is false afterwards, the caller must close the connection.
 */
export async function readBody(incoming: IncomingMessage, maxBytes: number): Promise<Uint8Array | null> {
  if (Number(incoming.headers['content-length']) > MAX_DISCARDED_BYTES) return null;
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    if (bytes > MAX_DISCARDED_BYTES) break;
    if (bytes <= maxBytes) chunks.push(chunk);
  }
  return bytes <= maxBytes ? Buffer.concat(chunks) : null;
}
