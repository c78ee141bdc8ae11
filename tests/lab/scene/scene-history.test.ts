import { expect, test } from 'vitest';
import { runToEnd } from '../../../src/engine/sim/generators.ts';
import { hashOf } from '../../../src/engine/sim/rules.ts';
import { CRYPT_RULES } from '../../../src/games/crypt/rules/index.ts';
import { DEFAULT_SCENE } from '../../../src/games/crypt/scenes/knobs.ts';
import { pilotScene } from '../../../src/games/crypt/scenes/pilots/pilot.ts';
import { readSchedule } from '../../../src/games/crypt/scenes/schedule.ts';
import { stepScene } from '../../../src/games/crypt/scenes/step.ts';
import { momentIn, withMoment } from '../../../src/lab/scene/moment.ts';
import { SceneHistory } from '../../../src/lab/scene/scene-history.ts';
import { MAX_SAMPLES } from '../../../src/lab/stress/pure/run-series.ts';

const KNOBS = {
  ...DEFAULT_SCENE,
  minute: 1,
  skill: 'regular',
  cards: 'random',
  skin: 1,
  without: 'skin',
  schedule: readSchedule('1:00=0.3,9:00=0.2'),
};

function look(sceneHistory, tick) {
  const world = runToEnd(sceneHistory.worldAt(tick, pilotScene));
  return { tick: world.tick, hash: hashOf(CRYPT_RULES, world), series: sceneHistory.seriesUpTo(world) };
}

test('a tick is the same whether it is played to or gone back to', () => {
  const sceneHistory = new SceneHistory('rewind', KNOBS);
  expect(look(sceneHistory, 30_000).series.seconds.length).toBeLessThanOrEqual(MAX_SAMPLES + 1);
  for (const tick of [0, 29_999, 4321, 17_000]) {
    const [rewound, played] = [sceneHistory, new SceneHistory('rewind', KNOBS)].map((each) =>
      look(each, tick),
    );
    expect([rewound.tick, rewound.hash]).toEqual([Math.max(3600, tick), played.hash]);
    const enemiesAt = new Map(
      played.series.seconds.map((seconds, index) => [seconds, played.series.enemies[index]]),
    );
    expect(rewound.series.enemies).toEqual(rewound.series.seconds.map((seconds) => enemiesAt.get(seconds)));
  }
});

/** Plays on to `tick`, as the lab's stage does. */
function playOn(sceneHistory, world, tick) {
  while (world.tick < tick || world.phase === 'levelUp') {
    sceneHistory.makeDueTurns(world);
    stepScene(world, pilotScene(world));
    sceneHistory.record(world);
  }
  return hashOf(CRYPT_RULES, world);
}

test('after knobs are turned, a rewind and a link both play the run that was seen', () => {
  const sceneHistory = new SceneHistory('rewind', KNOBS);
  const world = runToEnd(sceneHistory.worldAt(0, pilotScene));
  const seen = new Map();
  let scene = KNOBS;
  for (const [tick, changes] of [
    [4000, { schedule: readSchedule('0:00=0.1,5:00=0.05') }],
    [4500, { crowding: true }],
    [4500, { skill: 'novice' }],
    [5201, { crowding: false, cards: ['skin', 'strike'] }],
  ]) {
    if (!seen.has(tick)) seen.set(tick, playOn(sceneHistory, world, tick));
    scene = { ...scene, ...changes };
    sceneHistory.turn(world, scene);
  }
  seen.set(6000, playOn(sceneHistory, world, 6000));
  expect(seen.get(6000)).not.toBe(look(new SceneHistory('rewind', scene), 6000).hash);

  const { turns } = momentIn(new URLSearchParams(withMoment('', { tick: 0, turns: sceneHistory.turns })));
  for (const tick of [6000, 4000, 5201, 4500, 6000])
    for (const each of [sceneHistory, new SceneHistory('rewind', scene, 0, turns)])
      expect(look(each, tick).hash, `tick ${tick}`).toBe(seen.get(tick));
});

test.each(['2:30', '2:30/', '2:30/zoom=2', '2:30/enemies=5', 'x/crowding=0', '2:30/solid=1;1:00/solid=0'])(
  'the turns "%s" are refused',
  (before) => {
    expect(() => momentIn(new URLSearchParams({ before }))).toThrow('"before" cannot be');
  },
);

test('a knob turned after a rewind charts the new play and drops the old', () => {
  const sceneHistory = new SceneHistory('rewind', KNOBS);
  look(sceneHistory, 6000);
  const world = runToEnd(sceneHistory.worldAt(4200, pilotScene));
  const turned = { ...KNOBS, schedule: readSchedule('0:00=0.01') };
  sceneHistory.turn(world, turned);
  playOn(sceneHistory, world, 4800);
  expect(sceneHistory.seriesUpTo(world).spawnsPerSecond.slice(12)).toEqual(Array(9).fill(100));
});

test('seeking stops at a death', () => {
  const sceneHistory = new SceneHistory('rewind', {
    ...DEFAULT_SCENE,
    invulnerable: false,
    spawnInterval: 0.002,
  });
  expect(look(sceneHistory, 1e6)).toMatchObject({ tick: sceneHistory.lastTick });
  expect(sceneHistory.lastTick).toBeLessThan(3600);
});
