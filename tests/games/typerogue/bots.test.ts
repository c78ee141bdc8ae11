import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commandsOn } from '../../../src/engine/replay/tape.ts';
import { hashOf } from '../../../src/engine/sim/rules.ts';
import { createTypist } from '../../../src/games/typerogue/rules/bot.ts';
import { TYPEROGUE_RULES } from '../../../src/games/typerogue/rules/index.ts';
import { prove } from '../../../src/games/typerogue/rules/proof.ts';
import { resultOf } from '../../../src/games/typerogue/rules/score.ts';
import { reloaded } from '../../support/bot-runs.ts';
import { tableRowsOf } from '../../support/docs.ts';
import { readReplay } from '../../support/read-replay.ts';

const SEEDS = 50;
const FIXTURE = readReplay(
  TYPEROGUE_RULES,
  readFileSync(new URL('../../fixtures/typerogue-replay-v1.json', import.meta.url)),
);

function measure(wpm, difficulty) {
  const results = Array.from({ length: SEEDS }, (_, index) => {
    const world = TYPEROGUE_RULES.create(`bot-${index}`);
    const bot = createTypist(world.seed, { wpm, hero: 'warrior', difficulty });
    while (!TYPEROGUE_RULES.isOver(world)) TYPEROGUE_RULES.step(world, bot(world));
    return resultOf(world);
  });
  const mean = (name) => results.reduce((sum, result) => sum + Number(result[name]), 0) / SEEDS;
  return {
    wins: Math.round(mean('won') * 100),
    score: Math.round(mean('score')),
    wpm: mean('wpm'),
    accuracy: mean('accuracy'),
  };
}

test('each difficulty is winnable at its suggested speed, and the table in the docs matches the bot', () => {
  const speeds = [30, 60, 100, 130];
  const table = speeds.map((wpm) =>
    ['beginner', 'normal', 'hard'].map((difficulty) => measure(wpm, difficulty)),
  );
  const atSuggestedSpeed = [table[0][0], table[1][1], table[2][2]];
  expect(atSuggestedSpeed[0].wins).toBeGreaterThanOrEqual(80);
  for (const { wins } of atSuggestedSpeed.slice(1)) expect(Math.abs(wins - 55)).toBeLessThanOrEqual(20);
  for (const [index, { wpm, accuracy }] of atSuggestedSpeed.entries()) {
    expect(wpm / speeds[index]).toBeCloseTo(1, 1);
    expect(accuracy).toBeCloseTo(0.95, 2);
  }
  const onHard = table.map((row) => row[2].score);
  expect(onHard).toEqual(onHard.toSorted((a, b) => a - b));
  const rows = table.map((row, index) => [
    `${speeds[index]} WPM`,
    ...row.map(({ wins, score }) => `${wins}% (${score})`),
  ]);
  expect(tableRowsOf('typerogue.md').filter(([first]) => /^\d+ WPM$/.test(first))).toEqual(rows);
});

test('the version 1 replay still proves its score', () => {
  expect(prove(TYPEROGUE_RULES, FIXTURE)).toMatchObject({
    won: true,
    score: 9507,
  });
});

test('a run that is saved and loaded repeatedly ends on the same hash', () => {
  let world = TYPEROGUE_RULES.create(FIXTURE.seed);
  for (const command of commandsOn(FIXTURE.tape)) {
    TYPEROGUE_RULES.step(world, command);
    if (world.tick % 97 === 0 || TYPEROGUE_RULES.isWaiting(world)) world = reloaded(TYPEROGUE_RULES, world);
  }
  expect(hashOf(TYPEROGUE_RULES, world)).toBe(FIXTURE.end.hash);
});
