/** Runs work that counts only if the page stays visible from its start to its end. */

/** Work that the page's hiding interrupts is aborted and begun again. `result` is null if `signal` aborts first. */
export async function whileVisible<Result>(
  work: (signal: AbortSignal) => Promise<Result | null>,
  onWaiting: () => void,
  signal: AbortSignal,
): Promise<{ result: Result | null; discarded: number }> {
  for (let discarded = 0; ; discarded++) {
    while (document.hidden && !signal.aborted) {
      onWaiting();
      await new Promise<void>((resolve) => onInterruption(signal, resolve));
    }
    if (signal.aborted) return { result: null, discarded };
    const attempt = new AbortController();
    let wasHidden = false;
    const stopListening = onInterruption(signal, () => {
      wasHidden = !signal.aborted;
      attempt.abort();
    });
    try {
      const result = await work(attempt.signal);
      if (!wasHidden) return { result, discarded };
    } catch (error) {
      // A phone takes the GPU's context away from a hidden page.
      if (!wasHidden) throw error;
    } finally {
      stopListening();
    }
  }
}

/** Calls `listener` once, when the page's visibility changes or `signal` aborts. Returns a function that cancels. */
function onInterruption(signal: AbortSignal, listener: () => void): () => void {
  const listening = new AbortController();
  const hear = () => {
    listening.abort();
    listener();
  };
  document.addEventListener('visibilitychange', hear, { signal: listening.signal });
  signal.addEventListener('abort', hear, { signal: listening.signal });
  return () => listening.abort();
}
