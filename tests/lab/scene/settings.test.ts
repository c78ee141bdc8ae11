import { expect, test } from 'vitest';
import { readSchedule } from '../../../src/games/crypt/scenes/schedule.ts';
import { PRESETS } from '../../../src/lab/scene/presets.ts';
import { DEFAULT_KNOBS, KNOBS, knobsIn, writeQuery } from '../../../src/lab/scene/settings.ts';

function roundTrip(knobs) {
  const query = new URLSearchParams();
  writeQuery(query, { ...DEFAULT_KNOBS, ...knobs, seed: 's' });
  return { ...DEFAULT_KNOBS, ...knobsIn(new URLSearchParams(`${query}`)) };
}

test.each(PRESETS)('the preset $name survives its URL', ({ knobs }) => {
  expect(roundTrip(knobs)).toEqual({ ...DEFAULT_KNOBS, ...knobs });
});

test('every knob is in the URL', () => {
  const turned = {
    ...Object.fromEntries(
      Object.entries(DEFAULT_KNOBS).map(([name, value]) => [name, KNOBS[name].max ?? !value]),
    ),
    layout: 'pile',
    pilot: 'still',
    without: 'skin',
    screen: { width: 390, height: 844 },
    schedule: readSchedule('0:00=1,1:30.50=0.5'),
    waves: [{ tick: 60, enemy: 'bat', rate: 2, numbers: { hp: 6 } }],
    skill: 'novice',
    cards: ['skin', 'strike'],
    spawnInterval: 0.000001,
    pixelRatio: 0.5,
    hide: ['rooms', 'glows'],
  };
  expect(roundTrip(turned)).toEqual(turned);
});

test.each([
  ['enemies=16777217', 'a whole number from 0 to 16777216'],
  ['enemies=-1', 'from 0 to 16777216'],
  ['enemies=1.5', 'a whole number'],
  ['enemies=', 'a whole number'],
  ['enemies=0x10', 'a whole number'],
  ['enemies=1e999', 'a whole number'],
  ['spawnInterval=0', 'ramp, or a number from 0.000001 to 60'],
  ['zoom=NaN', 'a number from 0.005 to 4'],
  ['layout=heap', 'ring, spread, pile, collapsed'],
  ['pilot=Bot', 'bot, human, still'],
  ['invulnerable=yes', '0, 1'],
  ['strike=31', 'from 0 to 30'],
  ['hide=rooms,roofs', 'rooms, props, glows, crystals, density, blobs, lights'],
])('%s is refused by name, with what is allowed', (query, allowed) => {
  const [name, value] = query.split('=');
  expect(() => knobsIn(new URLSearchParams(query))).toThrow(
    new RegExp(`^"${name}" cannot be "${value}". Allowed: .*${allowed}`),
  );
});

test('exponents are numbers, and other parameters are left alone', () => {
  expect(knobsIn(new URLSearchParams('enemies=1e6&utm_source=x&constructor=1'))).toEqual({
    enemies: 1_000_000,
  });
});
