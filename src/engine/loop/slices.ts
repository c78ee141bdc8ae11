/** Long work that leaves the page alive. */

const SLICE_MS = 30;

export function nextFrame(): Promise<number> {
  return new Promise(requestAnimationFrame);
}

/** Runs a generator to its end, pausing now and then to report what it last yielded. Null if it was aborted. */
export async function runInSlices<Result>(
  work: Generator<number, Result>,
  onProgress: (progress: number) => void,
  signal: AbortSignal,
): Promise<Result | null> {
  let sliceEndMs = performance.now() + SLICE_MS;
  while (!signal.aborted) {
    const { done, value } = work.next();
    if (done) return value;
    if (performance.now() < sliceEndMs) continue;
    onProgress(value);
    await new Promise((resolve) => setTimeout(resolve));
    sliceEndMs = performance.now() + SLICE_MS;
  }
  return null;
}
