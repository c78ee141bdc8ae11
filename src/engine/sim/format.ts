/** Whatever is stored or handed to the user is JSON that names its format and version. This is the one reader. */

import * as v from 'valibot';

export interface Format<Body> {
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Body>;
}

export type FileFault =
  | 'oversized'
  | 'empty'
  | 'truncated'
  | 'foreign'
  | 'newer'
  | 'damaged'
  | 'overlong'
  | 'otherGame'
  | 'otherRules';

/** In English, for the command line; the page has its own words for each fault. */
export const FILE_FAULT_TEXT: Record<FileFault, (detail: string) => string> = {
  oversized: (limit) => `The file is too large. The limit is ${limit}.`,
  empty: () => 'The file is empty.',
  truncated: () => 'The file is cut short, or its JSON is broken.',
  foreign: (wanted) => `This is not a ${wanted} file.`,
  newer: (version) =>
    `The file is from a newer version of the game (${version}). Update the game to open it.`,
  damaged: (field) => `The file is damaged at "${field}".`,
  overlong: (limit) => `The run is too long. The limit is ${limit}.`,
  otherGame: (game) => `The run is of another game (${game}).`,
  otherRules: (rules) => `The run was played under other rules (${rules}).`,
};

export class FileError extends Error {
  constructor(
    readonly fault: FileFault,
    readonly detail = '',
  ) {
    super(FILE_FAULT_TEXT[fault](detail));
  }
}

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const BASE64 = v.pipe(
  v.string(),
  v.check((text) => text.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(text)),
);

const ENVELOPE = v.object({ format: v.string(), version: v.optional(v.unknown()) });

export function stamp<Body>({ name, version }: Format<Body>, body: Body): object {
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

/** Asked before a file is read, so that a huge one costs nothing. */
export function refuseOversized(bytes: number, maxMegabytes: number): void {
  if (bytes > maxMegabytes * 1e6) throw new FileError('oversized', `${maxMegabytes} MB`);
}

/** Takes UTF-8 or UTF-16, with or without a byte order mark, as editors on any system save them. */
export function parseFile(bytes: Uint8Array, formatName: string): unknown {
  const isLittle = bytes[0] === 0xff || (bytes[0] !== 0 && bytes[1] === 0);
  const isBig = bytes[0] === 0xfe || bytes[0] === 0;
  const text = new TextDecoder(isLittle ? 'utf-16le' : isBig ? 'utf-16be' : 'utf-8').decode(bytes).trim();
  if (text === '') throw new FileError('empty');
  try {
    return JSON.parse(text);
  } catch {
    const beginsLikeOurs = `{"format":"${formatName}"`.startsWith(text.slice(0, 80).replaceAll(/\s/g, ''));
    throw beginsLikeOurs || text.includes(`"${formatName}"`)
      ? new FileError('truncated')
      : new FileError('foreign', formatName);
  }
}

export function toBase64(bytes: Uint8Array): string {
  // In pieces, since a call takes only so many arguments.
  const PIECE = 8192;
  let binary = '';
  for (let at = 0; at < bytes.length; at += PIECE) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + PIECE));
  }
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
