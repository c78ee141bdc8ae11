/** Opens the lab on the settings in the page's address. */

import { publishPageApi } from '../engine/host/page-api.ts';
import { useLanguage } from '../engine/host/preferences.ts';
import { newSeed } from '../engine/host/seed.ts';
import { ParameterError } from '../engine/sim/parameters.ts';
import { showBadAddress } from '../engine/ui/notice.ts';
import { Lab } from './lab.ts';
import { Panel } from './panel/panel.ts';
import { OPENING_PRESET } from './presets.ts';
import { DEFAULT_KNOBS, knobsIn, type Settings } from './settings.ts';

export async function openLab(stage: HTMLElement, seed = newSeed()): Promise<void> {
  document.title = 'Crypt Shuffle: swarm lab';
  let given: Partial<Settings>;
  try {
    given = knobsIn(new URLSearchParams(location.search));
  } catch (error) {
    if (!(error instanceof ParameterError)) throw error;
    // The lab speaks English.
    useLanguage('en');
    showBadAddress(stage, error);
    return;
  }

  const knobs = Object.keys(given).length > 0 ? given : OPENING_PRESET.knobs;
  stage.toggleAttribute('data-modeless', true);
  const lab = new Lab(stage, { ...DEFAULT_KNOBS, ...knobs, seed });
  const panel = new Panel(stage, lab);
  lab.onChange = () => {
    // The first scene may fail, or be replaced before it is built.
    if (lab.host.world && !window.cryptShuffle) publishPageApi(lab.host, lab.host);
    panel.update();
  };
  await lab.restart();
}
