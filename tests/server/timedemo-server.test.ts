/** The link of `profile --device`, with `fetch` as the page. */

import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DeviceLink } from '../../src/server/device-link.ts';
import { hostsOf, serveTimedemo } from '../../src/server/timedemo-server.ts';
import { ROOT } from '../support/processes.ts';

async function start() {
  const link = new DeviceLink();
  const {
    urls: [url],
    close,
  } = await serveTimedemo([join(ROOT, 'dist')], link, { host: '127.0.0.1', port: 0 });
  onTestFinished(close);
  const answer = (body, query = 'key=mine&id=1') => fetch(`${url}/answer?${query}`, { method: 'POST', body });
  const playing = link
    .play({ index: 0 }, () => {}, new AbortController().signal)
    .catch(({ message }) => message);
  return { url, answer, playing };
}

test('nothing is served without the token, a preview does not use up the link, and only its first tab may answer', async () => {
  const { url, answer, playing } = await start();
  expect([(await fetch(new URL('/0/', url))).status, (await fetch(url)).status]).toEqual([404, 200]);
  const failure = JSON.stringify({ kind: 'failed', lines: ['No\u001b room.', 'At all.'] });
  expect((await answer(failure)).status).toBe(410);
  const statusOf = async (key) => (await fetch(`${url}/events?key=${key}`)).status;
  expect([await statusOf('mine'), await statusOf('other'), await statusOf('mine')]).toEqual([200, 410, 200]);
  expect([
    (await answer(failure, 'key=other&id=1')).status,
    (await answer(failure, 'key=mine&id=0')).status,
  ]).toEqual([410, 409]);
  await answer(failure);
  expect(await playing).toBe('No  room.\nAt all.');
});

test.each([
  ['{"kind":"played","round":{"plan":{"from":-1}}}', 'damaged at "round.plan.from"'],
  ['{"kind":', 'cut short'],
  ['['.repeat(100), 'nested too deeply'],
])('the answer %s is refused by cause', async (body, cause) => {
  const { url, answer, playing } = await start();
  await fetch(`${url}/events?key=mine`);
  expect([(await answer(body)).status, await playing]).toEqual([400, expect.stringContaining(cause)]);
});

test('a link names an address that another device can open', () => {
  const interfaces = () => ({
    lo: [{ family: 'IPv4', internal: true, address: '127.0.0.1' }],
    wlan: [
      { family: 'IPv6', internal: false, address: 'fe80::1' },
      { family: 'IPv4', internal: false, address: '192.0.2.7' },
    ],
  });
  expect(['0.0.0.0', '127.0.0.1'].map((host) => hostsOf(host, interfaces))).toEqual([
    ['192.0.2.7'],
    ['127.0.0.1'],
  ]);
});
