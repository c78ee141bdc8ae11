/** The page of the pause menu that holds the settings. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Layers } from '../../engine/render/layer.ts';
import type { World } from '../../engine/sim/rules.ts';
import type { Game } from '../game.ts';
import type { PageServices } from '../page-services.ts';
import { prefersReducedMotion, renderScaleOf, type Settings } from '../settings.ts';
import { subpageText } from '../text/subpage-text.ts';
import { cycler, slider, toggle } from '../ui/menu.ts';

const LANGUAGE_NAMES = [
  ['pl', 'Polski'],
  ['en', 'English'],
] as const;
const percentages = (...shares: number[]) => shares.map((share) => [share, `${share * 100}%`] as const);

export function settingsPage<W extends World, Action, L extends Layers>(
  game: Game<W, Action, L>,
  page: PageServices,
  isTranslated: boolean,
): TemplateResult {
  const text = subpageText();
  const settings = page.settings.value;
  const setter =
    <Name extends keyof Settings>(name: Name) =>
    (value: Settings[Name]) =>
      page.settings.change({ [name]: value });
  const setEffectsVolume = (effectsVolume: number) => {
    page.settings.change({ effectsVolume });
    page.play(game.sampleSound);
  };
  const setScale = (scale: number | 'auto') =>
    page.settings.change({ renderScale: scale === 'auto' ? 1 : scale, isScaleChosen: scale !== 'auto' });
  return html`
    ${game.settingsRows()}
    ${isTranslated ? cycler(text.language, LANGUAGE_NAMES, settings.language, setter('language')) : nothing}
    ${slider(text.effectsVolume, settings.effectsVolume, setEffectsVolume)}
    ${slider(text.ambienceVolume, settings.ambienceVolume, setter('ambienceVolume'))}
    ${toggle(text.muted, settings.muted, setter('muted'))}
    ${toggle(text.shake, settings.shake, setter('shake'))}
    ${prefersReducedMotion() ? html`<p>${text.reducedMotion}</p>` : nothing}
    ${cycler(text.particles, percentages(1, 0.5, 0), settings.particles, setter('particles'))}
    ${game.graphics.pixels ? nothing : cycler(text.renderScale, [['auto', text.automatic], ...percentages(1, 0.75, 0.5)], renderScaleOf(settings), setScale)}
    ${toggle(text.showFps, settings.showFps, setter('showFps'))}
    ${toggle(text.showProfiler, settings.showProfiler === true, setter('showProfiler'))}
  `;
}
