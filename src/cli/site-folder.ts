import { fileURLToPath } from 'node:url';

/** The built site. It is found from the built command, which lies in dist-cli/. */
export const SITE_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));
