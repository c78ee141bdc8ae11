/** The manifest and the service worker, which src/app/offline/updates.ts registers. */

import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const GROUND = '#0a0c16';

export function offline(): Plugin[] {
  return VitePWA({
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
      // Of no use offline, and larger than all the games together.
      globIgnores: ['assets/gemini-*.js'],
      // Every query is the one page, and no other address under the site's path is ours to answer.
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
}
