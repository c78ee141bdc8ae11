/** The lab's pinned baseline. A timedemo compares it with the scene on the stage, from the stage's moment on. */

import { ParameterError } from '../../app/parameters.ts';
import { tickOfMinute } from '../../games/crypt/scenes/jump.ts';
import { differingKnobs } from '../../games/crypt/scenes/knobs.ts';
import type { Lab } from '../lab.ts';
import { changesBetween, measuredQuery } from '../scene/measured.ts';
import { withMoment } from '../scene/moment.ts';
import type { SceneHistory } from '../scene/scene-history.ts';
import { DEFAULT_KNOBS, knobsIn, type Settings, writeQuery } from '../scene/settings.ts';
import { TURNS, type Turns } from '../scene/turns.ts';
import type { PageProfile } from './page-profiler.ts';
import { DEFAULT_FRAMES } from './pure/request.ts';

/** The delay before a comparison begins, which leaves time to change a second knob. */
const SETTLE_MS = 900;

export class Baseline {
  /** The last comparison. A script's timedemo does not replace it. */
  result: PageProfile | null = null;

  readonly #lab: Lab;
  readonly #isInUse: () => boolean;
  #settings: Settings | null;
  /** The run that was on the stage when the baseline was pinned, and that run's turns until then. */
  #pinnedRun: { readonly history: SceneHistory; readonly turns: Turns } | null = null;
  /** The subject that was last asked for, and the subject of `result`. */
  #asked = '';
  #answered = '';
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** While `isInUse` returns true, each change of the settings starts a comparison. */
  constructor(lab: Lab, isInUse: () => boolean) {
    this.#lab = lab;
    this.#isInUse = isInUse;
    this.#settings = settingsIn(lab.form.get('baseline'));
    lab.events.on('change', () => this.#compareIfChanged());
  }

  /** The query that turns the baseline into the scene on the stage. */
  get changes(): string {
    return this.#settings ? changesBetween(this.#settings, this.#lab.settings, devicePixelRatio) : '';
  }

  get isAboutToMeasure(): boolean {
    return this.#timer !== undefined;
  }

  get isResultOld(): boolean {
    return this.#answered !== this.#subject;
  }

  /** What a timedemo would measure now, apart from the moment and the window's size. */
  get #subject(): string {
    const { settings, form } = this.#lab;
    return [
      measuredQuery(this.#settings ?? settings, devicePixelRatio),
      this.changes,
      form.get('frames'),
    ].join();
  }

  pin(): void {
    const { settings, sceneHistory: history, form, profiler } = this.#lab;
    this.#settings = settings;
    this.#pinnedRun = { history, turns: history.turns };
    profiler.cancel();
    const query = new URLSearchParams();
    writeQuery(query, settings);
    form.set('baseline', String(query));
  }

  /** With no change from the baseline, the scene is measured alone. */
  async measure(): Promise<void> {
    this.#stopWaiting();
    const { profiler, form } = this.#lab;
    const subject = this.#subject;
    this.#asked = subject;
    const result = await profiler.measureStage({ frames: form.get('frames') ?? '' }, this.#sides());
    // A stopped measurement does not replace a finished answer to the same question.
    if (result && (result.report.complete || subject !== this.#answered || !this.result?.report.complete)) {
      this.result = result;
      this.#answered = subject;
    }
    profiler.events.emit('change');
  }

  /** Side B is the stage's own run. Side A is the run as it would have gone with the baseline's knobs. */
  #sides(): { scene?: string; vs?: string } {
    const lab = this.#lab;
    const baseline = this.#settings;
    if (!baseline || !this.changes) return {};
    const now = lab.momentOf({ ticks: DEFAULT_FRAMES, isPast: false });
    const pinnedTurns = this.#pinnedRun?.history === lab.sceneHistory ? this.#pinnedRun.turns : [];
    // If only the drawing differs, both sides must draw one run, whatever knobs were turned and turned back.
    const turns = differingKnobs(baseline, lab.settings).length === 0 ? now.turns : pinnedTurns;
    const tick = now.tick && now.tick - lab.sceneHistory.firstTick + tickOfMinute(baseline.minute);
    const vs = new URLSearchParams(this.changes);
    if (TURNS.write(now.turns) !== TURNS.write(turns)) vs.set('before', TURNS.write(now.turns));
    return { scene: withMoment(measuredQuery(baseline, devicePixelRatio), { tick, turns }), vs: String(vs) };
  }

  #compareIfChanged(): void {
    const { task, profiler } = this.#lab;
    if (this.#isInUse() && !this.#settings && !task) this.pin();
    // A task cancels the timedemo, which must then be asked for again.
    if (this.#isInUse() && !task && this.#subject === this.#asked) return;
    this.#stopWaiting();
    if (this.#asked !== '' && this.#asked !== this.#answered) profiler.cancel();
    this.#asked = this.#answered;
    // While the lab has a task, the comparison waits for the `change` event that ends the task.
    if (this.#isInUse() && !task && this.changes && this.isResultOld)
      this.#timer = setTimeout(() => this.measure(), SETTLE_MS);
  }

  #stopWaiting(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}

/** A baseline that the address has mangled is dropped, and the scene on the stage is pinned in its place. */
function settingsIn(queryText: string | null): Settings | null {
  const query = new URLSearchParams(queryText ?? '');
  const seed = query.get('seed');
  try {
    return seed === null ? null : { ...DEFAULT_KNOBS, ...knobsIn(query), seed };
  } catch (error) {
    if (error instanceof ParameterError) return null;
    throw error;
  }
}
