import { spawnSync } from 'node:child_process';
import { get } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { MAX_PACKED_LENGTH } from '../../src/games/crypt/scenes/waves/packed-waves.ts';
import { CLI, startServer } from '../support/processes.ts';

function cli(...args) {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', timeout: 20_000 });
}

const server = await startServer(process.execPath, [CLI, '--port', '0']);
afterAll(() => server.stop());

test('with no command it serves the game on loopback, and lets only hashed assets be cached', async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await fetch(server.url);
  const [script] = /assets\/[\w-]+\.js/.exec(await page.text());
  const asset = await fetch(server.url + script);
  expect(page.headers.get('cache-control')).toBe('no-cache');
  expect(asset.headers.get('cache-control')).toContain('immutable');
  expect(asset.headers.get('content-type')).toContain('javascript');
});

test.each(['/missing', '/../package.json', '/%2e%2e/package.json', '/%'])('%s is refused', async (path) => {
  const { hostname, port } = new URL(server.url);
  const response = await new Promise((resolve) => get({ hostname, port, path }, resolve));
  response.resume();
  expect([400, 404]).toContain(response.statusCode);
});

test('a link that holds the longest packed wave table is served', async () => {
  const page = await fetch(`${server.url}?lab&waves=${'A'.repeat(MAX_PACKED_LENGTH)}`);
  expect(page.status).toBe(200);
});

test('--host chooses the address', async () => {
  const other = await startServer(process.execPath, [CLI, 'serve', '--host', 'localhost', '--port=0']);
  const { status } = await fetch(other.url).finally(other.stop);
  expect([new URL(other.url).hostname, status]).toEqual(['localhost', 200]);
});

test('--help names the flags', () => {
  expect(cli('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/--port[\s\S]*--host/) });
});

test('a taken port is named, with a way out', () => {
  const { port } = new URL(server.url);
  const { status, stderr } = cli('--port', port);
  expect(status).toBe(1);
  expect(stderr).toBe(
    `error: port ${port} is already in use on 127.0.0.1. Choose another with --port, or any free one with --port 0.\n`,
  );
});

test.each([
  [['--prot', '1'], "unknown option '--prot'"],
  [['--port'], 'argument missing'],
  [['--port', '65536'], 'from 0 to 65535'],
  [['--port', '80.5'], 'from 0 to 65535'],
  [['--port', ''], 'from 0 to 65535'],
  [['--host', ''], 'needs a value'],
  [['--host', '--port=0'], 'needs a value'],
  [['srve'], "unknown command 'srve'"],
])('%j is refused with its cause and no stack trace', (args, cause) => {
  const { status, stdout, stderr } = cli(...args);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});
