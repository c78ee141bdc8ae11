// Waits for a condition, with one time limit that even a busy machine stays well under.

import { setTimeout as sleep } from 'node:timers/promises';
import pTimeout from 'p-timeout';

export const TIMEOUT_MS = 60_000;
const POLL_MS = 50;

/** Resolves to the first truthy value that `read` gives. */
export async function waitFor(description, read) {
  const deadlineMs = performance.now() + TIMEOUT_MS;
  while (performance.now() < deadlineMs) {
    const value = await read();
    if (value) return value;
    await sleep(POLL_MS);
  }
  throw new Error(timeoutMessage(description, TIMEOUT_MS));
}

/** Puts a time limit on a call that would never return if its browser hung. */
export function withTimeout(promise, description, milliseconds = TIMEOUT_MS) {
  return pTimeout(promise, { milliseconds, message: timeoutMessage(description, milliseconds) });
}

function timeoutMessage(description, milliseconds) {
  return `Waited ${milliseconds / 1000} s for ${description}.`;
}
