import glsl from 'vite-plugin-glsl';
import { defineConfig } from 'vitest/config';
import { assemblyScript } from './src/build/assemblyscript.ts';
import { buildName } from './src/build/build-name.ts';
import { notices } from './src/build/notices.ts';
import { offline } from './src/build/offline.ts';
import { markedShader } from './src/build/shader-lines.ts';
import { wordList } from './src/build/word-list.ts';

/**
 * Puts the game's name in its chunks' names. Otherwise every game's files would be called `rules` and `view`.
 */
function chunkName({ name, moduleIds }: { name: string; moduleIds: string[] }): string {
  const game = /(\w+).(?:rules|view).index/.exec(moduleIds.join())?.[1];
  return game ? `${game}-${name}` : name;
}

/**
 * Modules that load together share one file, which compresses better than many small files. A module goes to
 * the first group that matches it.
 */
const CHUNK_GROUPS = [
  { name: 'app', tags: ['$initial' as const] },
  // The unit parsers, the replay reader, the profiler and the text about files are left out, because the
  // first load includes this chunk and does not need them.
  {
    name: 'shared',
    test: /src.(app.(?!unit-|text.file-)|engine.(?!replay|profile|sim.generators))/,
    minShareCount: 4,
  },
  // The standard game needs neither the picture of a scene nor the view from afar.
  { name: 'game', test: /games.crypt.(rules|view.(?!scene-|distant.))/ },
];

/**
 * The entry lists every file that it may preload, so only the games' views get preloads. The entry itself is
 * left out, because Firefox reports an error if a running module is preloaded.
 */
function preloadsOf(chunk: string, files: string[]): string[] {
  return /-(view|game)-/.test(chunk) ? files.filter((file) => !file.includes('/index-')) : [];
}

/** workerpool requires these modules only when it runs in Node, so the browser's bundles leave them out. */
const NODE_MODULES = ['os', 'worker_threads', 'child_process'];

const LICENSE_LIST = { fileName: 'licenses.txt' };

export default defineConfig(({ isSsrBuild, mode }) => ({
  // Relative addresses let the site live under any sub-path.
  base: './',
  plugins: [
    glsl({ onComplete: (_, path) => markedShader(path) }),
    assemblyScript(),
    buildName(),
    notices(),
    wordList(),
    mode === 'production' && !isSsrBuild && offline(),
  ],
  worker: {
    format: 'es',
    plugins: () => [assemblyScript()],
    rolldownOptions: { external: NODE_MODULES, checks: { pluginTimings: false } },
  },
  // Vite would otherwise scan every page in the project, and the benchmark's page imports peers that may not
  // be installed.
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
            'browser-keeper': 'src/cli/profile/browser-keeper.ts',
            'stress-worker': 'src/lab/stress/stress-worker.ts',
            'verifier-worker': 'src/server/leaderboard/verifier-worker.ts',
            'database-worker': 'src/server/leaderboard/database-worker.ts',
          },
          output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
        },
      }
    : {
        license: LICENSE_LIST,
        modulePreload: { polyfill: false, resolveDependencies: preloadsOf },
        rolldownOptions: {
          external: NODE_MODULES,
          checks: { pluginTimings: false },
          // The swarm kit's entry names all its modules, and the standard game must load only those it uses.
          treeshake: { moduleSideEffects: [{ test: /src.swarm./, sideEffects: false }] },
          output: {
            codeSplitting: { groups: CHUNK_GROUPS },
            // The first load lists every chunk's name, and a hash does not compress.
            chunkFileNames: (chunk) => `assets/${chunkName(chunk)}-[hash:6].js`,
            assetFileNames: 'assets/[name]-[hash:6][extname]',
          },
        },
      },
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed-properties.ts', 'tests/support/data-home.ts'],
    testTimeout: 180_000,
    // Vitest's default leaves one core idle, which is half of a two-core machine.
    maxWorkers: '100%',
  },
}));
