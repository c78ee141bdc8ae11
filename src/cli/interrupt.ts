/** Ctrl+C during long work. */

/** As a shell reports it. */
export const EXIT_STOPPED = 130;

/** The first Ctrl+C stops the work, and the second ends the command at once. */
export function watchInterrupt(): AbortSignal {
  const controller = new AbortController();
  process.on('SIGINT', () => {
    if (controller.signal.aborted) process.exit(EXIT_STOPPED);
    controller.abort();
  });
  return controller.signal;
}
