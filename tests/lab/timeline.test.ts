import { expect, test } from 'vitest';
import { runToEnd } from '../../src/engine/sim/generators.ts';
import { hashOf } from '../../src/engine/sim/rules.ts';
import { CRYPT_RULES } from '../../src/games/crypt/rules/index.ts';
import { DEFAULT_SCENE } from '../../src/games/crypt/scenes/knobs.ts';
import { pilotScene } from '../../src/games/crypt/scenes/scene.ts';
import { MAX_SAMPLES } from '../../src/lab/experiments/run-series.ts';
import { Timeline } from '../../src/lab/timeline.ts';

const KNOBS = {
  ...DEFAULT_SCENE,
  minute: 1,
  skill: 'regular',
  cards: 'random',
  skin: 1,
  without: 'skin',
  schedule: '1:00=0.3,9:00=0.2',
};

function look(timeline, tick) {
  const world = runToEnd(timeline.worldAt(tick, pilotScene));
  return { tick: world.tick, hash: hashOf(CRYPT_RULES, world), series: timeline.seriesUpTo(world) };
}

test('a tick is the same whether it is played to or gone back to', () => {
  const timeline = new Timeline('rewind', KNOBS);
  expect(look(timeline, 30_000).series.seconds.length).toBeLessThanOrEqual(MAX_SAMPLES + 1);
  for (const tick of [0, 29_999, 4321, 17_000]) {
    const [rewound, played] = [timeline, new Timeline('rewind', KNOBS)].map((each) => look(each, tick));
    expect([rewound.tick, rewound.hash]).toEqual([Math.max(3600, tick), played.hash]);
    expect(rewound.series.seconds.at(-1)).toBe(played.series.seconds.at(-1));
  }
});

test('after a knob is turned, going back plays the scene of the new knobs', () => {
  const timeline = new Timeline('rewind', KNOBS);
  look(timeline, 6000);
  const turned = { ...KNOBS, schedule: '0:00=0.1' };
  timeline.follow(turned, 6000);
  expect(look(timeline, 5000)).toEqual(look(new Timeline('rewind', turned), 5000));
});

test('it ends at a death', () => {
  const timeline = new Timeline('rewind', { ...DEFAULT_SCENE, invulnerable: false, spawnInterval: 0.002 });
  expect(look(timeline, 1e6)).toMatchObject({ tick: timeline.lastTick });
  expect(timeline.lastTick).toBeLessThan(3600);
});
