import { rmSync } from 'node:fs';
import { CLI, scratchFolder, startServer } from '../support/processes.ts';
import { expect, expectAccessible, fixture, PHONE, test } from './fixtures.ts';

const WORDS = '.field .word:not([data-hidden])';
/** With this seed, the map's first branch is a fight, an event and a shop. */
const SEED = 'shop-29';

async function realServer() {
  const folder = scratchFolder();
  const server = await startServer(process.execPath, [CLI, '--port', '0', '--data', folder]);
  return {
    url: server.url,
    stop() {
      server.stop();
      rmSync(folder, { recursive: true });
    },
  };
}

async function press(game, ...keys) {
  for (const key of keys) {
    // A dialog ignores a quick repeat of the press that opened it.
    if (key === 'Enter') await game.settle();
    await game.page.keyboard.press(key);
  }
}

/** Goes from the title to the first words of the first fight. */
async function enterFight(game) {
  await press(game, 'Enter', 'Enter', 'Enter', 'Enter');
  await game.advance(62);
}

async function typeThroughFight(game) {
  while ((await game.inspect()).phase === 'combat') {
    await game.page.keyboard.type(await game.page.locator(WORDS).first().textContent());
    await game.advance(40);
  }
  await game.advance(80);
}

async function stageWords(game, ...texts) {
  await game.stageCompanion('typerogue');
  await enterFight(game);
  await game.page.evaluate((wordTexts) => {
    world.fight.words = wordTexts.map((text, lane) => ({
      serial: 90 + lane,
      text,
      kind: 'plain',
      lane,
      y: 40,
      mark: 1,
      reached: 0,
    }));
  }, texts);
}

async function typedAndKeyCount(game) {
  await game.advance(1);
  return game.page.evaluate(() => [world.fight.typed, world.tally.keys]);
}

test("a run typed through a fight, a reward, the map and a shop ends up on the real server's board", async ({
  game,
  page,
}) => {
  const server = await realServer();
  try {
    await game.openPaused(`?game=typerogue&seed=${SEED}`, server.url);
    await enterFight(game);
    await typeThroughFight(game);
    await expect(page.getByRole('heading', { name: 'Spoils' })).toBeVisible();
    await game.settle('afterPresses');
    await press(game, 'ArrowRight', 'ArrowRight', 'Enter');
    await expect(page.locator('[data-state="locked"]').first()).toBeVisible();
    await press(game, 'Enter', '1', 'Enter', 'Enter');
    await page.locator('.card:not([aria-disabled])').first().click();
    await expect(page.getByText('Sold', { exact: true })).toBeVisible();
    await game.button('Leave').click();
    await press(game, 'Enter');
    const { phase, counts } = await game.advance(20_000);
    expect([phase, counts.score > 50]).toEqual(['gameOver', true]);

    await game.settle();
    await expect(page.getByText('Mage unlocked')).toBeVisible();
    await expectAccessible(page);
    await press(game, 'Enter');
    await page.keyboard.type('<b>Mlg 1 山</b>');
    await press(game, 'Enter');
    await expect(page.getByText(`Proved: ${counts.score} points`)).toBeVisible();
    await game.button('Rankings').click();
    await expect(page.locator('tr[data-own]')).toContainText(`1<b>Mlg 1 山</b>${counts.score}`);
    await expectAccessible(page);

    await page.reload();
    await game.button('New run').click();
    await expect(page.locator('.card:not([aria-disabled]) .card-name')).toHaveText(['Warrior', 'Mage']);
  } finally {
    server.stop();
  }
});

test('a static page keeps a daily run on its own board, and sends it once it is given a server', async ({
  game,
  page,
}) => {
  await game.openPaused('?game=typerogue');
  await press(game, 'd', 'Enter', 'Enter', 'Enter');
  await game.advance(20_000);
  await expect(page.getByText('This site has no leaderboard server')).toBeVisible();
  await expect(page.getByLabel('Link to this seed')).toHaveValue(/seed=daily-\d{4}-\d\d-\d\d/);

  const server = await realServer();
  try {
    await game.open(`?game=typerogue&leaderboard=${server.url}`);
    await press(game, 'g');
    await game.button('This device').click();
    await page.getByLabel('Send as').fill('Ada');
    await page.route(
      '**/scores',
      (route) => route.fulfill({ json: {}, headers: { 'access-control-allow-origin': '*' } }),
      { times: 1 },
    );
    await game.button('Send').click();
    await expect(page.getByText('The run is kept')).toBeVisible();
    await game.button('Send').click();
    await expect(game.button('Sent')).toBeVisible();
    await game.button('Global').click();
    await game.button('Daily').click();
    await expect(page.locator('tr[data-own]')).toContainText('Ada');
  } finally {
    server.stop();
  }
});

test('the title answers I, A, L, M and Esc in English, and opens version 1 data', async ({ game, page }) => {
  await game.openPaused('?game=typerogue&lang=pl');
  for (const [key, name] of [
    ['i', 'Instructions'],
    ['A', 'Achievements'],
  ]) {
    await press(game, key);
    await expect(page.getByRole('heading', { name })).toBeVisible();
    await press(game, 'Escape');
  }
  const brightness = async () => (await game.pixels()).at(20, 700)[0];
  expect(await brightness()).toBeLessThan(40);
  await press(game, 'l', 'm');
  expect(await brightness()).toBeGreaterThan(200);
  await expect(game.button('Music: off')).toBeVisible();
  await expectAccessible(page);

  await game.stored(JSON.parse(fixture('typerogue-data-v1.json')).entries);
  await game.open('?game=typerogue');
  await press(game, 'g');
  await expect(page.locator('tbody tr')).toContainText(['1234']);
  await press(game, 'Escape', 'Enter');
  await expect(game.button('Hard')).toHaveAttribute('aria-pressed', 'true');
});

test('in a fight M, L and P are text, Backspace erases, and only Esc pauses', async ({ game, page }) => {
  await stageWords(game, 'mlpx');
  await page.keyboard.type('mLp');
  expect(await typedAndKeyCount(game)).toEqual(['mlp', 3]);
  await expect(page.locator('.word b').first()).toHaveText('mlp');
  await expect(page.locator('.field')).toBeVisible();
  await press(game, 'Backspace', 'Escape');
  await expect(page.getByRole('heading', { name: 'Pause' })).toBeVisible();
  await expect(page.locator('.field')).toBeHidden();
  await press(game, 'Escape', 'Tab');
  await page.mouse.click(300, 300);
  await press(game, 'p');
  expect(await typedAndKeyCount(game)).toEqual(['mlp', 3]);
  await press(game, 'Control+Backspace');
  expect(await typedAndKeyCount(game)).toEqual(['', 3]);
  await press(game, 'm', 'l', 'Control+a', 'Backspace');
  expect(await typedAndKeyCount(game)).toEqual(['', 3]);
});

test('typing that continues after a fight picks no reward and triggers no shortcut', async ({
  game,
  page,
}) => {
  await stageWords(game, 'end');
  await page.evaluate(() => (world.fight.hp = 1));
  await game.clock.stop();
  const typeSteadily = async (text) => {
    for (const letter of text) {
      await page.keyboard.type(letter);
      await game.clock.pass(60);
    }
  };
  await typeSteadily('endsma');
  await game.advance(90);
  await typeSteadily('ll melon hello ');
  await expect(page.getByRole('heading', { name: 'Spoils' })).toBeVisible();
  await expect(page.locator('.typerogue')).toHaveAttribute('data-theme', 'dark');
});

test('an import unlocks its classes at once', async ({ game, page }) => {
  const records = { format: 'crypt-shuffle-records', version: 1, runs: 1, bests: { 'finished/warrior': 1 } };
  await game.openPaused('?game=typerogue');
  await game.openMenu('Replays and data');
  await game.upload(
    'Import data',
    JSON.stringify({ format: 'crypt-shuffle-data', version: 1, entries: { 'records/typerogue': records } }),
  );
  await expect(page.getByText('Imported from the file')).toBeVisible();
  await press(game, 'Escape', 'Escape');
  await game.button('New run').click();
  await expect(page.locator('.card:not([aria-disabled]) .card-name')).toHaveText(['Warrior', 'Mage']);
});

test('only committed text counts, once: dead keys, input methods and Android alike', async ({ game }) => {
  await stageWords(game, 'echo');
  const keyDown = (key) =>
    game.devtoolsSend('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode: 229 });
  const compose = (text) =>
    game.devtoolsSend('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  const commit = (text) => game.devtoolsSend('Input.insertText', { text });
  await keyDown('Dead');
  await compose('´');
  expect(await typedAndKeyCount(game)).toEqual(['', 0]);
  await commit('é');
  expect(await typedAndKeyCount(game)).toEqual(['', 1]);
  await compose('e');
  await compose('ec');
  await commit('ec');
  expect(await typedAndKeyCount(game)).toEqual(['ec', 3]);
  await keyDown('Unidentified');
  await commit('h');
  expect(await typedAndKeyCount(game)).toEqual(['ech', 4]);
});

test('on AZERTY the bare 1 key casts, and a symbol counts whichever key typed it', async ({ game, page }) => {
  await stageWords(game, 'echo');
  await page.evaluate(() => {
    world.hero.spells.push({ id: 'shield', level: 1, readyTick: 0 });
    world.fight.pickup = { kind: 2, text: '#!?', bornTick: world.tick, reached: 0 };
  });
  for (const [key, code] of [
    ['&', 'Digit1'],
    ['#', 'Digit3'],
    ['!', 'Slash'],
  ])
    await game.devtoolsSend('Input.dispatchKeyEvent', { type: 'keyDown', key, code, text: key });
  expect(await typedAndKeyCount(game)).toEqual(['#!', 2]);
  await expect(page.getByLabel('Active effects')).toContainText('Shield 30');
});

test('a saved fight resumes at the same word', async ({ game, page }) => {
  await game.openPaused('?game=typerogue');
  await enterFight(game);
  const word = await page.locator(WORDS).first().textContent();
  await page.keyboard.type(word.slice(0, 2));
  const { hash } = await game.advance(1);
  await game.openMenu();
  await expect.poll(() => game.savedTicks()).toEqual([63]);
  await game.open('?game=typerogue');
  expect((await game.inspect()).hash).toBe(hash);
  await game.button('Continue').click();
  await page.keyboard.type(word.slice(2));
  expect((await game.advance(1)).counts.score).toBe(word.length);
});

test('a replay from Node ends on the same hash in the browser', async ({ game }) => {
  await game.expectReplayToHold('typerogue');
});

test.describe('on a phone with its keyboard up', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 460 } });

  test('the longest words fit their lanes, and a tapped spell leaves the keyboard open', async ({
    game,
    page,
  }) => {
    await stageWords(game, 'conversation', 'neighbouring', 'unreasonable');
    await page.evaluate(() => world.hero.spells.push({ id: 'blast', level: 1, readyTick: 0 }));
    await game.advance(1);
    const boxes = await page
      .locator(WORDS)
      .evaluateAll((words) => words.map((word) => word.getBoundingClientRect()));
    const edges = [0, ...boxes.flatMap(({ left, right }) => [left, right]), 390];
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
    await page.getByRole('button', { name: 'Blast' }).tap();
    expect((await game.advance(1)).counts.score).toBe(80);
    await expect(page.getByLabel('Type the falling words')).toBeFocused();
  });
});
