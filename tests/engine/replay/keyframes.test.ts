import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Keyframes } from '../../../src/engine/replay/keyframes.ts';
import { Playback } from '../../../src/engine/replay/playback.ts';
import { Recorder } from '../../../src/engine/replay/tape.ts';
import { runToEnd } from '../../../src/engine/sim/generators.ts';
import { hashOf } from '../../../src/engine/sim/rules.ts';
import { GAME_IDS, GAMES } from '../../../src/games/registry.ts';
import { recordRun } from '../../support/bot-runs.ts';
import { finish } from '../../support/finish.ts';
import { readReplay } from '../../support/read-replay.ts';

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

test('a world that is too large for a keyframe is not indexed, and a seek plays it from the start', async () => {
  const game = await GAMES.horde.loadRules();
  let steps = 0;
  const rules = { ...game, step: (world, command) => ++steps && game.step(world, command) };
  const scene = 'enemies=2400000&crowding=0&skin=50';
  const bot = () => ({ moveX: 0, moveY: 0, actions: [] });
  const { text, world } = recordRun(game, 'huge', bot, ({ tick }) => tick === 20, scene);
  const keyframes = new Keyframes(rules, readReplay(rules, Buffer.from(text)));
  finish(keyframes.index());
  expect(steps).toBe(0);
  const progress = [];
  expect(hashOf(rules, runToEnd(keyframes.seek(20), (share) => progress.push(share)).world)).toBe(
    hashOf(rules, world),
  );
  expect(progress).toEqual(Array.from({ length: 20 }, (_, step) => (step + 1) / 20));
});

describe.each(GAME_IDS)('in %s, steps that change nothing', (id) => {
  async function padded(command) {
    const { rules, replay, counted } = await open(id);
    const recorder = new Recorder(replay.tape);
    const aim = replay.tape.aims ? { aimX: 0, aimY: 0 } : {};
    for (let step = 0; step < 30_000; step++)
      recorder.add({ ...command(replay, step), ...aim }, () => replay.end.hash);
    return { rules, counted, replay: { ...replay, tape: recorder.tape }, ownSteps: replay.tape.steps };
  }

  test('are passed over with one hash between them, and their hashes are still checked', async () => {
    const { rules, replay, counted, ownSteps } = await padded(() => ({ moveX: 0, moveY: 0, actions: [] }));
    const stateOf = vi.spyOn(rules, 'stateOf');
    const playback = finish(new Playback(rules, replay).runTo());
    expect([playback.divergence, playback.steps, counted.steps]).toEqual([null, ownSteps + 30_000, ownSteps]);
    expect(stateOf.mock.calls.length).toBe(Math.floor(ownSteps / 300) + 1);
    replay.tape.hashes[replay.tape.hashes.length - 2] = '0'.repeat(16);
    expect(finish(new Playback(rules, replay).runTo()).divergence).not.toBeNull();
  });
});
