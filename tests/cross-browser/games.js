// How each game is begun and played by keyboard. `play` checks that the keys had their effect, and can be
// repeated.

import assert from 'node:assert/strict';

const WALK_TICKS = 30;
const DASH_TICKS = 8;
/** Together with a walk, this is longer than the cooldown of a dash or a shot. */
const COOLDOWN_TICKS = 60;
const FIRST_WORD = '.field .word:not([data-hidden])';

export const GAMES = {
  crypt: {
    begin: (page) => page.advance(240),
    play: walk,
  },
  horde: {
    begin: (page) => page.advance(30),
    play: (page) => walk(page, 10),
  },
  typerogue: {
    async begin(page) {
      await page.pressButton('New run', 'Enter');
      await page.pressButton('Warrior', 'Space');
      await page.press('ArrowDown');
      await page.pressButton('', 'Enter');
      await page.waitForNoDialog();
    },
    play: typeWord,
  },
  bit: {
    async begin(page) {
      await page.clickButton('Medium');
      await page.pressButton('Get up', 'Enter');
      await page.waitForNoDialog();
    },
    play: walkDashAndShoot,
  },
  grimoire: {
    // Each engine hints the faint text on the floor in its own way. Text that is out of place differs by
    // more.
    channelTolerance: 14,
    async begin(page) {
      await page.pressButton('Open the book', 'Enter');
      await page.waitForNoDialog();
    },
    play: walkDashAndShoot,
  },
};

async function walk(page, ticks = WALK_TICKS) {
  for (const [key, axis, sign] of [
    ['d', 'x', 1],
    ['ArrowDown', 'y', 1],
    ['a', 'x', -1],
    ['w', 'y', -1],
  ]) {
    const before = await page.inspect();
    const after = await page.holding([key], () => page.advance(ticks));
    assert.equal(
      Math.sign(after.player[axis] - before.player[axis]),
      sign,
      `${key} did not move the player.`,
    );
  }
}

async function walkDashAndShoot(page) {
  await walk(page);
  const start = await page.advance(COOLDOWN_TICKS);
  await page.holding(['d'], async () => {
    const walked = await page.advance(DASH_TICKS);
    await page.press('Space');
    const dashed = await page.advance(DASH_TICKS);
    const walkLength = walked.player.x - start.player.x;
    assert(dashed.player.x - walked.player.x > 1.5 * walkLength, 'Space did not dash.');
  });
  const { counts } = await page.holding(['k'], () => page.advance(1));
  assert(counts.shots > 0, 'The key that aims did not shoot.');
}

async function typeWord(page) {
  const before = await page.advance(120);
  const word = await page.evaluate(
    (selector) => document.querySelector(selector).textContent.trim(),
    FIRST_WORD,
  );
  await page.press(word[0], 'Backspace', ...word);
  const { counts } = await page.advance(1);
  assert(counts.score > before.counts.score, `Typing "${word}" scored nothing.`);
}
