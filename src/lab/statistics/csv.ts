/** Writes rows as CSV for a spreadsheet. */

import Papa from 'papaparse';

/** A leading apostrophe stops a spreadsheet from running a cell, such as a seed, as a formula. */
export function toCsv(rows: readonly object[]): string {
  return `${Papa.unparse([...rows], { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}

/** Cells as a spreadsheet puts them on the clipboard. */
export function toTsv(lines: readonly (readonly string[])[]): string {
  return Papa.unparse([...lines], { delimiter: '\t' });
}
