// Runs `crypt-shuffle profile` as a child process.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../dist-cli/crypt-shuffle.js', import.meta.url));

/** `printed` resolves to the first match of a pattern on stderr. `ended` resolves to the status and the output. */
export function startProfile(args, env = process.env) {
  const child = spawn(process.execPath, [CLI, 'profile', ...args], { env });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  const printed = async (pattern) => {
    while (!pattern.test(output.stderr))
      if (
        (await Promise.race([once(child.stderr, 'data'), ended])).status !== undefined &&
        !pattern.test(output.stderr)
      )
        throw new Error(`The command ended without printing ${pattern}:\n${output.stderr}`);
    return pattern.exec(output.stderr)[0];
  };
  return { child, printed, ended, link: () => printed(/http:\/\/127\.0\.0\.1:\d+\/\w+(?=\n)/) };
}
