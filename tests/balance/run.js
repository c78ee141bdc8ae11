// `npm run balance -- <game>` plays more bot runs than `npm test` has time for, and prints the docs' table.

import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const GAMES = ['bit', 'grimoire'];
const [game] = process.argv.slice(2);
if (!GAMES.includes(game)) {
  console.error(`Name a game: npm run balance -- ${GAMES.join(' | ')}`);
  process.exit(1);
}

// Bundle the code first, because Vitest's import getters would slow the rules down several times over.
const entry = fileURLToPath(new URL(`${game}.ts`, import.meta.url));
const { output } = await build({
  configFile: false,
  logLevel: 'error',
  ssr: { noExternal: true },
  build: { ssr: entry, write: false },
});
const { table } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
const [head, ...rows] = table();
for (const cells of [head, head.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
