/** Lets a test check a page of the docs against the product. */

import { readFileSync } from 'node:fs';

const read = (page) => readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');

/** Every row of every table on a page, as its cells. */
export function tableRowsOf(page) {
  const lines = read(page).split('\n');
  return lines
    .filter((line) => line.startsWith('|'))
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
}

/** Every JavaScript block on a page, with the lines that its comments say it prints. */
export function programsOf(page) {
  return [...read(page).matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => ({
    code,
    output: [...code.matchAll(/\/\/ Prints: (.*\n)/g)].map(([, line]) => line).join(''),
  }));
}
