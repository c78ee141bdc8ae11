import { expect, test } from 'vitest';
import { runToEnd } from '../../../src/engine/sim/generators.ts';
import { hashOf } from '../../../src/engine/sim/rules.ts';
import { CRYPT_RULES } from '../../../src/games/crypt/rules/index.ts';
import { DEFAULT_SCENE } from '../../../src/games/crypt/scenes/knobs.ts';
import { pilotScene } from '../../../src/games/crypt/scenes/pilots/pilot.ts';
import { readSchedule } from '../../../src/games/crypt/scenes/schedule.ts';
import { stepScene } from '../../../src/games/crypt/scenes/step.ts';
import { applyRunningKnobs } from '../../../src/games/crypt/scenes/world.ts';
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

test('after a knob is turned, going back plays the scene of the new knobs', () => {
  const sceneHistory = new SceneHistory('rewind', KNOBS);
  look(sceneHistory, 6000);
  const turned = { ...KNOBS, schedule: readSchedule('0:00=0.1') };
  sceneHistory.follow(turned, 6000);
  expect(look(sceneHistory, 5000)).toEqual(look(new SceneHistory('rewind', turned), 5000));
});

test('a knob turned after a rewind charts the new play and drops the old', () => {
  const sceneHistory = new SceneHistory('rewind', KNOBS);
  look(sceneHistory, 6000);
  const world = runToEnd(sceneHistory.worldAt(4200, pilotScene));
  const turned = { ...KNOBS, schedule: readSchedule('0:00=0.01') };
  applyRunningKnobs(world, turned);
  sceneHistory.follow(turned, world.tick);
  while (world.tick < 4800) {
    stepScene(world, pilotScene(world));
    sceneHistory.record(world);
  }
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
