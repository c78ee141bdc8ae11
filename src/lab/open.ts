/** Opens the lab on the settings in the page's address. */

import { publishPageApi } from '../app/page-api.ts';
import { newSeed } from '../app/seed.ts';
import { SIDE_PIXELS } from '../app/unit-parameters.ts';
import { clamp } from '../engine/math/clamp.ts';
import { ASSUMED_SCREEN } from '../games/crypt/rules/world.ts';
import { Lab } from './lab.ts';
import { Panel } from './panel/panel.ts';
import { scriptApiOf } from './profile/script-api.ts';
import { momentIn } from './scene/moment.ts';
import { OPENING_PRESET } from './scene/presets.ts';
import { DEFAULT_KNOBS, knobsIn } from './scene/settings.ts';

/** Throws a ParameterError for a bad knob. */
export async function openLab(root: HTMLElement, seed: string | undefined): Promise<void> {
  document.title = 'Crypt Shuffle: swarm lab';
  const query = new URLSearchParams(location.search);
  const given = knobsIn(query);
  const moment = momentIn(query);
  const knobs = Object.keys(given).length > 0 ? given : OPENING_PRESET.knobs;
  // A link with a seed names one run, so that run must not depend on the window that opens the link.
  const [width, height] = [innerWidth, innerHeight].map((pixels) =>
    clamp(pixels, SIDE_PIXELS.min, SIDE_PIXELS.max),
  );
  const screen = seed ? ASSUMED_SCREEN : { width, height };
  root.toggleAttribute('data-modeless', true);
  const lab = new Lab(root, { ...DEFAULT_KNOBS, screen, ...knobs, seed: seed ?? newSeed() });
  new Panel(root, lab, knobs !== given);
  const { stage } = lab;
  lab.events.on('change', () => {
    // The first scene may fail, or be replaced before it is built.
    if (stage.loop.world && !window.cryptShuffle)
      publishPageApi(stage, (isPaused) => lab.setPaused(isPaused), scriptApiOf(lab.profiler));
  });
  await lab.restart({}, moment);
}
