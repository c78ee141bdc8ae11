import fc from 'fast-check';

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => [
    [key],
    ...pathsIn(item).map((path) => [key, ...path]),
  ]);
}

/** Copies of a JSON value with one part, at any depth, replaced or taken out. */
export function mutations(original) {
  const replacement = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.nat(),
    fc.base64String(),
    fc.constant(undefined),
  );
  return fc.tuple(fc.constantFrom(...pathsIn(original)), replacement).map(([path, value]) => {
    const copy = structuredClone(original);
    path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
    return copy;
  });
}
