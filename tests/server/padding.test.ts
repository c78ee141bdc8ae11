import { expect, test } from 'vitest';
import { IDLE } from '../../src/engine/sim/command.ts';
import { createTypist } from '../../src/games/typerogue/rules/bot.ts';
import { TYPEROGUE_RULES } from '../../src/games/typerogue/rules/index.ts';
import { isWaiting } from '../../src/games/typerogue/rules/step.ts';
import verifySubmission from '../../src/server/leaderboard/verifier.ts';
import { recordRun } from '../support/bot-runs.ts';
import { edited, shortRun } from './staging.ts';

const ERASE = { type: 'erase', all: false };

const verify = (text) => verifySubmission(Buffer.from(`{"name":"Ada","replay":${text}}`));

/** A bot's run, in which `alter` may change each command. Every hash in it is right. */
function alteredRun(alter, { wpm = 60, rules = TYPEROGUE_RULES } = {}) {
  const typist = createTypist('padding', { wpm, hero: 'warrior', difficulty: 'normal' });
  let step = 0;
  return recordRun(rules, 'padding', (world) => alter(() => typist(world), world, step++)).text;
}

function withStepAfterEnd() {
  let stepsAfterEnd = 0;
  const isOver = (world) => TYPEROGUE_RULES.isOver(world) && stepsAfterEnd++ > 0;
  return alteredRun((next) => next(), { rules: { ...TYPEROGUE_RULES, isOver } });
}

const plus = (command, actions) => ({ ...command, actions: [...command.actions, ...actions] });

test.each([
  ['a step after the end', 'after the end', withStepAfterEnd],
  [
    'idle steps in a menu',
    'steps outside its fights',
    () => alteredRun((next, _, step) => (step < 1000 ? IDLE : next())),
  ],
  [
    'a stick that moves',
    'stick',
    () => alteredRun((next, _, step) => ({ ...next(), moveY: Number(step === 99) })),
  ],
  ['an aiming stick', 'stick', () => alteredRun((next) => ({ ...next(), aimX: 0, aimY: 0 }))],
  ['a no-op on every tick', 'kB', () => alteredRun((next) => plus(next(), [{ type: 'cast', slot: 9 }]))],
  [
    'a flood in one step',
    'kB',
    () => alteredRun((next, _, step) => plus(next(), Array(step ? 0 : 1e5).fill(' '))),
  ],
  [
    'an unknown field',
    'kB',
    () => edited(shortRun('field').text, (replay) => (replay.note = 'x'.repeat(1e5))),
  ],
])('a replay with %s is refused as padded', async (_, cause, makeText) => {
  expect(await verify(makeText())).toEqual({ error: 'padded', message: expect.stringContaining(cause) });
});

test('a false length does not buy a larger size', async () => {
  const text = edited(shortRun('liar').text, (replay) => {
    replay.end.tick *= 100;
    replay.note = 'x'.repeat(1e5);
  });
  expect(await verify(text)).toMatchObject({ error: 'padded' });
});

test('the fastest typist, with Space after each word and Backspace held whenever idle, is accepted', async () => {
  const text = alteredRun(
    (next, world) => {
      const isIdle = !isWaiting(world) && world.fight.typed === '';
      const command = next();
      // Key repeat, at 30 a second.
      const held = world.tick % 2 ? [ERASE] : [];
      return isIdle
        ? { ...command, actions: [...(command.actions.length ? [' '] : held), ...command.actions] }
        : command;
    },
    { wpm: 220 },
  );
  expect(await verify(text)).toMatchObject({ won: true });
});
