import { PNG } from 'pngjs';
import {
  chatResponse,
  FLOOR,
  functionCallResponse,
  geminiResponse,
  KEY,
  startModelServer,
} from '../support/model-server.ts';
import { DIALOG_SETTLE_MS, expect, expectAccessible, fixture, test } from './fixtures.ts';

let server = null;
test.beforeEach(async () => {
  server = await startModelServer();
});
test.afterEach(() => server.stop());

async function chooseGemini(game, key) {
  await game.button(/^Director:/).click();
  await game.button(/^Director Built-in/).click();
  // The address first, so that nothing is ever sent anywhere else.
  await game.page.getByLabel('Proxy, if any').fill(server.address);
  await game.page.getByLabel('API key').pressSequentially(key);
}

async function begin(game) {
  for (let page = 0; page < 2; page++) await game.page.keyboard.press('Escape');
  await game.button('Open the book').click();
}

async function skipFloor(game) {
  await game.page.evaluate(() => world.enemies.clear());
  await game.advance(100);
}

async function leaveSpell(game) {
  await expect(game.button('Leave it on the page')).toBeVisible();
  await game.page.waitForTimeout(DIALOG_SETTLE_MS);
  await game.button('Leave it on the page').click();
}

test.describe('in a small window', () => {
  test.use({ viewport: { width: 480, height: 480 } });

  test('floor 1 is cleared by keys and mouse, the Chronicle is read, and its spell is equipped and cast', async ({
    game,
    page,
  }) => {
    await game.stageCompanion('grimoire');
    await page.keyboard.press('Enter');
    await page.evaluate(() => (window.bot = tools.createBot('hands', 'caster')));
    await page.mouse.move(240, 240);
    await page.mouse.down();
    // The bot only chooses the moves. The game receives them as real keyboard and mouse events.
    for (let phase = 'playing'; phase === 'playing'; ) {
      const next = await page.evaluate(() => {
        cryptShuffle.advance(24);
        cryptShuffle.draw();
        const { camera } = stage.display.frame;
        const { aimX, aimY, ...rest } = bot({ ...world, tick: 0 });
        const onScreen = (axis, aim) =>
          240 + (world.seeker[axis] - camera[axis] + aim / 4) * camera.pixelsPerUnit;
        return { ...rest, phase: world.phase, x: onScreen('x', aimX), y: onScreen('y', aimY) };
      });
      await Promise.all([game.steer(next), page.mouse.move(next.x, next.y)]);
      phase = next.phase;
    }
    await Promise.all([game.steer({}), page.mouse.up()]);

    await expect(page.getByText('Floor 2, written by the built-in director')).toBeVisible();
    await expect(page.locator('.message')).toContainText('%');
    await expectAccessible(page);
    const name = await page.locator('.spell-entry h3').textContent();
    await page.waitForTimeout(DIALOG_SETTLE_MS);
    await game.button('Into empty slot 2').click();
    await page.mouse.click(400, 240);
    expect((await game.advance(1)).counts).toMatchObject({ floor: 2, spells: 2, slot: 2 });
    expect(await page.evaluate(() => world.readyTicks.map((tick) => tick > world.tick))).toEqual([
      false,
      true,
      false,
    ]);
    await page.keyboard.press('1');
    expect((await game.advance(1)).counts.slot).toBe(1);
    await page.keyboard.press('b');
    await expect(page.getByRole('region', { name: 'Spellbook' })).toContainText(name);
    await page.keyboard.press('b');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });
});

test('the built game loads the SDK on demand, tests a connection, and stores the key only on request', async ({
  game,
  page,
}) => {
  game.tolerate(/400|generateContent/);
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  await game.openPaused('?game=grimoire');
  await expectAccessible(page);
  await chooseGemini(game, 'p123');
  expect(urls.join()).not.toContain('gemini');
  await game.button('Test connection').click();
  await expect(page.getByText('Gemini refused the key.')).toBeVisible();
  await page.getByLabel('API key').fill(KEY);
  server.answers.push(functionCallResponse(FLOOR));
  await game.button('Test connection').click();
  await expect(
    page.getByText(`It works: Gemini (gemini-flash-latest) wrote “${FLOOR.floor_name}”.`),
  ).toBeVisible();
  await expectAccessible(page);
  expect(JSON.stringify(await game.stored())).not.toContain(KEY);

  await page.getByRole('switch', { name: 'Keep the key' }).click();
  await begin(game);
  await game.advance(10);
  await game.openMenu('Replays and data');
  const files = [await game.download('Export data'), await game.download('Download replay')];
  expect([...files, ...urls, page.url()].join()).not.toContain(KEY);
  await game.openPaused('?game=grimoire');
  await game.button('Continue').click();
  await game.openMenu('Settings');
  await expect(page.getByLabel('API key')).toHaveValue(KEY);
  await page.getByRole('switch', { name: 'Keep the key' }).click();
  await expect.poll(async () => JSON.stringify(await game.stored())).not.toContain(KEY);
});

test("Gemini's markup stays text, its icon is cached, and a late reply is ignored", async ({
  game,
  page,
}) => {
  await game.stageCompanion('grimoire');
  await chooseGemini(game, KEY);
  await page.getByRole('switch', { name: 'Paint spell icons' }).click();
  await begin(game);
  const data = PNG.sync.write(new PNG({ width: 4, height: 4 })).toString('base64');
  server.answers.push(
    functionCallResponse(FLOOR),
    geminiResponse([{ inlineData: { mimeType: 'image/png', data } }]),
    functionCallResponse(FLOOR),
  );
  await skipFloor(game);
  await expect(page.getByRole('heading', { name: FLOOR.floor_name })).toBeVisible();
  await expect(page.locator('.message')).toHaveText(FLOOR.stage_message);
  await expect(page.locator('.spell-entry img')).toHaveAttribute('src', /^data:image/);
  await leaveSpell(game);
  await skipFloor(game);
  await expect(page.locator('.spell-entry img')).toBeVisible();
  expect(server.requests.length).toBe(3);
  await leaveSpell(game);

  let release = () => {};
  server.answers.push({
    ...functionCallResponse(FLOOR),
    after: new Promise((resolve) => (release = resolve)),
  });
  await page.getByRole('button', { name: 'Spellbook' }).click();
  await game.button('Settings').click();
  await page.getByRole('switch', { name: 'Paint spell icons' }).click();
  for (let level = 0; level < 2; level++) await page.keyboard.press('Escape');
  await page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (work, ms, ...rest) => wait(work, ms === 12_000 ? 1500 : ms, ...rest);
  });
  await skipFloor(game);
  await expect(page.getByText('did not answer within 12 s')).toBeVisible();
  const { hash } = await game.inspect();
  release();
  await page.waitForTimeout(DIALOG_SETTLE_MS);
  await expect(page.getByText('Floor 4, written by the built-in director')).toBeVisible();
  expect((await game.inspect()).hash).toBe(hash);
});

test('a local model writes a floor, which waits for the pause menu to close; and version 1 options open', async ({
  game,
  page,
}) => {
  await game.stageCompanion('grimoire');
  const { entries } = JSON.parse(fixture('grimoire-data-v1.json').replace('LOCAL', server.address));
  await game.stored(entries);
  await game.stageCompanion('grimoire');
  await game.button('Open the book').click();
  let release = () => {};
  server.answers.push({
    ...chatResponse(JSON.stringify(FLOOR)),
    after: new Promise((resolve) => (release = resolve)),
  });
  await skipFloor(game);
  await game.openMenu();
  release();
  await page.waitForTimeout(1300);
  await game.button('Resume').click();
  await page.evaluate(() => cryptShuffle.resume());
  await expect(page.getByText('Floor 2, written by the local model (llama)')).toBeVisible();
  await expect(page.locator('.spell-entry img')).toBeVisible();
  await game.openMenu('Settings');
  for (const from of ['Local model', 'Built-in']) await game.button(`Director ${from}`).click();
  await expect(page.getByLabel('API key')).toHaveValue('kept-key');
});

test('a replay from Node ends on the same hash in the browser', async ({ game }) => {
  await game.expectReplayToHold('grimoire');
});
