import glsl from 'vite-plugin-glsl';
import { defineConfig } from 'vitest/config';
import { assemblyScript } from './src/node/tooling/assemblyscript.ts';
import { fontLicences } from './src/node/tooling/font-licences.ts';
import { offline } from './src/node/tooling/offline.ts';

export default defineConfig(({ isSsrBuild, mode }) => ({
  // Relative addresses let the site live under any sub-path.
  base: './',
  plugins: [
    glsl({ minify: true }),
    assemblyScript(),
    fontLicences(),
    mode === 'production' && !isSsrBuild && offline(),
  ],
  publicDir: isSsrBuild ? false : 'src/icons',
  build: isSsrBuild
    ? {
        outDir: 'dist-cli',
        rolldownOptions: { output: { entryFileNames: 'crypt-shuffle.js' } },
      }
    : { license: { fileName: 'licenses.txt' } },
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed-properties.ts'],
    testTimeout: 120_000,
  },
}));
