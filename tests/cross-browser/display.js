// Firefox and WebKit need a display. On Linux, Xvfb gives one whose windows nothing else can take the focus
// from.

import { spawnSync } from 'node:child_process';
import { findOnPath } from '../e2e/find-browser.js';

const INSIDE_XVFB = 'CRYPT_SHUFFLE_XVFB';

export function shouldUseXvfb() {
  return process.platform === 'linux' && !process.env[INSIDE_XVFB] && ['xvfb-run', 'xauth'].every(findOnPath);
}

/** Runs this same command again under Xvfb, and returns its exit code. */
export function runUnderXvfb() {
  // GTK and Firefox would prefer a desktop's Wayland display to Xvfb.
  const env = { ...process.env, [INSIDE_XVFB]: '1', GDK_BACKEND: 'x11', WAYLAND_DISPLAY: undefined };
  const args = ['--auto-servernum', '--server-args=-screen 0 1280x1024x24', ...process.argv];
  return spawnSync('xvfb-run', args, { env, stdio: 'inherit' }).status ?? 1;
}

export function requireDisplay() {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return;
  throw new Error('There is no display. Install Xvfb (on Debian: apt-get install xvfb xauth).');
}
