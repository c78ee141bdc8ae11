/** The choice of director, its settings and its key. It outlives the runs. */

import { html, nothing, type TemplateResult } from 'lit-html';
import * as v from 'valibot';
import type { PageContext } from '../../../app/context.ts';
import { UNEXPORTED_PREFIX } from '../../../app/storage/store.ts';
import { StoredOptions } from '../../../app/storage/stored-options.ts';

import { cycler, menuButton, textRow, toggle } from '../../../app/ui/menu.ts';
import { builtInDirector, DirectorClient, type FloorAnswer } from '../directors/client.ts';
import { type Director, DirectorError } from '../directors/director.ts';
import { localDirector } from '../directors/local.ts';
import { type Report, reportOf } from '../rules/report.ts';
import { create } from '../rules/world.ts';

const DIRECTORS = [
  ['builtIn', 'Built-in'],
  ['gemini', 'Gemini'],
  ['local', 'Local model'],
] as const;

const OPTIONS = v.object({
  director: v.picklist(DIRECTORS.map(([id]) => id)),
  textModel: v.string(),
  imageModel: v.string(),
  paintsIcons: v.boolean(),
  localAddress: v.string(),
  localModel: v.string(),
});
const DEFAULTS: v.InferOutput<typeof OPTIONS> = {
  director: 'builtIn',
  textModel: 'gemini-flash-latest',
  imageModel: 'gemini-3.1-flash-lite-image',
  paintsIcons: false,
  localAddress: '',
  localModel: '',
};

/** The proxy address is stored with the key, so that no imported file can send the key elsewhere. */
const SECRET = v.object({ key: v.string(), address: v.string() });
type Secret = v.InferOutput<typeof SECRET>;

const STORED_OPTIONS = {
  key: 'grimoire/options',
  format: { name: 'grimoire-options', version: 1, schema: OPTIONS },
  defaults: DEFAULTS,
};
const STORED_SECRET = {
  key: `${UNEXPORTED_PREFIX}grimoire/key`,
  format: { name: 'grimoire-key', version: 1, schema: SECRET },
  defaults: { key: '', address: '' },
};

export class DirectorSettings {
  readonly options: StoredOptions<typeof DEFAULTS>;

  readonly #page: PageContext;
  readonly #secret: StoredOptions<Secret>;
  readonly #client = new DirectorClient();
  #testResult = '';
  /** Counts tests and changes, so that a test's result is dropped once it is out of date. */
  #generation = 0;

  constructor(page: PageContext) {
    this.#page = page;
    this.options = new StoredOptions(page, STORED_OPTIONS);
    this.#secret = new StoredOptions(page, STORED_SECRET);
  }

  get directorLabel(): string {
    const { director } = this.options.value;
    const label = DIRECTORS.find(([id]) => id === director)?.[1] ?? director;
    return director === 'gemini' && !this.#secret.value.key.trim() ? `${label}, with no key yet` : label;
  }

  requestFloor(seed: string, report: Report): Promise<FloorAnswer> {
    return this.#client.requestFloor(() => this.load(seed), seed, report);
  }

  async load(seed: string): Promise<Director> {
    const { director, textModel, imageModel, localAddress, localModel } = this.options.value;
    if (director === 'builtIn') return builtInDirector(seed);
    if (director === 'local') {
      if (!localAddress.trim())
        throw new DirectorError('The local model has no address yet. Give one in the settings.');
      return localDirector(localAddress.trim(), localModel.trim());
    }
    const { key, address } = this.#secret.value;
    if (!key.trim()) throw new DirectorError('Gemini has no key yet. Enter one in the settings.');
    const { geminiDirector } = await import('../directors/gemini.ts').catch(() => {
      throw new DirectorError("Gemini's client did not load. Check the connection and reload the page.");
    });
    return geminiDirector({
      key: key.trim(),
      address: address.trim(),
      textModel: textModel.trim() || DEFAULTS.textModel,
      imageModel: imageModel.trim() || DEFAULTS.imageModel,
    });
  }

  settingsRows(): TemplateResult {
    const { director, textModel, imageModel, paintsIcons, localAddress, localModel } = this.options.value;
    const { key, address } = this.#secret.value;
    const { isStored } = this.#secret;
    const set = (changes: Partial<typeof DEFAULTS>) => {
      this.#clearTestResult();
      this.options.change(changes);
    };
    const rows = {
      builtIn: html`<p>It needs no key and no network.</p>`,
      gemini: html`
        ${textRow('API key', key, (text) => this.#setSecret({ key: text, address }, isStored), 'password')}
        ${toggle('Keep the key on this device', isStored, (isOn) => this.#setSecret({ key, address }, isOn))}
        ${toggle('Paint spell icons (costs money)', paintsIcons, (isOn) => set({ paintsIcons: isOn }))}
        ${textRow('Text model', textModel, (text) => set({ textModel: text }))}
        ${paintsIcons ? textRow('Image model', imageModel, (text) => set({ imageModel: text })) : nothing}
        ${textRow('Proxy, if any', address, (text) => this.#setSecret({ key, address: text }, isStored))}
      `,
      local: html`
        ${textRow('Address', localAddress, (text) => set({ localAddress: text }))}
        ${textRow('Model', localModel, (text) => set({ localModel: text }))}
        <p>Any OpenAI-style server. Ollama is usually at http://localhost:11434.</p>
      `,
    };
    return html`
      ${cycler('Director', DIRECTORS, director, (next) => set({ director: next }))} ${rows[director]}
      ${director === 'builtIn' ? nothing : html`${menuButton('Test connection', () => this.#test())}<p role="status">${this.#testResult}</p>`}
    `;
  }

  #setSecret(secret: Secret, isStored: boolean): void {
    this.#clearTestResult();
    if (isStored) {
      this.#secret.change(secret);
      return;
    }
    this.#page.store.remove(STORED_SECRET.key);
    this.#secret.changeWithoutStoring(secret);
  }

  #clearTestResult(): void {
    this.#generation++;
    this.#testResult = '';
    this.#client.clearQuotaWait();
  }

  /** It asks for a whole floor, so that a pass means that play will work. */
  async #test(): Promise<void> {
    const generation = ++this.#generation;
    this.#testResult = 'Asking for a floor…';
    this.#page.refresh();
    const { author, fallbackReason, manifest } = await this.requestFloor('test', reportOf(create('test')));
    if (generation !== this.#generation) return;
    this.#testResult = fallbackReason || `It works: ${author} wrote “${manifest.floor_name}”.`;
    this.#page.refresh();
  }
}
