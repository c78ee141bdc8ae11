/** Runs a generator that yields its progress to the end. engine/loop/slices.ts does the same in slices. */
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
