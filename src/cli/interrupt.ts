/** Handles the signals that stop a command: SIGINT, SIGTERM, and SIGHUP from a closed terminal. */

import { closeSync } from 'node:fs';
import { constants } from 'node:os';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
type StopSignal = (typeof STOP_SIGNALS)[number];

/**
 * npm and `timeout` forward a signal that the whole process group already received. A second signal within
 * this time is taken for such an echo.
 */
const ECHO_MS = 500;
const STDIO_DESCRIPTORS = [0, 1, 2];

/**
 * The first signal aborts the returned AbortSignal, so that the work stops and reports what it has. That
 * signal also sets the exit code. A second signal ends the command at once.
 */
export function watchInterrupt(): AbortSignal {
  const controller = new AbortController();
  let isEchoOver = false;
  onStopSignal((signal) => {
    if (isEchoOver) endAtOnce(signal);
    if (controller.signal.aborted) return;
    if (signal === 'SIGHUP') process.once('exit', leaveTerminal);
    // An echo that arrived while a large report was being computed is delivered after the timer, but before
    // the immediate.
    setTimeout(() => setImmediate(() => (isEchoOver = true)), ECHO_MS).unref();
    process.exitCode = exitCodeOf(signal);
    controller.abort();
  });
  return controller.signal;
}

/**
 * Ends the process on any stop signal, for a command that has nothing to finish. Without a handler, a
 * container's first process ignores these signals.
 */
export function endOnInterrupt(): void {
  onStopSignal(endAtOnce);
}

function onStopSignal(listener: (signal: StopSignal) => void): void {
  for (const signal of STOP_SIGNALS) process.on(signal, () => listener(signal));
}

/** At exit, Node restores the settings of any open terminal, and aborts if that terminal has gone. */
function leaveTerminal(): void {
  for (const descriptor of STDIO_DESCRIPTORS) closeSync(descriptor);
}

function endAtOnce(signal: StopSignal): never {
  // `exit` runs the exit hooks, but then waits for every thread. A thread may be stuck in a query or on a FIFO
  // that has no reader. So the last hook lets the signal itself end the process.
  if (process.platform !== 'win32')
    process.once('exit', () => process.removeAllListeners(signal).kill(process.pid, signal));
  process.exit(exitCodeOf(signal));
}

/** The exit code that a shell reports for a command that the signal ended. */
function exitCodeOf(signal: StopSignal): number {
  return 128 + constants.signals[signal];
}
