/** The page of the pause menu for replays, the export and the import, and the other saved runs. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Layers } from '../../engine/render/layer.ts';
import { playedTicksOf } from '../../engine/replay/replay.ts';
import type { World } from '../../engine/sim/rules.ts';
import { clockTime } from '../../engine/sim/time.ts';
import type { Game } from '../game.ts';
import type { PageServices } from '../page-services.ts';
import type { SessionParts } from '../session/mode.ts';
import type { Session } from '../session/session.ts';
import { BACKUP_LIMITS } from '../storage/backup.ts';
import type { GameSaves, StoredRun } from '../storage/game-saves.ts';
import type { ImportCounts } from '../storage/import-backup.ts';
import { isStoragePersistent } from '../storage/persistence.ts';
import { appText } from '../text/app-text.ts';
import { fileText } from '../text/file-text.ts';
import { subpageText } from '../text/subpage-text.ts';
import { bytesOf, exportData, pickFile, reportFileErrors, saveReplay } from '../ui/file-transfer.ts';
import { menuButton } from '../ui/menu.ts';

export class FilesPage<W extends World, Action, L extends Layers> {
  readonly #session: Session<W, Action, L>;
  readonly #game: Game<W, Action, L>;
  readonly #saves: GameSaves<W, Action>;
  readonly #page: PageServices;
  #isPersistent = false;
  #otherRuns: StoredRun<Action>[] = [];

  constructor(
    session: Session<W, Action, L>,
    { game, saves }: SessionParts<W, Action, L>,
    page: PageServices,
  ) {
    this.#session = session;
    this.#game = game;
    this.#saves = saves;
    this.#page = page;
    session.menu.events.on('open', () => this.#refresh());
    session.menu.events.on('change', () => session.menu.page === 'files' && this.#refresh());
    // Load the importer early, so that it is ready when a file is chosen, even on a slow network.
    session.menu.events.on('open', loadImporter);
    // This page is itself fetched late, so the menu may have opened already.
    if (session.menu.isOpen) loadImporter();
  }

  template(): TemplateResult {
    const text = { ...appText(), ...subpageText() };
    const session = this.#session;
    const { messages } = this.#page;
    const runs = this.#otherRuns.map((saved) => {
      const { number, replay } = saved;
      const label = text.pauseLead(number, clockTime(playedTicksOf(replay)), this.#game.labelOf(replay));
      return menuButton(label, () => session.switchTo(saved));
    });
    return html`
      <div class="menu-pair">
        ${menuButton(text.saveReplay, () => saveReplay(session.run, messages))}
        ${menuButton(text.openReplay, () => pickFile((file) => session.watchFile(file)))}
        ${menuButton(text.exportData, () => exportData(this.#page))} ${menuButton(text.importData, () => pickFile((file) => this.#import(file)))}
      </div>
      ${this.#isPersistent ? nothing : html`<p class="menu-wide">${text.keepData}</p>`}
      ${runs.length > 0 ? html`<h3>${text.otherRuns}</h3><div class="menu-pair">${runs}</div>` : nothing}
    `;
  }

  async #import(file: File): Promise<void> {
    const { store, settings, messages } = this.#page;
    await reportFileErrors(messages, async () => {
      messages.say(fileText().importing);
      const bytes = await bytesOf(file, BACKUP_LIMITS.megabytes);
      const module = await loadImporter();
      if (!module) return messages.say(appText().notLoaded);
      const counts = module.importBackup(store, bytes);
      if (counts.settings > 0) settings.reload();
      await this.#session.followImport();
      messages.say((await store.flush()) ? describeImport(counts) : fileText().importedForNow);
    });
    await this.#refresh();
  }

  async #refresh(): Promise<void> {
    await this.#saves.refresh();
    this.#isPersistent = await isStoragePersistent();
    this.#otherRuns = this.#saves.savedRuns().filter(({ key }) => key !== this.#session.run.key);
    this.#page.refresh();
  }
}

/** Loads the importer, which is kept out of the first download. Resolves to null if the fetch fails. */
function loadImporter() {
  return import('../storage/import-backup.ts').catch(() => null);
}

function describeImport(counts: ImportCounts): string {
  const text = fileText();
  const parts = (['settings', 'records', 'runs', 'other'] as const)
    .filter((kind) => counts[kind] > 0)
    .map((kind) => text.importedParts[kind](counts[kind]));
  const imported = parts.length > 0 ? text.imported(parts.join(', ')) : text.importedNothing;
  return counts.unreadable > 0 ? `${imported} ${text.setAside(counts.unreadable)}` : imported;
}
