/** Owns the lab's current or last sweep, its growing report, and the run that is being watched. */

import { createNanoEvents } from 'nanoevents';
import { DEFAULT_SCENE, differingKnobs } from '../../games/crypt/scenes/knobs.ts';
import type { Lab } from '../lab.ts';
import type { Settings } from '../scene/settings.ts';
import type { StressReport } from './pure/report.ts';
import type { StressRequest } from './pure/request.ts';
import { LAST_TICKS, type Run } from './pure/run.ts';
import { readLink } from './scene-grid.ts';
import { StressSweep } from './stress-sweep.ts';
import workerUrl from './stress-worker.ts?worker&url';
import { Threads } from './threads.ts';

const REFRESH_MS = 300;
/** Rebuilding a large report is slow, so it may take at most this share of the page's time. */
const REPORTING_SHARE = 0.05;

export class LabSweeps {
  sweep: StressSweep | null = null;
  report: StressReport | null = null;
  problem: string | null = null;
  readonly events = createNanoEvents<{ start(): void; change(): void }>();

  readonly #lab: Lab;
  #watching: { run: Run; settings: Settings; ownScene: Settings } | null = null;

  constructor(lab: Lab) {
    this.#lab = lab;
    lab.events.on('change', () => {
      // Changing a knob of a watched run turns that run into the user's own scene.
      if (this.#watching && !isSameScene(this.#watching.settings, lab.settings)) this.#watching = null;
    });
  }

  get watchedRun(): Run | undefined {
    return this.#watching?.run;
  }

  /** The scene that sweeps start from. Watching one of a sweep's runs does not replace it. */
  get ownScene(): Settings {
    return this.#watching?.ownScene ?? this.#lab.settings;
  }

  changeOwnScene(changes: Partial<Settings>): void {
    const ownScene = this.#watching?.ownScene;
    this.#watching = null;
    if (ownScene) this.#lab.restart({ ...ownScene, ...changes });
    else this.#lab.change(changes);
  }

  watch(run: Run, from: 'start' | 'last seconds'): void {
    const settings = {
      ...this.#lab.settings,
      ...DEFAULT_SCENE,
      ...readLink(run.link ?? ''),
      zoom: 1,
      paused: false,
    };
    const tick = from === 'start' ? 0 : run.tick - LAST_TICKS;
    const isShown = this.#watching?.run.link === run.link;
    this.#watching = { run, settings, ownScene: this.ownScene };
    if (isShown) this.#lab.seek(tick, { paused: false });
    else this.#lab.restart(settings, { tick, lastTick: run.tick });
  }

  /** The request must have passed `checkRequest`. One core is left free for the page. */
  async start(request: StressRequest): Promise<void> {
    const sweep = new StressSweep(
      request,
      new Threads(workerUrl, Math.max(1, navigator.hardwareConcurrency - 1)),
    );
    Object.assign(this, { sweep, report: null, problem: null });
    let timer: ReturnType<typeof setTimeout> | undefined;
    let reportedRuns = 0;
    const refresh = () => {
      const startMs = performance.now();
      if (sweep.progress.finishedRuns > reportedRuns) this.report = sweep.report();
      reportedRuns = sweep.progress.finishedRuns;
      this.events.emit('change');
      timer = setTimeout(refresh, Math.max(REFRESH_MS, (performance.now() - startMs) / REPORTING_SHARE));
    };
    refresh();
    this.events.emit('start');
    try {
      await sweep.run();
    } catch (error) {
      this.problem = `A run failed, and the sweep was stopped. ${(error as Error).message}`;
    }
    clearTimeout(timer);
    this.sweep = null;
    this.report = sweep.report();
    this.events.emit('change');
  }
}

function isSameScene(a: Settings, b: Settings): boolean {
  return a.seed === b.seed && differingKnobs(a, b).length === 0;
}
