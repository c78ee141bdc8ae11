/** One run's picture: the hall, the enemy, and what flies between it and the words. */

import { fadeAt } from '../../../engine/math/clamp.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { type EffectSettings, Effects } from '../../../engine/render/effects.ts';
import type { Burst } from '../../../engine/render/particles.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { FIELD } from '../rules/data.ts';
import { ENEMY_IDS } from '../rules/enemies.ts';
import { INTRO_TICKS } from '../rules/fight.ts';
import { AFTERMATH_TICKS } from '../rules/step.ts';
import type { Fight, RogueEvent, RogueWorld } from '../rules/world.ts';
import { type Pose, packFigure } from './figure.ts';
import { addDot, fieldWidthOn, LAYOUT, type RogueFrame, SCREEN_HEIGHT } from './layers.ts';
import { type Palette, TINT } from './palette.ts';

/** A finished word on its way to the enemy. */
interface Bolt extends Point {
  readonly bornTick: number;
}

const BURSTS: Partial<Record<RogueEvent, Burst>> = {
  letter: { count: 3, reach: 5, lifeTicks: 16, radius: 0.22, tint: TINT.word },
  typo: { count: 4, reach: 4, lifeTicks: 14, radius: 0.25, tint: TINT.danger },
  word: { count: 20, reach: 11, lifeTicks: 30, radius: 0.35, tint: TINT.word },
  block: { count: 26, reach: 13, lifeTicks: 32, radius: 0.4, tint: TINT.danger },
  shatter: { count: 16, reach: 10, lifeTicks: 34, radius: 0.35, tint: TINT.magic },
  hurt: { count: 40, reach: 20, lifeTicks: 36, radius: 0.5, tint: TINT.danger },
  absorbed: { count: 26, reach: 14, lifeTicks: 28, radius: 0.4, tint: TINT.magic },
  pickup: { count: 50, reach: 30, lifeTicks: 44, radius: 0.45, tint: TINT.gold },
  comboStep: { count: 36, reach: 22, lifeTicks: 40, radius: 0.4, tint: TINT.gold },
  cast: { count: 70, reach: 48, lifeTicks: 40, radius: 0.45, tint: TINT.magic },
  phase: { count: 90, reach: 50, lifeTicks: 50, radius: 0.55, tint: TINT.danger },
  revive: { count: 90, reach: 50, lifeTicks: 60, radius: 0.5, tint: TINT.gold },
};

const HEART: Point = { x: 0, y: LAYOUT.enemyFeet - LAYOUT.enemyHeight / 2 };
const BOLT = { ticks: 9, dots: 9, spacing: 0.035, radius: 0.55 };
const FLINCH_TICKS = 14;
const LUNGE_TICKS = 26;
const SHAKE_AMPLITUDE = 0.9;
/** On the title the enemies come and go in turn. */
const PARADE = { ticks: ticksIn(4), fadeTicks: 30 };
/** Stones of the hall that pass in a tick, between fights. */
const WALKING_PACE = 0.006;
const LONG_AGO = Number.NEGATIVE_INFINITY;

export class Picture {
  readonly effects: Effects;

  #bolts: Bolt[] = [];
  #struckTick = LONG_AGO;
  #attackTick = LONG_AGO;
  /** As of the last frame: it narrows with the screen. */
  #fieldWidth = SCREEN_HEIGHT;

  constructor(seed: string, effectSettings: () => EffectSettings) {
    this.effects = new Effects(seed, effectSettings, SHAKE_AMPLITUDE);
  }

  react({ events, tick }: RogueWorld): void {
    this.effects.advanceTo(tick);
    this.#bolts = this.#bolts.filter(({ bornTick }) => tick - bornTick < 2 * BOLT.ticks);
    events.forEach((kind, lane, depth) => {
      const x = ((lane + 0.5) / FIELD.lanes - 0.5) * this.#fieldWidth;
      const y = LAYOUT.fieldTop + (depth / FIELD.depth) * LAYOUT.fieldHeight;
      const burst = BURSTS[kind];
      if (burst) this.effects.emit(burst, x, y);
      if (kind === 'word' || kind === 'block') this.#bolts.push({ x, y, bornTick: tick });
      else if (kind === 'damage') this.#struckTick = tick;
      else if (kind === 'attack') this.#attackTick = tick;
      else if (kind === 'hurt' || kind === 'phase' || kind === 'slain') this.effects.shake();
    });
  }

  draw(world: RogueWorld, frame: RogueFrame, palette: Palette): void {
    const { camera, idleTicks } = frame;
    const { fight, phase } = world;
    const tick = world.tick - frame.lagTicks;
    const time = tick + idleTicks;
    const shake = this.effects.shakeAt(tick);
    camera.lookAt(
      shake.x,
      SCREEN_HEIGHT / 2 + shake.y,
      (SCREEN_HEIGHT / 2) * (camera.pixelWidth / camera.pixelHeight),
    );
    this.#fieldWidth = fieldWidthOn(2 * camera.halfWidth);

    packHall(frame, palette, world.floor, time);
    if (phase === 'title') packFigure(frame, palette, paradePose(idleTicks), time);
    if (fight) packFigure(frame, palette, this.#pose(fight, tick), time);
    if (phase !== 'combat' && phase !== 'aftermath') return;
    for (const bolt of this.#bolts) packBolt(frame, palette, bolt, tick);
    this.effects.particles.forEach(tick, camera, ({ x, y, radius, life, tint }) =>
      addDot(frame, x, y, radius, palette.sparks[tint], Math.min(1, 2 * life)),
    );
  }

  #pose({ enemy, startTick, endTick, hp, stage }: Fight, tick: number): Pose {
    const { flashes } = this.effects;
    const shareLeft = (sinceTick: number, ticks: number) => fadeAt(tick, sinceTick, ticks);
    return {
      enemy,
      stage,
      unformed: shareLeft(startTick - INTRO_TICKS, INTRO_TICKS * 0.7),
      scattered: hp === 0 ? 1 - shareLeft(endTick, AFTERMATH_TICKS * 0.9) : 0,
      flinch: flashes ? shareLeft(this.#struckTick, FLINCH_TICKS) : 0,
      lunge: Math.sin(Math.PI * shareLeft(this.#attackTick, LUNGE_TICKS) ** 2),
    };
  }
}

function paradePose(idleTicks: number): Pose {
  // It opens on a whole figure, which is all that a player who asks for less motion will see.
  const time = idleTicks + PARADE.fadeTicks;
  const within = time % PARADE.ticks;
  const unformed = Math.max(0, 1 - Math.min(within, PARADE.ticks - within) / PARADE.fadeTicks);
  const enemy = ENEMY_IDS[(ENEMY_IDS.indexOf('king') + Math.floor(time / PARADE.ticks)) % ENEMY_IDS.length];
  return { enemy, stage: 0, unformed, scattered: 0, flinch: 0, lunge: 0 };
}

function packHall(
  { camera, sprites, idleTicks }: RogueFrame,
  { halls, ground }: Palette,
  floor: number,
  time: number,
): void {
  const [red, green, blue] = halls[floor];
  const [groundRed, groundGreen, groundBlue] = ground;
  sprites.hall.put({
    halfWidth: camera.halfWidth,
    halfHeight: camera.halfHeight,
    endY: HEART.y - camera.y,
    walked: (idleTicks * WALKING_PACE) % 1024,
    flicker: 0.9 + 0.06 * Math.sin(time * 0.21) + 0.04 * Math.sin(time * 0.53),
    ...{ red, green, blue, groundRed, groundGreen, groundBlue },
  });
}

function packBolt(frame: RogueFrame, { sparks }: Palette, { x, y, bornTick }: Bolt, tick: number): void {
  for (let dot = 0; dot < BOLT.dots; dot++) {
    const flown = (tick - bornTick) / BOLT.ticks - dot * BOLT.spacing;
    if (flown < 0 || flown > 1) continue;
    const fade = 1 - dot / BOLT.dots;
    // Sideways late, so that it curves in.
    const dotX = x + (HEART.x - x) * flown ** 2;
    addDot(
      frame,
      dotX - frame.camera.x,
      y + (HEART.y - y) * flown - frame.camera.y,
      BOLT.radius * fade,
      sparks[TINT.word],
      fade,
    );
  }
}
