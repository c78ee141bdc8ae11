import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Keyframes } from '../../../src/engine/replay/keyframes.ts';
import { Playback } from '../../../src/engine/replay/playback.ts';
import { readReplay } from '../../../src/engine/replay/read-replay.ts';
import { hashOf } from '../../../src/engine/sim/rules.ts';
import { GAME_IDS, GAMES } from '../../../src/games/registry.ts';
import { finish } from '../../support/finish.ts';

async function open(id) {
  const game = await GAMES[id].loadRules();
  const counted = { steps: 0 };
  const rules = { ...game, step: (world, command) => ++counted.steps && game.step(world, command) };
  const name = id === 'crypt' ? 'replay' : `${id}-replay`;
  const replay = readReplay(rules, readFileSync(new URL(`../../fixtures/${name}-v1.json`, import.meta.url)));
  return { rules, replay, counted };
}

test.each(GAME_IDS)(
  'in %s, any seek lands on the hash that playing gives, within five seconds of steps',
  async (id) => {
    const { rules, replay, counted } = await open(id);
    const ticks = [
      0,
      ...fc.sample(fc.integer({ min: 1, max: replay.end.tick }), { numRuns: 25, seed: 1 }),
      replay.end.tick,
    ];
    const straight = new Playback(rules, replay);
    const hashes = new Map(
      ticks
        .toSorted((a, b) => a - b)
        .map((tick) => [tick, hashOf(rules, finish(straight.runTo(tick)).world)]),
    );

    const keyframes = new Keyframes(rules, replay);
    finish(keyframes.index());
    for (const tick of ticks) {
      counted.steps = 0;
      const playback = finish(keyframes.seek(tick));
      // A few choices may follow on the last tick.
      expect(counted.steps).toBeLessThan(310);
      expect(hashOf(rules, playback.world)).toBe(hashes.get(tick));
      expect(finish(playback.runTo(tick + 400)).divergence).toBeNull();
    }
  },
);

test('indexing may be left at any step, and a seek carries it on from there', async () => {
  const { rules, replay, counted } = await open('crypt');
  const keyframes = new Keyframes(rules, replay);
  for (let call = 0; call < 1000; call++) for (const _ of keyframes.index()) break;
  expect(finish(keyframes.seek(3000)).world.tick).toBe(3000);
  expect(counted.steps).toBeLessThan(3000 + 310);
});

test('past its memory limit it keeps fewer keyframes, and still lands on the right world', async () => {
  const { rules, replay, counted } = await open('crypt');
  const keyframes = new Keyframes(rules, replay, 60_000);
  finish(keyframes.index());
  const stepsTo = (tick) => {
    counted.steps = 0;
    expect(finish(keyframes.seek(tick)).world.tick).toBe(tick);
    return counted.steps;
  };
  const longest = Math.max(...[0, 400, 800].map((ticksBack) => stepsTo(replay.end.tick - ticksBack)));
  expect([longest > 310, longest < 5000]).toEqual([true, true]);
  expect(hashOf(rules, finish(keyframes.seek(replay.end.tick)).world)).toBe(replay.end.hash);
});
