import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { PINNED } from '../support/pinned-run.ts';
import { CLI } from '../support/processes.ts';
import { expect, fixture, test } from './fixtures.ts';

const REPLAY = fixture('replay-v1.json');

test('a run played with keys and the stick, across a reload, downloads and verifies in Node', async ({
  page,
  game,
}, info) => {
  await game.openPaused();
  await page.keyboard.down('s');
  await game.advance(250);
  await expect.poll(() => game.savedTicks()).toEqual([250]);
  await page.setViewportSize({ width: 900, height: 720 });
  await game.open();
  await game.button('Kontynuuj').click();
  await page.locator('.joystick').hover({ position: { x: 100, y: 60 } });
  await page.mouse.down();
  const { hash } = await game.advance(400);
  await page.mouse.up();

  await game.openMenu('Powtórki i dane');
  writeFileSync(info.outputPath('run.json'), await game.download('Pobierz powtórkę'));
  const { stdout } = spawnSync(process.execPath, [CLI, 'verify', info.outputPath('run.json')], {
    encoding: 'utf8',
  });
  expect(stdout).toMatch(new RegExp(`^verified: an unfinished run.*tick 650.*hash: ${hash}`, 's'));
});

test('a picked replay plays with pause, speed and seeking, and then gives the run back', async ({
  page,
  game,
}) => {
  await game.open();
  await game.openMenu('Powtórki i dane');
  const mine = await game.inspect();
  await game.watch('Otwórz powtórkę', REPLAY);
  await expect(page.locator('.hud-run')).toContainText('Powtórka');
  await expect.poll(async () => (await game.inspect()).tick).toBeGreaterThan(10);
  await game.button('Tempo 1×').click();
  await expect(game.button('Tempo 2×')).toBeVisible();
  await game.button('Pauza').click();
  expect((await game.inspect()).paused).toBe(true);

  const seek = async (tick) => {
    await page.getByRole('slider').fill(String(tick));
    await expect.poll(async () => (await game.inspect()).tick).toBe(tick);
    return game.inspect();
  };
  expect(await seek(PINNED.end.tick)).toMatchObject(PINNED.end);
  expect((await seek(301)).hash).toBe(PINNED.checkpoints[1]);
  await page.keyboard.press('ArrowRight');
  await expect.poll(async () => (await game.inspect()).hash).toBe(PINNED.checkpoints[2]);
  expect(await game.advance(100_000)).toMatchObject(PINNED.end);
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await game.button('Zamknij').click();
  expect(await game.inspect()).toMatchObject({ hash: mine.hash, paused: true });
  expect((await game.stored())['records/crypt']?.bests ?? {}).toEqual({});
});

test('a dropped replay plays, and one that was altered stops where it diverges', async ({ page, game }) => {
  await game.openPaused();
  await game.drop(REPLAY.replace(JSON.parse(REPLAY).tape.hashes[2], '0'.repeat(16)));
  await expect(game.button('Zamknij')).toBeVisible();
  expect((await game.advance(5000)).tick).toBe(900);
  await expect(page.getByText('między 0:10 a 0:15')).toBeVisible();
});

test('a bad file is named for what it is, and the run is untouched', async ({ page, game }) => {
  await game.openPaused();
  const { hash } = await game.advance(100);
  for (const [contents, cause] of [
    [REPLAY.slice(0, 700), 'Plik jest ucięty'],
    ['<html>', 'To nie jest powtórka'],
    [REPLAY.replace('"version":1', '"version":2'), 'z nowszej wersji gry'],
    [REPLAY.replace('"crypt"', '"<b>chess</b>"'), 'nie ma w tej wersji ("<b>chess</b>")'],
    [' '.repeat(16_000_001), 'Limit to 16 MB'],
  ]) {
    await game.drop(contents);
    await expect(page.getByText(cause)).toBeVisible();
  }
  expect((await game.inspect()).hash).toBe(hash);
});

test("another game's replay opens in that game, and the run that was left is offered on the way back", async ({
  page,
  game,
}) => {
  await game.openPaused('?lang=en');
  const { hash } = await game.advance(100);
  await game.drop(fixture('bit-replay-v1.json'));
  await expect(page.getByRole('group', { name: 'Replay' })).toBeVisible();
  expect([new URL(page.url()).search, (await game.inspect()).game]).toEqual(['?game=bit&lang=en', 'bit']);
  await page.goBack();
  await expect(game.button('Continue')).toBeVisible();
  expect((await game.inspect()).hash).toBe(hash);
});

test("where leaving would lose the run, another game's replay is refused by that game's title", async ({
  page,
  game,
}) => {
  await page.addInitScript(() => (IDBFactory.prototype.open = () => JSON.parse('{')));
  await game.openPaused('?lang=en');
  await game.advance(100);
  await game.drop(fixture('typerogue-replay-v1.json'));
  await expect(page.getByText('This is a replay of Typerogue.')).toBeVisible();
});
