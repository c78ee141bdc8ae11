/** Checks the paths that a command will write, before the long work that fills them. */

import { randomUUID } from 'node:crypto';
import {
  accessSync,
  type BigIntStats,
  constants,
  existsSync,
  fstatSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { isInside, isSameFile, realPathOf } from './real-path.ts';
import { STDOUT_FD } from './stdout.ts';
import { UserError } from './user-error.ts';
import { reasonFor } from './write-error.ts';

export interface Destination {
  readonly path: string;
  readonly realPath: string;
  /** Undefined for a file that does not exist yet. */
  readonly stats: BigIntStats | undefined;
  /** Only a `file` is replaced. A `stream`, such as /dev/null or a FIFO, is written to where it is. */
  readonly kind: 'file' | 'stream' | 'stdout';
}

const STDERR_FD = 2;
/** Such a path stands for a file that the caller has open, and a replacement would not reach the caller. */
const DESCRIPTOR_PATH = /^\/(dev|proc\/\w+)\/fd\//;

/** `outputs` maps each flag to its path. `inputs` are the paths that are read. Throws a UserError. */
export function checkOutputPaths(
  outputs: Readonly<Record<string, string | undefined>>,
  inputs: readonly string[] = [],
): void {
  const inputFiles = inputs.flatMap(readableFilesOf);
  const stdout = statsOfDescriptor(STDOUT_FD);
  if (inputFiles.some((file) => isSameFile(file, stdout)))
    throw new UserError('stdout is redirected to a file that this command reads.');

  const earlier: Destination[] = [];
  for (const [flag, path] of Object.entries(outputs)) {
    if (path === undefined) continue;
    try {
      const destination = destinationOf(path);
      refuseInputs(destination, inputs, inputFiles);
      refuseOtherOutputs(destination, earlier);
      checkWritable(destination);
      earlier.push(destination);
    } catch (error) {
      throw new UserError(`${flag} cannot write "${path}": ${reasonFor(error)}.`);
    }
  }
}

export function destinationOf(path: string): Destination {
  const realPath = realPathOf(path);
  const stats = statsOf(path) ?? statsOf(realPath);
  const isFile = !stats || (stats.isFile() && !DESCRIPTOR_PATH.test(path));
  const isStdout = isSameFile(stats, statsOfDescriptor(STDOUT_FD));
  return { path, realPath, stats, kind: isStdout ? 'stdout' : isFile ? 'file' : 'stream' };
}

function refuseInputs({ path, stats }: Destination, inputs: readonly string[], files: BigIntStats[]): void {
  const folder = inputs.find((input) => statsOf(input)?.isDirectory() && isInside(input, path));
  if (folder) throw new Error(`it is inside ${folder}, which this command reads`);
  if (files.some((file) => isSameFile(file, stats))) throw new Error('this command already uses that file');
}

function refuseOtherOutputs({ realPath, stats }: Destination, earlier: readonly Destination[]): void {
  // A terminal or /dev/null can take any number of outputs.
  if (stats?.isCharacterDevice()) return;
  if (earlier.some((other) => other.realPath === realPath || isSameFile(other.stats, stats)))
    throw new Error('this command already uses that file');
  for (const [name, descriptor] of Object.entries({ stdout: STDOUT_FD, stderr: STDERR_FD }))
    if (stats?.isFile() && isSameFile(stats, statsOfDescriptor(descriptor)))
      throw new Error(`${name} is redirected to that file`);
}

function checkWritable({ path, realPath, stats, kind }: Destination): void {
  if (stats?.isDirectory() || path.endsWith('/') || path.endsWith(sep)) throw new Error('it is a folder');
  if (kind === 'stdout') return;
  if (stats?.isSocket()) throw new Error('it is a socket');
  if (stats) accessSync(path, constants.W_OK);
  if (kind === 'stream') return;
  // The new file is made beside the earlier one. Only a trial shows that the folder allows that and has room.
  const trial = join(dirname(realPath), `.crypt-shuffle-${randomUUID()}`);
  try {
    writeFileSync(trial, '\n', { flag: 'wx' });
  } finally {
    if (existsSync(trial)) rmSync(trial);
  }
}

function readableFilesOf(input: string): BigIntStats[] {
  try {
    return filesOf(input);
  } catch (error) {
    throw new UserError(`"${input}" cannot be read. ${(error as Error).message}`);
  }
}

/** A folder's files are listed because a link among them may lead to a file outside the folder. */
function filesOf(input: string): BigIntStats[] {
  const names = statsOf(input)?.isDirectory()
    ? readdirSync(input, { recursive: true, encoding: 'utf8' })
    : [];
  const paths = [input, ...names.map((name) => join(input, name))].filter((path) => existsSync(path));
  return paths.map((path) => statSync(path, { bigint: true })).filter((stats) => stats.isFile());
}

function statsOf(path: string): BigIntStats | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false });
}

/** Undefined where the system cannot describe the descriptor, as Windows cannot for some consoles. */
function statsOfDescriptor(descriptor: number): BigIntStats | undefined {
  try {
    return fstatSync(descriptor, { bigint: true });
  } catch {
    return undefined;
  }
}
