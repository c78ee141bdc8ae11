/**
 * States that a player must tell apart, with no help from hue. Each test compares the luminances of one place
 * on the screen before and after its state changes, in the game's own colours and in both forced palettes.
 */

import { contrastOf, grown, photograph } from './accessibility-faults.ts';
import { applySettings, SYSTEM_SETTINGS } from './accessibility-settings.ts';
import { expect, test } from './fixtures.ts';

/** WCAG's ratio for the states of a control. */
const MIN_CONTRAST = 3;
/** The fewest pixels that must change, which is about as many as a short underline has. */
const MIN_CHANGED_PIXELS = 24;

/** A margin takes in a focus ring. A negative margin leaves out a border. */
async function expectVisibleChange(name, locator, change, marginX = 0, marginY = marginX) {
  const page = locator.page();
  const box = grown(
    await locator.evaluate((element) => element.getBoundingClientRect().toJSON()),
    marginX,
    marginY,
  );
  const luminances = async () => {
    await page.evaluate(() => cryptShuffle.draw());
    return (await photograph(page))(box);
  };
  const before = await luminances();
  await change();
  const after = await luminances();
  const changed = before.filter((luminance, at) => contrastOf(luminance, after[at]) >= MIN_CONTRAST);
  expect.soft(changed.length, name).toBeGreaterThanOrEqual(MIN_CHANGED_PIXELS);
}

async function stageFight(game) {
  await game.button('New run').click();
  await game.page.keyboard.press('1');
  await game.page.evaluate(() => tools.startFight(world, world.branches[0][0].enemy));
  await game.advance(200);
  await game.page.evaluate(() => {
    world.fight.words = [{ ...world.fight.words[0], text: 'lantern', kind: 'plain', y: 125 }];
    world.fight.fell = 0;
    cryptShuffle.draw();
  });
}

for (const setting of ['plain', 'forced-dark', 'forced-light']) {
  test.describe(setting, () => {
    // With no transitions, a screenshot shows the final state.
    test.beforeEach(({ page }) =>
      applySettings(page, {
        media: { ...SYSTEM_SETTINGS[setting].media, 'prefers-reduced-motion': 'reduce' },
      }),
    );

    test('a meter, the focused card, a switch and a slider show their state', async ({ game, page }) => {
      await game.stage();
      await expectVisibleChange('meter', page.locator('.meter'), () => page.evaluate(() => (world.xp = 8)));
      await game.levelUp();
      const press = (key) => () => page.keyboard.press(key);
      await expectVisibleChange('card', page.locator('.card').nth(1), press('ArrowRight'), 8);
      await game.openMenu('Ustawienia');
      await page.getByRole('switch').first().focus();
      await expectVisibleChange('switch', page.locator('.menu-switch').first(), press('Enter'));
      await page.getByRole('slider').first().focus();
      await expectVisibleChange('slider', page.getByRole('slider').first(), press('Home'));
    });

    test('Typerogue shows the chosen tab, the target, typed letters, a mistake and an attack', async ({
      game,
      page,
    }) => {
      await game.stageCompanion('typerogue');
      await game.button('New run').click();
      await expectVisibleChange('tab', game.button('Normal'), () => game.button('Hard').click(), -4);
      await page.keyboard.press('Escape');
      await game.settle();
      await stageFight(game);
      const word = page.locator('.field .word');
      const show = (typed) => () => page.evaluate((text) => (world.fight.typed = text), typed);
      await expectVisibleChange('target', word, show('l'), 3);
      // The ends of the word are left out, because the caret moves from one end to the other.
      await expectVisibleChange('typed letters', word, show('lanter'), -28, 0);
      await show('lan')();
      await expectVisibleChange('mistake', word, show('lanx'));
      await show('')();
      await expectVisibleChange(
        'attack',
        word,
        () => page.evaluate(() => (world.fight.words[0].kind = 'attack')),
        3,
      );
    });

    test('Bit shows its hearts, its dash and its progress', async ({ game, page }) => {
      await game.stageCompanion('bit');
      await game.button(/^Medium/).click();
      await game.settle();
      await game.button('Get up').click();
      const change = (edit) => () => page.evaluate(edit);
      await expectVisibleChange(
        'heart',
        page.locator('.heart').last(),
        change(() => world.bit.hp--),
      );
      await expectVisibleChange(
        'dash',
        page.locator('.dashes'),
        change(() => (world.bit.stamina = 0)),
      );
      await expectVisibleChange(
        'progress',
        page.locator('.progress'),
        change(() => (world.sector = 5)),
      );
    });

    test('Grimoire shows the chosen slot', async ({ game, page }) => {
      await game.stageCompanion('grimoire');
      await game.button('Open the book').click();
      await expectVisibleChange(
        'slot',
        page.locator('.slot').nth(1),
        () => page.evaluate(() => (world.active = 1)),
        2,
      );
    });
  });
}

test('with reduced motion, a discarded first key still shows, and the cursor on the title is still', async ({
  game,
  page,
}) => {
  await applySettings(page, SYSTEM_SETTINGS['less-motion']);
  await game.stageCompanion('typerogue');
  const cursor = await page
    .locator('.dialog-title')
    .evaluate((title) => getComputedStyle(title, '::before').animationName);
  expect(cursor).toBe('none');
  await stageFight(game);
  await page.evaluate(() => {
    window.autopilot = () => ({ moveX: 0, moveY: 0, actions: ['~'] });
  });
  const sign = await page.evaluate(() => {
    cryptShuffle.advance(1);
    cryptShuffle.draw();
    return getComputedStyle(document.querySelector('.prompt'), '::before').content;
  });
  expect(sign).toBe('"× "');
});

test("with reduced motion, Grimoire's time limit still runs down", async ({ game, page }) => {
  await applySettings(page, SYSTEM_SETTINGS['less-motion']);
  await game.stageCompanion('grimoire');
  const durationsMs = await page.locator('dialog').evaluate((dialog) => {
    dialog.insertAdjacentHTML('beforeend', '<div class="time-limit" style="--limit: 30s"></div>');
    return dialog.lastElementChild.getAnimations().map(({ effect }) => effect.getTiming().duration);
  });
  expect(durationsMs).toEqual([30_000]);
});
