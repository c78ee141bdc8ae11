import glsl from 'vite-plugin-glsl';
import { defineConfig } from 'vitest/config';
import { assemblyScript } from './src/node/tooling/assemblyscript.ts';
import { notices } from './src/node/tooling/notices.ts';
import { offline } from './src/node/tooling/offline.ts';
import { twglTables } from './src/node/tooling/twgl-tables.ts';
import { wordList } from './src/node/tooling/word-list.ts';

export default defineConfig(({ isSsrBuild, mode }) => ({
  // Relative addresses let the site live under any sub-path.
  base: './',
  plugins: [
    glsl({ minify: true }),
    assemblyScript(),
    notices(),
    wordList(),
    twglTables(),
    mode === 'production' && !isSsrBuild && offline(),
  ],
  publicDir: isSsrBuild ? false : 'src/public',
  build: isSsrBuild
    ? {
        outDir: 'dist-cli',
        rolldownOptions: {
          input: { 'crypt-shuffle': 'src/node/cli.ts', referee: 'src/node/leaderboard/referee.ts' },
          output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
        },
      }
    : {
        license: { fileName: 'licenses.txt' },
        modulePreload: { polyfill: false },
        rolldownOptions: {
          // What all the games use goes in one file, which compresses better than many small ones.
          output: { codeSplitting: { groups: [{ name: 'engine', test: /src.engine/, minShareCount: 4 }] } },
        },
      },
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed-properties.ts', 'tests/support/data-home.ts'],
    testTimeout: 180_000,
    // The default leaves one core idle, which on two is half.
    maxWorkers: '100%',
  },
}));
