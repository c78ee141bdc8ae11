/** Builds the web app manifest and the service worker, which src/app/offline registers. */

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const GROUND = '#0a0c16';

/**
 * During a deployment, a host may answer any path with index.html. A checksum makes such a file fail the
 * worker's installation, and the next visit tries again. The page itself has no checksum, because some hosts
 * add to it.
 */
function withIntegrity<Entry extends { url: string }>(folder: string, entry: Entry): Entry {
  if (entry.url.endsWith('.html')) return entry;
  const digest = createHash('sha256')
    .update(readFileSync(join(folder, entry.url)))
    .digest('base64');
  return { ...entry, integrity: `sha256-${digest}` };
}

export function offline(): Plugin[] {
  let outFolder = '';
  const findOutFolder: Plugin = {
    name: 'out-folder',
    configResolved({ root, build }) {
      outFolder = resolve(root, build.outDir);
    },
  };
  const plugins = VitePWA({
    injectRegister: false,
    manifest: {
      name: 'Crypt Shuffle',
      short_name: 'Crypt Shuffle',
      description: 'Przetrwaj w neonowej krypcie.',
      lang: 'pl',
      display: 'fullscreen',
      background_color: GROUND,
      theme_color: GROUND,
      icons: [192, 512].map((side) => ({
        src: `icon-${side}.png`,
        sizes: `${side}x${side}`,
        type: 'image/png',
        purpose: 'any maskable',
      })),
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,woff2,svg}'],
      // The Gemini client is useless offline, and is larger than all the games together.
      globIgnores: ['assets/gemini-*.js'],
      manifestTransforms: [
        (entries) => ({ manifest: entries.map((entry) => withIntegrity(outFolder, entry)) }),
      ],
      // Every query string opens the same page. Other paths are left to the network.
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
  return [findOutFolder, ...plugins];
}
