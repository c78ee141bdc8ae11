/** One growable block of bytes that a table lays its columns out in. */

export interface Arena {
  /** The number of bytes at the front that are reserved for the arena's owner. It is a multiple of 16. */
  readonly headerBytes: number;
  /** Makes the block at least this long and keeps its contents. Views of the old buffer become invalid. */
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
