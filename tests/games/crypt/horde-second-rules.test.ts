import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Frame } from '../../../src/engine/render/frame.ts';
import { decode } from '../../../src/engine/replay/format.ts';
import { Playback } from '../../../src/engine/replay/playback.ts';
import { loadWorld, savedRunFormat } from '../../../src/engine/replay/saved-run.ts';
import { restoreWorld, snapshotText } from '../../../src/engine/replay/snapshot.ts';
import { commandsOn } from '../../../src/engine/replay/tape.ts';
import { IDLE } from '../../../src/engine/sim/command.ts';
import { hashOf } from '../../../src/engine/sim/rules.ts';
import { HORDE_RULES, scoreOf } from '../../../src/games/crypt/horde/rules/index.ts';
import { HORDE_SCENE, hordeQueryOf, queriesOfRun } from '../../../src/games/crypt/horde/rules/scene.ts';
import { secondsToSurge } from '../../../src/games/crypt/horde/view/notices.ts';
import { HordeView } from '../../../src/games/crypt/horde/view/view.ts';
import { pick } from '../../../src/games/crypt/rules/bot.ts';
import { DEFAULT_SCENE, writtenScene } from '../../../src/games/crypt/scenes/knobs.ts';
import { wavesAsCsv } from '../../../src/games/crypt/scenes/waves/write-waves.ts';
import { CRYPT_GRAPHICS, LIGHT_SHAPE } from '../../../src/games/crypt/view/layers.ts';
import { withFairStart } from '../../../src/lab/scene/fair-start.ts';
import { PRESETS } from '../../../src/lab/scene/presets.ts';
import { finish } from '../../support/finish.ts';
import { readReplay } from '../../support/read-replay.ts';

const PAGE = { effectSettings: () => ({ shakes: false, flashes: true, particleShare: 1 }), play() {} };
const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}-v2.json`, import.meta.url));
const hash = (world) => hashOf(HORDE_RULES, world);
const master = HORDE_RULES.createBot('');
const holding = (moveX, moveY) => (world) =>
  world.phase === 'levelUp' ? pick(0) : { ...IDLE, moveX, moveY };

function play(world, seconds, pilot, afterStep = () => {}) {
  for (const last = world.tick + 60 * seconds; world.tick < last && world.phase !== 'gameOver'; ) {
    HORDE_RULES.step(world, pilot(world));
    afterStep(world);
  }
  return world;
}

/** The fields of each sprite that a layer of the frame holds. */
function drawn(view, world, layer) {
  const frame = new Frame(CRYPT_GRAPHICS);
  Object.assign(frame.camera, { pixelWidth: 1280, pixelHeight: 720 });
  view.draw(world, frame);
  const { count, fields, floatsPerSprite } = frame.sprites[layer];
  return Array.from({ length: count }, (_, index) =>
    Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field[index * floatsPerSprite]])),
  );
}

describe('the pinned run', () => {
  const replay = readReplay(HORDE_RULES, fixture('horde-replay'));

  test("plays to its hash, and sets records apart from the first rules' records", () => {
    const { divergence, world } = finish(new Playback(HORDE_RULES, replay).runTo());
    expect([replay.rules, divergence]).toEqual([2, null]);
    expect(Object.keys(HORDE_RULES.recordsOf(world))).toEqual(['survivedTicks2', 'kills2', 'peakEnemies2']);
  });

  test('goes on to the same end from its saved run, and from a snapshot of that run', () => {
    const saved = decode(savedRunFormat(HORDE_RULES.action), JSON.parse(fixture('horde-run')));
    const loaded = finish(loadWorld(HORDE_RULES, saved.replay));
    const world = restoreWorld(HORDE_RULES, replay.seed, snapshotText(loaded), saved.replay.end.hash);
    for (const command of commandsOn(replay.tape, saved.replay.tape.steps)) HORDE_RULES.step(world, command);
    expect(hash(world)).toBe(replay.end.hash);
  });

  test('is too short to reach every number and wave, so the scene is pinned too', () => {
    const text = JSON.stringify({ ...writtenScene(HORDE_SCENE), waves: wavesAsCsv(HORDE_SCENE.waves) });
    expect(createHash('sha256').update(text).digest('hex').slice(0, 16)).toBe('db13486253d42a9e');
  });
});

test('holding a key or standing still dies before 2:30, when master is still inside the swarm', () => {
  for (const [x, y] of [
    [127, 0],
    [-127, 127],
    [0, 0],
  ])
    expect(play(HORDE_RULES.create('lazy'), 150, holding(x, y)).phase).toBe('gameOver');
  const world = play(HORDE_RULES.create('lazy'), 150, master);
  expect(world.phase).toBe('playing');
  expect(drawn(new HordeView(world, PAGE), world, 'blobs').length).toBeGreaterThan(2000);
});

test('each surge is announced for five seconds, and a quiet spell follows', () => {
  const warnings = Array.from({ length: 480 }, (_, second) =>
    secondsToSurge({ scene: HORDE_SCENE, tick: 60 * second, phase: 'playing' }),
  );
  const text = warnings.map((seconds) => seconds ?? '.').join('');
  expect(text.match(/\.{30,}543210{10,}/g)).toHaveLength(8);
});

test('an enemy under fire only ever grows paler, and only a wounded enemy has an HP bar', () => {
  const world = HORDE_RULES.create(
    'calm',
    2,
    'enemies=1&clearing=90&bruteShare=1&brute.hp=9000&spawnInterval=60',
  );
  const view = new HordeView(world, PAGE);
  const looks = [drawn(view, world, 'blobs')[0]];
  play(world, 1, holding(0, 0), () => looks.push(drawn(view, world, 'blobs')[0]));
  const flashes = looks.map(({ flash }) => flash);
  expect(flashes).toEqual(flashes.toSorted((a, b) => a - b));
  expect([flashes[0], flashes[60] > 0.1]).toEqual([0, true]);
  expect([looks[0].health > 1, looks[60].health < 1]).toEqual([true, true]);
});

test('a saved run of the first rules is offered at its old link, and at that link with rules=1', () => {
  expect(queriesOfRun({ rules: 1, scene: 'crowding=0' })).toEqual(['crowding=0', 'rules=1&crowding=0']);
  expect(queriesOfRun({ rules: 1 })).toEqual(['', 'rules=1']);
});

test('the HP shows at the orb for three seconds after a blow, and for good from half down', () => {
  const world = HORDE_RULES.create('gauge', 2, 'enemies=0');
  const view = new HordeView(world, PAGE);
  const shareAfter = (hp, seconds) => {
    world.player.hp = hp;
    play(world, seconds, holding(0, 0), () => view.react(world));
    const gauge = drawn(view, world, 'lights').find(({ shape }) => shape === LIGHT_SHAPE.GAUGE);
    return gauge && Math.round((100 * gauge.tail) / gauge.radius);
  };
  const shares = [shareAfter(100, 1), shareAfter(80, 1), shareAfter(80, 3), shareAfter(50, 4)];
  expect(shares).toEqual([undefined, 80, undefined, 50]);
});

describe.each(PRESETS)('"Play this" on the preset $name', ({ knobs }) => {
  const start = () =>
    HORDE_RULES.create('fair', 2, hordeQueryOf(withFairStart({ ...DEFAULT_SCENE, ...knobs })));

  test('leaves a player who hesitates for three seconds unhurt', () => {
    expect(play(start(), 3, holding(0, 0)).player.hp).toBe(100);
  });

  test('lets a good player last twenty seconds, with at most two card dialogs', () => {
    const world = start();
    const cards = world.build.length;
    play(world, 20, master);
    expect(scoreOf(world).survivedTicks).toBe(1200);
    expect(world.build.length - cards).toBeLessThanOrEqual(2);
  });
});
