/** The choice of director, its settings and its key. It outlives the runs. */

import { html, nothing, type TemplateResult } from 'lit-html';
import * as v from 'valibot';
import { Kept } from '../../../engine/host/kept.ts';
import { UNEXPORTED_PREFIX } from '../../../engine/host/store.ts';
import type { Page } from '../../../engine/host/visit.ts';
import { type Format, stamp } from '../../../engine/sim/format.ts';
import { cycler, menuButton, textRow, toggle } from '../../../engine/ui/menu.ts';
import { builtInDirector, type Commission, Desk } from '../directors/desk.ts';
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

/** The address lives with the key, so that no imported file can send the key elsewhere. */
const SECRET = v.object({ key: v.string(), address: v.string() });
const SECRET_FORMAT: Format<v.InferOutput<typeof SECRET>> = {
  name: 'grimoire-key',
  version: 1,
  schema: SECRET,
};
const SECRET_KEY = `${UNEXPORTED_PREFIX}grimoire/key`;

export class Study {
  readonly options: Kept<typeof DEFAULTS>;

  readonly #page: Page;
  readonly #desk = new Desk();
  #typedSecret: v.InferOutput<typeof SECRET> | undefined;
  #verdict = '';
  /** Counts tests and changes, so that a test's verdict is dropped once it is out of date. */
  #edition = 0;

  constructor(page: Page) {
    this.#page = page;
    this.options = new Kept(
      page,
      'grimoire/options',
      { name: 'grimoire-options', version: 1, schema: OPTIONS },
      DEFAULTS,
    );
  }

  get directorLabel(): string {
    const { director } = this.options.value;
    const label = DIRECTORS.find(([id]) => id === director)?.[1] ?? director;
    return director === 'gemini' && !this.#secret.key.trim() ? `${label}, with no key yet` : label;
  }

  get #secret(): v.InferOutput<typeof SECRET> {
    return this.#typedSecret ?? this.#page.store.read(SECRET_KEY, SECRET_FORMAT) ?? { key: '', address: '' };
  }

  commission(seed: string, report: Report): Promise<Commission> {
    return this.#desk.commission(() => this.hire(seed), seed, report);
  }

  async hire(seed: string): Promise<Director> {
    const { director, textModel, imageModel, localAddress, localModel } = this.options.value;
    if (director === 'builtIn') return builtInDirector(seed);
    if (director === 'local') {
      if (!localAddress.trim())
        throw new DirectorError('The local model has no address yet. Give one in the settings.');
      return localDirector(localAddress.trim(), localModel.trim());
    }
    const { key, address } = this.#secret;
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
    const { key, address } = this.#secret;
    const isKept = this.#page.store.all.has(SECRET_KEY);
    const set = (changes: Partial<typeof DEFAULTS>) => {
      this.#forgetVerdict();
      this.options.change(changes);
    };
    const rows = {
      builtIn: html`<p>It needs no key and no network.</p>`,
      gemini: html`
        ${textRow('API key', key, (text) => this.#setSecret({ key: text, address }, isKept), 'password')}
        ${toggle('Keep the key on this device', isKept, (keeps) => this.#setSecret(this.#secret, keeps))}
        ${toggle('Paint spell icons (costs money)', paintsIcons, (isOn) => set({ paintsIcons: isOn }))}
        ${textRow('Text model', textModel, (text) => set({ textModel: text }))}
        ${paintsIcons ? textRow('Image model', imageModel, (text) => set({ imageModel: text })) : nothing}
        ${textRow('Proxy, if any', address, (text) => this.#setSecret({ key, address: text }, isKept))}
      `,
      local: html`
        ${textRow('Address', localAddress, (text) => set({ localAddress: text }))}
        ${textRow('Model', localModel, (text) => set({ localModel: text }))}
        <p>Any OpenAI-style server. Ollama is usually at http://localhost:11434.</p>
      `,
    };
    return html`
      ${cycler('Director', DIRECTORS, director, (next) => set({ director: next }))} ${rows[director]}
      ${director === 'builtIn' ? nothing : html`${menuButton('Test connection', () => this.#test())}<p role="status">${this.#verdict}</p>`}
    `;
  }

  #setSecret(secret: v.InferOutput<typeof SECRET>, keeps: boolean): void {
    const { store, refresh } = this.#page;
    this.#typedSecret = secret;
    if (keeps) store.put(SECRET_KEY, stamp(SECRET_FORMAT, secret));
    else if (store.all.has(SECRET_KEY)) store.remove(SECRET_KEY);
    this.#forgetVerdict();
    refresh();
  }

  #forgetVerdict(): void {
    this.#edition++;
    this.#verdict = '';
    this.#desk.forgetRest();
  }

  /** It asks for a whole floor, so that a pass means that play will work. */
  async #test(): Promise<void> {
    const edition = ++this.#edition;
    this.#verdict = 'Asking for a floor…';
    this.#page.refresh();
    const { author, excuse, manifest } = await this.commission('test', reportOf(create('test')));
    if (edition !== this.#edition) return;
    this.#verdict = excuse || `It works: ${author} wrote “${manifest.floor_name}”.`;
    this.#page.refresh();
  }
}
