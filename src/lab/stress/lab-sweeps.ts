/** Owns the lab's current or last sweep, and its growing report. */

import { createNanoEvents } from 'nanoevents';
import { isReturnVisit } from '../../app/page-history.ts';
import { clamp } from '../../engine/math/clamp.ts';
import type { StressReport } from './pure/report.ts';
import type { StressRequest } from './pure/request.ts';
import { StressSweep } from './stress-sweep.ts';
import workerUrl from './stress-worker.ts?worker&url';
import { forgetOldSweeps, rememberedSweeps, rememberSweep } from './sweep-cache.ts';
import { Threads } from './threads.ts';

const REFRESH_MS = { least: 300, most: 5000 };
/** Rebuilding a large report is slow, so refreshes are spaced to take about this share of the page's time. */
const REPORTING_SHARE = 0.05;

export class LabSweeps {
  sweep: StressSweep | null = null;
  report: StressReport | null = null;
  problem: string | null = null;
  readonly events = createNanoEvents<{ change(): void }>();

  /** Brings back the sweep that `command` describes. After a reload or Back, the last sweep will also do. */
  async restore(command: string | null): Promise<void> {
    const reports = await rememberedSweeps();
    const matching = reports.filter((report) => report.command === command);
    const found =
      matching.findLast(({ complete }) => complete) ??
      matching.at(-1) ??
      (isReturnVisit() ? reports.at(-1) : undefined);
    if (!found || this.sweep || this.report) return;
    this.report = found;
    this.events.emit('change');
  }

  /** The request must have passed `checkRequest`. One core is left free for the page. */
  async start(request: StressRequest): Promise<void> {
    const sweep = new StressSweep(
      request,
      new Threads(workerUrl, Math.max(1, navigator.hardwareConcurrency - 1)),
    );
    const previous = this.report;
    Object.assign(this, { sweep, report: null, problem: null });
    const beganAtMs = Date.now();
    let timer: ReturnType<typeof setTimeout> | undefined;
    let reportedRuns = 0;
    const refresh = () => {
      const startMs = performance.now();
      if (sweep.progress.finishedRuns > reportedRuns) {
        this.report = sweep.report();
        // A reload then keeps every run that the page has shown.
        rememberSweep(beganAtMs, this.report);
      }
      reportedRuns = sweep.progress.finishedRuns;
      this.events.emit('change');
      const gapMs = (performance.now() - startMs) / REPORTING_SHARE;
      timer = setTimeout(refresh, clamp(gapMs, REFRESH_MS.least, REFRESH_MS.most));
    };
    refresh();
    forgetOldSweeps();
    try {
      await sweep.run();
    } catch (error) {
      this.problem = `A run failed, and the sweep was stopped. ${(error as Error).message}`;
    }
    clearTimeout(timer);
    const report = sweep.report();
    // The answer is shown only once it is stored, so that a reload straight after the answer keeps it.
    if (report.runs.length > 0) await rememberSweep(beganAtMs, report);
    Object.assign(this, { sweep: null, report: report.runs.length > 0 ? report : (previous ?? report) });
    this.events.emit('change');
  }
}
