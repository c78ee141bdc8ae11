/** The kinds of run besides the standard run: what each is called, and the links between them. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { linkToGame, withLanguage } from '../../../../app/address.ts';
import { today } from '../../../../app/seed.ts';
import type { RunStart } from '../../../../engine/replay/replay.ts';
import { dailySeed, dayOf } from '../../../../engine/sim/daily-seed.ts';
import { type HordeWorld, isStandard } from '../rules/index.ts';
import { HORDE_SCENE, HORDE_VERSION, hordeLink } from '../rules/scene.ts';
import { hordeText } from './text.ts';

/** The label is empty for a standard run. */
export function labelOf({ scene, rules, seed }: RunStart): string {
  const text = hordeText();
  if (scene) return text.customScene;
  if (rules < HORDE_VERSION) return text.firstRules;
  const day = dayOf(seed);
  return day ? text.daily(day) : '';
}

export function linksToOtherRuns(world: HordeWorld): TemplateResult {
  const text = hordeText();
  const daily = withLanguage(hordeLink(dailySeed(today()), HORDE_SCENE));
  const standard = isStandard(world)
    ? nothing
    : html`<a href=${linkToGame('horde')}>${text.playStandard}</a>`;
  return html`${standard}<a href=${daily}>${text.playDaily}</a>`;
}
