/** The lines under Horde's HUD: what kind of run this is, how to begin, and the warning of a surge. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { ticksIn } from '../../../../engine/sim/time.ts';
import { isAboveLeft } from '../../scenes/layouts.ts';
import { surgeAt } from '../../scenes/waves/toughness.ts';
import { type HordeWorld, isStandard } from '../rules/index.ts';
import { hordeText } from './text.ts';

const WARNING_SECONDS = 5;
/** A smaller rise in toughness is hardly felt, and gets no warning. */
const LEAST_SURGE = 0.1;

/** The whole seconds until the next surge. The result is 0 in a surge, and null if no surge is near. */
export function secondsToSurge({ scene, tick, phase }: HordeWorld): number | null {
  if (phase === 'gameOver') return null;
  for (let seconds = 0; seconds <= WARNING_SECONDS; seconds++)
    if (surgeAt(scene.waves, tick + ticksIn(seconds)) >= LEAST_SURGE) return seconds;
  return null;
}

export function tags(labels: readonly string[]): TemplateResult {
  return html`<p class="horde-tags">${labels.map((label) => (label ? html`<span class="panel">${label}</span>` : nothing))}</p>`;
}

export function surgeWarning(world: HordeWorld): TemplateResult | typeof nothing {
  const seconds = secondsToSurge(world);
  if (seconds === null) return nothing;
  const text = hordeText();
  return html`<p class="panel horde-surge" ?data-now=${seconds === 0}>${seconds > 0 ? text.surgeComing(seconds) : text.surge}</p>`;
}

/** Each piece of advice would be wrong in any other scene. */
function adviceFor(world: HordeWorld): string {
  if (isStandard(world)) return hordeText().advice;
  return isAboveLeft(world.scene) ? hordeText().runAway : '';
}

export function beginLine(world: HordeWorld): TemplateResult {
  const text = hordeText();
  return html`<p class="panel horde-begin" role="status"><b>${text.begin}</b> ${adviceFor(world)}</p>`;
}
