/** Lets a test compare a table in the docs with the figures that the test has just measured. */

import { readFileSync } from 'node:fs';

/** Every row of every table on a page, as its cells. */
export function tableRowsOf(page) {
  const lines = readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8').split('\n');
  return lines
    .filter((line) => line.startsWith('|'))
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
}
