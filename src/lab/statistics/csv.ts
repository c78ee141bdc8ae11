/** Writes rows as CSV for a spreadsheet. */

import Papa from 'papaparse';

/**
 * A cell that a spreadsheet would run as a formula gets a leading apostrophe. A seed could be such a cell.
 */
export function toCsv(rows: readonly object[]): string {
  return `${Papa.unparse([...rows], { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}
