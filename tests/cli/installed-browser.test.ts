import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { installedBrowsers } from '../../src/cli/profile/installed-browser.js';
import { scratchFolder } from '../support/processes.ts';

test('browsers are found on the PATH, in a Windows user’s folder and in a macOS application, each once', () => {
  const root = scratchFolder();
  onTestFinished(() => rmSync(root, { recursive: true }));
  const place = (path, text = '') => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
    return join(root, path);
  };
  const expected = [
    place('local/Google/Chrome/Application/chrome.exe'),
    place('home/Applications/Microsoft Edge.app/Contents/MacOS/Edge Stable'),
    place('bin/firefox'),
  ];
  place(
    'home/Applications/Microsoft Edge.app/Contents/Info.plist',
    '<key>CFBundleExecutable</key>\n\t<string>Edge Stable</string>',
  );
  symlinkSync(expected[2], join(root, 'bin/firefox-esr'));
  const env = { PATH: join(root, 'bin'), HOME: join(root, 'home'), LOCALAPPDATA: join(root, 'local') };
  expect(installedBrowsers(env).filter((path) => path.startsWith(root))).toEqual(expected);
});
