/** Splits CSV text, or cells pasted from a spreadsheet, into the rows below its header. */

import Papa from 'papaparse';
import { columnNamed, columnNearlyNamed, readHeader } from './header.ts';
import type { Cells, Sheet } from './rows.ts';
import { WaveError } from './wave-error.ts';

const SEPARATORS = [',', ';', '\t', '|'];

/** Excel takes the separator from this line, and does not count the line as a row. */
const SEPARATOR_LINE = /^\uFEFF?"?sep=(.)"?[,;\t]*\n/i;

/** The header must be within this many rows of the top. */
const HEADER_SEARCH_ROWS = 100;

export function csvSheet(csv: string): Sheet {
  const whole = csv.replaceAll(/\r\n?/g, '\n');
  const declared = SEPARATOR_LINE.exec(whole)?.[1];
  const text = whole.replace(SEPARATOR_LINE, '');
  const { separator, index } = findHeader(text, declared ? [declared, ...SEPARATORS] : SEPARATORS);
  const { lines, brokenIndex } = split(text, separator);
  if (brokenIndex !== undefined) throw quotationError(brokenIndex);

  const columns = readHeader(lines[index], index + 1);
  const body = lines.slice(index + 1).flatMap((line, offset) => {
    const entries = line.flatMap((cell, at) => (columns[at] && cell !== '' ? [[columns[at], cell]] : []));
    const cells: Cells = Object.fromEntries(entries);
    return entries.length > 0 ? { number: index + offset + 2, cells, line } : [];
  });
  if (separator === ',') refuseSplitNumbers(body, columns.length);
  return { rows: body, separator };
}

function split(text: string, delimiter: string, preview = 0) {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  return { lines: data.map((line) => line.map(plainText)), brokenIndex: errors[0]?.row };
}

/** Removes padding, and narrows the full-width letters and digits that East Asian keyboards type. */
function plainText(cell: string): string {
  return cell.replaceAll(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC')).trim();
}

function quotationError(index: number): WaveError {
  return new WaveError(
    `In row ${index + 1}, a cell opens with a quotation mark and does not end with one. Close or remove the quotation mark.`,
  );
}

/**
 * The header is the line that names the most columns, under any separator. Papa Parse's own guess counts
 * cells, so a title or decimal commas would mislead it.
 */
function findHeader(text: string, separators: readonly string[]) {
  let best = { separator: ',', index: 0, score: 0 };
  for (const separator of separators) {
    for (const [index, line] of split(text, separator, HEADER_SEARCH_ROWS).lines.entries()) {
      const known = new Set(line.flatMap((cell) => columnNamed(cell) ?? [])).size;
      // Several near misses make a header too, so that its refusal can name the column to mend.
      const near = new Set(line.flatMap((cell) => columnNearlyNamed(cell) ?? [])).size;
      const score = known || (near > 1 ? 1 / 2 : 0);
      if (score > best.score) best = { separator, index, score };
    }
  }
  if (best.score === 0)
    throw new WaveError(
      'The table has no header. Begin with a row that names the columns, such as "time,enemy,rate,count".',
    );
  return best;
}

/**
 * A number typed as 0,5 or 1,500 between commas becomes two cells, and shifts the rest of its row.
 * A row that is too long only because every row ends in a comma is harmless.
 */
function refuseSplitNumbers(body: readonly { number: number; line: string[] }[], width: number): void {
  const shortest = body.reduce((least, { line }) => Math.min(least, line.length), Infinity);
  for (const { number, line } of body) {
    const isShifted = line.length > Math.max(width, shortest) || line.slice(width).some(Boolean);
    if (isShifted && line.some((cell, at) => /\d$/.test(cell) && /^\d/.test(line[at + 1] ?? '')))
      throw new WaveError(
        `Row ${number} has ${line.length} cells and the header has ${width}, so a comma may have split a number or a note. Write numbers as 0.5 and 1500, and put a note that has a comma in quotation marks.`,
      );
  }
}
