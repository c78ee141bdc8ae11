import { describe, expect, test } from 'vitest';
import { IDLE } from '../../../src/engine/sim/command.ts';
import { hashOf } from '../../../src/engine/sim/rules.ts';
import { kitingBot } from '../../../src/games/crypt/rules/bot.ts';
import { CRYPT_RULES } from '../../../src/games/crypt/rules/index.ts';
import { DEFAULT_SCENE, knobText } from '../../../src/games/crypt/scenes/knobs.ts';
import { pilotScene } from '../../../src/games/crypt/scenes/pilots/pilot.ts';
import { intervalAt, readSchedule } from '../../../src/games/crypt/scenes/schedule.ts';
import { stepScene } from '../../../src/games/crypt/scenes/step.ts';
import { cardsHeld, createScene } from '../../../src/games/crypt/scenes/world.ts';

const scene = (knobs, seed = 'knobs') => createScene(seed, { ...DEFAULT_SCENE, ...knobs });
const hash = (world) => hashOf(CRYPT_RULES, world);

function play(world, seconds, pilot = pilotScene) {
  const lastTick = world.tick + seconds * 60;
  while (world.tick < lastTick && world.phase !== 'gameOver') stepScene(world, pilot(world));
  return world;
}

describe('a schedule', () => {
  test('is straight between its points, and level outside them', () => {
    const schedule = readSchedule('0:10=1, 0:20=0.5, 30=2');
    expect([0, 10, 15, 20, 25, 99].map((seconds) => intervalAt(schedule, seconds * 60))).toEqual([
      1, 1, 0.75, 0.5, 1.25, 2,
    ]);
  });

  test('of the standard ramp spawns what the standard game spawns', () => {
    const [ramp, scheduled] = ['', '0:00=1.05,2:30=0.22'].map((text) =>
      play(scene({ schedule: readSchedule(text) }), 200),
    );
    expect([scheduled.enemies.births, scheduled.kills, scheduled.player]).toEqual([
      ramp.enemies.births,
      ramp.kills,
      ramp.player,
    ]);
  });

  test('goes by the clock of the game, and begins a rush within a long wait', () => {
    const world = scene({ minute: 1, schedule: readSchedule('1:00=60,1:05=60,1:05.02=0.01') });
    const { births } = play(world, 5).enemies;
    expect(play(world, 2).enemies.births - births).toBeCloseTo(200, -1);
  });

  test.each([
    ['0:00=1,0:09.98=1,0:10=0.0000833,0:10.02=1', 200],
    ['0:00=0.7,0:09.98=0.7,0:10=0.0000833,0:10.02=0.7', 200],
    ['0:00=0.01,0:09.98=0.01,0:10=0.0000833,0:10.02=0.01', 200],
    ['0:00=60,0:09.98=60,0:10=0.005,0:10.02=60', 3],
  ])('%s spawns its whole burst of %i in one tick', (text, burst) => {
    const world = play(scene({ schedule: readSchedule(text) }), 599 / 60);
    const { births } = world.enemies;
    expect(play(world, 1 / 60).enemies.births - births).toBe(burst);
  });

  test('keeps the timing of the first rules where a replay has them', () => {
    const schedule = readSchedule('0:00=1,0:09.98=1,0:10=0.0000833,0:10.02=1');
    expect([1, 2].map((rules) => play(scene({ schedule, rules }), 12).enemies.births)).toEqual([12, 212]);
  });

  test.each(['1:00=1,0:30=1', '0:00=1,0:00=2', '0:00=0', '0:00', '0:61=1', '0:00=1,', '=1'])(
    '%j is refused',
    (text) => {
      expect(() => readSchedule(text)).toThrow('in order of time');
    },
  );

  test('is kept in one form', () => {
    expect(knobText('schedule', readSchedule('0=1.0, 90.5 = .5'))).toBe('0:00=1,1:30.50=0.5');
  });
});

describe('the bot', () => {
  test('is the released one by default', () => {
    expect(hash(play(scene({}), 120))).toBe(hash(play(scene({}), 120, kitingBot)));
  });

  test('lasts longer the more skill it has, and plays the same each time', () => {
    const lasted = (skill) =>
      [...'abcdef'].map((seed) => play(scene({ skill, invulnerable: false }, seed), 480).tick / 60);
    const [novice, regular, expert] = ['novice', 'regular', 'expert'].map(lasted);
    const total = (seconds) => seconds.reduce((sum, each) => sum + each);
    expect(total(novice) * 1.5).toBeLessThan(total(regular));
    expect(total(regular)).toBeLessThan(total(expert));
    expect(Math.min(...novice)).toBeGreaterThan(30);
    expect(lasted('novice')).toEqual(novice);
  });

  test('takes the first card of an order that is on offer, and else its own choice', () => {
    const world = Object.assign(scene({ cards: ['split', 'boots'] }), { phase: 'levelUp' });
    const pickFrom = (offer) => offer[pilotScene(Object.assign(world, { offer })).actions[0].card];
    const offers = [
      ['boots', 'strike', 'split'],
      ['strike', 'boots', 'skin'],
      ['skin', 'strike', 'circle'],
    ];
    expect(offers.map(pickFrom)).toEqual(['split', 'boots', 'strike']);
  });

  test('takes each place about as often at random', () => {
    const world = Object.assign(scene({ cards: 'random' }), {
      phase: 'levelUp',
      offer: ['boots', 'strike', 'split'],
    });
    const times = [0, 0, 0];
    for (world.level = 1; world.level <= 600; world.level++) times[pilotScene(world).actions[0].card]++;
    for (const count of times) expect(Math.abs(count - 200)).toBeLessThan(40);
  });
});

test('`without` takes away one copy that the jump or a knob gave, and no other', () => {
  const whole = scene({ minute: 3 });
  const [held] = whole.build;
  const fewer = scene({ minute: 3, without: held });
  expect(cardsHeld(fewer).toSorted()).toEqual(whole.build.slice(1).toSorted());
  expect(fewer.stats).not.toEqual(whole.stats);
  expect(scene({ skin: 2, without: 'skin' }).stats.armour).toBe(3);
  expect(scene({ without: 'skin' })).toMatchObject({ lostCard: false, stats: { armour: 0 } });
});

test('with `screen`, the window does not reach the run', () => {
  const inWindow = (screen, width, height) =>
    hash(
      play(scene({ screen }), 20, (world) =>
        pilotScene(world, { ...IDLE, actions: [{ type: 'resize', width, height }] }),
      ),
    );
  expect(inWindow({ width: 390, height: 844 }, 1280, 720)).toBe(inWindow('auto', 390, 844));
  expect(inWindow('auto', 1280, 720)).not.toBe(inWindow('auto', 390, 844));
});
