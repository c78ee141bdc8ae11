/** Parses values that arrive as text, from a URL or a command line, and describes what each type allows. */

import * as v from 'valibot';

export interface Parameter<Value> {
  readonly schema: v.GenericSchema<string, Value>;
  readonly allowed: string;
  /** Writes a value as the text that `schema` reads. Only a list or an object needs this. */
  write?(value: Value): string;
}

export interface NumberParameter extends Parameter<number> {
  readonly min: number;
  readonly max: number;
}

export type Values<Table> = {
  [Name in keyof Table]: Table[Name] extends Parameter<infer Value> ? Value : never;
};

const MAX_VALUE_LENGTH = 200;
const MAX_QUOTED_LENGTH = 40;

/** Cuts a user's text down to one line, without the control characters that a terminal would obey. */
export function clipped(text: string, maxLength: number): string {
  return text.slice(0, maxLength).replaceAll(/\p{Cc}/gu, ' ') + (text.length > maxLength ? '…' : '');
}

export function quoted(text: string): string {
  return `"${clipped(text, MAX_QUOTED_LENGTH)}"`;
}

export class ParameterError extends Error {
  override readonly name = 'ParameterError';
  /** The refused text, cut short if it is long. */
  readonly value: string;

  constructor(
    readonly parameter: string,
    text: string,
    readonly allowed: string,
  ) {
    const value = clipped(text, MAX_VALUE_LENGTH);
    super(`"${parameter}" cannot be "${value}". Allowed: ${allowed}.`);
    this.value = value;
  }
}

/** `Number` alone would also accept blank text, hexadecimal and "Infinity". */
const DECIMAL = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

function numberSchema(min: number, max: number) {
  return v.pipe(v.string(), v.regex(DECIMAL), v.transform(Number), v.minValue(min), v.maxValue(max));
}

export function decimal(min: number, max: number): NumberParameter {
  return { min, max, schema: numberSchema(min, max), allowed: `a number from ${min} to ${max}` };
}

export function whole(min: number, max: number): NumberParameter {
  const schema = v.pipe(numberSchema(min, max), v.integer());
  return { min, max, schema, allowed: `a whole number from ${min} to ${max}` };
}

export function textUpTo(maxLength: number): Parameter<string> {
  return {
    schema: v.pipe(v.string(), v.maxLength(maxLength)),
    allowed: `text of up to ${maxLength} characters`,
  };
}

export function oneOf<const Option extends string>(options: readonly Option[]): Parameter<Option> {
  return { schema: v.picklist(options), allowed: options.join(', ') };
}

/** The first parameter's values must be words. */
export function either<A extends string, B>(first: Parameter<A>, second: Parameter<B>): Parameter<A | B> {
  const { write } = second;
  return {
    ...(write && { write: (value: A | B) => (typeof value === 'string' ? value : write(value)) }),
    schema: v.union([first.schema, second.schema]),
    allowed: `${first.allowed}, or ${second.allowed}`,
  };
}

export const ON_OR_OFF: Parameter<boolean> = {
  schema: v.pipe(
    v.picklist(['0', '1']),
    v.transform((text) => text === '1'),
  ),
  allowed: '0, 1',
};

export function listOf<Value>(item: Parameter<Value>): Parameter<Value[]> {
  const split = (text: string) => (text === '' ? [] : text.split(',').map((part) => part.trim()));
  return {
    schema: v.pipe(v.string(), v.transform(split), v.array(item.schema)),
    allowed: `a list with commas, each item ${item.allowed}`,
  };
}

/** A value as the text that its parameter reads. */
export function textOf<Value>({ write }: Parameter<Value>, value: Value): string {
  return write?.(value) ?? String(typeof value === 'boolean' ? Number(value) : value);
}

export function readParameter<Value>(name: string, parameter: Parameter<Value>, text: string): Value {
  const result = v.safeParse(parameter.schema, text);
  if (!result.success) throw new ParameterError(name, text, parameter.allowed);
  return result.output;
}

/** Reads the parameters in `table` from a query, and ignores the query's other parameters. */
export function readQuery<Table extends Record<string, Parameter<unknown>>>(
  table: Table,
  query: Iterable<[string, string]>,
): Partial<Values<Table>> {
  const known = [...query].filter(([name]) => Object.hasOwn(table, name));
  const values = known.map(([name, text]) => [name, readParameter(name, table[name], text)]);
  return Object.fromEntries(values) as Partial<Values<Table>>;
}

/** The names in a query that `table` does not have. */
export function unknownIn(table: object, query: URLSearchParams): string[] {
  return [...query.keys()].filter((name) => !Object.hasOwn(table, name));
}
