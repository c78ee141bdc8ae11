/** Reads a wave table from the disk. Any problem with the file becomes a UserError. */

import { checkWaveFileSize, readWaveFile } from '../games/crypt/scenes/waves/read-waves.ts';
import type { WaveTable } from '../games/crypt/scenes/waves/table.ts';
import { readInputFile } from './input-file.ts';

export function readWavesAt(path: string): Promise<WaveTable> {
  return readInputFile(path, checkWaveFileSize, readWaveFile);
}
