/** Classifies the failures of the leaderboard's database, and explains each kind in plain words. */

import { statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import { NewerSchemaError } from './connection.ts';

/** A fault is plain data, because an error loses its class on its way out of a worker thread. */
export interface DatabaseFault {
  readonly kind: 'busy' | 'full' | 'badFile' | 'noLibrary' | 'other';
  readonly message: string;
}

export class DatabaseError extends Error {
  readonly kind: DatabaseFault['kind'];

  constructor({ kind, message }: DatabaseFault) {
    super(message);
    this.kind = kind;
  }
}

export const BUSY: DatabaseFault = { kind: 'busy', message: 'the database is busy.' };
const OTHER_FOLDER = 'Choose another folder with --data.';

export function faultOf(error: unknown, path: string): DatabaseFault {
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (code.startsWith('SQLITE_BUSY')) return BUSY;
  if (error instanceof NewerSchemaError || /^SQLITE_(NOTADB|CORRUPT)/.test(code))
    return { kind: 'badFile', message: `the leaderboard cannot use ${path}: ${message}. ${OTHER_FOLDER}` };
  // SQLite reports a full disk as an I/O error when it is the WAL's index that cannot grow.
  if (/^(SQLITE_FULL|ENOSPC|EDQUOT)$/.test(code) || (code.startsWith('SQLITE_IOERR') && isDiskFull(path)))
    return { kind: 'full', message: `the disk that holds ${path} is full. Free some space on it.` };
  // libsql gives no code when it cannot open the file.
  if (/^(SQLITE_(READONLY|CANTOPEN|PERM)|E[A-Z]+$)/.test(code) || message.includes('Unable to open'))
    return { kind: 'other', message: `${path} cannot be written. ${OTHER_FOLDER} (${message})` };
  return { kind: 'other', message: `the database at ${path} failed: ${message}` };
}

export function libraryFaultOf(
  error: unknown,
  { platform, arch }: Pick<NodeJS.Process, 'platform' | 'arch'>,
): DatabaseFault {
  const { code, message } = error as NodeJS.ErrnoException;
  const [firstLine] = message.split(/\r?\n/);
  let advice = `Install the game again on this machine. If that does not help, libsql has no build for ${platform} on ${arch}.`;
  if (platform === 'win32' && arch === 'arm64')
    advice = 'It has no build for Windows on ARM. Install the x64 build of Node, and then the game again.';
  else if (platform === 'win32' && code === 'ERR_DLOPEN_FAILED')
    advice = 'It needs the Microsoft Visual C++ Redistributable (x64). Install that, and start again.';
  return {
    kind: 'noLibrary',
    message: `its database library, libsql, cannot load. ${advice} (${firstLine})`,
  };
}

function isDiskFull(path: string): boolean {
  try {
    return statfsSync(dirname(path)).bavail === 0;
  } catch {
    return false;
  }
}
