import glsl from 'vite-plugin-glsl';
import { defineConfig } from 'vitest/config';
import { assemblyScript } from './src/build/assemblyscript.ts';
import { notices } from './src/build/notices.ts';
import { offline } from './src/build/offline.ts';
import { wordList } from './src/build/word-list.ts';

/** Or every game's files would be called `rules` and `view` in the browser's tools. */
function chunkName({ name, moduleIds }: { name: string; moduleIds: string[] }): string {
  const game = /(\w+).(?:rules|view).index/.exec(moduleIds.join())?.[1];
  return game ? `${game}-${name}` : name;
}

/** The profiler reads this line to name a pass's files, and so can anyone in a GL debugger. */
function withFileName(shader: string, path: string): string {
  return `// ${path.slice(path.lastIndexOf('shaders/'))}\n${shader}`;
}

/** What is loaded together goes in one file, which compresses better than many small ones. The first group to match has a module. */
const CHUNK_GROUPS = [
  { name: 'app', tags: ['$initial' as const] },
  // Units and the reading of files are left out, since the first load has this chunk and does not need them.
  { name: 'shared', test: /src.(app.(?!unit-)|engine.(?!replay))/, minShareCount: 4 },
  { name: 'game', test: /games.crypt.(rules|view.(?!scene-))/ },
];

/** workerpool asks for these only when it finds itself in Node. */
const NODE_MODULES = ['os', 'worker_threads', 'child_process'];

const LICENSE_LIST = { fileName: 'licenses.txt' };

export default defineConfig(({ isSsrBuild, mode }) => ({
  // Relative addresses let the site live under any sub-path.
  base: './',
  plugins: [
    glsl({ minify: true, onComplete: withFileName }),
    assemblyScript(),
    notices(),
    wordList(),
    mode === 'production' && !isSsrBuild && offline(),
  ],
  worker: {
    format: 'es',
    plugins: () => [assemblyScript()],
    rolldownOptions: { external: NODE_MODULES, checks: { pluginTimings: false } },
  },
  // Vite would otherwise scan every page in the project, and the benchmark's page imports peers that may not be installed.
  optimizeDeps: { entries: ['index.html'] },
  // The command is bundled whole, so that an install fetches only libsql, which is native.
  ssr: isSsrBuild ? { noExternal: true, external: ['libsql'] } : {},
  publicDir: isSsrBuild ? false : 'src/public',
  build: isSsrBuild
    ? {
        outDir: 'dist-cli',
        license: LICENSE_LIST,
        rolldownOptions: {
          checks: { pluginTimings: false },
          // The registry names each game's view, which no command loads.
          external: [/view\/index\.ts$/],
          input: {
            'crypt-shuffle': 'src/cli/main.ts',
            'stress-worker': 'src/lab/stress/stress-worker.ts',
            'verifier-worker': 'src/server/leaderboard/verifier-worker.ts',
            'database-worker': 'src/server/leaderboard/database-worker.ts',
          },
          output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
        },
      }
    : {
        license: LICENSE_LIST,
        modulePreload: { polyfill: false },
        rolldownOptions: {
          external: NODE_MODULES,
          checks: { pluginTimings: false },
          output: {
            codeSplitting: { groups: CHUNK_GROUPS },
            chunkFileNames: (chunk) => `assets/${chunkName(chunk)}-[hash].js`,
          },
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
