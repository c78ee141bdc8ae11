import { expect, expectAccessible, PHONE, test } from './fixtures.ts';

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
    await game.settle();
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

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a spell is replaced only once the two have been seen side by side, and one tap retries after a death', async ({
    game,
    page,
  }) => {
    const tap = async (name) => {
      await expect(game.button(name)).toBeVisible();
      await game.settle();
      await game.tap(game.button(name));
    };
    await game.stageCompanion('grimoire');
    await tap('Open the book');
    await page.evaluate(() => world.enemies.clear());
    await game.advance(100);
    await tap('Compare with Ink Dart');
    const offered = await page.evaluate(() => world.manifest.new_spell.name);
    const sides = ['You have', 'The book offers'].map((name) => page.getByRole('region', { name }));
    await expect(sides[0]).toContainText(/Ink Dart\s+20 arcane damage every 0.3\ss/);
    await expect(sides[1]).toContainText(offered);
    // The two are measured one after the other, so the dialog must have stopped sliding in.
    await page.evaluate(() =>
      Promise.all(
        document
          .querySelector('dialog:modal')
          .getAnimations()
          .map(({ finished }) => finished),
      ),
    );
    const [left, right] = await Promise.all(sides.map((side) => side.boundingBox()));
    expect([left.y === right.y, left.x + left.width < right.x]).toEqual([true, true]);
    await expectAccessible(page);
    await tap('Back');
    expect(await page.evaluate(() => [world.phase, world.slots[0].name])).toEqual(['chronicle', 'Ink Dart']);
    await tap('Compare with Ink Dart');
    await page.keyboard.press('Escape');
    await tap('Compare with Ink Dart');
    await tap('Replace');
    expect(await page.evaluate(() => [world.phase, world.slots[0].name])).toEqual(['playing', offered]);

    const die = async () => {
      await page.evaluate(() => (world.seeker.hp = 0));
      await game.advance(100);
    };
    await die();
    await tap('Try again');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect(await game.advance(1)).toMatchObject({ tick: 1, counts: { floor: 1, spells: 1 } });
    await die();
    await tap('Back to the cover');
    await expect(game.button('Open the book')).toBeVisible();
  });
});

test('a replay from Node ends on the same hash in the browser', async ({ game }) => {
  await game.expectReplayToHold('grimoire');
});
