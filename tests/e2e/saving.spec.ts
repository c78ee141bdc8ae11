import { expect, fixture, Game, test } from './fixtures.ts';

const DATA = JSON.parse(fixture('data-v1.json'));
const UPGRADED_DATA = JSON.parse(fixture('data-v1-run-v2.json'));
const runLabel = (page) => page.locator('.hud-run');

/** Puts entries in the database from a page of the site that runs no game. */
async function preload(page, game, entries) {
  await page.goto(`${process.env.SITE_URL}?game=none`);
  await game.stored(entries);
}

async function walkAbout(page, game, ticks) {
  await page.keyboard.down('a');
  const state = await game.advance(ticks);
  await page.keyboard.up('a');
  return state;
}

test('a reload or a closed tab loses no tick, between two saves or before the first', async ({
  game,
  context,
}) => {
  const { page } = game;
  // The game is paused from the start, so only leaving the page can save these ticks.
  await game.openPaused();
  await game.advance(50);
  await page.reload();
  await game.button('Kontynuuj').click();
  expect((await game.advance(30)).tick).toBe(80);

  const other = new Game(await context.newPage());
  await other.openPaused('?seed=other');
  await other.advance(70);
  await other.page.close();
  await game.openPaused('?seed=other');
  expect((await game.inspect()).tick).toBe(70);
});

test('a closed tab offers its run again, which goes on to the same hash as one never closed', async ({
  page,
  game,
  context,
}) => {
  await game.openPaused('?seed=abc');
  await walkAbout(page, game, 700);
  const unbroken = await game.advance(300);

  const first = new Game(
    await (await context.browser().newContext({ viewport: page.viewportSize() })).newPage(),
  );
  await first.openPaused('?seed=abc');
  const left = await walkAbout(first.page, first, 700);
  await first.hide();
  await expect.poll(() => first.savedTicks()).toEqual([700]);
  const second = new Game(await first.page.context().newPage());
  await first.page.close();

  await second.openPaused();
  await expect(second.page.getByRole('dialog')).toContainText('Run 1 zatrzymał się na 0:11');
  await second.button('Kontynuuj').click();
  expect((await second.inspect()).hash).toBe(left.hash);
  expect((await second.advance(300)).hash).toBe(unbroken.hash);
  await expect.poll(() => second.savedTicks()).toEqual([1000]);
  await second.page.context().close();
});

test('a run saves itself every three seconds, on pause and on hiding', async ({ game }) => {
  await game.openPaused();
  await game.advance(179);
  await game.clock.pass(200);
  expect(await game.savedTicks()).toEqual([]);
  await game.advance(1);
  await expect.poll(() => game.savedTicks()).toEqual([180]);
  await game.advance(5);
  await game.openMenu();
  await expect.poll(() => game.savedTicks()).toEqual([185]);
  await game.advance(5);
  await game.hide();
  await expect.poll(() => game.savedTicks()).toEqual([190]);
});

test('only starting afresh raises the run number, and a finished run brings no prompt', async ({
  page,
  game,
}) => {
  await game.openPaused();
  await game.open();
  await expect(runLabel(page)).toContainText('Run 1');
  await game.advance(200);
  await expect.poll(() => game.savedTicks()).toEqual([200]);
  await game.open();
  await expect(runLabel(page)).toContainText('Run 1');
  await game.button('Zacznij od nowa').click();
  await game.settle();
  await game.button('Zacznij od nowa').last().click();
  await expect(runLabel(page)).toContainText('Run 2');

  while ((await game.advance(10_000)).phase === 'levelUp') {
    await game.settle();
    await page.locator('.card').first().click();
  }
  await expect.poll(async () => Object.keys(await game.stored())).toEqual(['records/crypt']);
  await game.open();
  await expect(runLabel(page)).toContainText('Run 3');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a seed link leaves a saved run alone, and the menu leads back to it', async ({ page, game }) => {
  await preload(page, game, { 'run/crypt/a': DATA.entries['run/crypt/fixture1'] });
  await game.openPaused('?seed=link');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await game.advance(200);
  const { end } = DATA.entries['run/crypt/fixture1'].replay;
  await expect.poll(() => game.savedTicks()).toEqual([200, end.tick]);
  await game.openMenu('Powtórki i dane');
  await game.button('Run 7 · 1:39').click();
  await expect(game.button('Kontynuuj')).toBeVisible();
  // This save has no snapshot, so the offer appears while the run is still opening.
  await expect.poll(() => game.inspect()).toMatchObject(end);
});

test('two tabs say so, and each keeps its own run and both their settings', async ({
  page,
  game,
  context,
}) => {
  await game.openPaused();
  await game.advance(200);
  await expect.poll(() => game.savedTicks()).toEqual([200]);
  const other = new Game(await context.newPage());
  await other.openPaused();
  await expect(runLabel(other.page)).toContainText('Run 2');
  await other.advance(300);
  await expect.poll(() => other.savedTicks()).toEqual([200, 300]);
  await game.advance(200);
  await expect.poll(() => game.savedTicks()).toEqual([300, 400]);

  for (const [tab, name] of [
    [game, 'Wyciszenie'],
    [other, 'Licznik FPS'],
  ]) {
    if (!(await tab.button('Ustawienia').isVisible())) await tab.openMenu();
    await tab.button('Ustawienia').click();
    await tab.page.getByRole('switch', { name }).click();
  }
  await expect.poll(async () => (await game.stored()).settings).toMatchObject({ muted: true, showFps: true });
  await page.reload();
  await expect(page.getByText('w innej karcie')).toBeVisible();
});

test('all data exports to one file, and imports again', async ({ page, game }) => {
  await game.openPaused();
  await game.openMenu('Powtórki i dane');
  await game.upload('Importuj dane', fixture('data-v1.json').slice(0, 500));
  await expect(page.getByText('Plik jest ucięty')).toBeVisible();
  expect(await game.stored()).toEqual({});

  await game.upload('Importuj dane', `\uFEFF${JSON.stringify(DATA, null, 2)}`);
  await expect(page.getByText('Imported from the file: settings, records, saved runs (1).')).toBeVisible();
  expect(JSON.parse(await game.download('Export data'))).toEqual(UPGRADED_DATA);
  await game.open();
  await expect(page.getByRole('dialog')).toContainText('Run 7 stopped at 1:39');
});

test.describe('with no service worker to keep the code that reads files', () => {
  test.use({ serviceWorkers: 'block' });

  test('an import or a replay that cannot fetch it says so, and changes nothing', async ({ page, game }) => {
    game.tolerated.push(/ERR_FAILED|Service Worker registration blocked/);
    const notice = page.getByText('Nie udało się pobrać tej części gry');
    for (const [button, file] of [
      ['Importuj dane', 'data-v1.json'],
      ['Otwórz powtórkę', 'replay-v1.json'],
    ]) {
      await page.unrouteAll();
      await game.openPaused();
      await page.route(/(import-backup|replay-player)-.*\.js$/, (route) => route.abort());
      await game.openMenu('Powtórki i dane');
      await expect(notice).toBeHidden();
      await game.upload(button, fixture(file));
      await expect(notice).toBeVisible();
      expect(await game.stored()).toEqual({});
    }
  });

  test("the game plays without the menu's subpages, and says that they are missing", async ({
    page,
    game,
  }) => {
    game.tolerated.push(/ERR_FAILED|Service Worker registration blocked/);
    await page.route('**/subpages-*.js', (route) => route.abort());
    await game.openPaused();
    await game.openMenu();
    await game.button('Ustawienia').click();
    await expect(page.getByText('Nie udało się pobrać tej części gry')).toBeVisible();
    await game.button('Wznów').click();
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  test('a subpage that is slow to arrive opens when it does', async ({ page, game }) => {
    game.tolerated.push(/Service Worker registration blocked/);
    const held = new Promise((resolve) => page.route('**/subpages-*.js', resolve));
    await game.openPaused();
    await game.openMenu();
    await game.button('Powtórki i dane').click();
    await (await held).continue();
    await expect(game.button('Pobierz powtórkę')).toBeFocused();
  });

  test('the menu fetches it, so an import outlasts the connection', async ({ page, game }) => {
    game.tolerated.push(/Service Worker registration blocked/);
    await game.openPaused();
    const fetched = ['import-backup', 'json-file'].map((name) =>
      page.waitForEvent('requestfinished', (request) => request.url().includes(name)),
    );
    await game.openMenu('Powtórki i dane');
    await Promise.all(fetched);
    await page.context().setOffline(true);
    await game.upload('Importuj dane', fixture('data-v1.json'));
    await expect(page.getByText('Imported from the file')).toBeVisible();
  });
});

test('with storage blocked it plays on, says so, and can still export the run', async ({ page, game }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await game.openPaused();
  await expect(page.getByText('nie pozwala nic zapisać')).toBeVisible();
  await game.advance(200);
  await game.openMenu('Powtórki i dane');
  expect(await game.download('Eksportuj dane')).toContain('"end":{"tick":200');
});

test('with storage blocked, leaving a long run asks first, and the crash screen can still export it', async ({
  page,
  game,
}) => {
  await page.addInitScript(() => (IDBFactory.prototype.open = () => JSON.parse('{')));
  await game.stage({ setup: { invulnerable: true, levelling: false } });
  const isAsked = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await game.advance(100);
  expect(await isAsked()).toBe(false);
  await game.advance(1700);
  expect(await isAsked()).toBe(true);
  await game.hide();
  await page.evaluate(() => {
    window.reportError = () => {};
    world.enemies.chase = null;
    cryptShuffle.advance(1);
  });
  await expect(page.getByRole('alert')).toContainText('nie zapisała twoich danych');
  expect(await game.download('Eksportuj dane')).toContain('"end":{"tick":1800');
});

test('with storage full it plays on, says so, and keeps the save before', async ({ page, game }) => {
  await game.openPaused();
  await game.advance(200);
  await expect.poll(() => game.savedTicks()).toEqual([200]);
  await game.open();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await game.button('Kontynuuj').click();
  await game.advance(200);
  await expect(page.getByText('Brak miejsca')).toBeVisible();
  expect([(await game.advance(10)).tick, await game.savedTicks()]).toEqual([410, [200]]);
});

test('damaged data is set aside whole, and the game says so', async ({ page, game }) => {
  const run = structuredClone(UPGRADED_DATA.entries['run/crypt/fixture1']);
  run.replay.end.hash = '0'.repeat(16);
  const damaged = {
    settings: 'rubbish',
    'records/crypt': { ...DATA.entries['records/crypt'], runs: -1 },
    'run/crypt/a': run,
  };
  await preload(page, game, damaged);
  await game.openPaused();
  await expect(page.getByText('jest uszkodzona')).toBeVisible();
  await expect(runLabel(page)).toContainText('Run 1');
  const setAside = async () =>
    Object.entries(await game.stored()).map(([key, value]) => [
      key.replace(/^damaged\/\d+\//, 'aside '),
      value,
    ]);
  await expect
    .poll(async () => Object.fromEntries(await setAside()))
    .toEqual(Object.fromEntries(Object.entries(damaged).map(([key, value]) => [`aside ${key}`, value])));
});

test("a newer version's data is never written over, and the game says so", async ({ page, game }) => {
  const newer = Object.fromEntries(
    Object.entries(DATA.entries).map(([key, value]) => [key, { ...value, version: 3 }]),
  );
  await preload(page, game, newer);
  await game.openPaused();
  await expect(page.getByText('nowsza wersja')).toBeVisible();
  await game.advance(200);
  await game.openMenu('Ustawienia');
  await page.getByRole('switch', { name: 'Licznik FPS' }).click();
  await expect(page.locator('.fps')).toBeAttached();
  await expect.poll(() => game.savedTicks()).toContain(200);
  expect(await game.stored()).toMatchObject(newer);
});

test('a crash in mid-step leaves the last good save, and a reload offers that run without opening it', async ({
  page,
  game,
}) => {
  await game.stage();
  await game.advance(200);
  await expect.poll(() => game.savedTicks()).toEqual([200]);
  await page.evaluate(() => {
    window.reportError = () => {};
    world.enemies.chase = null;
    cryptShuffle.advance(1);
  });
  await game.hide();
  await expect(page.getByRole('alert')).toContainText('Gra przerwana');
  expect(await game.savedTicks()).toEqual([200]);

  await Promise.all([page.waitForEvent('load'), game.button('Odśwież stronę').click()]);
  await page.evaluate(() => window.start());
  await expect(game.button('Zostaw na później')).toBeVisible();
  expect((await game.inspect()).tick).toBe(0);
  await game.button('Kontynuuj').click();
  await expect(game.button('Wznów')).toBeVisible();
  expect((await game.inspect()).tick).toBe(200);
});

test('a link that crashes the page leads to the same game without its options', async ({ page, game }) => {
  game.tolerate(/planted/);
  await page.addInitScript(() => {
    if (location.search.includes('enemies'))
      WebGL2RenderingContext.prototype.clear = () => JSON.parse('planted');
  });
  await page.goto(`${process.env.SITE_URL}?game=horde&lang=en&enemies=7`);
  await page.getByRole('link', { name: 'Open without the link’s options' }).click();
  await expect(page.locator('.hud')).toContainText('HORDE 8,');
});
