/** Turns the findings of a command's gates into lines on stderr and an exit code. */

import type { Finding } from '../lab/statistics/finding.ts';

const EXIT_CODES = { failed: 2, error: 1, warning: 0 };

/** The exit code is only ever raised, so the code that a stop signal has set is kept. */
export function announceFindings(findings: readonly Finding[]): void {
  for (const { kind, text } of findings) {
    console.error(`${kind}: ${text}`);
    process.exitCode = Math.max(Number(process.exitCode ?? 0), EXIT_CODES[kind]);
  }
}
