import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Frame } from '../../../src/engine/render/frame.ts';
import { Playback } from '../../../src/engine/replay/playback.ts';
import { replayOf } from '../../../src/engine/replay/replay.ts';
import { loadWorld, saveSnapshot } from '../../../src/engine/replay/saved-run.ts';
import { snapshotText } from '../../../src/engine/replay/snapshot.ts';
import { Recorder } from '../../../src/engine/replay/tape.ts';
import { IDLE } from '../../../src/engine/sim/command.ts';
import { hashOf } from '../../../src/engine/sim/rules.ts';
import { hashState } from '../../../src/engine/sim/state-hash.ts';
import { FIRST_SCENE } from '../../../src/games/crypt/horde/rules/first-scene.ts';
import { ENDING_TICKS, HORDE_RULES, scoreOf } from '../../../src/games/crypt/horde/rules/index.ts';
import { HORDE_SCENE, hordeLink, hordeSceneIn } from '../../../src/games/crypt/horde/rules/scene.ts';
import { FREE_AREAS } from '../../../src/games/crypt/horde/view/ending-camera.ts';
import { EventThinner } from '../../../src/games/crypt/horde/view/event-thinner.ts';
import { HordeView } from '../../../src/games/crypt/horde/view/view.ts';
import { kitingBot } from '../../../src/games/crypt/rules/bot.ts';
import { DEFAULT_SCENE } from '../../../src/games/crypt/scenes/knobs.ts';
import { pilotScene } from '../../../src/games/crypt/scenes/pilots/pilot.ts';
import { scheduleText } from '../../../src/games/crypt/scenes/schedule.ts';
import { stepScene } from '../../../src/games/crypt/scenes/step.ts';
import { createScene } from '../../../src/games/crypt/scenes/world.ts';
import { CRYPT_GRAPHICS } from '../../../src/games/crypt/view/layers.ts';
import { finish } from '../../support/finish.ts';
import { readReplay } from '../../support/read-replay.ts';
import { liveEnemies } from '../../support/staging.ts';

const PAGE = { effectSettings: () => ({ shakes: false, flashes: true, particleShare: 1 }), play() {} };
const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}-v1.json`, import.meta.url));
const hash = (world) => hashOf(HORDE_RULES, world);
const standing = (world) => (world.phase === 'levelUp' ? kitingBot(world) : IDLE);

/** A run of the first rules. horde-second-rules.test.ts has the second. */
function horde(query = '', width = 1280, height = 720) {
  const world = HORDE_RULES.create('horde', 1, query);
  HORDE_RULES.step(world, { ...IDLE, actions: [{ type: 'resize', width, height }] });
  return world;
}

function play(world, ticks, pilot = kitingBot, afterStep = () => {}) {
  for (const last = world.tick + ticks; world.tick < last && !HORDE_RULES.isOver(world); ) {
    HORDE_RULES.step(world, pilot(world));
    afterStep(world);
  }
  return world;
}

function draw(view, world, lagTicks = 0, [pixelWidth, pixelHeight] = [1280, 720]) {
  const frame = new Frame(CRYPT_GRAPHICS);
  Object.assign(frame.camera, { pixelWidth, pixelHeight });
  frame.lagTicks = lagTicks;
  view.draw(world, frame);
  return frame;
}

const PINNED_SCENES = [
  ['layout=ring&topUp=1&barrage=1', '83be29d501e3a5d4'],
  ['layout=spread&without=strike&boots=2', '8aefe690363a3712'],
  ['layout=pile&drawBack=0&bruteShare=0.5', '71afa108ec512858'],
  ['layout=collapsed&enemies=10&level=1&split=1', '7364281227cd4c8b'],
  ['crowding=0&schedule=&minute=2', '776d8fd8bbcf7c99'],
  ['layout=spread&enemies=900000', '83b78f2e922faadd'],
];

describe('the first rules', () => {
  test.each([
    ['horde-replay', true],
    ['horde-scene-replay', false],
    ['horde-waves-replay', false],
  ])('play %s to its hash, and only the standard scene sets records', (name, isStandard) => {
    const playback = new Playback(HORDE_RULES, readReplay(HORDE_RULES, fixture(name)));
    finish(playback.runTo());
    expect(playback.divergence).toBeFalsy();
    expect(Object.keys(HORDE_RULES.recordsOf(playback.world))).toEqual(
      isStandard ? ['survivedTicks', 'kills', 'peakEnemies'] : [],
    );
  });

  test.each(PINNED_SCENES)('give %s the hash that they gave', (query, expected) => {
    expect(hash(play(horde(query), 3))).toBe(expected);
  });

  test('hash a swarm and its mirror image differently', () => {
    const [world, mirrored] = [0, 1].map(() => HORDE_RULES.create('mirror'));
    const { y } = mirrored.enemies.table.columns;
    y.set(y.map((value) => -value));
    expect(hash(mirrored)).not.toBe(hash(world));
  });

  test('are played by a link with rules=1, which sets no records', () => {
    const linked = play(HORDE_RULES.create('horde', 2, 'rules=1'), 900);
    const first = play(HORDE_RULES.create('horde', 1), 900);
    expect([liveEnemies(linked), linked.build]).toEqual([liveEnemies(first), first.build]);
    expect(HORDE_RULES.recordsOf(linked)).toEqual({});
    expect(hordeLink('s', first.scene)).toBe('?game=horde&seed=s&rules=1');
  });

  test('have the schedule that those replays are too short to reach', () => {
    expect(scheduleText(FIRST_SCENE.schedule)).toBe(
      '0:00=0.01,1:00=0.006,2:00=0.0042,3:00=0.0032,4:00=0.0022,4:45=0.0014,5:20=0.0006,6:20=0.0002,8:00=0.0001,12:00=0.00002',
    );
  });
});

test('a run is the scene that `stress` plays, tick for tick', () => {
  const scene = createScene('horde', HORDE_SCENE);
  while (scene.tick < 600) stepScene(scene, pilotScene(scene));
  expect(liveEnemies(play(HORDE_RULES.create('horde'), 600, HORDE_RULES.createBot()))).toEqual(
    liveEnemies(scene),
  );
});

test('standing still is death within 20 s at the start, and within a minute for a strong build deep in a crowd', () => {
  expect(scoreOf(play(horde(), 3600, standing)).survivedTicks).toBeLessThan(20 * 60);
  const late = play(horde('enemies=30000&layout=spread&strike=22&scythe=5&skin=3'), 3600, standing);
  expect(late.phase).toBe('gameOver');
});

test('levels come within fifteen seconds at first, and never more often than every five', () => {
  const ticks = [0];
  play(horde(), 3600, kitingBot, ({ phase, tick }) => phase === 'levelUp' && ticks.push(tick));
  const gaps = ticks.slice(1).map((tick, index) => (tick - ticks[index]) / 60);
  expect(gaps.length).toBeGreaterThanOrEqual(4);
  expect([gaps[0] < 15, Math.min(...gaps) > 5]).toEqual([true, true]);
});

test.each([
  [1280, 720],
  [390, 844],
])('on %i × %i the view draws back, and no enemy is born within it', (...size) => {
  const world = horde('enemies=1500&spawnInterval=0.001', ...size);
  const view = new HordeView(world, PAGE);
  const firstWidth = draw(view, world, 0, size).camera.halfWidth;
  let checked = 0;
  play(world, 240, kitingBot, () => {
    view.react(world);
    if (world.tick % 20 !== 0) return;
    const { camera } = draw(view, world, 0, size);
    for (const { x, y } of liveEnemies(world).slice(world.firstNewborn - world.enemies.births)) {
      expect(camera.sees(x - camera.x, y - camera.y, 18)).toBe(false);
      checked++;
    }
  });
  expect(checked).toBeGreaterThan(150);
  expect(draw(view, world, 0, size).camera.halfWidth).toBeGreaterThan(1.15 * firstWidth);
});

test('pushed enemies move evenly, from tick to tick and between ticks', () => {
  const world = play(horde('enemies=8000'), 300);
  const view = new HordeView(world, PAGE);
  const tracks = [];
  const shownPlaces = (lagTicks) => {
    const {
      camera,
      sprites: { blobs },
    } = draw(view, world, lagTicks);
    return Array.from({ length: blobs.count }, (_, index) => [
      blobs.fields.x[blobs.floatsPerSprite * index] + camera.x,
      blobs.fields.y[blobs.floatsPerSprite * index] + camera.y,
    ]);
  };
  let compactions = 0;
  for (let tick = 0; tick < 400 && compactions === 0; tick++) {
    const { length } = world.enemies.table;
    const before = liveEnemies(world);
    play(world, 1, kitingBot, () => view.react(world));
    compactions += world.enemies.table.length < length;
    if (tick > 2 && compactions === 0) continue;
    tracks.push(new Map(before.map((enemy) => [enemy.serial, enemy])));
    const shown = shownPlaces(1);
    expect(shown.length).toBeGreaterThan(1000);
    for (const [x, y] of shown.slice(0, 200))
      expect(before.some((enemy) => Math.abs(enemy.x - x) + Math.abs(enemy.y - y) < 0.01)).toBe(true);
  }
  expect(compactions).toBe(1);

  const jolts = [...tracks[2].values()].flatMap((third) => {
    const [first, second] = [tracks[0].get(third.serial), tracks[1].get(third.serial)];
    return first ? Math.hypot(first.x - 2 * second.x + third.x, first.y - 2 * second.y + third.y) : [];
  });
  // A step is about 1.
  expect(jolts.sort((a, b) => a - b)[Math.floor(0.95 * jolts.length)]).toBeLessThan(0.1);
});

test.each([
  [1280, 720, FREE_AREAS.landscape],
  [390, 844, FREE_AREAS.portrait],
])(
  'on %i × %i the ending adds nothing to the score, and leaves the whole swarm clear of the last screen',
  (width, height, free) => {
    const world = horde('', width, height);
    while (world.phase !== 'gameOver') play(world, 1, standing);
    const score = scoreOf(world);
    expect([score.survivedTicks, HORDE_RULES.isOver(world)]).toEqual([world.tick, false]);
    play(world, ENDING_TICKS, standing);
    expect([scoreOf(world), HORDE_RULES.isOver(world)]).toEqual([score, true]);

    const { camera } = draw(new HordeView(world, PAGE), world, 0, [width, height]);
    const across = liveEnemies(world).map(({ x }) => 0.5 + (x - camera.x) / (2 * camera.halfWidth));
    const down = liveEnemies(world).map(({ y }) => 0.5 + (y - camera.y) / (2 * camera.halfHeight));
    const margins = [
      Math.min(...across) - free.left,
      free.right - Math.max(...across),
      Math.min(...down) - free.top,
      free.bottom - Math.max(...down),
    ];
    expect(Math.min(...margins)).toBeCloseTo(0, 5);
  },
);

test('however many events there are, the orb flashes under three times a second and few bursts are thrown', () => {
  const thinner = new EventThinner();
  const passed = { hit: 0, kill: 0, pickup: 0, hurt: 0 };
  const events = {
    forEach: (visit) => Object.keys(passed).flatMap((kind) => [visit(kind, 0, 0), visit(kind, 0, 0)]),
  };
  for (let tick = 0; tick < 600; tick++)
    thinner.thin({ events, tick }).forEach((kind) => {
      passed[kind]++;
    });
  expect(passed).toEqual({ hit: 60, kill: 200, pickup: 50, hurt: 29 });
});

test('a large world is saved in slices while it plays on, and opens as it was at the first', () => {
  const world = horde('enemies=60000&spawnInterval=0.01');
  const [text, hashThen] = [snapshotText(world), hash(world)];
  const replay = replayOf(HORDE_RULES, world, new Recorder().tape);
  const saving = saveSnapshot(HORDE_RULES, world, 0);
  let [slice, slices] = [saving.next(), 1];
  for (; !slice.done; slice = saving.next(), slices++) play(world, 1);
  expect(slices).toBeGreaterThan(10);
  expect([slice.value.world === text, slice.value.checksum]).toEqual([true, hashState(text)]);
  const step = () => expect.unreachable('The run was played again.');
  expect(hash(finish(loadWorld({ ...HORDE_RULES, step }, replay, slice.value)))).toBe(hashThen);
});

describe('a custom scene', () => {
  test('travels in a link, but for who plays it', () => {
    const knobs = {
      ...DEFAULT_SCENE,
      minute: 2,
      spawnInterval: 0.5,
      pilot: 'still',
      screen: { width: 390, height: 844 },
    };
    expect(hordeSceneIn(hordeLink('s', knobs))).toEqual({
      ...knobs,
      pilot: 'bot',
      skill: 'master',
      cardPacing: true,
      screen: 'auto',
      invulnerable: false,
    });
    const overridden = { ...HORDE_SCENE, spawnInterval: 0.5 };
    expect(hordeSceneIn(hordeLink('s', overridden))).toEqual(overridden);
    expect(hordeLink('s', HORDE_SCENE)).toBe('?game=horde&seed=s');
  });

  test('counts its time from the end of its jump', () => {
    const world = horde('minute=1&enemies=0');
    HORDE_RULES.step(world, IDLE);
    expect([world.tick, scoreOf(world).survivedTicks, world.kills, HORDE_RULES.recordsOf(world)]).toEqual([
      3602,
      2,
      0,
      {},
    ]);
  });

  test('moves from the first action to its own field when a replay is written again', () => {
    const replay = readReplay(HORDE_RULES, fixture('horde-scene-replay'));
    const [[, { query }]] = JSON.parse(fixture('horde-scene-replay')).tape.actions;
    const { world } = finish(new Playback(HORDE_RULES, replay).runTo());
    expect(replayOf(HORDE_RULES, world, replay.tape)).toEqual({ ...replay, scene: query });
  });

  test.each(['minute=999', 'laterKnob=1'])('with %s is refused in a replay', (knob) => {
    const damaged = String(fixture('horde-scene-replay')).replace('minute=1', knob);
    expect(() => readReplay(HORDE_RULES, new TextEncoder().encode(damaged))).toThrow('damaged');
  });
});
