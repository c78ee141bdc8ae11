/** Moves files to and from the player's disk: downloads, the file picker, and drag and drop. */

import { FileError, refuseOversized } from '../../engine/replay/format.ts';
import type { PageContext } from '../context.ts';
import type { Messages } from '../messages.ts';
import { exportBackup } from '../storage/backup.ts';
import { appText } from '../text/app-text.ts';

export const JSON_TYPE = 'application/json';

/** Some browsers read a download's object URL only after their save dialog closes. */
const KEEP_ADDRESS_MS = 60_000;

export function download(name: string, type: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}

export function pickFile(onPick: (file: File) => void, accept = '.json,application/json'): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.addEventListener('change', () => input.files?.[0] && onPick(input.files[0]));
  input.click();
}

export function watchDrops(onFile: (file: File) => void): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    // Otherwise the browser would leave the game to show the file.
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) onFile(file);
  });
}

/** Throws a FileError for a file over the limit, without reading it. */
export async function bytesOf(file: Blob, maxMegabytes: number): Promise<Uint8Array> {
  refuseOversized(file.size, maxMegabytes);
  return new Uint8Array(await file.arrayBuffer());
}

/** Runs `work`, and shows the player a message if a file is refused or cannot be read. */
export async function reportFileErrors(messages: Messages, work: () => void | Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof FileError || error instanceof DOMException)) throw error;
    // The text about files is kept out of the first load.
    const text = (await import('../text/file-text.ts').catch(() => null))?.fileText();
    if (!text) messages.say(appText().notLoaded);
    else
      messages.say(error instanceof FileError ? text.fileFault[error.fault](error.detail) : text.unreadable);
  }
}

export interface ReplayFile {
  readonly replayFileName: string;
  readonly replayText: string;
}

export function saveReplay(run: ReplayFile, messages: Messages): void {
  reportFileErrors(messages, () => download(run.replayFileName, JSON_TYPE, run.replayText));
}

export function exportData({ store, messages }: PageContext): void {
  const files = exportBackup(store);
  for (const [index, file] of files.entries()) {
    const part = files.length > 1 ? `-${index + 1}-of-${files.length}` : '';
    download(`crypt-shuffle-data${part}.json`, JSON_TYPE, file);
  }
  if (files.length > 1) messages.say(appText().exportedInParts(files.length));
}
