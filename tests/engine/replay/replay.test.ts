import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FileError } from '../../../src/engine/replay/format.ts';
import { Playback } from '../../../src/engine/replay/playback.ts';
import { replayOf, writeReplay } from '../../../src/engine/replay/replay.ts';
import { commandsOn, Recorder } from '../../../src/engine/replay/tape.ts';
import { CRYPT_RULES } from '../../../src/games/crypt/rules/index.ts';
import { mutations } from '../../support/mutations.ts';
import { PINNED } from '../../support/pinned-run.ts';
import { readReplay } from '../../support/read-replay.ts';
import { record } from '../../support/recorded.ts';
import { hashWorld } from '../../support/staging.ts';

const TEXT = readFileSync(new URL('../../fixtures/replay-v1.json', import.meta.url), 'utf8');
const read = (file) => readReplay(CRYPT_RULES, typeof file === 'string' ? Buffer.from(file) : file);

function edited(edit) {
  const replay = JSON.parse(TEXT);
  edit(replay);
  return JSON.stringify(replay);
}

function playOut(replay, tick = undefined) {
  const playback = new Playback(CRYPT_RULES, replay);
  for (const _ of playback.runTo(tick));
  return playback;
}

function faultOf(file) {
  try {
    read(file);
    return null;
  } catch (error) {
    expect(error).toBeInstanceOf(FileError);
    return error.fault;
  }
}

test('the version 1 fixture plays to the pinned hash, and is what a session writes today', () => {
  const { world, divergence } = playOut(read(TEXT));
  expect([hashWorld(world), divergence]).toEqual([PINNED.end.hash, null]);
  const recorded = record(PINNED.seed, PINNED.commands);
  expect(writeReplay(CRYPT_RULES, replayOf(CRYPT_RULES, recorded.world, recorded.tape))).toBe(TEXT);
  expect(TEXT.length).toBeLessThan(4000);
});

test('a tape gives back its commands, wherever the recording was broken off and carried on', () => {
  const axis = fc.oneof(fc.constantFrom(-127, 0, 127), fc.integer({ min: -127, max: 127 }));
  const actions = fc.array(fc.record({ type: fc.constant('pick'), card: fc.nat(2) }), { maxLength: 2 });
  const stretches = fc.array(fc.tuple(fc.constantFrom(1, 2, 255, 256, 600), axis, axis, actions));
  fc.assert(
    fc.property(stretches, fc.nat(), (list, cut) => {
      const commands = list.flatMap(([steps, moveX, moveY, first]) =>
        Array.from({ length: steps }, (_, step) => ({ moveX, moveY, actions: step === 0 ? first : [] })),
      );
      let recorder = new Recorder();
      for (const [index, command] of commands.entries()) {
        if (index === cut % commands.length) recorder = new Recorder(recorder.tape);
        recorder.add(command, () => '');
      }
      expect(JSON.stringify([...commandsOn(recorder.tape)])).toBe(JSON.stringify(commands));
    }),
  );
});

test('seeking reaches the world that playing does', () => {
  const { world } = playOut(read(TEXT), 5000);
  expect(world.tick).toBe(5000);
  expect(hashWorld(world)).toBe(
    hashWorld(record(PINNED.seed, PINNED.commands.slice(0, 5000 + world.build.length)).world),
  );
});

test('a changed command is found within five seconds of where it is', () => {
  const { actions } = JSON.parse(TEXT).tape;
  const [step] = actions.at(-1);
  const { divergence } = playOut(read(edited(({ tape }) => (tape.actions.at(-1)[1].card ^= 1))));
  expect(divergence.matchedTick).toBeLessThanOrEqual(step);
  expect(divergence.tick - divergence.matchedTick).toBeLessThanOrEqual(300);
  expect(divergence.tick).toBeGreaterThan(step - 10);
});

test.each([
  ['seed', (replay) => (replay.seed = 'other')],
  ['last hash', ({ end }) => (end.hash = '0'.repeat(16))],
  ['last tick', ({ end }) => end.tick++],
])('a replay with another %s diverges', (_, edit) => {
  expect(playOut(read(edited(edit))).divergence).not.toBeNull();
});

const PRETTY = JSON.stringify(JSON.parse(TEXT), null, 4);

test.each([
  ['a byte order mark', `\uFEFF${TEXT}`],
  ['indentation and CRLF', PRETTY.replaceAll('\n', '\r\n')],
  [
    'sorted keys and a note',
    JSON.stringify({ note: 'mine', ...Object.fromEntries(Object.entries(JSON.parse(TEXT)).sort()) }),
  ],
  ['UTF-16', Buffer.from(`\uFEFF${PRETTY}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${PRETTY}`, 'utf16le').swap16()],
])('a replay saved with %s reads like a clean one', (_, file) => {
  expect(read(file)).toEqual(read(TEXT));
});

describe('a bad file', () => {
  const longMoves = Buffer.from(Array(5100).fill([255, 127, 127]).flat()).toString('base64');
  const overlong = {
    steps: 5100 * 255,
    moves: longMoves,
    actions: [],
    hashes: Array(4335).fill('0'.repeat(16)),
  };

  test.each([
    ['empty', ' \n'],
    ['oversized', TEXT + ' '.repeat(16e6)],
    ['foreign', '{"name":"crypt-shuffle"}'],
    ['truncated', '{"version":1,"mode":"timede'],
    ['foreign', '[]'],
    ['foreign', 'null'],
    ['foreign', Buffer.from([0x89, 0x50, 0x4e, 0x47])],
    ['newer', edited((replay) => Object.assign(replay, { version: 2, tape: 'of another shape' }))],
    ['newer', edited((replay) => replay.rules++)],
    ['otherGame', edited((replay) => (replay.game = 'chess'))],
    ['damaged', edited((replay) => (replay.rules = 0))],
    ['overlong', edited((replay) => (replay.tape = overlong))],
    ['damaged', edited(({ tape }) => tape.steps++)],
    ['damaged', edited(({ tape }) => tape.hashes.pop())],
    ['damaged', edited(({ tape }) => tape.actions.reverse())],
    ['damaged', edited(({ tape }) => (tape.actions[0][1].type = 'heal'))],
    ['damaged', edited(({ tape }) => (tape.moves += '!'))],
  ])('is called %s (case %#)', (fault, file) => {
    expect(faultOf(file)).toBe(fault);
  });

  test('that is cut anywhere is called truncated', () => {
    for (let length = 1; length < TEXT.trim().length; length++)
      expect(faultOf(TEXT.slice(0, length))).toBe('truncated');
  });

  test('of any bytes at all is refused with a cause', () => {
    const files = fc.oneof(
      fc.uint8Array(),
      fc.json().map((text) => Buffer.from(text)),
    );
    fc.assert(
      fc.property(files, (file) => faultOf(file) !== null),
      { numRuns: 1000 },
    );
  });

  test('with any one value changed is refused with a cause, or plays to an end', () => {
    const { world, tape } = record('short', PINNED.commands.slice(0, 2100));
    const short = JSON.parse(writeReplay(CRYPT_RULES, replayOf(CRYPT_RULES, world, tape)));
    fc.assert(
      fc.property(mutations(short), (replay) => {
        const text = JSON.stringify(replay);
        return faultOf(text) !== null || playOut(read(text)).isOver;
      }),
      { numRuns: 600 },
    );
  });
});
