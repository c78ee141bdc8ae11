/**
 * A write is a change to one key of the store. A write is plain data, so that it can outlive its page in the
 * journal. Applying a write twice is harmless.
 */

import * as v from 'valibot';

const ENTRY = v.record(v.string(), v.unknown());
type Entry = v.InferOutput<typeof ENTRY>;

export const WRITE = v.variant('kind', [
  /** A `put` with no value removes the key. */
  v.object({ kind: v.literal('put'), value: v.optional(v.unknown()) }),
  // `assign` and `raise` merge with the stored value, so two tabs do not undo each other's changes.
  v.object({ kind: v.literal('assign'), value: ENTRY, fields: v.array(v.string()) }),
  v.object({ kind: v.literal('raise'), value: ENTRY }),
]);
export type Write = v.InferOutput<typeof WRITE>;

export function valueAfter(write: Write, old: unknown): unknown {
  if (write.kind === 'put' || old === undefined) return write.value;
  const { value } = write;
  // Another release's value is left as it is.
  if (!v.is(ENTRY, old) || old.format !== value.format || old.version !== value.version) return old;
  if (write.kind === 'raise') return highest(old, value);
  return { ...old, ...Object.fromEntries(write.fields.map((field) => [field, value[field]])) };
}

/** Returns one write that has the effect of `first` followed by `second`. */
export function combine(first: Write | undefined, second: Write): Write {
  if (!first || second.kind === 'put') return second;
  const value = valueAfter(second, first.value);
  if (first.kind === 'put') return { kind: 'put', value };
  const fields = [first, second].flatMap((write) => (write.kind === 'assign' ? write.fields : []));
  return second.kind === 'raise'
    ? { kind: 'raise', value: value as Entry }
    : { kind: 'assign', value: value as Entry, fields: [...new Set(fields)] };
}

/** Merges two values, keeping the higher of each pair of numbers at any depth. */
function highest(old: unknown, value: unknown): unknown {
  if (typeof old === 'number' && typeof value === 'number') return Math.max(old, value);
  if (!v.is(ENTRY, old) || !v.is(ENTRY, value)) return value;
  return {
    ...old,
    ...Object.fromEntries(Object.entries(value).map(([key, item]) => [key, highest(old[key], item)])),
  };
}
