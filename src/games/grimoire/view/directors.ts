/** The director that the settings choose, and the requests that runs make of it. It outlives the runs. */

import { type FloorAnswer, requestFloor } from '../directors/client.ts';
import { type Director, DirectorError } from '../directors/director.ts';
import { LocalDirector } from '../directors/local.ts';
import type { Report } from '../rules/report.ts';
import { DEFAULT_OPTIONS, DIRECTOR_LABELS, type DirectorSettings } from './director-settings.ts';

export class Directors {
  readonly settings: DirectorSettings;

  #loaded: { readonly setup: string; readonly director: Director } | null = null;
  #skip = new AbortController();

  constructor(settings: DirectorSettings) {
    this.settings = settings;
  }

  get label(): string {
    const { director } = this.settings.options.value;
    const lacksKey = director === 'gemini' && !this.settings.accessTo(director).key.trim();
    return `${DIRECTOR_LABELS[director]}${lacksKey ? ', with no key yet' : ''}`;
  }

  /** Null for the built-in director, which answers at once. */
  get limitSeconds(): number | null {
    const { director } = this.settings.options.value;
    return director === 'builtIn' ? null : this.settings.timeLimits.value[director];
  }

  /** Equal for as long as no setting changes that a request depends on. */
  get setup(): string {
    const { director, textModel, imageModel, localModel } = this.settings.options.value;
    const access = director === 'builtIn' ? null : this.settings.accessTo(director);
    return JSON.stringify([director, textModel, imageModel, localModel, access]);
  }

  /** For a run. It ends any earlier run's request, which a local server would otherwise finish first. */
  requestFloor(seed: string, report: Report): Promise<FloorAnswer> {
    this.stopWaiting();
    this.#skip = new AbortController();
    return this.tryFloor(seed, report, this.#skip.signal);
  }

  /** Leaves a run's request alone. */
  tryFloor(seed: string, report: Report, skipped: AbortSignal): Promise<FloorAnswer> {
    const limitSeconds = this.limitSeconds ?? this.settings.timeLimits.value.local;
    return requestFloor(() => this.load(), { seed, report, limitSeconds, skipped });
  }

  stopWaiting(): void {
    this.#skip.abort();
  }

  /** Also fetches Gemini's SDK. A fault is left for `requestFloor` to name. */
  async warmUp(): Promise<void> {
    const director = await this.load().catch(() => null);
    await director?.warmUp?.();
  }

  /** Null for the built-in director. Throws a DirectorError if the chosen one is not set up. */
  async load(): Promise<Director | null> {
    const { setup } = this;
    if (this.#loaded?.setup === setup) return this.#loaded.director;
    const director = await this.#create();
    this.#loaded = director && { setup, director };
    return director;
  }

  async #create(): Promise<Director | null> {
    const { director, textModel, imageModel, localModel } = this.settings.options.value;
    if (director === 'builtIn') return null;
    const access = this.settings.accessTo(director);
    const [key, address] = [access.key.trim(), access.address.trim()];
    if (director === 'local') {
      if (!address) throw new DirectorError('The local model has no address yet. Give one in the settings.');
      return new LocalDirector({ key, address, model: localModel.trim(), pageHostname: location.hostname });
    }
    if (!key) throw new DirectorError('Gemini has no key yet. Enter one in the settings.');
    const { GeminiDirector } = await import('../directors/gemini.ts').catch(() => {
      throw new DirectorError("Gemini's client did not load. Check the connection and reload the page.");
    });
    return new GeminiDirector({
      key,
      address,
      textModel: textModel.trim() || DEFAULT_OPTIONS.textModel,
      imageModel: imageModel.trim() || DEFAULT_OPTIONS.imageModel,
    });
  }
}
