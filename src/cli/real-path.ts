/** Finds which file a path really names, so that two spellings of one file can be recognised. */

import { type BigIntStats, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';

/** The absolute path with every symbolic link followed. The file need not exist, and a link may dangle. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || dirname(path) === path) throw error;
  }
  const folder = realPathOf(dirname(path));
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return join(folder, basename(path));
  const target = readlinkSync(path);
  // `join` would drop "link/.." from the target without following the link.
  return realPathOf(isAbsolute(target) ? target : folder + sep + target);
}

/** A folder counts as inside itself. A path that cannot be followed is inside no folder. */
export function isInside(folder: string, path: string): boolean {
  try {
    const way = relative(realPathOf(folder), realPathOf(path));
    return way.split(sep)[0] !== '..' && !isAbsolute(way);
  } catch {
    return false;
  }
}

/** True for hard links too. Some filesystems give every file the inode 0, which proves nothing. */
export function isSameFile(a: BigIntStats | undefined, b: BigIntStats | undefined): boolean {
  return a !== undefined && b !== undefined && a.ino !== 0n && a.ino === b.ino && a.dev === b.dev;
}
