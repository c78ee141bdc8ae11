/** A Vite plugin that ships the fonts' licences, which the Open Font License requires and Vite's own list omits. */

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const FONT_PACKAGES = ['@fontsource-variable/manrope', '@fontsource/cinzel'];

export function fontLicences(): Plugin {
  return {
    name: 'font-licences',
    apply: (_, { isSsrBuild }) => !isSsrBuild,
    generateBundle() {
      const { resolve } = createRequire(import.meta.url);
      const texts = FONT_PACKAGES.map((name) => readFileSync(resolve(`${name}/LICENSE`), 'utf8'));
      this.emitFile({ type: 'asset', fileName: 'licenses-fonts.txt', source: texts.join('\n\n') });
    },
  };
}
