/**
 * A press must not choose in a dialog that the player has not seen yet, and a deliberate press must not be
 * delayed.
 */

import { centreOf, expect, PHONE, test } from './fixtures.ts';

const cardsTaken = (page) => page.evaluate(() => world.build.length);

async function pauseAtLevelUp(game) {
  await game.stage();
  await game.levelUp();
  await game.openMenu();
  await game.settle();
}

test('a double click or two Enters on Resume take no card, and the next press does', async ({
  game,
  page,
}) => {
  await pauseAtLevelUp(game);
  const { x, y } = await centreOf(game.button('Wznów'));
  // The gap is longer than the guard, but the system still counts the two clicks as a double click.
  await game.doubleClick(game.button('Wznów'), 480);
  expect(
    await page.evaluate(
      ([atX, atY]) => Boolean(document.elementFromPoint(atX, atY).closest('.card')),
      [x, y],
    ),
  ).toBe(true);
  await game.openMenu();
  await game.enterTwice();
  await expect(page.locator('.card')).toHaveCount(3);
  expect(await cardsTaken(page)).toBe(0);
  await game.settle();
  await page.keyboard.press('Enter');
  expect(await cardsTaken(page)).toBe(1);
});

for (const keys of [['2'], ['ArrowRight', 'Enter']]) {
  test(`after Resume, ${keys.join(' and ')} takes a card with no wait`, async ({ game, page }) => {
    await pauseAtLevelUp(game);
    for (const key of ['Enter', ...keys]) await page.keyboard.press(key);
    expect(await cardsTaken(page)).toBe(1);
  });
}

test('a double click on Continue takes no card, and one on Start afresh deletes no run', async ({
  game,
  page,
}) => {
  await game.stage();
  await game.levelUp();
  await expect.poll(() => game.savedTicks()).toEqual([1]);
  await game.stage();
  await game.doubleClick(game.button('Zacznij od nowa'));
  await expect(page.getByText('Run 1 przepadnie')).toBeVisible();
  await expect(game.button('Wróć')).toBeFocused();
  await page.keyboard.press('Escape');
  await game.settle();
  await game.doubleClick(game.button('Kontynuuj'));
  expect([(await game.inspect()).phase, await game.savedTicks()]).toEqual(['levelUp', [1]]);
});

test('in the menu, a double click on Fullscreen, on a download or on the language counts once', async ({
  game,
  page,
}) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await game.openPaused();
  await game.openMenu();
  await game.settle();
  await game.doubleClick(game.button('Pełny ekran'));
  await expect(game.button('Zamknij pełny ekran')).toBeVisible();
  await game.button('Powtórki i dane').click();
  await game.settle();
  await game.doubleClick(game.button('Eksportuj dane'));
  await game.button('Wróć').click();
  await game.settle();
  await game.button('Ustawienia').click();
  await game.settle();
  await game.doubleClick(page.getByRole('button', { name: /^Język/ }));
  await expect(page.getByRole('button', { name: /^Language/ })).toBeVisible();
  expect([downloads.length, await page.evaluate(() => document.fullscreenElement !== null)]).toEqual([
    1,
    true,
  ]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a double tap on Resume takes no card', async ({ game, page }) => {
    await pauseAtLevelUp(game);
    await game.doubleTap(game.button('Wznów'), 200, 12);
    await expect(game.button('Wznów')).toHaveCount(0);
    await game.settle();
    expect(await cardsTaken(page)).toBe(0);
  });
});

test.describe('in Typerogue', () => {
  /** Stages the map, with a room of this kind next on every branch. */
  async function stageRoom(game, kind) {
    await game.stageCompanion('typerogue');
    await game.button('New run').click();
    await game.page.keyboard.press('1');
    await game.page.evaluate((wanted) => {
      world.hero.gold = 500;
      for (const branch of world.branches) branch[0] = { kind: wanted };
      cryptShuffle.draw();
    }, kind);
    await game.settle();
  }

  test('a burst of Enter on Shop buys nothing', async ({ game, page }) => {
    await stageRoom(game, 'shop');
    await page.keyboard.press('ArrowDown');
    await game.clock.stop();
    // Without the guard, the second press would focus a card and the third press would buy it.
    for (let press = 0; press < 3; press++) {
      await page.keyboard.press('Enter');
      await game.clock.pass(150);
    }
    expect(await page.evaluate(() => [world.phase, world.hero.gold])).toEqual(['shop', 500]);
  });

  test('a double click on Event decides nothing, wherever its second half lands', async ({ game, page }) => {
    await stageRoom(game, 'event');
    await page.addStyleTag({
      content: '[data-choice] { position: fixed; inset: 0; width: 100% } dialog { animation: none }',
    });
    await game.doubleClick(game.button(/^Event/).first());
    expect((await game.inspect()).phase).toBe('event');
  });

  test('a double click on a fourth spell discards none', async ({ game, page }) => {
    await stageRoom(game, 'shop');
    for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
    await page.evaluate(() => {
      world.hero.spells = ['freeze', 'slow', 'haste'].map((id) => ({ id, level: 1, readyTick: 0 }));
      world.offer = ['smite', 'smite', 'smite'];
      cryptShuffle.draw();
    });
    await game.settle();
    // From the first click on, a card fills the screen, so that the second click lands on a spell.
    await page.addStyleTag({
      content: '.clicked .card { position: fixed; inset: 0; width: 100% } dialog { animation: none }',
    });
    await page.evaluate(() => addEventListener('click', () => document.body.classList.add('clicked'), true));
    await game.doubleClick(page.locator('.card').nth(1));
    expect(await page.evaluate(() => [world.phase, world.hero.spells.map(({ id }) => id)])).toEqual([
      'replace',
      ['freeze', 'slow', 'haste'],
    ]);
  });
});

test('in Bit, no key that plays takes a mutation, and the focus starts on none', async ({ game, page }) => {
  await game.stageCompanion('bit');
  await page.keyboard.press('2');
  await game.settle();
  await game.button('Get up').click();
  await page.evaluate(() => (world.wave = []));
  expect((await game.advance(120)).phase).toBe('mutation');
  await game.settle();
  await expect(page.locator('.card:focus')).toHaveCount(0);
  await page.locator('.card').first().hover();
  for (const key of ['Space', 'ArrowRight', 'Space', 'Shift']) await page.keyboard.press(key);
  expect((await game.inspect()).phase).toBe('mutation');
  await page.keyboard.press('Enter');
  expect((await game.inspect()).counts.mutations).toBe(1);
});

test('in Grimoire, neither the dash nor a spell key fuses, and Enter first shows what it would take', async ({
  game,
  page,
}) => {
  await game.stageCompanion('grimoire');
  await page.keyboard.press('Enter');
  await page.evaluate(() => {
    world.stage = 5;
    world.slots[1] = world.slots[0];
    world.enemies.clear();
  });
  expect((await game.advance(200)).phase).toBe('fusion');
  await game.settle();
  for (const key of ['Space', '1', 'Enter', 'Space', '1']) await page.keyboard.press(key);
  await expect(game.button(/^Fuse 1/)).toBeFocused();
  await page.keyboard.press('Enter');
  expect((await game.inspect()).counts.spells).toBe(1);
});

test('in Bit, a shot fired half a second after the mutations appear takes none', async ({ game, page }) => {
  await game.stageCompanion('bit');
  await page.keyboard.press('2');
  await game.settle();
  await game.button('Get up').click();
  await game.clock.stop();
  await page.mouse.click(640, 380);
  await page.evaluate(() => (world.wave = []));
  await game.advance(120);
  await game.clock.pass(500);
  const { x, y } = await centreOf(page.locator('.card').nth(1));
  await page.mouse.click(x, y);
  expect((await game.inspect()).phase).toBe('mutation');
  await expect(page.locator('.card:focus')).toHaveCount(0);
});

test.describe('on a phone that is held on its side', () => {
  test.use({ ...PHONE, viewport: { width: 568, height: 320 } });

  const GAMES = {
    async bit(game) {
      await game.page.keyboard.press('2');
      await game.settle();
      await game.button('Get up').tap();
      return () => (world.wave = []);
    },
    async grimoire(game) {
      await game.page.keyboard.press('Enter');
      return () => {
        world.stage = 5;
        world.slots[1] = world.slots[0];
        world.enemies.clear();
      };
    },
  };

  for (const [id, control, phase, drift] of [
    ['bit', '.dash-button', 'mutation', 12],
    ['grimoire', '.aim-stick', 'fusion', 35],
  ]) {
    test(`in ${id}, tapping ${control} twice a second through the last kill chooses nothing, until the player stops`, async ({
      game,
      page,
    }) => {
      await game.stageCompanion(id);
      const endFight = await GAMES[id](game);
      await game.advance(1);
      const spot = await centreOf(page.locator(control));
      await page.evaluate(endFight);
      await game.clock.stop();
      await game.tap(spot);
      await page.evaluate(async ({ x, y }) => {
        await cryptShuffle.advance(200);
        // A choice is put under the thumb, as it lies on some screens.
        const dialog = document.querySelector('dialog[open]');
        dialog.style.animation = 'none';
        const box = dialog.querySelector('[data-choice]').getBoundingClientRect();
        dialog.style.translate = `${x - box.x - box.width / 2}px ${y - box.y - box.height / 2}px`;
      }, spot);
      for (let count = 0; count < 6; count++) {
        await game.clock.pass(count === 0 ? 250 : 500);
        await game.tap({ x: spot.x + (count % 2 ? drift : 0), y: spot.y });
      }
      await game.clock.pass(1750);
      expect((await game.inspect()).phase).toBe(phase);
      await game.tap(spot);
      await expect.poll(async () => (await game.inspect()).phase).not.toBe(phase);
    });
  }
});
