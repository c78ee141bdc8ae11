/** Runs work that yields its progress, all at once. engine/loop/slices.ts runs it a little at a time. */
export function runToEnd<Result>(
  work: Generator<number, Result>,
  onProgress?: (progress: number) => void,
): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
    onProgress?.(value);
  }
}
