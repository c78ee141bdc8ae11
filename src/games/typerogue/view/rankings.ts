/** The rankings screen: the server's boards and this device's, a page at a time. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import type { PageContext } from '../../../app/context.ts';
import { today } from '../../../app/seed.ts';
import { textRow } from '../../../app/ui/menu.ts';
import type { BoardPage, BoardQuery } from '../rules/board.ts';
import { CLASSES, DIFFICULTIES, DIFFICULTY_IDS, type DifficultyId } from '../rules/data.ts';
import type { Result } from '../rules/score.ts';
import { type BoardClient, BoardError } from './board-client.ts';
import { formatPercent, keyButton, screen, tabs } from './components.ts';
import { icon } from './icons.ts';
import type { LocalScore, LocalScores } from './local-scores.ts';
import type { Options } from './options.ts';

type Board = 'all' | DifficultyId | 'daily';

interface BoardSelection {
  readonly source: 'global' | 'device';
  readonly board: Board;
  readonly day: string;
  readonly page: number;
}

interface Row extends Result {
  readonly rank: number;
  readonly label: TemplateResult;
  readonly isOwn: boolean;
  /** True for the row that the board scrolls to when it opens. */
  readonly isSought: boolean;
}

const PAGE_SIZE = 8;
const DAY_MS = 24 * 60 * 60 * 1000;
const SOURCES = [
  ['global', 'Global'],
  ['device', 'This device'],
] as const;
const BOARDS: readonly (readonly [Board, string])[] = [
  ['all', 'All'],
  ...DIFFICULTY_IDS.map((id) => [id, DIFFICULTIES[id].name] as const),
  ['daily', 'Daily'],
];

export class Rankings {
  #selection: BoardSelection = { source: 'global', board: 'all', day: today(), page: 1 };
  /** Null while the request is in flight. */
  #fetched: BoardPage | null = null;
  /** The page count. It is kept during a request, so that the footer does not change under the focus. */
  #globalPages = 1;
  #errorMessage = '';
  #sentKey = '';

  constructor(
    readonly page: PageContext,
    readonly client: BoardClient,
    readonly localScores: LocalScores,
    readonly options: Options,
  ) {}

  open(day: string | null): void {
    this.#select({ source: 'global', board: day ? 'daily' : 'all', day: day ?? today() });
  }

  template(back: () => void): TemplateResult {
    const { source, board, page } = this.#selection;
    const own = this.localScores.scores;
    const { rows, pages } = source === 'global' ? this.#globalRows(own) : this.#deviceRows(own);
    const isLoading = source === 'global' && !this.#fetched;
    const ownRun = this.#ownRun(own);
    const hasUnsent =
      source === 'device' && this.localScores.canSend && own.some(({ replay }) => replay !== null);
    return screen(
      'rankings',
      'Rankings',
      this.#lead(),
      html`
      <div class="filters">
        ${tabs('Source', SOURCES, source, (next) => this.#select({ source: next }))}
        ${tabs('Board', BOARDS, board, (next) => this.#select({ board: next }))}
      </div>
      <div class="board">
        ${rows.length > 0 ? table(rows, source === 'global' ? 'Name' : 'Date') : html`<p class="dim">${isLoading ? 'Asking the server…' : 'No scores here yet.'}</p>`}
      </div>
      ${hasUnsent ? textRow('Send as', this.options.value.name, (name) => this.options.change({ name })) : nothing}
      <footer>
        <p class="status" role="status">${this.localScores.statusOf(this.#sentKey) || this.#errorMessage}</p>
        ${stepper('page', `${page} / ${pages}`, page > 1, page < pages, (step) => this.#select({ page: page + step }))}
        ${ownRun && pages > 1 ? this.#jumpButton() : nothing}
        ${board === 'daily' ? this.#dayStepper() : nothing} ${keyButton('Esc', 'Back', back)}
      </footer>
    `,
      true,
    );
  }

  #lead(): string {
    const { server } = this.client;
    if (this.#selection.source === 'device' || !server) return 'The runs that were finished in this browser.';
    return `Every score was played again, key for key, by ${server.host}.`;
  }

  /** A board opens on the player's row, which may be thousands of pages from the top. */
  #jumpButton(): TemplateResult {
    const isAtTop = this.#selection.page === 1;
    return keyButton('', isAtTop ? 'My row' : 'Top', () => this.#select(isAtTop ? {} : { page: 1 }));
  }

  #dayStepper(): TemplateResult {
    const { day } = this.#selection;
    const shift = (step: number) =>
      this.#select({ day: new Date(Date.parse(day) + step * DAY_MS).toISOString().slice(0, 10) });
    return stepper('day', day, true, day < today(), shift);
  }

  get #query(): BoardQuery {
    const { board, day, page } = this.#selection;
    const paging = { page, size: PAGE_SIZE };
    if (board === 'all') return paging;
    return board === 'daily' ? { ...paging, day } : { ...paging, difficulty: board };
  }

  #runsOnBoard(own: readonly LocalScore[]): LocalScore[] {
    const { difficulty, day } = this.#query;
    const isGlobal = this.#selection.source === 'global';
    return own.filter(
      (score) =>
        (!difficulty || score.difficulty === difficulty) &&
        (!day || score.day === day) &&
        (!isGlobal || score.entryId !== null),
    );
  }

  /** The run that was just finished, if it is on the board. Otherwise, the player's best run on the board. */
  #ownRun(own: readonly LocalScore[]): LocalScore | undefined {
    const runs = this.#runsOnBoard(own);
    return runs.find(({ key }) => key === this.localScores.latestKey) ?? runs.at(0);
  }

  #ownDevicePage(): number {
    const own = this.localScores.scores;
    const ownRun = this.#ownRun(own);
    return ownRun ? Math.floor(this.#runsOnBoard(own).indexOf(ownRun) / PAGE_SIZE) + 1 : 1;
  }

  /** If `changes` has no page, goes to the page that holds the player's own row. */
  async #select(changes: Partial<BoardSelection>): Promise<void> {
    const seeksOwnRow = changes.page === undefined;
    this.#selection = { ...this.#selection, page: 1, ...changes };
    this.#fetched = null;
    this.#errorMessage = '';
    this.#sentKey = '';
    const selection = this.#selection;
    if (selection.source === 'device') {
      if (seeksOwnRow) this.#selection = { ...selection, page: this.#ownDevicePage() };
      this.page.refresh();
      return;
    }
    this.page.refresh();
    const around = (seeksOwnRow && this.#ownRun(this.localScores.scores)?.entryId) || undefined;
    const response = await this.client.page({ ...this.#query, around }).catch((error) => {
      if (error instanceof BoardError) return error;
      throw error;
    });
    if (this.#selection !== selection) return;
    if (response instanceof BoardError) {
      this.#select({ source: 'device' });
      this.#errorMessage = response.message;
    } else {
      this.#selection = { ...selection, page: response.page };
      this.#fetched = response;
      this.#globalPages = response.pages;
    }
    this.page.refresh();
  }

  #globalRows(own: readonly LocalScore[]): { rows: Row[]; pages: number } {
    const ownRun = this.#ownRun(own);
    const rows = (this.#fetched?.entries ?? []).map((entry) => ({
      ...entry,
      label: html`<bdi>${entry.name}</bdi>`,
      isOwn: own.some(({ entryId }) => entryId === entry.id),
      isSought: entry.id === ownRun?.entryId,
    }));
    return { rows, pages: this.#globalPages };
  }

  #deviceRows(own: readonly LocalScore[]): { rows: Row[]; pages: number } {
    const { page } = this.#selection;
    const rows = this.#runsOnBoard(own).map((score, index) => {
      const isLatest = score.key === this.localScores.latestKey;
      return {
        ...score,
        rank: index + 1,
        label: this.#dateAndSend(score),
        isOwn: isLatest,
        isSought: isLatest,
      };
    });
    return {
      rows: rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
      pages: Math.max(1, Math.ceil(rows.length / PAGE_SIZE)),
    };
  }

  #dateAndSend(score: LocalScore): TemplateResult {
    const date = new Date(score.endedAtMs).toLocaleDateString('en', { month: 'short', day: 'numeric' });
    const send = () => {
      this.#sentKey = score.key;
      this.localScores.send(score, this.options.value.name);
    };
    const button = html`<button type="button" class="send" aria-disabled=${score.replay === null} @click=${send}>${score.entryId ? 'Sent' : 'Send'}</button>`;
    return html`${date} ${this.localScores.canSend && (score.replay ?? score.entryId) ? button : nothing}`;
  }
}

/** On a short screen the row may be out of sight. The scroll waits until lit has attached the row. */
function scrollToRow(row: Element | undefined): void {
  queueMicrotask(() => row?.scrollIntoView({ block: 'center' }));
}

function table(rows: readonly Row[], labelHeading: string): TemplateResult {
  const line = ({
    rank,
    label,
    score,
    wpm,
    accuracy,
    hero,
    difficulty,
    won,
    floor,
    isOwn,
    isSought,
  }: Row) => html`
    <tr ?data-own=${isOwn} ${isSought ? ref(scrollToRow) : nothing}>
      <td>${rank}</td><td class="name-column">${label}</td><td><b>${score}</b></td><td>${wpm}</td><td>${formatPercent(accuracy)}</td>
      <td class="wide-only">${icon(hero)} ${CLASSES[hero].name}</td><td class="wide-only">${DIFFICULTIES[difficulty].name}</td>
      <td class="wide-only">${won ? 'Won' : `Floor ${floor}`}</td>
    </tr>
  `;
  return html`
    <table>
      <thead><tr>
        <th>#</th><th class="name-column">${labelHeading}</th><th>Score</th><th>WPM</th><th>Acc</th>
        <th class="wide-only">Class</th><th class="wide-only">Difficulty</th><th class="wide-only">Result</th>
      </tr></thead>
      <tbody>${rows.map(line)}</tbody>
    </table>
  `;
}

function stepper(
  noun: string,
  value: string,
  hasEarlier: boolean,
  hasLater: boolean,
  onStep: (step: number) => void,
): TemplateResult {
  const arrow = (step: number, label: string, symbol: string, isEnabled: boolean) =>
    html`<button type="button" class="key-button" aria-label="${label} ${noun}" aria-disabled=${!isEnabled} @click=${() => isEnabled && onStep(step)}>${symbol}</button>`;
  return html`<span class="stepper">${arrow(-1, 'Previous', '<', hasEarlier)} ${value} ${arrow(1, 'Next', '>', hasLater)}</span>`;
}
