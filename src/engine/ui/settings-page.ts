/** The page of the pause menu that holds the settings. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { cycler, slider, toggle } from './menu.ts';
import { prefersReducedMotion, type Settings } from './settings.ts';
import { engineText } from './text.ts';

export interface SettingsModel {
  readonly settings: Settings;
  readonly hasLanguages: boolean;
  readonly hasRenderScale: boolean;
  /** The game's own. */
  readonly settingsRows?: () => TemplateResult;
  changeSettings(changes: Partial<Settings>): void;
}

const LANGUAGE_NAMES = [
  ['pl', 'Polski'],
  ['en', 'English'],
] as const;
const percentages = (...shares: number[]) => shares.map((share) => [share, `${share * 100}%`] as const);

export function settingsPage({
  settings,
  hasLanguages,
  hasRenderScale,
  settingsRows,
  changeSettings,
}: SettingsModel): TemplateResult {
  const text = engineText();
  const setter =
    <Name extends keyof Settings>(name: Name) =>
    (value: Settings[Name]) =>
      changeSettings({ [name]: value });
  return html`
    ${settingsRows?.()}
    ${hasLanguages ? cycler(text.language, LANGUAGE_NAMES, settings.language, setter('language')) : nothing}
    ${slider(text.effectsVolume, settings.effectsVolume, setter('effectsVolume'))}
    ${slider(text.ambienceVolume, settings.ambienceVolume, setter('ambienceVolume'))}
    ${toggle(text.muted, settings.muted, setter('muted'))}
    ${toggle(text.shake, settings.shake, setter('shake'))}
    ${prefersReducedMotion() ? html`<p>${text.reducedMotion}</p>` : nothing}
    ${cycler(text.particles, percentages(1, 0.5, 0), settings.particles, setter('particles'))}
    ${hasRenderScale ? cycler(text.renderScale, percentages(1, 0.75, 0.5), settings.renderScale, setter('renderScale')) : nothing}
    ${toggle(text.showFps, settings.showFps, setter('showFps'))}
  `;
}
