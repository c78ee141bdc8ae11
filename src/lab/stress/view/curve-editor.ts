/** Edits the spawn schedule as a curve with points to drag. It shows spawns a second, so higher is harder. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { clamp } from '../../../engine/math/clamp.ts';
import { clockTime, TICKS_PER_SECOND, ticksIn } from '../../../engine/sim/time.ts';
import { SPAWN } from '../../../games/crypt/rules/data.ts';
import type { Scene } from '../../../games/crypt/scenes/knobs.ts';
import {
  MAX_CLOCK_TICKS,
  MAX_POINTS,
  readSchedule,
  type Schedule,
  type SchedulePoint,
  SPAWN_INTERVAL_SECONDS,
  scheduleText,
} from '../../../games/crypt/scenes/schedule.ts';
import { figure } from '../../statistics/format.ts';
import { type Axis, chart, clockAxis, MAX_LINES } from '../../view/chart.ts';
import { logAxisAround } from './charts.ts';
import { scheduleLine } from './schedule-charts.ts';

export interface CurveProps {
  readonly scene: Scene;
  /** Other schedules to draw beside the scene's own. */
  readonly kept: readonly string[];
  /** The time on the game's clock at which a sweep would end. */
  readonly endSeconds: number;
  onChange(schedule: string): void;
}

const LEAST_SPAN = { seconds: 20 * 60, rates: [0.7, 150] };
/** Dragging and the arrow keys move a point in time by multiples of this. */
const STEP_SECONDS = 10;
/** An arrow key changes the rate by this factor, which is large enough to survive rounding to two digits. */
const RATE_FACTOR = 1.12;
/** The shading over a shorter jump has no room for its label. */
const MIN_LABELLED_JUMP_PERCENT = 25;
const KEY_STEPS: Record<string, readonly [time: number, rate: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export class CurveEditor {
  readonly #getProps: () => CurveProps;
  #selected: number | null = null;
  /** While a point is dragged, the axes hold still. */
  #dragAxes: { x: Axis; y: Axis } | null = null;

  constructor(getProps: () => CurveProps) {
    this.#getProps = getProps;
  }

  get #points(): Schedule {
    return pointsOf(this.#getProps().scene);
  }

  template(): TemplateResult {
    const points = this.#points;
    const { x, y } = this.#axes();
    const compared = schedulesOf(this.#getProps());
    const nameOf = (index: number) => (compared.length > 1 ? `schedule ${index + 1}` : '');
    const lines = compared
      .map((text, index) => scheduleLine(nameOf(index), readSchedule(text), x))
      .slice(-MAX_LINES);
    const jumpPercent = x.scale(60 * this.#getProps().scene.minute);
    const selected = points[this.#selected ?? -1];
    return html`
      <div class="lab-curve">
        ${chart({ title: 'Spawns a second', x, y, lines })}
        <div class="lab-curve-points" @pointerdown=${this.#onPointerDown} @pointermove=${this.#onPointerMove} @lostpointercapture=${this.#endDrag} @pointerup=${this.#onPointerUp}>
          ${jumpPercent > 0 ? html`<span class="lab-curve-jump" .style=${`width: ${jumpPercent}%`}>${jumpPercent >= MIN_LABELLED_JUMP_PERCENT ? 'the jump plays the standard ramp' : nothing}</span>` : nothing}
          ${points.map(
            (point, index) => html`
              <button
                type="button"
                data-point=${index}
                data-repeats
                aria-label=${describe(point)}
                aria-pressed=${index === this.#selected}
                .style=${`left: ${x.scale(point.tick / TICKS_PER_SECOND)}%; bottom: ${y.scale(1 / point.intervalSeconds)}%`}
                @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event, index)}
              ></button>
            `,
          )}
        </div>
      </div>
      <div class="profile-row lab-curve-note">
        <p class="profile-note">${selected ? describe(selected) : 'Drag a point, or press elsewhere to add one.'}</p>
        ${selected && points.length > 1 ? html`<button type="button" @click=${() => this.#remove(points.indexOf(selected))}>Remove</button>` : nothing}
      </div>
    `;
  }

  #axes(): { x: Axis; y: Axis } {
    if (this.#dragAxes) return this.#dragAxes;
    const { kept, endSeconds } = this.#getProps();
    const all = [this.#points, ...kept.map(readSchedule)].flat();
    return {
      x: clockAxis(
        0,
        Math.max(LEAST_SPAN.seconds, endSeconds, ...all.map(({ tick }) => tick / TICKS_PER_SECOND)),
      ),
      y: logAxisAround([...LEAST_SPAN.rates, ...all.map(({ intervalSeconds }) => 1 / intervalSeconds)]),
    };
  }

  readonly #onPointerDown = (event: PointerEvent): void => {
    const pressed = (event.target as HTMLElement).dataset.point;
    // A touch away from the points may be the start of scrolling the panel.
    if (event.button !== 0 || (pressed === undefined && event.pointerType === 'touch')) return;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    this.#dragAxes = this.#axes();
    if (pressed === undefined) this.#add(this.#pointAt(event));
    else this.#selected = Number(pressed);
  };

  /** A scroll ends in `pointercancel`, so a finger that lifts here has tapped. */
  readonly #onPointerUp = (event: PointerEvent): void => {
    if (event.pointerType === 'touch' && !this.#dragAxes) this.#add(this.#pointAt(event));
  };

  readonly #onPointerMove = (event: PointerEvent): void => {
    if (this.#dragAxes && this.#selected !== null) this.#move(this.#selected, this.#pointAt(event));
  };

  readonly #endDrag = (): void => {
    this.#dragAxes = null;
  };

  #onKeyDown(event: KeyboardEvent, index: number): void {
    const steps = KEY_STEPS[event.key];
    if (!steps && event.key !== 'Delete' && event.key !== 'Backspace') return;
    // Otherwise the arrow keys would also steer the player and scroll the panel.
    event.stopPropagation();
    event.preventDefault();
    this.#selected = index;
    const { tick, intervalSeconds } = this.#points[index];
    if (!steps) this.#remove(index);
    else
      this.#move(index, {
        tick: tick + steps[0] * ticksIn(STEP_SECONDS),
        intervalSeconds: steps[1] ? rounded(intervalSeconds / RATE_FACTOR ** steps[1]) : intervalSeconds,
      });
  }

  #pointAt({ currentTarget, clientX, clientY }: PointerEvent): SchedulePoint {
    const { left, bottom, width, height } = (currentTarget as HTMLElement).getBoundingClientRect();
    const { x, y } = this.#axes();
    const seconds = x.scale.invert(100 * clamp((clientX - left) / width, 0, 1));
    const rate = y.scale.invert(100 * clamp((bottom - clientY) / height, 0, 1));
    return {
      tick: ticksIn(Math.round(seconds / STEP_SECONDS) * STEP_SECONDS),
      intervalSeconds: rounded(1 / rate),
    };
  }

  #add(added: SchedulePoint): void {
    const points = this.#points;
    const earlier = points.filter(({ tick }) => tick < added.tick);
    this.#selected = points.length < MAX_POINTS ? earlier.length : null;
    if (this.#selected !== null)
      this.#commit([...earlier, added, ...points.filter(({ tick }) => tick > added.tick)]);
  }

  /** A point cannot pass its neighbours. */
  #move(index: number, { tick, intervalSeconds }: SchedulePoint): void {
    const points = this.#points;
    const own = points[index].tick;
    const earliest = index > 0 ? Math.min(own, points[index - 1].tick + TICKS_PER_SECOND) : 0;
    const latest = index < points.length - 1 ? points[index + 1].tick - TICKS_PER_SECOND : MAX_CLOCK_TICKS;
    this.#commit(points.with(index, { tick: clamp(tick, earliest, Math.max(own, latest)), intervalSeconds }));
  }

  #remove(index: number): void {
    const points = this.#points;
    this.#selected = null;
    if (points.length > 1) this.#commit(points.toSpliced(index, 1));
  }

  #commit(points: Schedule): void {
    const { scene, onChange } = this.#getProps();
    const text = scheduleText(points);
    if (text !== scheduleText(scene.schedule)) onChange(text);
  }
}

/** The kept schedules, followed by the scene's own schedule unless it is already kept. */
export function schedulesOf({ scene, kept }: Pick<CurveProps, 'scene' | 'kept'>): string[] {
  return [...new Set([...kept, scheduleText(pointsOf(scene))])];
}

/** The points of a scene's curve. Without a schedule, they trace the game's ramp or the fixed interval. */
export function pointsOf({ schedule, spawnInterval }: Scene): Schedule {
  if (schedule.length > 0) return schedule;
  const [first, last] =
    spawnInterval === 'ramp'
      ? [SPAWN.firstIntervalSeconds, SPAWN.minIntervalSeconds]
      : [spawnInterval, spawnInterval];
  return [
    { tick: 0, intervalSeconds: first },
    { tick: ticksIn(SPAWN.rampSeconds), intervalSeconds: last },
    { tick: ticksIn(LEAST_SPAN.seconds), intervalSeconds: last },
  ];
}

function rounded(intervalSeconds: number): number {
  return clamp(
    Number(intervalSeconds.toPrecision(2)),
    SPAWN_INTERVAL_SECONDS.min,
    SPAWN_INTERVAL_SECONDS.max,
  );
}

function describe({ tick, intervalSeconds }: SchedulePoint): string {
  return `At ${clockTime(tick)}, ${figure(1 / intervalSeconds)} a second: one every ${intervalSeconds} s`;
}
