/** A tour of the HUD and every dialog of every game, each with as much content as it can have. */

import { MUTATIONS } from '../../src/games/bit/rules/mutations.ts';
import { EVENT_ROOMS } from '../../src/games/typerogue/rules/event-rooms.ts';
import { BOON_IDS } from '../../src/games/typerogue/rules/upgrades.ts';
import { expect, fixture, test } from './fixtures.ts';

const LABELS = {
  pl: {
    continueRun: 'Kontynuuj',
    keepForLater: 'Zostaw na później',
    settings: 'Ustawienia',
    keys: 'Klawisze',
    files: 'Powtórki i dane',
    abandon: 'Zacznij od nowa',
    update: 'Zaktualizuj grę',
    lab: 'Laboratorium roju',
  },
  en: {
    continueRun: 'Continue',
    keepForLater: 'Keep it for later',
    settings: 'Settings',
    keys: 'Keys',
    files: 'Replays and data',
    abandon: 'Start afresh',
    update: 'Update the game',
    lab: 'Swarm lab',
  },
};
export const PICTURES = process.env.SCREENSHOTS;
const EVERY_CONTROL = 'button, a';
/** Selects the Back button, which only the message follows on a page of the menu. */
const BACK = 'button:has(+ .menu-message)';

/**
 * Declares the tests of the tour. `inspect(page, screen)` is called at each screen. The screen's `root`
 * selects the part of the page that is in front, and its `inSight` selects what must be seen without
 * scrolling.
 */
export function tourEveryScreen(inspect, cryptLanguages) {
  let clock = null;
  test.beforeEach(async ({ game, page }) => {
    ({ clock } = game);
    // Changing the viewport turns the emulated phone, which would pause the game.
    await page.addInitScript(() =>
      screen.orientation.addEventListener('change', (event) => event.stopImmediatePropagation()),
    );
  });

  // The clock is stopped, so that a message stays on the screen for as long as the screen is inspected.
  const sweep = async (page, name, inSight, root = '.dialog') => {
    await page.locator(root).last().waitFor();
    await clock.whileStopped(() => inspect(page, { name, inSight, root }));
  };
  for (const language of cryptLanguages) tourCrypt(sweep, language);
  tourTyperogue(sweep);
  tourBit(sweep);
  tourGrimoire(sweep);
}

/**
 * Runs each named check, which returns a list of faults. The test goes on after a fault, to list them all.
 */
export async function expectNoFaults(page, { name }, checks) {
  const conditionsByFault = {};
  for (const [condition, check] of Object.entries(checks)) {
    // The first look may catch a frame from before the window or the settings changed. A real fault is still
    // there on the second look.
    const firstFaults = await check();
    for (const fault of firstFaults.length > 0 ? await check() : [])
      conditionsByFault[fault] = `${conditionsByFault[fault] ?? ''} ${condition}`;
    if (PICTURES)
      await page.screenshot({ path: `${PICTURES}/${name.replaceAll(' ', '-')}-${condition}.png` });
  }
  const faults = Object.entries(conditionsByFault).map(
    ([fault, conditions]) => `${name}: ${fault} at${conditions}`,
  );
  expect.soft(faults).toEqual([]);
}

const hasTouch = (page) => page.evaluate(() => navigator.maxTouchPoints > 0);

/** Taps on a touch screen, and clicks otherwise. */
async function choose(locator) {
  await ((await hasTouch(locator.page())) ? locator.tap() : locator.click());
}

/** Presses a button once its dialog accepts presses. */
async function press(game, name) {
  const button = game.button(name).last();
  await button.waitFor();
  await game.settle();
  await ((await hasTouch(game.page)) ? game.tap(button) : button.click());
}

/** Changes the staged world, and shows the result. */
async function change(page, edit, argument = undefined) {
  await page.evaluate(edit, argument);
  await page.evaluate(() => cryptShuffle.draw());
}

/**
 * The harness has no other games to link to and no update to offer, so this adds those buttons to the menu.
 */
async function sweepMainPage(game, sweep, name, text) {
  const { page } = game;
  await game.openMenu();
  await page.locator('.menu-links').evaluate(
    (links, { update, lab }) => {
      for (const label of [lab, 'Crypt Shuffle', 'Horde', 'Typerogue', 'Grimoire'])
        links.append(Object.assign(document.createElement('a'), { href: '#', textContent: label }));
      const last = [...links.closest('dialog').querySelectorAll('.menu-pair button')].at(-1);
      last.after(Object.assign(last.cloneNode(), { textContent: update }));
    },
    { update: text.update, lab: text.lab },
  );
  await game.drop('not a replay');
  await page.locator('.menu-message:not(:empty)').waitFor();
  await sweep(page, `${name} pause`, `${EVERY_CONTROL}, .menu-message`);
}

async function sweepSubpage(game, sweep, name, button) {
  await choose(game.button(button));
  await sweep(game.page, name, BACK);
  await game.page.keyboard.press('Escape');
}

function tourCrypt(sweep, language) {
  test.describe(`Crypt Shuffle in ${language}`, () => {
    const text = LABELS[language];
    const { entries } = JSON.parse(fixture('data-v1.json'));
    const savedRun = entries['run/crypt/fixture1'];

    test('the level-up, the pause menu and the last screen', async ({ game, page }) => {
      await game.stage();
      if (language === 'en') await choose(game.button('English'));
      else await sweep(page, 'crypt play', EVERY_CONTROL, '#stage');
      await game.advance(120);
      await page.evaluate(() => {
        const cards = ['scythe', 'circle', 'strike', 'skin', 'boots', 'split'];
        Object.assign(world, { kills: 12_345, level: 72, build: Array(12).fill(cards).flat() });
      });
      await game.levelUp();
      await change(page, () => (world.offer = ['strike', 'split', 'skin']));
      await sweep(page, `crypt ${language} level-up`, '.card');

      await sweepMainPage(game, sweep, `crypt ${language}`, text);
      for (const subpage of ['settings', 'keys', 'abandon'])
        await sweepSubpage(game, sweep, `crypt ${language} ${subpage}`, text[subpage]);
      await page.keyboard.press('Escape');

      await change(page, () => Object.assign(world, { phase: 'playing', xp: 0 }));
      await game.die();
      await sweep(page, `crypt ${language} last screen`, '.primary-button, .menu-links a');
    });

    test("Horde's first line and last screen", async ({ game, page }) => {
      await game.openPaused(`?game=horde&lang=${language}&seed=sizes&player.hp=1&player.range=0`);
      await sweep(page, `horde ${language} first line`, '.horde-begin, .horde-tags span', '#stage');
      await game.advance(3600);
      await page.locator('.results').evaluate((results) => {
        for (const figure of results.querySelectorAll('p:not(:first-child) :is(b, small)'))
          figure.textContent = figure.textContent.replace(/\d[\d\s,]*/, '123,456');
      });
      await sweep(page, `horde ${language} last screen`, '.results-note, footer button');
    });

    test('the offers, the files, a replay, a lost picture and the notices', async ({ game, page }) => {
      await page.goto(`${process.env.SITE_URL}?lang=${language}&game=${'x'.repeat(200)}`);
      await sweep(page, `notice ${language}`, EVERY_CONTROL);

      const runs = [1, 2, 3, 4, 5, 6].map((number) => [`run/crypt/${number}`, { ...savedRun, number }]);
      await game.stored(Object.fromEntries(runs));
      await game.openPaused(`?lang=${language}`);
      await game.button(text.continueRun).waitFor();
      await sweep(page, `crypt ${language} offer`, EVERY_CONTROL);
      await press(game, text.continueRun);
      await game.openMenu(text.files);
      await expect(game.button(/^Run \d/)).toHaveCount(5);
      await expect(page.getByText('Safari')).toBeVisible();
      await sweep(page, `crypt ${language} files`, BACK);

      await game.drop(fixture('replay-v1.json'));
      await sweep(page, `replay ${language}`, 'button, input', '.replay-bar');

      // A version 1 run with no snapshot may be of any size, so it is offered unopened.
      await game.stored(Object.fromEntries(runs.map(([key, run]) => [key, { ...run, world: '' }])));
      await page.reload();
      await game.button(text.keepForLater).waitFor();
      await sweep(page, `crypt ${language} unopened offer`, EVERY_CONTROL);

      await press(game, text.keepForLater);
      await game.loseContext();
      await sweep(page, `crypt ${language} lost picture`, '.primary-button');

      game.tolerate(/planted/);
      await page.addInitScript(() => {
        WebGL2RenderingContext.prototype.clear = () => {
          throw new RangeError('A planted error, in words as long as those for a lack of memory');
        };
      });
      await page.goto(`${process.env.SITE_URL}?lang=${language}&seed=crash`);
      await page.getByRole('alert').waitFor();
      await sweep(page, `crash ${language}`, EVERY_CONTROL);
    });
  });
}

function tourTyperogue(sweep) {
  const FOOTER = 'footer button';

  async function stageFullHero(game) {
    await game.stageCompanion('typerogue');
    await choose(game.button('New run'));
    await game.page.keyboard.press('1');
    await change(
      game.page,
      (boons) => {
        const spells = ['freeze', 'volley', 'shield'].map((id) => ({ id, level: 2, readyTick: 0 }));
        Object.assign(world.hero, { spells, boons, gold: 1234, shield: 30 });
      },
      BOON_IDS,
    );
  }

  test('Typerogue: the title and its pages', async ({ game, page }) => {
    await page.route('**/leaderboard.json', (route) => route.fulfill({ json: { server: './' } }));
    const score = JSON.parse(fixture('typerogue-data-v1.json')).entries['typerogue/score/0123456789abcdef'];
    const day = new Date().toISOString().slice(0, 10);
    const scores = Array.from({ length: 20 }, (_, index) => ({ ...score, score: 123_456 - index, day }));
    const entries = scores.slice(0, 8).map((entry, index) => ({
      ...entry,
      id: `${index}`,
      rank: 10_001 + index,
      name: 'W'.repeat(24),
      sentAt: day,
    }));
    await page.route('**/scores?*', (route) =>
      route.fulfill({ json: { entries, page: 1251, pages: 2000, total: 16_000 } }),
    );
    await game.stageCompanion('typerogue');
    await game.stored(
      Object.fromEntries(
        scores.map((entry, index) => [`typerogue/score/${index}`, { ...entry, replay: '{}', entryId: null }]),
      ),
    );
    await game.stageCompanion('typerogue');
    await sweep(page, 'typerogue title', EVERY_CONTROL);
    for (const name of ['Instructions', 'Achievements', 'Daily run']) {
      await choose(game.button(name));
      await sweep(page, `typerogue ${name}`, FOOTER);
      await page.keyboard.press('Escape');
    }
    await choose(game.button(/^Theme/));
    await choose(game.button('Instructions'));
    await sweep(page, 'typerogue light theme', FOOTER);
    await page.keyboard.press('Escape');
    await choose(game.button('Global rankings'));
    await page.locator('tbody').waitFor();
    await sweep(page, 'typerogue global rankings', FOOTER);
    for (const tab of ['This device', 'Daily']) await choose(game.button(tab));
    await page.getByLabel('Send as').waitFor();
    await sweep(page, 'typerogue own rankings', FOOTER);
    game.tolerate(/ERR_FAILED/);
    await page.route('**/scores', (route) => route.abort());
    await page.getByLabel('Send as').fill('Ada');
    await choose(game.button('Send').first());
    await page.getByText('could not be reached').waitFor();
    await sweep(page, 'typerogue failed resending', `${FOOTER}, .status`);
  });

  test('Typerogue: the rooms, a fight, the pause menu and the last screen', async ({ game, page }) => {
    await page.route('**/leaderboard.json', (route) => route.fulfill({ json: { server: './' } }));
    await stageFullHero(game);
    await sweep(page, 'typerogue map', `${FOOTER}, button.room`);
    const lengths = EVENT_ROOMS.map((room) => JSON.stringify(room).length);
    const rooms = {
      reward: { offer: ['deathless', 'volley', 'berserker'] },
      shop: { offer: ['deathless', 'volley', 'berserker', 'chain'], hasPotion: true },
      replace: { pending: { index: 3, from: 'shop' } },
      event: { dilemmas: [lengths.indexOf(Math.max(...lengths))] },
      rest: { news: 'You have no wounds, but the fire is warm.' },
    };
    for (const [phase, state] of Object.entries(rooms)) {
      await change(page, (given) => void Object.assign(world, given), { phase, ...state });
      await sweep(page, `typerogue ${phase}`, phase === 'event' ? `${FOOTER}, .event-choice` : FOOTER);
    }

    await change(page, () => tools.startFight(world, world.branches[0][0].enemy));
    await game.advance(200);
    await change(page, () => {
      const effect = (spell) => ({ spell, amount: 0.5, words: 0, untilTick: world.tick + 300 });
      Object.assign(world.fight, { effects: [effect('freeze'), effect('leech')], damageBonus: 0.3 });
    });
    await sweep(page, 'typerogue fight', EVERY_CONTROL, '#stage');
    await sweepMainPage(game, sweep, 'typerogue', LABELS.en);
    await page.keyboard.press('Escape');
    await game.advance(50_000);
    await page.getByLabel('Name').waitFor();
    await sweep(page, 'typerogue last screen', `${FOOTER}, .submit > *`);
    game.tolerate(/ERR_FAILED/);
    await page.route('**/scores', (route) => route.abort());
    await page.getByLabel('Name').fill('Ada');
    await press(game, 'Send to the leaderboard');
    await page.getByText('could not be reached').waitFor();
    await sweep(page, 'typerogue failed sending', `${FOOTER}, .submit > *, .status`);
  });
}

function tourBit(sweep) {
  test('Bit: every screen', async ({ game, page }) => {
    await game.stageCompanion('bit');
    await sweep(page, 'bit title', EVERY_CONTROL);
    await choose(game.button(/^Medium/));
    await sweep(page, 'bit opening', '.primary-button, .opening-line');
    await press(game, 'Get up');
    await game.advance(120);
    await sweep(page, 'bit play', EVERY_CONTROL, '#stage');
    await change(page, () => tools.enterSector(world, 20, 2));
    await game.advance(60);
    await sweep(page, 'bit boss intro', '.intro', '#stage');
    await game.advance(300);
    await change(page, () => void Object.assign(world.stats, { maxHp: 8, dashCharges: 3 }));
    await sweep(page, 'bit boss', '.boss, header > *', '#stage');
    const lengthOf = ({ name, benefit, drawback }) => `${name}${benefit}${drawback ?? ''}`.length;
    const longestFirst = [...MUTATIONS.keys()].sort(
      (a, b) => lengthOf(MUTATIONS[b]) - lengthOf(MUTATIONS[a]),
    );
    const phases = {
      mutation: { offer: longestFirst.slice(0, 3), mutations: longestFirst.slice(0, 19) },
      chapterMap: { sector: 12 },
    };
    for (const [phase, state] of Object.entries(phases)) {
      await change(page, (given) => void Object.assign(world, given), { phase, ...state });
      await sweep(page, `bit ${phase}`, EVERY_CONTROL);
    }
    await sweepMainPage(game, sweep, 'bit', LABELS.en);
    await sweepSubpage(game, sweep, 'bit keys', 'Keys');
    await page.keyboard.press('Escape');
    await change(page, () => void Object.assign(world, { phase: 'victory', sector: 20, kills: 1234 }));
    await sweep(page, 'bit last screen', '.primary-button');
  });
}

function tourGrimoire(sweep) {
  test('Grimoire: every screen', async ({ game, page }) => {
    await game.stageCompanion('grimoire');
    await sweep(page, 'grimoire title', EVERY_CONTROL);
    await choose(game.button('Open the book'));
    await game.advance(120);
    await change(page, () => {
      const tags = ['PROJECTILE', 'SENTIENT', 'CHAIN', 'FREEZE', 'SELF_DAMAGE'];
      const spell = { ...world.manifest.new_spell, name: 'Whispering Lantern of the Drowned Choir', tags };
      world.slots = world.slots.map(() => ({ name: spell.name, parts: [spell] }));
      world.manifest = {
        ...world.manifest,
        new_spell: spell,
        floor_name: 'The Scriptorium of Unfinished Sentences',
        stage_message: 'You ran from every blow, Seeker, and I have taken note. '.repeat(10),
      };
      world.author = 'the built-in director';
      world.excuse = 'The model did not answer within 120 s. The time limit is in the settings.';
    });
    await sweep(page, 'grimoire play', `${EVERY_CONTROL}, .floor-hint`, '#stage');
    await sweepMainPage(game, sweep, 'grimoire', LABELS.en);
    await sweepSubpage(game, sweep, 'grimoire keys', 'Keys');
    await choose(game.button('Settings'));
    await choose(game.button(/^Director/));
    await choose(page.getByRole('switch', { name: 'Paint spell icons' }));
    await sweep(page, 'grimoire settings', BACK);
    await choose(game.button(/^Director/));
    await sweep(page, 'grimoire local settings', BACK);
    for (let level = 0; level < 2; level++) await page.keyboard.press('Escape');
    const phases = {
      fusion: EVERY_CONTROL,
      writing: `.page-turn, ${EVERY_CONTROL}`,
      chronicle: EVERY_CONTROL,
      gameOver: '.primary-button',
    };
    // Otherwise the page would finish turning, and the `writing` phase would end by itself.
    await game.clock.stop();
    for (const [phase, inSight] of Object.entries(phases)) {
      await change(page, (given) => (world.phase = given), phase);
      await sweep(page, `grimoire ${phase}`, inSight);
      if (phase !== 'chronicle') continue;
      await press(game, /^Compare with/);
      await sweep(page, 'grimoire comparison', EVERY_CONTROL);
    }
  });
}
