/**
 * Checks every screen of the tour under each of the system's accessibility settings. If SCREENSHOTS names a
 * folder, a picture of each screen is saved there.
 */

import { faintParts, wordsOverPicture } from './accessibility-faults.ts';
import { applySettings, SYSTEM_SETTINGS } from './accessibility-settings.ts';
import { test } from './fixtures.ts';
import { expectNoFaults, PICTURES, tourEveryScreen } from './screen-tour.ts';
import { layoutFaults } from './small-screens-faults.ts';

/** WCAG's ratios for words, at levels AA and AAA, and for drawings. */
const AA = { words: 4.5, drawings: 3 };
const AAA = { words: 7, drawings: 3 };

const CHECKS = {
  'forced-dark': (page, screen) => faintParts(page, screen, AA),
  'forced-light': (page, screen) => faintParts(page, screen, AA),
  'more-contrast': (page, screen) => faintParts(page, screen, AAA),
  'less-transparency': wordsOverPicture,
  'less-motion': layoutFaults,
  'font-24': layoutFaults,
  'font-32': layoutFaults,
  'zoom-200': layoutFaults,
};

test.use({ shadesPixels: Boolean(PICTURES) });

tourEveryScreen(
  (page, screen) => {
    const checks = Object.entries(CHECKS).map(([name, check]) => [
      name,
      async () => {
        await applySettings(page, SYSTEM_SETTINGS[name]);
        return check(page, screen);
      },
    ]);
    return expectNoFaults(page, screen, Object.fromEntries(checks));
  },
  ['pl'],
);
