/** One growable block of bytes that a table lays its columns out in. */

export interface Arena {
  /** Bytes at the front that belong to the arena's owner. A multiple of 16. */
  readonly headerBytes: number;
  /** Makes the block at least this long, keeping its contents. Views of the old buffer go stale. */
  grow(byteLength: number): ArrayBuffer;
}

export function createHeapArena(): Arena {
  let bytes = new Uint8Array(0);
  return {
    headerBytes: 0,
    grow(byteLength) {
      if (byteLength <= bytes.length) return bytes.buffer;
      const grown = new Uint8Array(byteLength);
      grown.set(bytes);
      bytes = grown;
      return grown.buffer;
    },
  };
}
