import { expect, test } from 'vitest';
import { DEFAULT_KNOBS } from '../../../src/lab/scene/settings.ts';
import { StagedSettings } from '../../../src/lab/scene/staged-settings.ts';

const OWN = { ...DEFAULT_KNOBS, seed: 'own', enemies: 10 };
const RUN = { ...OWN, seed: 'stress-1', enemies: 20 };

function watching() {
  const staged = new StagedSettings(OWN);
  staged.beginWatching('stress-1');
  staged.show(RUN);
  return staged;
}

test('a change of the view applies to the watched run and to the user’s own scene', () => {
  const staged = watching();
  expect(staged.edit({ zoom: 0.5 })).toBe(false);
  expect(staged).toMatchObject({
    watchedName: 'stress-1',
    shown: { ...RUN, zoom: 0.5 },
    own: { ...OWN, zoom: 0.5 },
  });
  staged.endWatching();
  expect(staged).toMatchObject({ watchedName: null, shown: { ...OWN, zoom: 0.5 } });
});

test.each([
  ['neither scene', 30],
  ['the watched run', RUN.enemies],
  ['the user’s own scene', OWN.enemies],
])('setting a knob to the value of %s ends the watching', (_, enemies) => {
  const staged = watching();
  expect(staged.edit({ enemies })).toBe(true);
  expect(staged).toMatchObject({ watchedName: null, shown: { ...OWN, enemies }, own: { ...OWN, enemies } });
});
