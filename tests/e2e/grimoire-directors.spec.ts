import { PNG } from 'pngjs';
import {
  chatResponse,
  errorResponse,
  FLOOR,
  functionCallResponse,
  geminiResponse,
  KEY,
  startModelServer,
} from '../support/model-server.ts';
import { expect, expectAccessible, fixture, test } from './fixtures.ts';

/** The least time for which the page turns between two floors. */
const PAGE_TURN_MS = 1100;

// The window is so tall that no row of the settings lies half under the footer. axe would measure only the
// visible part of such a row.
test.use({ viewport: { width: 1280, height: 1200 } });

let server = null;
test.beforeEach(async () => {
  server = await startModelServer();
});
test.afterEach(() => server.stop());

async function chooseGemini(game, key) {
  await game.button(/^Director:/).click();
  await game.button(/^Director Built-in/).click();
  // The address is filled in before the key, so that no request goes anywhere but to the test's server.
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
  await game.clock.pass(PAGE_TURN_MS);
}

/** Resolves once the page has had the whole answer to a request, or has given the request up. */
async function endOf(request) {
  await (await request.response())?.finished();
}

async function leaveSpell(game) {
  await expect(game.button('Leave it on the page')).toBeVisible();
  await game.settle();
  await game.button('Leave it on the page').click();
}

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
  const scriptsOfSdk = () => urls.filter((url) => /assets.gemini/.test(url));
  expect(scriptsOfSdk()).toEqual([]);
  await game.button('Test connection').click();
  await expect(page.getByText('Gemini refused the key.')).toBeVisible();
  expect(scriptsOfSdk()).not.toEqual([]);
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

  await game.openPaused('?game=grimoire');
  await game.button('Continue').click();
  await game.openMenu('Settings');
  await expect(page.getByLabel('API key')).toHaveValue('');
  await expect(page.getByLabel('Proxy, if any')).toHaveValue(server.address);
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
  const [request] = await Promise.all([page.waitForRequest(/generateContent/), skipFloor(game)]);
  await game.clock.pass(30_000);
  await expect(page.getByText('did not answer within 30 s')).toBeVisible();
  const { hash } = await game.inspect();
  release();
  await endOf(request);
  await game.settle();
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
  const isForFloor = (request) => request.postDataJSON()?.max_tokens > 1;
  const [request] = await Promise.all([page.waitForRequest(isForFloor), skipFloor(game)]);
  await game.openMenu();
  release();
  await endOf(request);
  await game.clock.pass(PAGE_TURN_MS);
  expect((await game.inspect()).phase).toBe('writing');
  await game.button('Resume').click();
  await page.evaluate(() => cryptShuffle.resume());
  await expect(page.getByText('Floor 2, written by the local model (llama)')).toBeVisible();
  await expect(page.locator('.spell-entry img')).toBeVisible();
  await game.openMenu('Settings');
  for (const from of ['Local model', 'Built-in']) await game.button(`Director ${from}`).click();
  await expect(page.getByLabel('API key')).toHaveValue('kept-key');
});

async function chooseLocal(game, address) {
  await game.button(/^Director:/).click();
  for (const from of ['Built-in', 'Gemini']) await game.button(`Director ${from}`).click();
  await game.page.getByLabel('Address').fill(address);
}

test("a local model is chosen from its server's list, is warmed during play, and need not be waited for", async ({
  game,
  page,
}) => {
  game.tolerate(/401|v1\/models/);
  await game.stageCompanion('grimoire');
  await chooseLocal(game, server.address);
  server.answers.push(errorResponse(401, 'Invalid API Key'), {
    body: { data: [{ id: '<b>llama</b>' }, { id: 'qwen' }] },
  });
  await game.button("List the server's models").click();
  await expect(page.getByText('The local server needs a key.')).toBeVisible();
  await page.getByLabel('Key, if any').fill(KEY);
  await game.button("List the server's models").click();
  await game.button('<b>llama</b>').click();
  await game.button('Time limit 120 s').click();
  await expectAccessible(page);
  await begin(game);

  await game.advance(5);
  await expect
    .poll(() => server.warmUps)
    .toMatchObject([{ body: { model: '<b>llama</b>' }, headers: { authorization: `Bearer ${KEY}` } }]);
  server.answers.push({ after: new Promise(() => {}) });
  await skipFloor(game);
  await expect(page.getByText('The built-in director steps in after 300 s.')).toBeVisible();
  await expectAccessible(page);
  await game.openMenu('Settings');
  await game.button('Time limit 300 s').click();
  for (let level = 0; level < 2; level++) await page.keyboard.press('Escape');
  await expect(page.getByText('The built-in director steps in after 300 s.')).toBeVisible();
  await game.settle();
  await game.doubleClick(game.button('Go on without it'));
  await expect(page.getByText('You chose not to wait')).toBeVisible();
  await leaveSpell(game);
  await game.advance(5);
  await expect.poll(() => server.warmUps.length).toBe(2);
  expect(JSON.stringify(await game.stored())).not.toContain(KEY);
});

test('a server that does not allow the page is told apart from one that is not running', async ({
  game,
  page,
}) => {
  game.tolerate(/CORS|ERR_|404|v1\/models/);
  const strict = await startModelServer({ allowsPages: false });
  await game.stageCompanion('grimoire');
  await chooseLocal(game, strict.address);
  await game.button('Test connection').click();
  await expect(page.getByText(/is running, but does not allow this page/)).toBeVisible();
  strict.stop();
  await game.button('Test connection').click();
  await expect(page.getByText(/could not be reached. Check that it is running\.$/)).toBeVisible();
});

test('version 1 time limits, proxy and local key open, and the key goes only to the address that it was kept for', async ({
  game,
  page,
}) => {
  const entriesOf = (name, address) => JSON.parse(fixture(name).replace('LOCAL', address)).entries;
  const options = (address) => ({
    'grimoire/options': entriesOf('grimoire-data-v1.json', address)['grimoire/options'],
  });
  await game.stageCompanion('grimoire');
  for (const [address, key] of [
    [server.address, 'kept-local-key'],
    [`${server.address}/elsewhere`, ''],
  ]) {
    await game.stored({ ...entriesOf('grimoire-directors-v1.json', server.address), ...options(address) });
    await game.stageCompanion('grimoire');
    await game.button(/^Director:/).click();
    await expect(page.getByLabel('Key, if any')).toHaveValue(key);
    server.answers.push(chatResponse(JSON.stringify(FLOOR)));
    await game.button('Test connection').click();
    await expect(page.getByText('It works')).toBeVisible();
  }
  expect(server.requests.map(({ headers }) => headers.authorization)).toEqual([
    'Bearer kept-local-key',
    undefined,
  ]);
  await expect(game.button('Time limit 300 s')).toBeVisible();
  for (const from of ['Local model', 'Built-in']) await game.button(`Director ${from}`).click();
  await expect(game.button('Time limit 15 s')).toBeVisible();
  await expect(page.getByLabel('Proxy, if any')).toHaveValue('http://127.0.0.1:9/proxy');
});

test('a run that was left while its floor was being written asks again only once it is continued', async ({
  game,
  page,
}) => {
  await game.stageCompanion('grimoire');
  await chooseLocal(game, server.address);
  await begin(game);
  // Leaving the page breaks its request, and it may then probe the server.
  game.tolerate(/404|v1\/models/);
  const floorRequests = () => server.requests.filter(({ body }) => body).length;
  server.answers.push({ after: new Promise(() => {}) });
  await skipFloor(game);
  await game.openMenu();
  await expect.poll(async () => [floorRequests(), (await game.savedTicks())[0] > 0]).toEqual([1, true]);
  await game.open('?game=grimoire');
  await expect(game.button('Continue')).toBeVisible();
  await game.settle();
  expect(floorRequests()).toBe(1);
  server.answers.push(chatResponse(JSON.stringify(FLOOR)));
  await game.button('Continue').click();
  await expect(page.getByRole('heading', { name: FLOOR.floor_name })).toBeVisible();
});
