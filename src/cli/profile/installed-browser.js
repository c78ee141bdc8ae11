// Finds browsers where they are usually installed, and holds their settings. This file is JavaScript so that
// the test runners can import it without a build.

import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';

/** Each browser's names on the PATH, its application on macOS, and its program on Windows. */
const BROWSERS = [
  { names: ['chromium', 'chromium-browser'], app: 'Chromium.app', exe: 'Chromium/Application/chrome.exe' },
  {
    names: ['google-chrome', 'google-chrome-stable'],
    app: 'Google Chrome.app',
    exe: 'Google/Chrome/Application/chrome.exe',
  },
  {
    names: ['microsoft-edge', 'microsoft-edge-stable'],
    app: 'Microsoft Edge.app',
    exe: 'Microsoft/Edge/Application/msedge.exe',
  },
  { names: ['firefox', 'firefox-esr'], app: 'Firefox.app', exe: 'Mozilla Firefox/firefox.exe' },
];

/**
 * `system` is the GPU, or Mesa's llvmpipe on a Linux machine that has no GPU. Chromium's manual for headless
 * use says that a Linux machine without X may reach its GPU only through Vulkan.
 */
export const RENDERER_FLAGS = {
  system: [
    '--ignore-gpu-blocklist',
    '--enable-gpu',
    ...(process.platform === 'linux' ? ['--use-angle=gl-egl'] : []),
  ],
  vulkan: ['--ignore-gpu-blocklist', '--enable-gpu', '--use-angle=vulkan', '--disable-vulkan-surface'],
  swiftshader: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
};

export const FIREFOX_PREFERENCES = {
  'webgl.force-enabled': true,
  // Otherwise Firefox names a family of GPUs, and not the GPU.
  'webgl.sanitize-unmasked-renderer': false,
  // A new profile would open pages of its own in front of the game.
  'browser.aboutwelcome.enabled': false,
  'browser.preonboarding.enabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.policy.dataSubmissionEnabled': false,
  // Firefox would otherwise contact Mozilla's servers while it is being measured.
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'toolkit.telemetry.enabled': false,
};

/** @param {string} name */
export function findOnPath(name) {
  return findWith(process.env, name);
}

/** @type {(env: NodeJS.ProcessEnv, name: string) => string | undefined} */
function findWith(env, name) {
  return (env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** Every installed browser, with Firefox last. */
export function installedBrowsers(env = process.env) {
  /** @type {(roots: (string | undefined)[], path: string) => string[]} */
  const under = (roots, path) => roots.flatMap((root) => (root ? join(root, path) : []));
  const places = BROWSERS.flatMap(({ names, app, exe }) => [
    ...names.flatMap((name) => findWith(env, name) ?? []),
    ...under(['/', env.HOME], `Applications/${app}`),
    ...under([env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']], exe),
  ]).filter(existsSync);
  const realPaths = places.map((place) => realpathSync(place));
  return places.filter((_, index) => realPaths.indexOf(realPaths[index]) === index).map(programOf);
}

/**
 * The program inside a macOS application's folder. Any other path is returned as it is.
 *
 * @param {string} path
 */
export function programOf(path) {
  const list = join(path, 'Contents/Info.plist');
  const name =
    existsSync(list) && /CFBundleExecutable<\/key>\s*<string>([^<]+)/.exec(readFileSync(list, 'utf8'))?.[1];
  return name ? join(path, 'Contents/MacOS', name) : path;
}

/** @param {string} path */
export function isFirefox(path) {
  return /firefox/i.test(basename(path));
}
