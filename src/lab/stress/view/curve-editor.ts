/** Edits the spawn schedule as a curve with points to drag. It shows spawns a second, so higher is harder. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { clamp } from '../../../engine/math/clamp.ts';
import { clockTime, TICKS_PER_SECOND, ticksIn } from '../../../engine/sim/time.ts';
import { SPAWN } from '../../../games/crypt/rules/data.ts';
import type { Scene } from '../../../games/crypt/scenes/knobs.ts';
import {
  MAX_CLOCK_TICKS,
  MAX_POINTS,
  type Schedule,
  type SchedulePoint,
  SPAWN_INTERVAL_SECONDS,
  scheduleText,
} from '../../../games/crypt/scenes/schedule.ts';
import { figure } from '../../statistics/format.ts';
import { type Axis, chart, MAX_LINES } from '../../view/chart.ts';
import { logAxisAround } from './charts.ts';
import { scheduleLine } from './schedule-charts.ts';

export interface CurveProps {
  readonly scene: Scene;
  /** Other spawn rates to draw beside the scene's own. */
  readonly others: readonly { readonly name: string; readonly schedule: Schedule }[];
  /** The name of the scene's own curve among the others. */
  readonly ownName: string;
  /** The stretch of the game's clock to show. Points outside the stretch are kept, and have no handle. */
  readonly x: Axis;
}

/** The rates that the axis always covers, which leaves room to drag a point. */
const LEAST_RATES = [0.7, 150];
/** Dragging and the arrow keys move a point in time by multiples of this. */
const STEP_SECONDS = 10;
/** An arrow key changes the rate by this factor, which is large enough to survive rounding to two digits. */
const RATE_FACTOR = 1.12;
const KEY_STEPS: Record<string, readonly [time: number, rate: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export class CurveEditor {
  readonly #getProps: () => CurveProps;
  readonly #onChange: (schedule: Schedule) => void;
  readonly #refresh: () => void;
  #selected: number | null = null;
  /** While a point is dragged, the axes hold still. The scene gets the points when the drag ends. */
  #drag: { readonly x: Axis; readonly y: Axis; points: Schedule } | null = null;

  constructor(getProps: () => CurveProps, onChange: (schedule: Schedule) => void, refresh: () => void) {
    this.#getProps = getProps;
    this.#onChange = onChange;
    this.#refresh = refresh;
  }

  get #points(): Schedule {
    return this.#drag?.points ?? pointsOf(this.#getProps());
  }

  template(): TemplateResult {
    const points = this.#points;
    const { x, y } = this.#axes();
    const { others, ownName } = this.#getProps();
    const lines = [...others, { name: ownName, schedule: points }]
      .map(({ name, schedule }) => scheduleLine(name, schedule, x))
      .slice(-MAX_LINES);
    const [from, to] = x.scale.domain().map(ticksIn);
    const selected = points[this.#selected ?? -1];
    return html`
      <div class="lab-curve">
        ${chart({ title: 'Spawns a second', x, y, lines })}
        <div class="lab-curve-points" @pointerdown=${this.#onPointerDown} @pointermove=${this.#onPointerMove} @lostpointercapture=${this.#endDrag} @pointerup=${this.#onPointerUp}>
          ${points.map(
            (point, index) => html`
              <button
                type="button"
                data-point=${index}
                data-repeats
                ?hidden=${point.tick < from || point.tick > to}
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
    if (this.#drag) return this.#drag;
    const { others, x } = this.#getProps();
    const all = [this.#points, ...others.map(({ schedule }) => schedule)].flat();
    return {
      x,
      y: logAxisAround([...LEAST_RATES, ...all.map(({ intervalSeconds }) => 1 / intervalSeconds)]),
    };
  }

  readonly #onPointerDown = (event: PointerEvent): void => {
    const pressed = (event.target as HTMLElement).dataset.point;
    // A touch away from the points may be the start of scrolling the panel.
    if (event.button !== 0 || (pressed === undefined && event.pointerType === 'touch')) return;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    this.#drag = { ...this.#axes(), points: this.#points };
    if (pressed === undefined) this.#add(this.#pointAt(event));
    else this.#selected = Number(pressed);
    this.#refresh();
  };

  /** A scroll ends in `pointercancel`, so a finger that lifts here has tapped. */
  readonly #onPointerUp = (event: PointerEvent): void => {
    if (event.pointerType === 'touch' && !this.#drag) this.#add(this.#pointAt(event));
  };

  readonly #onPointerMove = (event: PointerEvent): void => {
    if (this.#drag && this.#selected !== null) this.#move(this.#selected, this.#pointAt(event));
  };

  readonly #endDrag = (): void => {
    const points = this.#points;
    this.#drag = null;
    this.#commit(points);
  };

  #onKeyDown(event: KeyboardEvent, index: number): void {
    const steps = KEY_STEPS[event.key];
    if (!steps && event.key !== 'Delete' && event.key !== 'Backspace') return;
    // Otherwise the arrow keys would also steer the player and scroll the panel.
    event.stopPropagation();
    event.preventDefault();
    this.#selected = index;
    const { tick, intervalSeconds } = this.#points[index];
    if (steps)
      this.#move(index, {
        tick: tick + steps[0] * ticksIn(STEP_SECONDS),
        intervalSeconds: steps[1] ? rounded(intervalSeconds / RATE_FACTOR ** steps[1]) : intervalSeconds,
      });
    // The next point takes this point's place, so a held key would remove that point too.
    else if (!event.repeat) this.#remove(index);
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
    if (this.#drag) this.#drag.points = points;
    else if (scheduleText(points) !== scheduleText(this.#points)) this.#onChange(points);
    this.#refresh();
  }
}

/** The points of a scene's curve. Without a schedule, they trace the game's ramp or the fixed interval. */
export function pointsOf({
  scene: { schedule, spawnInterval },
  x,
}: Pick<CurveProps, 'x'> & { scene: Pick<Scene, 'schedule' | 'spawnInterval'> }): Schedule {
  if (schedule.length > 0) return schedule;
  const [first, last] =
    spawnInterval === 'ramp'
      ? [SPAWN.firstIntervalSeconds, SPAWN.minIntervalSeconds]
      : [spawnInterval, spawnInterval];
  const rampTicks = ticksIn(SPAWN.rampSeconds);
  // The level stretch gets a handle at each end of the axis.
  const levelTicks = x.scale
    .domain()
    .map((seconds) => Math.round(ticksIn(seconds)))
    .filter((tick) => tick > rampTicks);
  return [
    { tick: 0, intervalSeconds: first },
    ...[rampTicks, ...levelTicks].map((tick) => ({ tick, intervalSeconds: last })),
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
