/** Owns the director that the settings choose, and the requests that are made to it. It outlives each run. */

import { type FloorAnswer, requestFloor } from '../directors/client.ts';
import { type Director, DirectorError } from '../directors/director.ts';
import { LocalDirector } from '../directors/local.ts';
import { type Report, reportOf } from '../rules/report.ts';
import { create } from '../rules/world.ts';
import { DEFAULT_OPTIONS, DIRECTOR_LABELS, type DirectorSettings } from './director-settings.ts';

export interface Wait {
  readonly label: string;
  /** The time limit. It is infinite for the built-in director, which answers at once. */
  readonly limitSeconds: number;
}

export class Directors {
  readonly settings: DirectorSettings;

  #loaded: { readonly setup: string; readonly director: Director } | null = null;
  #runRequest = new AbortController();
  #testRequest = new AbortController();
  #requestedWait: Wait | null = null;

  constructor(settings: DirectorSettings) {
    this.settings = settings;
  }

  get label(): string {
    const { director } = this.settings.options.value;
    const lacksKey = director === 'gemini' && !this.settings.accessTo(director).key.trim();
    return `${DIRECTOR_LABELS[director]}${lacksKey ? ', with no key yet' : ''}`;
  }

  /** The label and limit from when the floor was requested. Later settings do not affect that request. */
  get wait(): Wait {
    return this.#requestedWait ?? this.#presentWait();
  }

  /** A string that changes whenever the director, a model, an address or a key changes. */
  get setup(): string {
    const { director, textModel, imageModel, localModel } = this.settings.options.value;
    const access = director === 'builtIn' ? null : this.settings.accessTo(director);
    return JSON.stringify([director, textModel, imageModel, localModel, access]);
  }

  /** Also cancels any connection test, because a local server would otherwise finish the test first. */
  requestFloor(seed: string, report: Report): Promise<FloorAnswer> {
    this.#testRequest.abort();
    this.#runRequest = new AbortController();
    this.#requestedWait = this.#presentWait();
    return this.#request(seed, report, this.#runRequest.signal);
  }

  stopWaiting(): void {
    this.#runRequest.abort();
  }

  /**
   * Tests the connection by requesting a whole floor, so that success means that play will work. Resolves to
   * null if a later request cancelled the test.
   */
  async test(): Promise<FloorAnswer | null> {
    this.#testRequest.abort();
    this.#testRequest = new AbortController();
    const { signal } = this.#testRequest;
    const answer = await this.#request('test', reportOf(create('test')), signal);
    return signal.aborted ? null : answer;
  }

  /** For Gemini, this fetches the SDK. Any error is left for `requestFloor` to report. */
  async warmUp(): Promise<void> {
    const director = await this.load().catch(() => null);
    await director?.warmUp?.();
  }

  /** Resolves to null for the built-in director. Throws a DirectorError if the director is not set up. */
  async load(): Promise<Director | null> {
    const { setup } = this;
    if (this.#loaded?.setup === setup) return this.#loaded.director;
    const director = await this.#create();
    this.#loaded?.director.close?.();
    this.#loaded = director && { setup, director };
    return director;
  }

  #presentWait(): Wait {
    const { director } = this.settings.options.value;
    const limitSeconds =
      director === 'builtIn' ? Number.POSITIVE_INFINITY : this.settings.timeLimits.value[director];
    return { label: this.label, limitSeconds };
  }

  #request(seed: string, report: Report, skipped: AbortSignal): Promise<FloorAnswer> {
    const { limitSeconds } = this.#presentWait();
    return requestFloor(() => this.load(), { seed, report, limitSeconds, skipped });
  }

  async #create(): Promise<Director | null> {
    const { director, textModel, imageModel, localModel } = this.settings.options.value;
    if (director === 'builtIn') return null;
    const access = this.settings.accessTo(director);
    const [key, address] = [access.key.trim(), access.address.trim()];
    const isHttps = location.protocol === 'https:';
    if (director === 'local') {
      if (!address) throw new DirectorError('The local model has no address yet. Give one in the settings.');
      const page = { hostname: location.hostname, isHttps, isCrossOriginIsolated: crossOriginIsolated };
      return new LocalDirector({ key, address, model: localModel.trim(), page });
    }
    if (!key) throw new DirectorError('Gemini has no key yet. Enter one in the settings.');
    const { GeminiDirector } = await import('../directors/gemini.ts').catch(() => {
      throw new DirectorError("Gemini's client did not load. Check the connection and reload the page.");
    });
    return new GeminiDirector({
      key,
      address,
      isHttpsPage: isHttps,
      textModel: textModel.trim() || DEFAULT_OPTIONS.textModel,
      imageModel: imageModel.trim() || DEFAULT_OPTIONS.imageModel,
    });
  }
}
