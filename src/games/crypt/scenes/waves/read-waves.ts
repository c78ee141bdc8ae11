/** Reads a wave table from a file or from pasted text. Each function throws a WaveError for a bad table. */

import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { refuseAmbiguousTimes } from './cell-times.ts';
import { csvSheet } from './csv-sheet.ts';
import { readRows, refuseSlips, tableOf } from './read-sheet.ts';
import type { WaveTable } from './table.ts';
import { WaveError } from './wave-error.ts';

/** This size leaves room for the longest table with notes, in UTF-16. */
export const MAX_WAVE_FILE_BYTES = 2_000_000;

/** An .xlsx, .ods or .numbers file is a ZIP archive, and an .xls file is a compound file. */
const WORKBOOK_SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

const NOT_TEXT = 'The file is not UTF-8 text, or UTF-16 text with a byte order mark. Save it as "CSV UTF-8".';

/** A caller that knows a file's size can refuse the file with this check before reading it. */
export function checkWaveFileSize(bytes: number): void {
  if (bytes > MAX_WAVE_FILE_BYTES)
    throw new WaveError(
      `The table is larger than ${MAX_WAVE_FILE_BYTES / 1e6} MB. Save only the sheet of waves, as CSV.`,
    );
}

export function readWaves(text: string): WaveTable {
  checkWaveFileSize(text.length);
  // UTF-16 with no byte order mark is often valid UTF-8, with a NUL beside each letter.
  if (text.includes('\0')) throw new WaveError(NOT_TEXT);
  if (text.trim() === '')
    throw new WaveError('The table is empty. Write a header such as "time,rate" and a row such as "0:00,2".');
  if (/^\s*[{[]\s*["{]/.test(text))
    throw new WaveError('The text is JSON, such as a replay or a report. A wave table is CSV.');
  // The two refusals guess at what a person meant. The guesses may change, so a stored table skips them.
  const sheet = csvSheet(text);
  refuseAmbiguousTimes(sheet.rows);
  const rows = readRows(sheet);
  refuseSlips(rows);
  return tableOf(rows);
}

export function readWaveFile(bytes: Uint8Array): WaveTable {
  if (WORKBOOK_SIGNATURES.some((signature) => signature.every((byte, index) => bytes[index] === byte)))
    throw new WaveError(
      'The file is a workbook, such as .xlsx, or an archive. Save the sheet as "CSV UTF-8".',
    );
  checkWaveFileSize(bytes.length);
  return readWaves(decode(bytes));
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new WaveError(NOT_TEXT);
  }
}
