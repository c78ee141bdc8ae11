/** Replaces a file whole or not at all. A file that cannot be replaced is written in place. */

import { writeFileSync } from 'node:fs';

/**
 * A file can be writable but not replaceable if it is mounted into a container, or belongs to another user in
 * a shared folder.
 */
const CANNOT_RENAME = ['EBUSY', 'EPERM'];

/** `path` has no symbolic link in it. The file keeps its mode, and its owner where the system allows. */
export async function replaceFile(path: string, text: string): Promise<void> {
  // Importing `atomically` adds signal handlers that end the process, so import it after the work.
  const atomically = await import('atomically');
  // Node ignores the signal for a file over `ulimit -f`, and fails the write. The handlers of `atomically`
  // would end the process on that signal.
  process.on('SIGXFSZ', () => {});
  try {
    // Node writes the text, because it writes everything or throws. `atomically` would write once, and keep
    // whatever part fitted on a full disk.
    atomically.writeFileSync(path, undefined, { tmpCreated: (temporary) => writeFileSync(temporary, text) });
  } catch (error) {
    const { syscall, code = '' } = error as NodeJS.ErrnoException;
    if (syscall !== 'rename' || !CANNOT_RENAME.includes(code)) throw error;
    writeFileSync(path, text);
  }
}
