/** Builds the swarm kit into dist-lib/, as the library `crypt-shuffle/swarm`: one module, and its types. */

import { execFileSync } from 'node:child_process';
import { defineConfig, type Plugin } from 'vite';
import { assemblyScript } from './assemblyscript.ts';

/** This runs last, because the kit's source imports types that the AssemblyScript plugin writes. */
function declarations(): Plugin {
  let root = '';
  return {
    name: 'declarations',
    configResolved(config) {
      root = config.root;
    },
    writeBundle() {
      const command = ['node_modules/typescript/bin/tsc', '--project', 'src/build/library.tsconfig.json'];
      execFileSync(process.execPath, command, {
        cwd: root,
        stdio: ['ignore', process.stderr, process.stderr],
      });
    },
  };
}

export default defineConfig({
  plugins: [assemblyScript(), declarations()],
  publicDir: false,
  build: {
    outDir: 'dist-lib',
    target: 'es2022',
    sourcemap: true,
    lib: { entry: 'src/swarm/index.ts', formats: ['es'], fileName: 'swarm' },
    // Vite leaves the white space in a library, but a page may load this file as it is.
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: { minify: true, comments: { annotation: true, jsdoc: false } },
    },
  },
});
