/** Shows progress on stderr. A terminal gets one rewritten line, and a log gets a new line now and then. */

const INTERVAL_MS = { terminal: 200, log: 5000 };

export class ProgressLine {
  #nextAtMs = 0;

  show(text: string): void {
    const { stderr } = process;
    if (performance.now() < this.#nextAtMs) return;
    this.#nextAtMs = performance.now() + (stderr.isTTY ? INTERVAL_MS.terminal : INTERVAL_MS.log);
    this.clear();
    stderr.write(stderr.isTTY ? text : `${text}\n`);
  }

  clear(): void {
    const { stderr } = process;
    if (!stderr.isTTY) return;
    stderr.cursorTo(0);
    stderr.clearLine(0);
  }
}
