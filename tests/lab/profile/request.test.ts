import { expect, test } from 'vitest';
import { readParameter } from '../../../src/app/parameters.ts';
import { commandFor } from '../../../src/lab/profile/pure/command.ts';
import { DEFAULT_REQUEST, OPTIONS } from '../../../src/lab/profile/pure/request.ts';
import { checkScene } from '../../../src/lab/profile/timedemo/scene-query.ts';
import { changesBetween, measuredQuery } from '../../../src/lab/scene/measured.ts';
import { DEFAULT_KNOBS, knobsIn } from '../../../src/lab/scene/settings.ts';

const check = (changes) => checkScene({ ...DEFAULT_REQUEST, ...changes });

function queriesOf(changes) {
  const [a, b] = check(changes).sides.map(({ query }) => query);
  return { a, b };
}

test.each([
  'enemies=5&seed=a',
  '?enemies=5&seed=a',
  'https://example.com/play/?enemies=5&seed=a#top',
  'localhost:8013/?enemies=5&seed=a',
])('%s is the same scene', (scene) => {
  expect(queriesOf({ scene, vs: 'cull=0&enemies=6' })).toEqual({
    a: 'enemies=5&seed=a',
    b: 'enemies=6&seed=a&cull=0',
  });
});

test('a bare lab link is the opening preset on both sides, and a missing seed is always the same one', () => {
  const { a, b } = queriesOf({ scene: 'game=lab', vs: 'cull=0' });
  expect(new URLSearchParams(a).get('enemies')).toBe('20000');
  expect(b).toBe(`${a}&cull=0`);
  expect(queriesOf({ scene: 'game=bit&seed=' }).a).toBe('game=bit&seed=profile');
});

test.each([
  ['0', 0],
  ['90', 5400],
  ['1.5', 90],
  ['2:00', 7200],
  ['120:05', 432_300],
  ['-1:00', -3600],
  ['−0.5', -30],
])('the time %s is tick %i', (text, tick) => {
  expect(readParameter('from', OPTIONS.from, text)).toBe(tick);
});

test('the matching command names only what is not the default, quotes it, and gives the same tick back', () => {
  expect(commandFor(DEFAULT_REQUEST)).toBe('crypt-shuffle profile');
  const request = {
    ...DEFAULT_REQUEST,
    scene: "seed=it's&enemies=5",
    vs: '',
    frames: 10,
    size: { width: 640, height: 360 },
  };
  expect(commandFor(request)).toBe(
    `crypt-shuffle profile 'seed=it'\\''s&enemies=5' --vs '' --frames 10 --size 640x360`,
  );
  for (let from = -199; from < 200; from += 2)
    expect(
      readParameter(
        'from',
        OPTIONS.from,
        commandFor({ ...DEFAULT_REQUEST, from })
          .split(' ')
          .at(-1),
      ),
    ).toBe(from);
});

test('the lab’s baseline and its changes give side B the lab’s present scene', () => {
  const baseline = { ...DEFAULT_KNOBS, seed: 'a', enemies: 500, cull: false, hide: ['props'] };
  const present = { ...baseline, cull: true, hide: [], zoom: 0.5, paused: true, timeScale: 2 };
  const vs = changesBetween(baseline, present, 2);
  expect(vs).toBe('zoom=0.5&hide=&cull=1');
  const { b } = queriesOf({ scene: measuredQuery(baseline, 2), vs });
  expect(knobsIn(new URLSearchParams(b))).toEqual({
    enemies: 500,
    pixelRatio: 2,
    zoom: 0.5,
    hide: [],
    cull: true,
  });
});

test('a link’s moment is where the frames begin, counted from the end of its jump', () => {
  expect(check({ scene: 'enemies=5&at=2:00' })).toMatchObject({
    from: 7200,
    sides: [{ query: 'enemies=5&seed=profile' }],
  });
  expect(check({ scene: 'game=horde&minute=1&at=1:30' }).from).toBe(1800);
});

test('a scale has a side for each value, and an amount only where values have something between them', () => {
  const amountsOf = (text) =>
    check({ scale: readParameter('scale', OPTIONS.scale, text) }).sides.map(({ amount }) => amount);
  expect(
    ['enemies=10, 1e3', 'size=20x20,40x30', 'layout=pile,ring', 'cull=0,1', 'seed=1,2'].map(amountsOf),
  ).toEqual([[10, 1000], [400, 1200], ...Array(3).fill([null, null])]);
});
