/** `crypt-shuffle profile --device`, with Chromium as the device. tests/cross-browser has Firefox and WebKit. */

import { startProfile } from '../support/profile-command.js';
import { expect, expectAccessible, PHONE, test } from './fixtures.ts';

test.use({ ...PHONE, hasRealClock: true });

function show() {
  delete document.hidden;
  document.dispatchEvent(new Event('visibilitychange'));
}

/** An iframe exists only while a round is being played. A page that is hidden between rounds discards none. */
async function hideDuringRound() {
  while (!document.querySelector('iframe')) await new Promise((resolve) => setTimeout(resolve));
  Object.defineProperty(document, 'hidden', { value: true, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

let command = null;
test.afterEach(() => command?.child.kill('SIGKILL'));

test('a phone shows its progress, stays awake, goes on after a reload, plays a hidden round again, and says when it is done', async ({
  page,
  context,
  game,
}) => {
  game.tolerate(/events\?key|activity\?key|answer\?key|410 \(Gone\)|409 \(Conflict\)|ERR_ABORTED/);
  await page.addInitScript(() => {
    const lock = Object.assign(new EventTarget(), { release: () => (window.isAwake = false) });
    navigator.wakeLock.request = async () => {
      window.isAwake = true;
      return lock;
    };
  });
  command = startProfile([
    '--device',
    '--size',
    '320x180',
    '--frames',
    '60',
    '--rounds',
    '6',
    '--format',
    'json',
  ]);
  const link = await command.link();
  // The second round's answer is held back, so that the rounds cannot all finish before the reload.
  let answers = 0;
  await page.route(/answer\?key/, (route) => ++answers === 2 || route.continue());
  await page.goto(link);
  const status = page.getByRole('status');
  await expect.poll(() => answers, { timeout: 60_000 }).toBe(2);
  await expect(status).toContainText('Measuring round 2 of 6');
  expect(await page.evaluate(() => window.isAwake)).toBe(true);

  await page.reload();
  await page.evaluate(hideDuringRound);
  await expect(status).toHaveText('Waiting for the page to be visible again');
  await expectAccessible(page);
  const second = await context.newPage();
  await second.goto(link);
  await expect(second.getByRole('status')).toContainText('This link has been used');
  await second.close();

  await page.evaluate(show);
  await expect(page.getByRole('heading')).toHaveText('Done', { timeout: 90_000 });
  await expect(status).toContainText('A frame takes');
  expect(await page.evaluate(() => window.isAwake)).toBe(false);
  const { status: exitCode, stdout, stderr } = await command.ended;
  expect([exitCode, stderr]).toEqual([0, expect.stringContaining('█')]);
  expect(JSON.parse(stdout)).toMatchObject({
    rounds: 6,
    complete: true,
    canvas: { width: 320, height: 180 },
    notes: [expect.stringContaining('1 round had to be discarded')],
  });
});

test('a round whose upload is lost is sent again', async ({ page, game }) => {
  game.tolerate(/events\?key|activity\?key|ERR_FAILED|Wake Lock permission/);
  await page.route(/answer\?key/, (route) => route.abort(), { times: 1 });
  command = startProfile('--device --size 160x90 --frames 2 --rounds 2 --format json'.split(' '));
  await page.goto(await command.link());
  expect(JSON.parse((await command.ended).stdout)).toMatchObject({ rounds: 2, complete: true });
});

test('a scene that the device cannot draw is explained on the device and by the command', async ({
  page,
  game,
}) => {
  game.tolerate(/events\?key|activity\?key|Wake Lock permission/);
  command = startProfile(['game=typerogue&hide=blobs', '--device']);
  await page.goto(await command.link());
  await expect(page.getByRole('heading')).toHaveText('Not measured');
  await expect(page.getByRole('status')).toContainText('"hide" cannot be "blobs"');
  expect(await command.ended).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('error: "hide" cannot be'),
  });
});
