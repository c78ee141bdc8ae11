/** Reads a wave table from the disk. Any problem with the file becomes a UserError. */

import { knobText } from '../games/crypt/scenes/knobs.ts';
import { checkWaveFileSize, readWaveFile } from '../games/crypt/scenes/waves/read-waves.ts';
import type { WaveTable } from '../games/crypt/scenes/waves/table.ts';
import { readInputFile } from './input-file.ts';

export function readWavesAt(path: string): Promise<WaveTable> {
  return readInputFile(path, checkWaveFileSize, readWaveFile);
}

/** A packed table is a version, a point and base64url, which is longer than any file's extension. */
const PACKED = /^\d+\.[\w-]{8,}$/;

/** On the command line, a query's `waves` may name a file instead of holding a packed table. */
export function wavePathIn(query: string): string | undefined {
  const value = new URLSearchParams(query).get('waves');
  return value && !PACKED.test(value) ? value : undefined;
}

export async function withPackedWaves(query: string): Promise<string> {
  const path = wavePathIn(query);
  if (path === undefined) return query;
  const packed = new URLSearchParams(query);
  packed.set('waves', knobText('waves', await readWavesAt(path)));
  return String(packed);
}
