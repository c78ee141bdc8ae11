/** The page of the pause menu for replays, the export and the import, and the other saved runs. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Layers } from '../../engine/render/layer.ts';
import type { World } from '../../engine/sim/rules.ts';
import { clockTime } from '../../engine/sim/time.ts';
import type { Page } from '../page.ts';
import { saveReplay } from '../session/live-play.ts';
import type { Session } from '../session/session.ts';
import { exportBackup, importBackup, MAX_BACKUP_MEGABYTES } from '../storage/backup.ts';
import type { GameSaves, StoredRun } from '../storage/game-saves.ts';
import { appText } from '../text/app-text.ts';
import { fileText } from '../text/file-text.ts';
import { bytesOf, download, JSON_TYPE, pickFile, reportFileErrors } from '../ui/file-transfer.ts';
import { menuButton } from '../ui/menu.ts';

export class FilesPage<W extends World, Action, L extends Layers> {
  readonly #session: Session<W, Action, L>;
  readonly #saves: GameSaves<W, Action>;
  readonly #page: Page;
  #otherRuns: StoredRun<Action>[] = [];

  constructor(session: Session<W, Action, L>, saves: GameSaves<W, Action>, page: Page) {
    this.#session = session;
    this.#saves = saves;
    this.#page = page;
    session.menu.events.on('open', () => this.#listOtherRuns());
  }

  template(): TemplateResult {
    const text = appText();
    const session = this.#session;
    const { store, messages } = this.#page;
    const exportData = () => download('crypt-shuffle-data.json', JSON_TYPE, exportBackup(store));
    const runs = this.#otherRuns.map((saved) =>
      menuButton(text.pauseLead(saved.number, clockTime(saved.replay.end.tick)), () =>
        session.switchTo(saved),
      ),
    );
    return html`
      <div class="menu-pair">
        ${menuButton(text.saveReplay, () => saveReplay(session.run, messages))}
        ${menuButton(text.openReplay, () => pickFile((file) => session.watchFile(file)))}
        ${menuButton(text.exportData, exportData)} ${menuButton(text.importData, () => pickFile((file) => this.#import(file)))}
      </div>
      ${runs.length > 0 ? html`<h3>${text.otherRuns}</h3><div class="menu-pair">${runs}</div>` : nothing}
    `;
  }

  async #import(file: File): Promise<void> {
    const { store, settings, messages } = this.#page;
    await reportFileErrors(messages, async () => {
      const unread = importBackup(store, await bytesOf(file, MAX_BACKUP_MEGABYTES));
      settings.reload();
      messages.say((await store.flush()) ? fileText().imported(unread) : fileText().importedForNow);
    });
    await this.#listOtherRuns();
  }

  async #listOtherRuns(): Promise<void> {
    await this.#saves.refresh();
    this.#otherRuns = this.#saves.savedRuns().filter(({ key }) => !this.#session.run.isSavedAs(key));
    this.#page.refresh();
  }
}
