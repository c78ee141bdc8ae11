import { expect, test } from './fixtures.ts';

test('inspect() has its documented shape', async ({ game }) => {
  await game.openPaused('?game=crypt&seed=shape');
  expect(await game.advance(1)).toEqual({
    game: 'crypt',
    tick: 1,
    phase: 'playing',
    paused: true,
    hash: expect.stringMatching(/^[0-9a-f]{16}$/),
    player: { x: 0, y: 0, hp: 100 },
    counts: { enemies: 1, shots: 0, essences: 0, particles: 0 },
    frame: { drawCalls: 6, instances: expect.any(Number) },
  });
});

test('pause() stops time, resume() starts it, and advance() stops early at a choice', async ({
  page,
  game,
}) => {
  await game.openPaused('?seed=abc');
  await game.clock.pass(300);
  expect((await game.inspect()).tick).toBe(0);
  await page.evaluate(() => cryptShuffle.resume());
  await expect.poll(async () => (await game.inspect()).tick).toBeGreaterThan(5);

  const stopped = await game.advance(1_000_000);
  expect(stopped.phase).not.toBe('playing');
  expect((await game.advance(10)).hash).toBe(stopped.hash);
  await expect(game.advance(-1)).rejects.toThrow('a whole number of ticks');
});

test('each visit without a seed is a different run', async ({ game }) => {
  await game.openPaused();
  const first = await game.inspect();
  await game.open();
  expect((await game.inspect()).hash).not.toBe(first.hash);
});

test('an unknown game is named, as text, with what is allowed', async ({ page, game: _ }) => {
  await page.goto(`${process.env.SITE_URL}?game=<b>doom</b>`);
  await expect(page.getByRole('alert')).toContainText(/„game”.*„<b>doom<\/b>”.*crypt, horde, lab/);
});

test('without WebGL2 the page says what to try', async ({ page, game: _ }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(process.env.SITE_URL);
  await expect(page.getByRole('alert')).toContainText(/WebGL2.*Włącz przyspieszenie sprzętowe/s);
});
