import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { isSupportedNode } from '../../src/build/install.js';
import { findInstallFault } from '../../src/build/install-check.js';
import { commandLine, ROOT, scratchFolder } from '../support/processes.ts';

const THIS_MACHINE = { optional: true, os: [process.platform], cpu: [process.arch] };

function newProject(files) {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof contents === 'string' ? contents : JSON.stringify(contents));
  }
  return folder;
}

function installedProject() {
  return newProject({
    'package-lock.json': {
      packages: {
        '': {},
        'node_modules/vite': { version: '1.0.0' },
        'node_modules/vite/node_modules/nested': { version: '2.0.0' },
        'node_modules/native-here': { version: '3.0.0', ...THIS_MACHINE },
        'node_modules/other-os': { version: '3.0.0', ...THIS_MACHINE, os: ['plan9'] },
        'node_modules/other-cpu': { version: '3.0.0', ...THIS_MACHINE, cpu: ['vax'] },
        'node_modules/other-libc': { version: '3.0.0', ...THIS_MACHINE, libc: ['uclibc'] },
      },
    },
    'node_modules/.package-lock.json': {},
    'node_modules/vite/package.json': { version: '1.0.0' },
    'node_modules/vite/index.js': '',
    'node_modules/vite/node_modules/nested/package.json': { version: '2.0.0' },
    'node_modules/native-here/package.json': { version: '3.0.0' },
  });
}

test('the accepted versions of Node are those of Vite, here and in package.json', () => {
  const accepted = ['20.19.0', '20.20.2', '22.12.0', '23.0.0', '24.1.0'];
  const refused = ['18.20.0', '20.18.3', '21.7.3', '22.0.0', '22.11.0'];
  expect([...accepted, ...refused].filter(isSupportedNode)).toEqual(accepted);
  const rangeIn = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8')).engines.node;
  expect(rangeIn('package.json')).toBe('^20.19 || >=22.12');
  expect(rangeIn('node_modules/vite/package.json')).toBe('^20.19.0 || >=22.12.0');
});

test("an install is sound without other platforms' packages", () => {
  expect([findInstallFault(installedProject()), findInstallFault(ROOT)]).toEqual([null, null]);
});

test.each([
  ['there are none yet', '', null],
  ['the last install did not finish', '.package-lock.json', null],
  ['native-here 3.0.0 is missing', 'native-here', null],
  ['nested 2.0.0 is missing', 'vite/node_modules', null],
  ['vite 1.0.0 is missing', 'vite/package.json', '{"version":"0.9.0"}'],
  ['vite 1.0.0 is missing', 'vite/package.json', '{"vers'],
  ['Vite does not load', 'vite/index.js', 'require("./lost.node")'],
])('an install is unsound when %s', (fault, path, contents) => {
  const folder = installedProject();
  const damaged = join(folder, 'node_modules', path);
  if (contents === null) rmSync(damaged, { recursive: true });
  else writeFileSync(damaged, contents);
  expect(findInstallFault(folder)).toBe(fault);
});

test('an install that lacks its native package is made again, once', () => {
  const folder = newProject({
    'package.json': { optionalDependencies: { native: 'file:native-1.0.0.tgz' } },
    'native/package.json': { name: 'native', version: '1.0.0', os: [process.platform] },
  });
  const npm = (...args) => spawnSync(...commandLine('npm', [...args, '--offline'], { cwd: folder }));
  npm('pack', './native');
  npm('install', '--no-audit');
  rmSync(join(folder, 'node_modules/native'), { recursive: true });

  const script = `import { installMissing } from '${pathToFileURL(join(ROOT, 'src/build/install.js'))}'; installMissing('.')`;
  const install = () =>
    spawnSync(process.execPath, ['--input-type=module', '--eval', script], { cwd: folder, encoding: 'utf8' });
  expect(install().stderr).toContain('Installing packages, since native 1.0.0 is missing');
  expect(existsSync(join(folder, 'node_modules/native'))).toBe(true);
  expect(install()).toMatchObject({ status: 0, stderr: '' });
});

test('for Windows, the tests run npm through a shell with its arguments quoted, and Node directly', () => {
  expect(commandLine('npm', ['install', 'C:\\Jan Nowak\\a.tgz'], {}, true)).toEqual([
    'npm install "C:\\Jan Nowak\\a.tgz"',
    [],
    { shell: true },
  ]);
  expect(commandLine('C:\\node.exe', ['a b'], {}, true)).toEqual(['C:\\node.exe', ['a b'], {}]);
});
