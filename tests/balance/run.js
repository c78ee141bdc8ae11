// `npm run balance -- <game>`: plays the bots' runs that are too many for `npm test`, and prints the docs' table.

import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const GAMES = ['bit', 'grimoire'];
const [game] = process.argv.slice(2);
if (!GAMES.includes(game)) {
  console.error(`Name a game: npm run balance -- ${GAMES.join(' | ')}`);
  process.exit(1);
}

// Bundled, since the test player's imports would slow the rules several times over.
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
