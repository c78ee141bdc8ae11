/** The built library, as Node finds it by the package's name. */

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { programsOf } from '../support/docs.ts';
import { ROOT } from '../support/processes.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const run = (code, ...flags) =>
  execFileSync(process.execPath, [...flags, '--input-type=module'], {
    cwd: ROOT,
    input: code,
    encoding: 'utf8',
  });

test.each(programsOf('swarm.md'))('program %# of the manual prints what it says', ({ code, output }) => {
  expect(output).not.toBe('');
  expect(run(code)).toBe(output);
});

test('every export and every public member has a doc comment, and is in the manual', async () => {
  const manual = read('docs/swarm.md');
  const members = ['swarm', 'body-store', 'visible/visible-bodies'].flatMap((file) => [
    ...read(`dist-lib/types/swarm/${file}.d.ts`).matchAll(/(.*)\n {4}(?:get )?(?!constructor)(\w+)[(:]/g),
  ]);
  const exports = [...read('src/swarm/index.ts').matchAll(/\{ (.*) \} from '(.*)\.ts'/g)].flatMap(
    ([, names, file]) =>
      names.split(', ').map((name) => {
        const declaration = `(.*)\\nexport (?:declare )?\\w+ (${name.replace('type ', '')})\\b`;
        return read(`dist-lib/types/swarm/${file}.d.ts`).match(declaration);
      }),
  );
  expect(members.map(([, , name]) => name)).toEqual(expect.arrayContaining(['add', 'inCircle', 'update']));
  expect(
    [...members, ...exports].filter(([, above]) => !above.endsWith('*/')).map(([, , name]) => name),
  ).toEqual([]);
  const names = [
    ...Object.keys(await import('../../dist-lib/swarm.js')),
    ...members.map(([, , name]) => name),
  ];
  expect(names.filter((name) => !manual.match(`\`(swarm\\.|new )?${name}[\`(]`))).toEqual([]);
});

test.each(['swarm.dispose()', ''])(
  'thousands of swarms can be made in turn, each ending with "%s"',
  (end) => {
    const code = `
    import { move, Swarm } from 'crypt-shuffle/swarm';
    let fast = 0;
    for (let made = 0; made < 3000; made++) {
      const swarm = new Swarm();
      swarm.add(made, 50, 10, 1);
      move(swarm, [{ x: made, y: 0 }]);
      fast += swarm.usesSimd && swarm.yOf(0) === 49;
      ${end};
    }
    console.log(fast);`;
    expect(run(code)).toBe('3000\n');
  },
);

test('the memory of a disposed swarm is freed, even while the swarm is still held', () => {
  const code = `
    import { Swarm } from 'crypt-shuffle/swarm';
    const megabytes = () => process.memoryUsage().rss / 1e6;
    globalThis.swarm = new Swarm();
    for (let born = 0; born < 5e6; born++) swarm.add(born, 0, 1, 1);
    for (let asked = 0; asked < 200; asked++) swarm.inCircle(asked, 0, 1);
    const before = megabytes();
    swarm.dispose();
    for (let tries = 0; tries < 50 && before - megabytes() < 100; tries++) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      gc();
    }
    console.log(before - megabytes());`;
  expect(Number(run(code, '--expose-gc'))).toBeGreaterThan(100);
});

test.each([
  ['NO_ROW', 0],
  ['Swarm', 1],
  ['Swarm, move', 2],
])('a bundle that imports %s has %d of the WebAssembly modules', async (names, modules) => {
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === 'entry' ? id : null),
    load: (id) =>
      id === 'entry'
        ? `import { ${names} } from ${JSON.stringify(join(ROOT, 'dist-lib/swarm.js'))}; console.log(${names});`
        : null,
  };
  const options = { write: false, rolldownOptions: { input: 'entry' } };
  const { output } = await build({ configFile: false, logLevel: 'error', plugins: [entry], build: options });
  // Every module begins with these bytes, which are inlined as hexadecimal.
  expect(output[0].code.split('0061736d01').length - 1).toBe(modules);
});
