/** The rankings screen: the server's boards and this device's, a page at a time. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { PageContext } from '../../../app/context.ts';

import { textRow } from '../../../app/ui/menu.ts';
import type { BoardPage, BoardQuery } from '../rules/board.ts';
import { CLASSES, DIFFICULTIES, DIFFICULTY_IDS, type DifficultyId } from '../rules/data.ts';
import type { Result } from '../rules/score.ts';
import { type BoardClient, BoardError } from './board-client.ts';
import { icon } from './icons.ts';
import type { Options } from './options.ts';
import { keyButton, percent, screen, tabs, today } from './parts.ts';
import type { OwnScore, Scorebook } from './scorebook.ts';

type Board = 'all' | DifficultyId | 'daily';

interface Row extends Result {
  readonly rank: number;
  readonly label: TemplateResult;
  readonly isOwn: boolean;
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
  #choice = { source: 'global' as 'global' | 'device', board: 'all' as Board, day: today(), page: 1 };
  /** Null while it is on its way. */
  #fetched: BoardPage | null = null;
  #problem = '';

  constructor(
    readonly page: PageContext,
    readonly client: BoardClient,
    readonly scorebook: Scorebook,
    readonly options: Options,
  ) {}

  open(day: string | null): void {
    this.scorebook.status = '';
    this.#choose({ source: 'global', board: day ? 'daily' : 'all', day: day ?? today() });
  }

  template(back: () => void): TemplateResult {
    const { source, board, page } = this.#choice;
    const own = this.scorebook.scores;
    const { rows, pages } = source === 'global' ? this.#globalRows(own) : this.#deviceRows(own);
    const isLoading = source === 'global' && !this.#fetched;
    const hasUnsent =
      source === 'device' && this.scorebook.canSend && own.some(({ replay }) => replay !== null);
    return screen(
      'rankings',
      'Rankings',
      this.#lead(),
      html`
      <div class="filters">
        ${tabs('Source', SOURCES, source, (next) => this.#choose({ source: next }))}
        ${tabs('Board', BOARDS, board, (next) => this.#choose({ board: next }))}
      </div>
      <div class="board">
        ${rows.length > 0 ? table(rows, source === 'global' ? 'Name' : 'Date') : html`<p class="dim">${isLoading ? 'Asking the server…' : 'No scores here yet.'}</p>`}
      </div>
      ${hasUnsent ? textRow('Send as', this.options.value.name, (name) => this.options.change({ name })) : nothing}
      <p class="status" role="status">${this.scorebook.status || this.#problem}</p>
      <footer>
        ${stepper('page', `${page} / ${pages}`, page > 1, page < pages, (step) => this.#choose({ page: page + step }))}
        ${board === 'daily' ? this.#dayStepper() : nothing} ${keyButton('Esc', 'Back', back)}
      </footer>
    `,
      true,
    );
  }

  #lead(): string {
    const { server } = this.client;
    if (this.#choice.source === 'device' || !server) return 'The runs that were finished in this browser.';
    return `Every score was played again, key for key, by ${server.host}.`;
  }

  #dayStepper(): TemplateResult {
    const { day } = this.#choice;
    const shift = (step: number) =>
      this.#choose({ day: new Date(Date.parse(day) + step * DAY_MS).toISOString().slice(0, 10) });
    return stepper('day', day, true, day < today(), shift);
  }

  get #query(): BoardQuery {
    const { board, day, page } = this.#choice;
    return {
      page,
      size: PAGE_SIZE,
      ...(board === 'daily' ? { day } : board === 'all' ? {} : { difficulty: board }),
    };
  }

  async #choose(
    changes: Partial<{ source: 'global' | 'device'; board: Board; day: string; page: number }>,
  ): Promise<void> {
    const choice = { ...this.#choice, page: 1, ...changes };
    this.#choice = choice;
    this.#fetched = null;
    this.#problem = '';
    this.page.refresh();
    if (choice.source === 'device') return;
    const answer = await this.client.page(this.#query).catch((error) => {
      if (error instanceof BoardError) return error;
      throw error;
    });
    if (this.#choice !== choice) return;
    if (answer instanceof BoardError) {
      this.#choice = { ...choice, source: 'device', page: 1 };
      this.#problem = answer.message;
    } else {
      this.#fetched = answer;
    }
    this.page.refresh();
  }

  #globalRows(own: readonly OwnScore[]): { rows: Row[]; pages: number } {
    const { entries = [], pages = this.#choice.page } = this.#fetched ?? {};
    const rows = entries.map((entry) => ({
      ...entry,
      label: html`<bdi>${entry.name}</bdi>`,
      isOwn: own.some(({ entryId }) => entryId === entry.id),
    }));
    return { rows, pages };
  }

  #deviceRows(own: readonly OwnScore[]): { rows: Row[]; pages: number } {
    const { difficulty, day, page } = this.#query;
    const rows = own
      .filter((score) => (!difficulty || score.difficulty === difficulty) && (!day || score.day === day))
      .map((score, index) => ({ ...score, rank: index + 1, label: this.#dateAndSend(score), isOwn: false }));
    return {
      rows: rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
      pages: Math.max(1, Math.ceil(rows.length / PAGE_SIZE)),
    };
  }

  #dateAndSend(score: OwnScore): TemplateResult {
    const date = new Date(score.endedAtMs).toLocaleDateString('en', { month: 'short', day: 'numeric' });
    const send = () => this.scorebook.send(score, this.options.value.name);
    const button = html`<button type="button" class="send" aria-disabled=${score.replay === null} @click=${send}>${score.entryId ? 'Sent' : 'Send'}</button>`;
    return html`${date} ${this.scorebook.canSend && (score.replay ?? score.entryId) ? button : nothing}`;
  }
}

function table(rows: readonly Row[], labelHeading: string): TemplateResult {
  const line = ({ rank, label, score, wpm, accuracy, hero, difficulty, won, floor, isOwn }: Row) => html`
    <tr ?data-own=${isOwn}>
      <td>${rank}</td><td class="who">${label}</td><td><b>${score}</b></td><td>${wpm}</td><td>${percent(accuracy)}</td>
      <td class="wide">${icon(hero)} ${CLASSES[hero].name}</td><td class="wide">${DIFFICULTIES[difficulty].name}</td>
      <td class="wide">${won ? 'Won' : `Floor ${floor}`}</td>
    </tr>
  `;
  return html`
    <table>
      <thead><tr>
        <th>#</th><th class="who">${labelHeading}</th><th>Score</th><th>WPM</th><th>Acc</th>
        <th class="wide">Class</th><th class="wide">Level</th><th class="wide">End</th>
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
  go: (step: number) => void,
): TemplateResult {
  const arrow = (step: number, label: string, mark: string, isOpen: boolean) =>
    html`<button type="button" class="key-button" aria-label="${label} ${noun}" aria-disabled=${!isOpen} @click=${() => isOpen && go(step)}>${mark}</button>`;
  return html`<span class="stepper">${arrow(-1, 'Previous', '<', hasEarlier)} ${value} ${arrow(1, 'Next', '>', hasLater)}</span>`;
}
