/** Long work that leaves the page alive. */

const SLICE_MS = 30;

export function nextFrame(): Promise<number> {
  return new Promise(requestAnimationFrame);
}

/** Unlike a timer, it is not slowed in a tab that is out of sight. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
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
