/** Edits the scene's wave table cell by cell. A dropped file or pasted cells replace the whole table. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { download, pickFile, watchDrops } from '../../../app/ui/file-transfer.ts';
import { checkWaveFileSize, readWaveFile, readWaves } from '../../../games/crypt/scenes/waves/read-waves.ts';
import { type Cells, COLUMNS, type Column } from '../../../games/crypt/scenes/waves/rows.ts';
import type { WaveTable } from '../../../games/crypt/scenes/waves/table.ts';
import { WaveError } from '../../../games/crypt/scenes/waves/wave-error.ts';
import { cellsOf, wavesAsCsv } from '../../../games/crypt/scenes/waves/write-waves.ts';
import { selectBox, textBox } from '../../controls/fields.ts';
import type { Workbench } from '../../controls/workspace.ts';
import { presetOf, STANDARD_PRESET } from '../../scene/presets.ts';
import { toTsv } from '../../statistics/csv.ts';
import { count } from '../../statistics/format.ts';
import { problemLine } from '../../view/status-lines.ts';
import { rememberDraft, rememberedDraft } from '../wave-draft.ts';

/** The rows as typed, and the table that was in force when they were last right. */
interface Draft {
  table: WaveTable;
  rows: Cells[];
  readonly columns: Set<Column>;
  problem?: string;
}

const FIRST_COLUMNS: readonly Column[] = ['time', 'enemy', 'rate', 'count', 'pattern'];
const UNITS: Partial<Record<Column, string>> = {
  rate: '/s',
  interval: 's',
  every: 's',
  speed: 'u/s',
  toughness: '×',
};
const STARTER = 'time,enemy,rate,count,pattern\n0:00,crawler,1,,\n0:30,brute,,12,ring\n1:00,crawler,4,,';
/** The lab's table has no notes, so its file must not take the name of the designer's own sheet. */
const SAVED_NAME = 'waves-from-lab.csv';
const FILE_TYPES = '.csv,.tsv,.txt,text/csv';
/** More fields than a page of rows holds would slow the scene. */
const PAGE_ROWS = 25;
/** Rows are numbered as in a spreadsheet, whose first row is the header. */
const FIRST_ROW_NUMBER = 2;

export class WaveEditor {
  readonly #workbench: Workbench;
  readonly #onNewTable: () => void;
  #draft: Draft | null = null;
  #firstShown = 0;

  /** `onNewTable` is called when a file or pasted cells have replaced the table. */
  constructor(workbench: Workbench, onNewTable: () => void) {
    this.#workbench = workbench;
    this.#onNewTable = onNewTable;
    watchDrops((file) => this.#openFile(file));
    document.addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text') ?? '';
      if (!text.trim().includes('\n')) return;
      event.preventDefault();
      this.#replaceWith(() => readWaves(text));
    });
  }

  /** Why the typed rows are refused. The scene then still has the last table that was right. */
  get problem(): string | undefined {
    return this.#currentDraft().problem;
  }

  /** The buttons for a scene that has no table. */
  offer(): TemplateResult {
    return html`<button type="button" @click=${() => this.#replaceWith(() => readWaves(STARTER))}>New wave table</button> ${this.#openButton()}`;
  }

  template(): TemplateResult {
    const draft = this.#currentDraft();
    const { table, rows, problem } = draft;
    if (rows.length <= Math.max(PAGE_ROWS, this.#firstShown))
      this.#firstShown = Math.max(0, rows.length - PAGE_ROWS);
    const columns = COLUMNS.filter((column) => draft.columns.has(column));
    const unused = COLUMNS.filter((column) => !draft.columns.has(column)).map(
      (column) => [column, column] as const,
    );
    const addColumn = (column: Column | '') => {
      if (column) draft.columns.add(column);
      this.#workbench.refresh();
    };
    const addRow = () => {
      rows.push({ time: rows.at(-1)?.time });
      this.#showFrom(rows.length - PAGE_ROWS);
      document.querySelector<HTMLElement>('.lab-sheet tr:last-child input')?.focus();
    };
    return html`
      <div class="lab-sheet">
        <table class="lab-grid" aria-label="Wave table">
          <tr><td></td>${columns.map((column) => html`<th scope="col" data-column=${column}>${column} <small>${UNITS[column]}</small></th>`)}<td></td></tr>
          ${rows.slice(this.#firstShown, this.#firstShown + PAGE_ROWS).map((_, at) => this.#row(draft, this.#firstShown + at, columns))}
        </table>
      </div>
      ${problemLine(problem)} ${rows.length > PAGE_ROWS ? this.#pages(rows.length) : nothing}
      <div class="profile-row">
        <button type="button" data-repeats @click=${addRow}>Add row</button>
        ${selectBox<Column | ''>('Add column', [['', 'Add column'], ...unused], '', addColumn)} ${this.#openButton()}
        <button type="button" aria-label="Save the wave table" @click=${() => download(SAVED_NAME, 'text/csv', wavesAsCsv(table))}>Save</button>
        <button type="button" aria-label="Remove the wave table" @click=${() => this.#replaceWith(() => [])}>Remove</button>
      </div>
      <p class="profile-note">You can also drop a CSV file on the page, or paste cells from a spreadsheet. Save makes a new file, without your sheet’s notes.</p>
    `;
  }

  #row(draft: Draft, index: number, columns: readonly Column[]): TemplateResult {
    const cells = draft.rows[index];
    const number = index + FIRST_ROW_NUMBER;
    const replace = (...others: Cells[]) => this.#apply(draft, draft.rows.toSpliced(index, 1, ...others));
    const remove = () => {
      this.#workbench.lab.pageHistory.keep();
      replace();
    };
    const cell = (column: Column) =>
      textBox(`${column} in row ${number}`, {
        value: cells[column] ?? '',
        problem: draft.problem?.startsWith(`In row ${number}, column "${column}"`)
          ? draft.problem
          : undefined,
        onChange: (text) => replace({ ...cells, [column]: text }),
      });
    return html`
      <tr>
        <th scope="row">${number}</th>${columns.map((column) => html`<td>${cell(column)}</td>`)}
        <td><button type="button" aria-label="Remove row ${number}" @click=${remove}>×</button></td>
      </tr>
    `;
  }

  #pages(total: number): TemplateResult {
    const first = this.#firstShown;
    const last = Math.min(total, first + PAGE_ROWS);
    return html`
      <div class="profile-row">
        <button type="button" data-repeats ?disabled=${first === 0} @click=${() => this.#showFrom(first - PAGE_ROWS)}>Earlier</button>
        <span>${count(first + 1)} to ${count(last)} of ${count(total)} rows</span>
        <button type="button" data-repeats ?disabled=${last === total} @click=${() => this.#showFrom(last)}>Later</button>
      </div>
    `;
  }

  #showFrom(index: number): void {
    this.#firstShown = Math.max(0, index);
    this.#workbench.refresh();
  }

  #openButton(): TemplateResult {
    return html`<button type="button" @click=${() => pickFile((file) => this.#openFile(file), FILE_TYPES)}>Open CSV</button>`;
  }

  #currentDraft(): Draft {
    const table = this.#workbench.lab.ownSettings.waves;
    if (this.#draft?.table === table) return this.#draft;
    const refusedRows = rememberedDraft(table);
    const rows = refusedRows ?? table.map(cellsOf);
    this.#firstShown = 0;
    this.#draft = {
      table,
      rows,
      problem: refusedRows ? readRows(refusedRows).problem : undefined,
      columns: new Set([...FIRST_COLUMNS, ...rows.flatMap((cells) => Object.keys(cells) as Column[])]),
    };
    return this.#draft;
  }

  #apply(draft: Draft, rows: Cells[]): void {
    const { table = draft.table, problem } = readRows(rows);
    Object.assign(draft, { table, rows, problem });
    rememberDraft(table, problem ? rows : null);
    if (problem) this.#workbench.refresh();
    else this.#workbench.lab.change({ waves: table });
  }

  #openFile(file: File): Promise<void> {
    return this.#replaceWith(async () => {
      checkWaveFileSize(file.size);
      return readWaveFile(new Uint8Array(await file.arrayBuffer()));
    }, `${file.name}: `);
  }

  /** A table that is refused leaves the scene as it is. Back returns to the scene as it was before. */
  async #replaceWith(read: () => WaveTable | Promise<WaveTable>, source = ''): Promise<void> {
    const { lab, knobs } = this.#workbench;
    try {
      const waves = await read();
      // A table hides the other fields of the spawning, so their refusals could no longer be mended.
      knobs.clearRefusals();
      const hadTable = lab.ownSettings.waves.length > 0;
      lab.pageHistory.keep();
      rememberDraft(waves, null);
      // A preset's crowd, build and late start would hide the table, so the preset gives way to the ordinary game.
      lab.change({ ...(!hadTable && presetOf(lab.ownSettings) && STANDARD_PRESET.knobs), waves });
      if (waves.length > 0) this.#onNewTable();
    } catch (error) {
      if (!(error instanceof WaveError || error instanceof DOMException)) throw error;
      lab.showProblem(source + error.message);
    }
  }
}

/** The rows are read as a pasted sheet would be, so a slip gets the same message. */
function readRows(rows: readonly Cells[]): { table?: WaveTable; problem?: string } {
  try {
    return {
      table: readWaves(
        toTsv([COLUMNS, ...rows.map((cells) => COLUMNS.map((column) => cells[column] ?? ''))]),
      ),
    };
  } catch (error) {
    if (error instanceof WaveError) return { problem: error.message };
    throw error;
  }
}
