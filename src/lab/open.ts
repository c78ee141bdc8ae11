/** Opens the lab on the settings in the page's address. */

import { publishPageApi } from '../app/page-api.ts';
import { readQuery } from '../app/parameters.ts';
import { newSeed } from '../app/seed.ts';
import { CLOCK_TICKS } from '../games/crypt/scenes/schedule.ts';
import { Lab } from './lab.ts';
import { Panel } from './panel/panel.ts';
import { scriptApiOf } from './profile/script-api.ts';
import { OPENING_PRESET } from './scene/presets.ts';
import { DEFAULT_KNOBS, knobsIn } from './scene/settings.ts';

/** Throws a ParameterError for a bad knob. */
export async function openLab(root: HTMLElement, seed = newSeed()): Promise<void> {
  document.title = 'Crypt Shuffle: swarm lab';
  const query = new URLSearchParams(location.search);
  const given = knobsIn(query);
  const { at: tick } = readQuery({ at: CLOCK_TICKS }, query);
  const knobs = Object.keys(given).length > 0 ? given : OPENING_PRESET.knobs;
  root.toggleAttribute('data-modeless', true);
  const lab = new Lab(root, { ...DEFAULT_KNOBS, ...knobs, seed });
  const panel = new Panel(root, lab);
  const { stage } = lab;
  lab.events.on('change', () => {
    // The first scene may fail, or be replaced before it is built.
    if (stage.loop.world && !window.cryptShuffle)
      publishPageApi(stage, (isPaused) => lab.setPaused(isPaused), scriptApiOf(lab.profiler));
    panel.update();
  });
  await lab.restart({}, { tick });
}
