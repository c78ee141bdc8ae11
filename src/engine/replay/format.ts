/** The envelope of all stored values and files. Each is JSON that names its format and its version. */

import * as v from 'valibot';
import { COUNT } from '../sim/schema.ts';

export interface Format<Body> {
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Body>;
}

export type FileFault =
  | 'oversized'
  | 'tooDeep'
  | 'tooWide'
  | 'tooManyEntries'
  | 'longSeed'
  | 'empty'
  | 'truncated'
  | 'foreign'
  | 'newer'
  | 'damaged'
  | 'overlong'
  | 'otherGame';

/**
 * Says why a file or a stored value was refused. The message for each fault is in app/text, and quotes
 * `detail`, which is a limit, a field, a version or a name.
 */
export class FileError extends Error {
  override readonly name = 'FileError';

  constructor(
    readonly fault: FileFault,
    readonly detail = '',
  ) {
    super(`${fault}: ${detail}`);
  }
}

/** Call this before reading a file, so that a huge file is refused without being loaded. */
export function refuseOversized(bytes: number, maxMegabytes: number): void {
  if (bytes > maxMegabytes * 1e6) throw new FileError('oversized', `${maxMegabytes} MB`);
}

const ENVELOPE = v.object({ format: v.string(), version: v.optional(v.unknown()) });

export function encode<Body>({ name, version }: Format<Body>, body: Body): Record<string, unknown> {
  return { format: name, version, ...body };
}

/** Returns the body of a value in this format. Throws a FileError for any other value. */
export function decode<Body>(format: Format<Body>, value: unknown): Body {
  if (!v.is(ENVELOPE, value) || value.format !== format.name) throw new FileError('foreign', format.name);
  if (v.is(COUNT, value.version) && value.version > format.version)
    throw new FileError('newer', `format ${value.version}`);
  if (value.version !== format.version) throw new FileError('damaged', 'version');
  const result = v.safeParse(format.schema, value, { abortEarly: true });
  if (!result.success) throw new FileError('damaged', v.getDotPath(result.issues[0]) ?? format.name);
  return result.output;
}
