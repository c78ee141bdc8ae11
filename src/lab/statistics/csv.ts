/** Rows as a spreadsheet reads them. */

import Papa from 'papaparse';

/** Text that a spreadsheet would run as a formula, as a seed might be, is marked as text. */
export function toCsv(rows: readonly object[]): string {
  return `${Papa.unparse([...rows], { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}
