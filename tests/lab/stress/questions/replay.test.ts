import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runToEnd } from '../../../../src/engine/sim/generators.ts';
import { BASE_SETTING } from '../../../../src/lab/stress/pure/request.ts';
import { playReplay } from '../../../../src/lab/stress/questions/player-run.ts';
import { answerOf } from '../../../../src/lab/stress/report/answer.ts';
import { TASKS } from '../../../../src/lab/stress/tasks.ts';
import { madeUpReport } from '../made-up-runs.ts';

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../../fixtures/${name}.json`, import.meta.url), 'utf8'));
const CRYPT = fixture('replay-v1');
const FIRST_LIFE = { novice: 0, regular: 100, expert: 200 };

/** The twenty runs of a skill last 5, 10 and so on up to 100 s longer than its first life. */
function rankOf(player) {
  const given = {
    question: 'replay',
    grid: { skill: Object.keys(FIRST_LIFE) },
    played: { player, scene: BASE_SETTING },
  };
  return madeUpReport(given, ({ skill }, seed) => FIRST_LIFE[skill] + 5 * Number(seed.slice('s-'.length)));
}

test('a player is ranked among all the runs, and against the median of each skill', async () => {
  const report = await rankOf({ outcome: 'died', survivalSeconds: 162 });
  expect(report.player).toMatchObject({
    place: 29,
    ranks: [
      { outlived: 20, verdict: 'above' },
      { outlived: 12, verdict: 'unsure', share: { estimate: 0.6 } },
      { outlived: 0, verdict: 'below' },
    ],
  });
  expect(answerOf(report)).toBe(
    'The player lasted 2:42, and ranks 29th of 61. That is above the median of novice, and below the median of expert. The player outlived 12 of 20 runs of regular (95% interval: 36% to 81%).',
  );
});

test('an unfinished run is never said to be below a bot', async () => {
  const report = await rankOf({ outcome: 'survived', survivalSeconds: 162 });
  expect(report.player.ranks.map(({ verdict }) => verdict)).toEqual(['above', 'unsure', 'unsure']);
  expect(answerOf(report)).toContain('29th of 61 or better');
});

test("a replay gives the player's life, figures and screen", () => {
  const { player, scene } = runToEnd(playReplay(CRYPT));
  expect(player).toMatchObject({ game: 'crypt', outcome: 'died', survivalSeconds: 192.93, level: 7 });
  expect([player.series.hp[0], player.series.hp.at(-1)]).toEqual([100, 0]);
  expect(scene).toEqual({ ...BASE_SETTING, screen: { width: 390, height: 844 } });
});

test("a takeover at the very start gives the run that the player's seed and screen give", () => {
  const { scene, takeover } = runToEnd(playReplay(CRYPT, 0));
  const task = { scene, minutes: 0.2 };
  expect(TASKS.takeOver({ ...task, takeover, seed: CRYPT.seed }, () => {}).hash).toBe(
    TASKS.play({ ...task, start: CRYPT.seed }, () => {}).hash,
  );
});

test("a replay of Horde's custom scene counts from the scene's minute", () => {
  const { player, scene } = runToEnd(playReplay(fixture('horde-scene-replay-v1')));
  expect(player).toMatchObject({
    game: 'horde',
    outcome: 'survived',
    survivalSeconds: 5.5,
    startSeconds: 60,
  });
  expect(scene).toMatchObject({ enemies: 65_000, minute: 1, crowding: true });
});

test.each([
  ['of another game', fixture('bit-replay-v1'), undefined, 'another game ("bit")'],
  ['that diverges', { ...CRYPT, seed: 'other' }, undefined, 'diverges from its own hashes by 0:05'],
  ['that ends before the takeover', CRYPT, 12_000, '--from is 3:20, and the run ends at 3:12.93'],
  ['that starts after the takeover', fixture('horde-scene-replay-v1'), 60, 'the run starts at 1:00'],
  [
    "whose player dies before the takeover, in Horde's ending",
    fixture('horde-replay-v1'),
    1800,
    'ends at 0:28.50',
  ],
])('a replay %s is refused', (_, replay, from, reason) => {
  expect(() => runToEnd(playReplay(replay, from))).toThrow(reason);
});
