import { fileURLToPath } from 'node:url';

/** The folder of the built site. The path is relative to the built command, which lies in dist-cli/. */
export const SITE_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));

/** The built script of profile/browser-keeper.ts. */
export const BROWSER_KEEPER = fileURLToPath(
  new URL(/* @vite-ignore */ './browser-keeper.js', import.meta.url),
);
