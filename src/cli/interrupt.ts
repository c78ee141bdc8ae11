/** Ctrl+C during long work. */

/** As a shell reports it. */
export const EXIT_STOPPED = 130;

/** npm and `timeout` pass a signal on that the whole process group has had, so one can come twice. */
const ECHO_MS = 500;

/** The first Ctrl+C stops the work, and the second ends the command at once. */
export function watchInterrupt(): AbortSignal {
  const controller = new AbortController();
  let firstAtMs: number | undefined;
  process.on('SIGINT', () => {
    firstAtMs ??= performance.now();
    if (performance.now() > firstAtMs + ECHO_MS) process.exit(EXIT_STOPPED);
    controller.abort();
  });
  return controller.signal;
}
