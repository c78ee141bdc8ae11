import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadWorld, saveWorld } from '../../../src/engine/replay/saved-run.ts';
import { snapshotOf } from '../../../src/engine/replay/snapshot.ts';
import { Recorder } from '../../../src/engine/replay/tape.ts';
import { sampleIfDue, startTimeline } from '../../../src/engine/replay/timeline.ts';
import { hashState } from '../../../src/engine/sim/state-hash.ts';
import { CRYPT_RULES } from '../../../src/games/crypt/rules/index.ts';
import { STANDARD_SETUP } from '../../../src/games/crypt/rules/world.ts';
import { finish } from '../../support/finish.ts';
import { PINNED } from '../../support/pinned-run.ts';
import { record } from '../../support/recorded.ts';
import { hashWorld } from '../../support/staging.ts';

function savedAt(steps) {
  const { world, tape } = record(PINNED.seed, PINNED.commands.slice(0, steps));
  return { world, saved: JSON.parse(JSON.stringify(finish(saveWorld(CRYPT_RULES, world, tape)))) };
}

test('a run saved at any step loads without a step being played, and goes on to the pinned hash', () => {
  const atChoice = PINNED.commands.findIndex(({ actions }) => actions[0]?.type === 'pick');
  const setupBefore = structuredClone(STANDARD_SETUP);
  fc.assert(
    fc.property(fc.nat(PINNED.commands.length - 1), (steps) => {
      const { world, saved } = savedAt(steps);
      const loaded = finish(loadWorld({ ...CRYPT_RULES, step: null }, saved));
      expect(JSON.stringify(snapshotOf(loaded))).toBe(JSON.stringify(snapshotOf(world)));
      const { tape } = record(
        PINNED.seed,
        PINNED.commands.slice(steps),
        loaded,
        new Recorder(saved.replay.tape),
      );
      expect([hashWorld(loaded), tape.steps]).toEqual([PINNED.end.hash, PINNED.commands.length]);
    }),
    { numRuns: 15, examples: [[0], [atChoice]] },
  );
  expect(STANDARD_SETUP).toEqual(setupBefore);
});

test.each([
  ['is damaged', (saved) => (saved.world = saved.world.replace('"largestRadius":18', '"largestRadius":1'))],
  [
    'has another shape',
    (saved) => Object.assign(saved, { world: '{"tick":5}', checksum: hashState('{"tick":5}') }),
  ],
])('a run whose snapshot %s is played again from its commands', (_, spoil) => {
  const { world, saved } = savedAt(4000);
  spoil(saved);
  const loaded = finish(loadWorld(CRYPT_RULES, saved));
  expect([hashWorld(loaded), loaded.enemies.largestRadius]).toEqual([hashWorld(world), 18]);
});

test('a run that neither its snapshot nor its commands lead to is refused', () => {
  const { saved } = savedAt(400);
  saved.replay.end.hash = '0'.repeat(16);
  expect(() => finish(loadWorld(CRYPT_RULES, saved))).toThrow('damaged');
});

test('a timeline stays small and evenly spaced however long the run', () => {
  const timeline = startTimeline({ tick: 0 });
  for (let tick = 1; tick <= 500_000; tick++) sampleIfDue(timeline, tick, () => ({ tick }));
  expect(timeline.points.length).toBeGreaterThan(80);
  expect(timeline.points.length).toBeLessThanOrEqual(160);
  expect(timeline.points.every(({ tick }, index) => tick === index * timeline.everyTicks)).toBe(true);
});
