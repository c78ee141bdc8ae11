/** The scene's wave table as text to edit. A file that is dropped, or cells that are pasted, replace the table. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { download, pickFile, watchDrops } from '../../app/ui/file-transfer.ts';
import { DEFAULT_SCENE } from '../../games/crypt/scenes/knobs.ts';
import { checkWaveFileSize, readWaveFile, readWaves } from '../../games/crypt/scenes/waves/read-waves.ts';
import type { WaveTable } from '../../games/crypt/scenes/waves/table.ts';
import { WaveError } from '../../games/crypt/scenes/waves/wave-error.ts';
import { wavesAsCsv } from '../../games/crypt/scenes/waves/write-waves.ts';
import type { Lab } from '../lab.ts';
import { isInForce, PRESETS } from '../scene/presets.ts';
import type { Settings } from '../scene/settings.ts';
import { plural } from '../statistics/format.ts';
import type { LabSweeps } from '../stress/lab-sweeps.ts';
import './wave-section.css';

const PLACEHOLDER = 'time,enemy,rate,count,pattern\n0:00,crawler,2,,\n0:30,brute,,40,ring';
const FILE_TYPES = '.csv,.tsv,.txt,text/csv';

export class WaveSection {
  readonly #lab: Lab;
  readonly #sweeps: LabSweeps;
  /** The text in the box, and the table that was in force when the text was put there. */
  #draft: { readonly table: WaveTable | null; text: string; isEdited: boolean } = {
    table: null,
    text: '',
    isEdited: false,
  };
  #isOpen: boolean;

  constructor(lab: Lab, sweeps: LabSweeps) {
    this.#lab = lab;
    this.#sweeps = sweeps;
    this.#isOpen = lab.settings.waves.length > 0;
    watchDrops((file) => this.#openFile(file));
    document.addEventListener('paste', ({ target, clipboardData }) => {
      const text = clipboardData?.getData('text') ?? '';
      const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
      if (!isField && text.trim().includes('\n')) this.#use(() => readWaves(text));
    });
  }

  template(): TemplateResult {
    const { waves } = this.#sweeps.ownScene;
    if (this.#draft.table !== waves)
      this.#draft = { table: waves, text: waves.length > 0 ? wavesAsCsv(waves) : '', isEdited: false };
    const draft = this.#draft;
    const useDraft = () => {
      draft.isEdited = false;
      return this.#use(() => (draft.text.trim() === '' ? [] : readWaves(draft.text)));
    };
    const onInput = ({ target, inputType }: InputEvent) => {
      draft.text = (target as HTMLTextAreaElement).value;
      draft.isEdited = true;
      if (inputType === 'insertFromPaste') useDraft();
    };
    const onToggle = ({ newState }: ToggleEvent) => {
      this.#isOpen = newState === 'open';
    };
    const tableButtons = html`
      <button type="button" @click=${() => download('waves.csv', 'text/csv', wavesAsCsv(waves))}>Save</button>
      <button type="button" @click=${() => this.#use(() => [])}>Remove</button>
    `;
    return html`
      <details class="lab-waves" ?open=${this.#isOpen} @toggle=${onToggle}>
        <summary>Wave table <span>${waves.length > 0 ? plural(waves.length, 'row') : 'none'}</span></summary>
        <p class="profile-note">Drop a CSV file on the page, or paste cells from a spreadsheet. The table replaces the game's own spawning.</p>
        <textarea aria-label="Wave table" rows="7" wrap="off" spellcheck="false" autocapitalize="off" placeholder=${PLACEHOLDER}
          .value=${live(draft.text)} @input=${onInput} @blur=${() => draft.isEdited && useDraft()}></textarea>
        <div class="profile-row">
          <button type="button" @click=${useDraft}>Apply</button>
          <button type="button" @click=${() => pickFile((file) => this.#openFile(file), FILE_TYPES)}>Open a file</button>
          ${waves.length > 0 ? tableButtons : nothing}
        </div>
      </details>
    `;
  }

  #openFile(file: File): Promise<void> {
    return this.#use(async () => {
      checkWaveFileSize(file.size);
      return readWaveFile(new Uint8Array(await file.arrayBuffer()));
    }, `${file.name}: `);
  }

  /** A table that is refused leaves the scene as it is. */
  async #use(read: () => WaveTable | Promise<WaveTable>, source = ''): Promise<void> {
    try {
      const waves = await read();
      this.#isOpen = true;
      this.#sweeps.changeOwnScene(waves.length > 0 ? { ...this.#inPlaceOfPreset(), waves } : { waves });
    } catch (error) {
      if (!(error instanceof WaveError || error instanceof DOMException)) throw error;
      this.#lab.showProblem(source + error.message);
    }
  }

  /**
   * A preset's crowd and build would hide the table, so a preset gives way to the ordinary game. A preset that
   * has a table of its own was made for tables, and stays.
   */
  #inPlaceOfPreset(): Partial<Settings> {
    const { ownScene } = this.#sweeps;
    const givesWay = ownScene.waves.length === 0 && PRESETS.some((preset) => isInForce(preset, ownScene));
    return givesWay ? { ...DEFAULT_SCENE, zoom: 1 } : {};
  }
}
