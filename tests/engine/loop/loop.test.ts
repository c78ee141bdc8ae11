import { expect, test, vi } from 'vitest';
import { PlayerSource } from '../../../src/engine/input/player-source.ts';
import { Loop } from '../../../src/engine/loop/loop.ts';
import { Playback } from '../../../src/engine/replay/playback.ts';
import { replayOf } from '../../../src/engine/replay/replay.ts';
import { Recorder } from '../../../src/engine/replay/tape.ts';
import { IDLE } from '../../../src/engine/sim/command.ts';
import { hashOf } from '../../../src/engine/sim/rules.ts';
import { CRYPT_RULES as RULES } from '../../../src/games/crypt/rules/index.ts';
import { blankPresenter } from '../../support/session.ts';

function start(source, presenter = {}, world = RULES.create('loop')) {
  const loop = new Loop(RULES);
  loop.start({ world, source, presenter: blankPresenter(presenter) });
  return { loop, world };
}

/** Freeze the clock. Otherwise a busy machine could use up the loop's stepping budget. */
vi.spyOn(performance, 'now').mockReturnValue(0);

function runFrames(loop, hertz, seconds, fromMs = 0) {
  for (let frame = 0; frame < hertz * seconds; frame++) loop.frame(fromMs + (frame * 1000) / hertz);
}

test('a bot, its replay and a player who gives the same input all end on the same hash', () => {
  const recorder = new Recorder();
  const bot = start(RULES.createBot('loop'));
  bot.loop.events.on('step', (command) => recorder.add(command, () => hashOf(RULES, bot.world)));
  bot.loop.advance(3000);
  expect(bot.world.build.length).toBeGreaterThan(0);

  const playback = new Playback(RULES, replayOf(RULES, bot.world, recorder.tape));
  const replay = start(() => playback.nextCommand(), {}, playback.world);
  replay.loop.events.on('step', () => playback.checkStep());
  replay.loop.advance(1e6);
  expect(playback.divergence).toBeNull();

  const hands = RULES.createBot('loop');
  const world = RULES.create('loop');
  const devices = { read: () => hands(world) };
  const player = start(new PlayerSource(devices).connect({ command: (_, input) => input }), {}, world);
  player.loop.advance(3000);
  expect([replay, player].map(({ world }) => hashOf(RULES, world))).toEqual(
    Array(2).fill(hashOf(RULES, bot.world)),
  );
});

test.each([30, 60, 144])('at %i Hz, two seconds are 120 ticks, and 240 at double speed', (hertz) => {
  for (const speed of [1, 2]) {
    const { loop, world } = start(() => IDLE);
    loop.setSpeed(speed);
    runFrames(loop, hertz, 2);
    expect(Math.abs(world.tick - 120 * speed)).toBeLessThanOrEqual(2 * speed);
  }
});

test('a pause runs no tick and draws at most once, and the loop does not catch up afterwards', () => {
  const draw = vi.fn();
  const { loop, world } = start(() => IDLE, { draw });
  runFrames(loop, 60, 1);
  loop.setPaused(true);
  draw.mockClear();
  runFrames(loop, 60, 1, 1000);
  expect([world.tick, draw.mock.calls.length <= 1]).toEqual([60, true]);
  loop.setPaused(false);
  loop.frame(2000);
  expect(world.tick).toBe(61);
});

test('no time passes while nothing can be drawn, or the source has no command', () => {
  const blind = start(() => IDLE, { canDraw: () => false });
  const silent = start(() => null);
  for (const { loop } of [blind, silent]) runFrames(loop, 60, 1);
  expect([blind.world.tick, silent.world.tick]).toEqual([0, 0]);
});

test('a choice stops the loop until it is answered, and the answer takes no time even in a pause', () => {
  const player = new PlayerSource({ read: () => IDLE });
  const { loop, world } = start(player.connect({}));
  world.xp = world.xpThreshold;
  loop.advance(100);
  expect(world).toMatchObject({ tick: 1, phase: 'levelUp' });
  loop.setPaused(true);
  player.queue({ type: 'pick', card: 0 });
  loop.answerChoice();
  expect(world).toMatchObject({ tick: 1, phase: 'playing' });
});

test('a freeze is reported before its frame runs, so that a listener can pause', () => {
  const { loop, world } = start(() => IDLE);
  loop.events.on('stall', () => loop.setPaused(true));
  loop.advance(60);
  loop.frame(0);
  loop.frame(2000);
  expect([loop.isPaused, world.tick]).toEqual([true, 61]);
});

test('an error in a step is reported once, and ends the run', () => {
  const errors = [];
  const { loop } = start(() => JSON.parse('{'));
  loop.events.on('error', (error) => errors.push(error));
  runFrames(loop, 60, 1);
  expect([errors, loop.world]).toEqual([[expect.any(SyntaxError)], null]);
});
