/** Whatever is stored or handed to the user is JSON that names its format and version. */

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

/** The words for each fault are in app/text. `detail` is the limit, field, version or name that they quote. */
export class FileError extends Error {
  override readonly name = 'FileError';

  constructor(
    readonly fault: FileFault,
    readonly detail = '',
  ) {
    super(`${fault}: ${detail}`);
  }
}

/** Called before a file is read, so that a huge one costs nothing. */
export function refuseOversized(bytes: number, maxMegabytes: number): void {
  if (bytes > maxMegabytes * 1e6) throw new FileError('oversized', `${maxMegabytes} MB`);
}

const ENVELOPE = v.object({ format: v.string(), version: v.optional(v.unknown()) });

export function encode<Body>({ name, version }: Format<Body>, body: Body): Record<string, unknown> {
  return { format: name, version, ...body };
}

/** Throws a FileError. */
export function decode<Body>(format: Format<Body>, value: unknown): Body {
  if (!v.is(ENVELOPE, value) || value.format !== format.name) throw new FileError('foreign', format.name);
  if (v.is(COUNT, value.version) && value.version > format.version)
    throw new FileError('newer', `format ${value.version}`);
  if (value.version !== format.version) throw new FileError('damaged', 'version');
  const result = v.safeParse(format.schema, value, { abortEarly: true });
  if (!result.success) throw new FileError('damaged', v.getDotPath(result.issues[0]) ?? format.name);
  return result.output;
}
