/** Horde's last screen, with the score, the records and the links. */

import { html, type TemplateResult } from 'lit-html';
import type { RunContext } from '../../../../app/context.ts';
import { appText } from '../../../../app/text/app-text.ts';
import { dialogButton } from '../../../../app/ui/dialog.ts';
import { runLinks } from '../../../../app/ui/run-summary.ts';
import type { Figures } from '../../../../engine/replay/timeline.ts';
import { dayOf } from '../../../../engine/sim/daily-seed.ts';
import { clockTime } from '../../../../engine/sim/time.ts';
import type { CryptAction } from '../../rules/world.ts';
import { cardsHeld } from '../../scenes/world.ts';
import { lastScreen, resultBox } from '../../view/dialogs.ts';
import { cryptText } from '../../view/text.ts';
import { type HordeWorld, isStandard, recordName, type Score, scoreOf } from '../rules/index.ts';
import { HORDE_VERSION, hordeLink } from '../rules/scene.ts';
import { linksToOtherRuns } from './run-kinds.ts';
import { saveScorePicture } from './score-picture.ts';
import { hordeText } from './text.ts';

export function hordeLastScreen(
  world: HordeWorld,
  run: RunContext<CryptAction>,
  label: string,
): TemplateResult {
  const text = { ...appText(), ...cryptText(), ...hordeText() };
  const score = scoreOf(world);
  const bests = run.bests();
  const result = (label: string, name: keyof Score, write: (value: number) => string) => ({
    label,
    value: score[name],
    best: isStandard(world) ? (bests[recordName(name, world.version)] ?? score[name]) : undefined,
    write,
  });
  const results = [
    result(text.timeSurvived, 'survivedTicks', clockTime),
    result(text.youDefeated, 'kills', text.count),
    result(text.peak, 'peakEnemies', text.count),
  ];
  const pictureButton = dialogButton({
    className: 'menu-button',
    content: text.savePicture,
    onChoose: () => saveScorePicture(run.drawnCanvas(), results, label || `seed=${world.seed}`),
  });
  // The link is built from the world, because a saved run's scene may differ from the page's address.
  const link = new URL(hordeLink(world.seed, world.scene), location.href);
  // A daily run is worth another try, so its next run has the same seed.
  const restart = () => run.restart(dayOf(world.seed) && isStandard(world) ? world.seed : undefined);
  return lastScreen(cardsHeld(world), { ...run, restart }, run, {
    key: 'horde over',
    lead: text.lead,
    note: noteOn(world, bests),
    results: results.map(resultBox),
    links: html`${runLinks(world.seed, run, link.href, pictureButton)} <nav class="menu-links">${linksToOtherRuns(world)}</nav>`,
  });
}

function noteOn(world: HordeWorld, bests: Figures): string | undefined {
  const text = hordeText();
  if (!isStandard(world)) return text.customNote;
  if (world.version < HORDE_VERSION) return text.firstRulesNote;
  const day = dayOf(world.seed);
  if (day) return text.dailyNote(day);
  const [ticks, kills, peak] = ['survivedTicks', 'kills', 'peakEnemies'].map(
    (name) => bests[recordName(name, 1)],
  );
  const { count } = appText();
  return ticks === undefined ? undefined : text.firstRecords(clockTime(ticks), count(kills), count(peak));
}
