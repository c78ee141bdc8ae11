/**
 * Checks every screen of the tour at every size from the smallest phone up. If SCREENSHOTS names a folder, a
 * picture of each screen is saved there.
 */

import { PHONE, test } from './fixtures.ts';
import { expectNoFaults, PICTURES, tourEveryScreen } from './screen-tour.ts';
import { layoutFaults } from './small-screens-faults.ts';

const SIZES = [
  [320, 480],
  [320, 568],
  [360, 640],
  [375, 553],
  [390, 844],
  [568, 300],
  [568, 320],
  [592, 336],
  [667, 320],
  [750, 340],
  [844, 390],
  [800, 480],
  [768, 1024],
];

test.use({ ...PHONE, shadesPixels: Boolean(PICTURES) });

tourEveryScreen(
  (page, screen) => {
    const checks = SIZES.map(([width, height]) => [
      `${width}x${height}`,
      async () => {
        await page.setViewportSize({ width, height });
        return layoutFaults(page, screen);
      },
    ]);
    return expectNoFaults(page, screen, Object.fromEntries(checks));
  },
  ['pl', 'en'],
);
