/**
 * A swarm as bytes. A snapshot is made of 64-bit numbers, then each column's living rows, and then a checksum
 * of all that came before. docs/saving.md gives the layout.
 */

import { Digest } from '../engine/math/digest.ts';
import type { Schema } from '../engine/sim/table.ts';
import { refuse } from './checks.ts';
import type { KernelName } from './kernel/kernel.ts';
import { Swarm } from './swarm.ts';

const VERSION = 1;
const HEADER_BYTES = 8 * Float64Array.BYTES_PER_ELEMENT;
const WORD_BYTES = 4;
const CHECKSUM_BYTES = 2 * WORD_BYTES;

/** The swarm's whole state, including your own columns, as bytes that you can store or send. */
export function snapshotOf(swarm: Swarm): Uint8Array<ArrayBuffer> {
  swarm.checkInUse();
  const { table, count, tick, births, originX, originY, largestRadius } = swarm;
  const bytes = new Uint8Array(
    HEADER_BYTES + Math.ceil(table.liveBytes / WORD_BYTES) * WORD_BYTES + CHECKSUM_BYTES,
  );
  const header = [VERSION, signatureOf(swarm), count, tick, births, originX, originY, largestRadius];
  new Float64Array(bytes.buffer, 0, header.length).set(header);
  let at = HEADER_BYTES;
  for (const name of namesOf(swarm)) {
    const column = new Uint8Array(table.liveRows(name).buffer);
    bytes.set(column, at);
    at += column.length;
  }
  bytes.set(checksumOf(bytes), bytes.length - CHECKSUM_BYTES);
  return bytes;
}

/**
 * Makes a swarm that goes on exactly as the snapshot's swarm would have. The bodies keep their ids, but not
 * their rows. The other arguments are those of `new Swarm`, and the columns must be the snapshot's.
 */
export function restoreSwarm<Own extends Schema = Record<never, never>>(
  snapshot: Uint8Array | ArrayBuffer,
  columns?: Own,
  kernel?: KernelName,
): Swarm<Own> {
  // The copy is aligned for the views below.
  const bytes = new Uint8Array(snapshot);
  const isWhole = bytes.length > HEADER_BYTES && bytes.length % WORD_BYTES === 0;
  if (!isWhole || `${checksumOf(bytes)}` !== `${bytes.subarray(-CHECKSUM_BYTES)}`)
    throw new RangeError('The bytes are not a whole snapshot of a swarm.');
  const [version, signature, count, tick, births, originX, originY, largestRadius] = new Float64Array(
    bytes.buffer.slice(0, HEADER_BYTES),
  );
  if (version !== VERSION) refuse("The snapshot's version", version, `${VERSION}`);
  const swarm = new Swarm(columns, kernel);
  if (signature !== signatureOf(swarm)) {
    swarm.dispose();
    refuse('columns', `{ ${Object.keys(columns ?? {})} }`, "the snapshot's own names and types");
  }
  const { table } = swarm;
  table.reserve(count);
  table.length = count;
  let at = HEADER_BYTES;
  for (const name of namesOf(swarm)) {
    const { buffer, byteOffset, BYTES_PER_ELEMENT } = table.columns[name];
    const end = at + count * BYTES_PER_ELEMENT;
    new Uint8Array(buffer, byteOffset).set(bytes.subarray(at, end));
    at = end;
  }
  swarm.resumeAt(tick);
  return Object.assign(swarm, { births, originX, originY, largestRadius });
}

/** Sixteen hex digits that stand for the swarm's whole state. Compare hashes to find where two runs part. */
export function hashOf(swarm: Swarm): string {
  const checksum = snapshotOf(swarm).subarray(-CHECKSUM_BYTES);
  return Array.from(checksum, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The names are sorted, so that the order in which a game declares its columns does not matter. */
function namesOf({ table }: Swarm) {
  return Object.keys(table.columns).sort() as (keyof typeof table.columns)[];
}

/** Stands for the columns' names and types. */
function signatureOf(swarm: Swarm): number {
  const columns = namesOf(swarm).map((name) => `${name} ${swarm.table.columns[name].constructor.name}`);
  return new Digest().addText(`${columns}`).finish()[0];
}

function checksumOf(snapshot: Uint8Array): Uint8Array {
  const words = new Int32Array(snapshot.buffer, 0, (snapshot.length - CHECKSUM_BYTES) / WORD_BYTES);
  const digest = new Digest();
  for (let index = 0; index < words.length; index++) digest.addWord(words[index]);
  return new Uint8Array(Uint32Array.from(digest.finish()).buffer);
}
