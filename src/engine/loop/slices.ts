/** Runs long work in short slices, so that the page stays responsive. */

const SLICE_MS = 30;

export function nextFrame(): Promise<number> {
  return new Promise(requestAnimationFrame);
}

/** Resolves in the next task. Unlike a timer, a message is not throttled in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

/**
 * Runs a generator to its end. Between slices, it passes the last yielded value to `onProgress` and lets the
 * page run. Resolves to null if the work was aborted.
 */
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
