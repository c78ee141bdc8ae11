/** Draws one run on the canvas: the hall, the enemy, projectiles and particles. */

import { fadeAt } from '../../../engine/math/clamp.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { type EffectSettings, Effects } from '../../../engine/render/effects.ts';
import type { Burst } from '../../../engine/render/particles.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { FIELD } from '../rules/data.ts';
import { ENEMY_IDS } from '../rules/enemies.ts';
import { INTRO_TICKS } from '../rules/fight.ts';
import { AFTERMATH_TICKS } from '../rules/step.ts';
import type { Fight, TyperogueEvent, TyperogueWorld } from '../rules/world.ts';
import { type Pose, packEnemy } from './enemy-sprite.ts';
import { addDot, fieldWidthOn, LAYOUT, SCREEN_HEIGHT, type TyperogueFrame } from './layers.ts';
import { type Palette, TINT } from './palette.ts';

interface Projectile extends Point {
  readonly bornTick: number;
}

const BURSTS: Partial<Record<TyperogueEvent, Burst>> = {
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

const ENEMY_CENTRE: Point = { x: 0, y: LAYOUT.enemyFeet - LAYOUT.enemyHeight / 2 };
const PROJECTILE = { ticks: 9, dots: 9, spacing: 0.035, radius: 0.55 };
const FLINCH_TICKS = 14;
const LUNGE_TICKS = 26;
const SHAKE_AMPLITUDE = 0.9;
/** The title screen cycles through the enemies. */
const TITLE_CYCLE = { ticks: ticksIn(4), fadeTicks: 30 };
const SCROLL_STONES_PER_TICK = 0.006;
/** The scroll position wraps, so that it stays precise as a 32-bit float. */
const SCROLL_WRAP_STONES = 1024;
const NEVER = Number.NEGATIVE_INFINITY;

export class Scene {
  readonly effects: Effects;

  #projectiles: Projectile[] = [];
  #enemyHitTick = NEVER;
  #attackTick = NEVER;
  /** The field's width in the last frame. It depends on the width of the screen. */
  #fieldWidth = SCREEN_HEIGHT;

  constructor(seed: string, effectSettings: () => EffectSettings) {
    this.effects = new Effects(seed, effectSettings, SHAKE_AMPLITUDE);
  }

  react({ events, tick }: TyperogueWorld): void {
    this.effects.advanceTo(tick);
    this.#projectiles = this.#projectiles.filter(({ bornTick }) => tick - bornTick < 2 * PROJECTILE.ticks);
    events.forEach((kind, lane, depth) => {
      const x = ((lane + 0.5) / FIELD.lanes - 0.5) * this.#fieldWidth;
      const y = LAYOUT.fieldTop + (depth / FIELD.depth) * LAYOUT.fieldHeight;
      const burst = BURSTS[kind];
      if (burst) this.effects.emit(burst, x, y);
      if (kind === 'word' || kind === 'block') this.#projectiles.push({ x, y, bornTick: tick });
      else if (kind === 'damage') this.#enemyHitTick = tick;
      else if (kind === 'attack') this.#attackTick = tick;
      else if (kind === 'hurt' || kind === 'phase' || kind === 'slain') this.effects.shake();
    });
  }

  draw(world: TyperogueWorld, frame: TyperogueFrame, palette: Palette): void {
    const { camera, idleTicks } = frame;
    const { fight, phase } = world;
    const tick = world.tick - frame.lagTicks;
    const timeTicks = tick + idleTicks;
    const shake = this.effects.shakeAt(tick);
    camera.lookAt(
      shake.x,
      SCREEN_HEIGHT / 2 + shake.y,
      (SCREEN_HEIGHT / 2) * (camera.pixelWidth / camera.pixelHeight),
    );
    this.#fieldWidth = fieldWidthOn(2 * camera.halfWidth);

    packHall(frame, palette, world.floor, timeTicks);
    if (phase === 'title') packEnemy(frame, palette, titlePose(idleTicks), timeTicks);
    if (fight) packEnemy(frame, palette, this.#pose(fight, tick), timeTicks);
    if (phase !== 'combat' && phase !== 'aftermath') return;
    for (const projectile of this.#projectiles) packProjectile(frame, palette, projectile, tick);
    this.effects.particles.forEach(tick, camera, ({ x, y, radius, life, tint }) =>
      addDot(frame, x, y, radius, palette.tints[tint], Math.min(1, 2 * life)),
    );
  }

  #pose({ enemy, startTick, endTick, hp, stage }: Fight, tick: number): Pose {
    const { flashes } = this.effects;
    const shareLeft = (sinceTick: number, ticks: number) => fadeAt(tick, sinceTick, ticks);
    return {
      enemy,
      stage,
      dissolved: shareLeft(startTick - INTRO_TICKS, INTRO_TICKS * 0.7),
      scattered: hp === 0 ? 1 - shareLeft(endTick, AFTERMATH_TICKS * 0.9) : 0,
      flinch: flashes ? shareLeft(this.#enemyHitTick, FLINCH_TICKS) : 0,
      lunge: Math.sin(Math.PI * shareLeft(this.#attackTick, LUNGE_TICKS) ** 2),
    };
  }
}

function titlePose(idleTicks: number): Pose {
  // Start after the fade-in, because with reduced motion `idleTicks` stays at 0.
  const timeTicks = idleTicks + TITLE_CYCLE.fadeTicks;
  const ticksShown = timeTicks % TITLE_CYCLE.ticks;
  const dissolved = Math.max(
    0,
    1 - Math.min(ticksShown, TITLE_CYCLE.ticks - ticksShown) / TITLE_CYCLE.fadeTicks,
  );
  const enemy =
    ENEMY_IDS[(ENEMY_IDS.indexOf('king') + Math.floor(timeTicks / TITLE_CYCLE.ticks)) % ENEMY_IDS.length];
  return { enemy, stage: 0, dissolved, scattered: 0, flinch: 0, lunge: 0 };
}

function packHall(
  { camera, sprites, idleTicks }: TyperogueFrame,
  { hallColours, background }: Palette,
  floor: number,
  timeTicks: number,
): void {
  const [red, green, blue] = hallColours[floor];
  const [backgroundRed, backgroundGreen, backgroundBlue] = background;
  sprites.hall.put({
    halfWidth: camera.halfWidth,
    halfHeight: camera.halfHeight,
    endY: ENEMY_CENTRE.y - camera.y,
    scroll: (idleTicks * SCROLL_STONES_PER_TICK) % SCROLL_WRAP_STONES,
    flicker: 0.9 + 0.06 * Math.sin(timeTicks * 0.21) + 0.04 * Math.sin(timeTicks * 0.53),
    red,
    green,
    blue,
    backgroundRed,
    backgroundGreen,
    backgroundBlue,
  });
}

function packProjectile(
  frame: TyperogueFrame,
  { tints }: Palette,
  { x, y, bornTick }: Projectile,
  tick: number,
): void {
  for (let dot = 0; dot < PROJECTILE.dots; dot++) {
    const progress = (tick - bornTick) / PROJECTILE.ticks - dot * PROJECTILE.spacing;
    if (progress < 0 || progress > 1) continue;
    const fade = 1 - dot / PROJECTILE.dots;
    // Easing only x makes the path curve.
    const dotX = x + (ENEMY_CENTRE.x - x) * progress ** 2;
    addDot(
      frame,
      dotX - frame.camera.x,
      y + (ENEMY_CENTRE.y - y) * progress - frame.camera.y,
      PROJECTILE.radius * fade,
      tints[TINT.word],
      fade,
    );
  }
}
