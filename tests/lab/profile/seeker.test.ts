import { expect, test } from 'vitest';
import { runToEnd } from '../../../src/engine/sim/generators.ts';
import { hashOf } from '../../../src/engine/sim/rules.ts';
import { SCENE_RULES } from '../../../src/games/crypt/scenes/index.ts';
import { DEFAULT_SCENE } from '../../../src/games/crypt/scenes/knobs.ts';
import { pilotScene } from '../../../src/games/crypt/scenes/pilots/pilot.ts';
import { buildScene } from '../../../src/games/crypt/scenes/world.ts';
import { Bookmarks } from '../../../src/lab/profile/timedemo/bookmarks.ts';
import { LEAD_IN_TICKS, Seeker } from '../../../src/lab/profile/timedemo/seeker.ts';

/** `counts.steps` is the number of commands that the bot was asked for. */
function stage(knobs) {
  const counts = { steps: 0 };
  const workload = {
    game: { rules: SCENE_RULES },
    seed: 'seek',
    firstTick: 0,
    canResume: true,
    createWorld: () =>
      buildScene('seek', { ...DEFAULT_SCENE, invulnerable: false, spawnInterval: 0.1, ...knobs }),
    runOf: (world) => ({ world, source: () => ++counts.steps && pilotScene(world) }),
  };
  const hashAt = (ticks, bookmarks) =>
    hashOf(SCENE_RULES, runToEnd(new Seeker(workload, bookmarks).runAt(ticks)).world);
  return { workload, counts, hashAt };
}

test.each(['novice', 'master'])(
  'a %s run is played to its start once, and goes on from the bookmark as it would have',
  (skill) => {
    const { counts, hashAt } = stage({ skill, invulnerable: true });
    const bookmarks = new Bookmarks();
    const hash = hashAt(607, bookmarks);
    counts.steps = 0;
    expect([hashAt(607, bookmarks), counts.steps]).toEqual([hash, 0]);
    expect(hashAt(900, bookmarks)).toBe(hashAt(900, new Bookmarks()));
  },
);

test('finding the end leaves a bookmark close before the start, and gives up at its limit', () => {
  const { workload, counts, hashAt } = stage({ skill: 'novice', spawnInterval: 0.3 });
  const bookmarks = new Bookmarks();
  const end = runToEnd(new Seeker(workload, bookmarks).findEnd(-300, 100_000));
  const start = end - 300 - LEAD_IN_TICKS;
  counts.steps = 0;
  const hash = hashAt(start, bookmarks);
  expect([start > 1200, counts.steps < 620]).toEqual([true, true]);
  expect(hash).toBe(hashAt(start, new Bookmarks()));
  expect(runToEnd(new Seeker(workload, new Bookmarks()).findEnd(0, end))).toBe(end);
  expect(runToEnd(new Seeker(workload, new Bookmarks()).findEnd(0, end - 1))).toBe(Number.POSITIVE_INFINITY);
});
