/** A link, a rewind and a comparison each mean the run that is on the lab's stage. */

import { expect, test } from './fixtures.ts';

const DEADLY = '?game=lab&enemies=0&invulnerable=0&spawnInterval=0.02&paused=1';

test.use({ hasRealClock: true });

test('a copied link opens at its moment, and plays the same run in any window', async ({ page, game }) => {
  await page.setViewportSize({ width: 1150, height: 1000 });
  await game.open(DEADLY);
  const moment = await game.advance(300);
  const link = await game.copyLink();
  const { tick, hash } = await game.advance(1e5);
  for (const [width, height] of [
    [1280, 720],
    [390, 844],
    [667, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await game.open(link);
    await expect.poll(() => game.inspect()).toMatchObject({ tick: 300, hash: moment.hash });
    expect(await game.advance(1e5)).toMatchObject({ tick, hash, phase: 'gameOver' });
  }
});

test('after a knob is turned in mid-run, a rewind and a link lead to the same death', async ({
  page,
  game,
}) => {
  await game.open(`${DEADLY}&seed=turn&timeScale=0.05`);
  await game.advance(600);
  await game.button('Pin a baseline').click();
  await game.choose('Question', 'frame');
  await game.button('Swarm').click();
  await game.type('Spawn every', '0.005');
  const { tick, hash } = await game.advance(1e5);
  const link = await game.copyLink();

  await game.button('Last 10 s').click();
  await game.button('Pause').click();
  expect((await game.inspect()).tick).toBeLessThan(tick);
  expect(await game.advance(1e5)).toMatchObject({ tick, hash });
  await game.open(link);
  await expect(page.getByText(/^Died at/)).toBeVisible();
  expect(await game.inspect()).toMatchObject({ tick, hash });
});

test('a baseline is compared at the moment on the stage, and its result lasts until a setting changes', async ({
  page,
  game,
}) => {
  await game.open(
    '?game=lab&seed=lab&enemies=0&spawnInterval=0.02&pilot=still&pixelRatio=0.25&paused=1&at=0:20&form.frames=1',
  );
  await game.button('Pin a baseline').dblclick();
  await page.getByRole('checkbox', { name: 'blobs' }).click();
  await expect(page.getByText('The scene waits while its frames are measured.')).toBeVisible();
  const answer = page.getByRole('region', { name: 'Answer' }).getByRole('status');
  await expect(answer).toContainText(/B.* ms a frame against/, { timeout: 90_000 });
  await expect(page.getByRole('table', { name: 'Changes from A to B' })).toContainText('GPU passes');

  const { comparison, command, tick, hash } = JSON.parse(await game.download('This result as JSON'));
  expect(comparison.parts.find(({ name }) => name === 'blobs').bMs).toBe(0);
  expect(command).toMatch(/^crypt-shuffle profile 'seed=lab&.*at=0(:|%3A)20' --vs 'hide=blobs' --frames 1/);
  expect(await game.advance(1)).toMatchObject({ tick, hash });

  await page.getByRole('checkbox', { name: 'Show overdraw' }).click();
  await expect(page).toHaveURL(/overdraw=1/);
  await expect(answer).toContainText(/^[^O].* ms a frame against/);
  await page.getByRole('checkbox', { name: 'blobs' }).click();
  await expect(answer).toContainText('Old: the settings have changed since.');
});
