/** Starts llama.cpp's own server on loopback, with a model file. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MISSING =
  'llama-server was not found. Install llama.cpp, as docs/development.md says, or set LLAMA_SERVER to its path.';

export async function startLlamaServer(model, flags) {
  const folder = mkdtempSync(join(tmpdir(), 'crypt-shuffle-model-'));
  const path = join(folder, 'random.gguf');
  writeFileSync(path, model);
  const server = spawn(
    process.env.LLAMA_SERVER ?? 'llama-server',
    ['--model', path, '--host', '127.0.0.1', '--port', '0', '--offline', ...flags],
    { stdio: ['ignore', 'ignore', 'pipe'] },
  );
  const closed = new Promise((resolve) => server.on('close', resolve));
  closed.then(() => rmSync(folder, { recursive: true }));
  await once(server, 'spawn').catch(() => {
    throw new Error(MISSING);
  });
  let log = '';
  const address = await new Promise((resolve, reject) => {
    server.stderr.on('data', (chunk) => {
      log += chunk;
      const [, found] = /listening on (http:\S+)\n/.exec(log) ?? [];
      if (found) resolve(found);
    });
    closed.then(() => reject(new Error(`llama-server stopped:\n${log}`)));
  });
  return {
    address,
    stop() {
      server.kill();
      return closed;
    },
  };
}
