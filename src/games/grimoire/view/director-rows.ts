/** The directors' rows on the settings page, with the connection test and the server's list of models. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { createRef, ref } from 'lit-html/directives/ref.js';
import type { PageContext } from '../../../app/context.ts';
import { cycler, menuButton, textRow, toggle } from '../../../app/ui/menu.ts';
import { DirectorError } from '../directors/director.ts';
import {
  DIRECTOR_LABELS,
  type DirectorId,
  type ModelDirectorId,
  TIME_LIMITS_SECONDS,
} from './director-settings.ts';
import type { Directors } from './directors.ts';

const DIRECTORS = Object.entries(DIRECTOR_LABELS) as [DirectorId, string][];
const TIME_LIMITS = TIME_LIMITS_SECONDS.map((seconds) => [seconds, `${seconds} s`] as const);
const LIST_LIMIT_MS = 10_000;
const MAX_LISTED_MODELS = 500;
const FOOTER_SHADOW_PIXELS = 20;

type Question = 'test' | 'list';

export class DirectorRows {
  readonly #page: PageContext;
  readonly #directors: Directors;
  /** The status under each button. A status is shown only until the settings that produced it change. */
  readonly #statuses: Partial<Record<Question, { readonly setup: string; text: string }>> = {};
  readonly #statusElements = { test: createRef(), list: createRef() };
  #models = { address: '', names: [] as readonly string[] };

  constructor(page: PageContext, directors: Directors) {
    this.#page = page;
    this.#directors = directors;
  }

  render(): TemplateResult {
    const { options } = this.#directors.settings;
    const { director } = options.value;
    return html`
      <div class="director-rows">
        ${cycler('Director', DIRECTORS, director, (next) => options.change({ director: next }))}
        ${director === 'builtIn' ? html`<p>It needs no key and no network.</p>` : this.#modelRows(director)}
      </div>
    `;
  }

  #modelRows(director: ModelDirectorId): TemplateResult {
    const { settings } = this.#directors;
    const { timeLimits } = settings;
    return html`
      ${director === 'gemini' ? this.#geminiRows() : this.#localRows()}
      ${cycler('Time limit', TIME_LIMITS, timeLimits.value[director], (seconds) => timeLimits.change({ [director]: seconds }))}
      ${menuButton('Test connection', () => this.#test())} ${this.#statusLine('test')}
    `;
  }

  #statusLine(question: Question): TemplateResult {
    const status = this.#statuses[question];
    const text = status?.setup === this.#directors.setup ? status.text : '';
    return html`<p class="director-note director-status" role="status" data-asked=${status ? question : nothing} ${ref(this.#statusElements[question])}>${text}</p>`;
  }

  #geminiRows(): TemplateResult {
    const { options } = this.#directors.settings;
    const { textModel, imageModel, paintsIcons } = options.value;
    return html`
      ${this.#addressRow('gemini', 'Proxy, if any')} ${this.#keyRows('gemini', 'API key')}
      ${textRow('Text model', textModel, (text) => options.change({ textModel: text }))}
      ${toggle('Paint spell icons (costs money)', paintsIcons, (isOn) => options.change({ paintsIcons: isOn }))}
      ${paintsIcons ? textRow('Image model', imageModel, (text) => options.change({ imageModel: text })) : nothing}
    `;
  }

  #localRows(): TemplateResult {
    const { options } = this.#directors.settings;
    const { localAddress, localModel } = options.value;
    const setModel = (name: string) => options.change({ localModel: name });
    const names = this.#models.address === localAddress ? this.#models.names : [];
    const choices = names.map(
      (name) =>
        html`<button type="button" class="menu-button" aria-pressed=${name === localModel} @click=${() => setModel(name)}>${name}</button>`,
    );
    return html`
      ${this.#addressRow('local', 'Address')}
      <p class="director-note">Ollama is usually at http://localhost:11434, LM Studio on port 1234, llama.cpp on 8080 and vLLM on 8000.</p>
      ${this.#keyRows('local', 'Key, if any')} ${textRow('Model', localModel, setModel)}
      ${menuButton("List the server's models", () => this.#listModels())} ${this.#statusLine('list')}
      ${names.length > 0 ? html`<div class="model-list" role="group" aria-label="The server's models">${choices}</div>` : nothing}
    `;
  }

  #addressRow(director: ModelDirectorId, label: string): TemplateResult {
    const { settings } = this.#directors;
    return textRow(label, settings.accessTo(director).address, (address) =>
      settings.setAccess(director, { address }),
    );
  }

  #keyRows(director: ModelDirectorId, label: string): TemplateResult {
    const { settings } = this.#directors;
    return html`
      ${textRow(label, settings.accessTo(director).key, (key) => settings.setAccess(director, { key }), 'password')}
      ${toggle('Keep the key on this device', settings.keepsKey(director), (isOn) => settings.setAccess(director, {}, isOn))}
    `;
  }

  #test(): void {
    this.#ask('test', 'Asking for a floor…', async () => {
      const answer = await this.#directors.test();
      if (!answer) return '';
      return answer.fallbackReason || `It works: ${answer.author} wrote “${answer.manifest.floor_name}”.`;
    });
  }

  #listModels(): void {
    const { localAddress: address } = this.#directors.settings.options.value;
    this.#ask('list', 'Asking for the list…', async () => {
      try {
        const director = await this.#directors.load();
        const names = (await director?.listModels?.(AbortSignal.timeout(LIST_LIMIT_MS))) ?? [];
        this.#models = { address, names: names.slice(0, MAX_LISTED_MODELS) };
        return names.length > 0
          ? 'Choose a model from the list.'
          : 'The server has no model. Download one in it first.';
      } catch (error) {
        if (error instanceof DirectorError) return error.message;
        throw error;
      }
    });
  }

  /** Shows a request's result as the status, unless a later request has replaced the status. */
  async #ask(question: Question, waitingText: string, request: () => Promise<string>): Promise<void> {
    const status = { setup: this.#directors.setup, text: waitingText };
    this.#statuses[question] = status;
    this.#refreshAndReveal(question);
    status.text = await request();
    this.#refreshAndReveal(question);
  }

  /**
   * Scrolls a status clear of the dialog's footer, but by no more than the status has grown. The status lies
   * just under its button, so this limit stops another control from sliding under the pointer.
   */
  #refreshAndReveal(question: Question): void {
    const heightBefore = this.#statusElements[question].value?.clientHeight ?? 0;
    this.#page.refresh();
    const status = this.#statusElements[question].value;
    const dialog = status?.closest('dialog');
    const footer = dialog?.querySelector('footer');
    if (!status || !dialog || !footer) return;
    const { top, bottom } = status.getBoundingClientRect();
    const footerTop = footer.getBoundingClientRect().top;
    // While waiting for the answer, the player may have scrolled to other rows.
    if (heightBefore > 0 && top > footerTop) return;
    const hiddenPixels = bottom + FOOTER_SHADOW_PIXELS - footerTop;
    dialog.scrollBy(0, Math.max(0, Math.min(hiddenPixels, status.clientHeight - heightBefore)));
  }
}
