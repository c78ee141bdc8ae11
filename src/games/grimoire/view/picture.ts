/** Draws one run: the camera, the world, and the purely visual rays, ripples and particles. */

import { playerPositionAgo } from '../../../dungeon/player-body.ts';
import { along, directionTo } from '../../../engine/math/angles.ts';
import { clamp, fadeAt } from '../../../engine/math/clamp.ts';
import type { Point } from '../../../engine/math/vector.ts';
import type { Colour } from '../../../engine/render/colour.ts';
import { type EffectSettings, Effects } from '../../../engine/render/effects.ts';
import type { Burst } from '../../../engine/render/particles.ts';
import { tiles } from '../rules/data.ts';
import { isWaiting } from '../rules/step.ts';
import { ELEMENT_IDS } from '../rules/tags.ts';
import type { Tileset } from '../rules/tilesets.ts';
import type { GrimoireEvent, GrimoireWorld } from '../rules/world.ts';
import { drawEnemies, drawSeeker } from './creatures.ts';
import { createDrawContext, type DrawContext, type GrimoireFrame } from './layers.ts';
import { ELEMENT_PALETTE, PALETTE } from './palette.ts';
import { drawScenery } from './scenery.ts';
import { drawDarts, drawSpells } from './shots.ts';

/** A ray from one point to another, or a ripple of some radius round one. */
interface Flash {
  readonly from: Point;
  readonly to?: Point;
  readonly radius: number;
  readonly colour: Colour;
  readonly tick: number;
}

/** A particle's tint is an index into this. The elements come first, so that an event's amount is a valid tint. */
const PARTICLE_PALETTE = [...ELEMENT_PALETTE, PALETTE.paper, PALETTE.danger, PALETTE.heal];
const PAPER = ELEMENT_PALETTE.length;
const DANGER = PAPER + 1;
const HEAL = PAPER + 2;
const BY_ELEMENT = -1;

const burst = (count: number, reach: number, tint: number): Burst => ({
  count,
  reach,
  tint,
  lifeTicks: 14 + reach / 2,
  radius: 1.8,
});
const BURSTS: Partial<Record<GrimoireEvent, Burst>> = {
  hit: burst(4, 16, BY_ELEMENT),
  blast: burst(14, 48, BY_ELEMENT),
  blocked: burst(2, 20, PAPER),
  splash: burst(2, 9, PAPER),
  kill: burst(12, 30, PAPER),
  boom: burst(16, 46, DANGER),
  blink: burst(10, 20, ELEMENT_IDS.indexOf('shadow')),
  scroll: burst(14, 26, HEAL),
  hurt: burst(6, 20, DANGER),
  cleared: burst(80, 130, PAPER),
  death: burst(70, 70, ELEMENT_IDS.indexOf('arcane')),
};
const FLASH_TICKS = 12;
const MAX_FLASHES = 600;
const HURT_TICKS = 12;
/** A hit of at least this much damage shakes the camera. */
const SHAKE_MIN_DAMAGE = 8;
/** Whatever its aspect ratio, the view has the area of a square of this side. */
const VIEW_SIDE = tiles(27);
const SHAKE_AMPLITUDE = 3;

export class Picture {
  readonly effects: Effects;

  #pointer: () => Point | null = () => null;
  #flashes: Flash[] = [];
  /** The visible part of the world in the last frame. */
  #view = { x: 0, y: 0, width: 0, height: 0 };
  /** Cached because in `chronicle` the manifest is already the next floor's, while the walls are not. */
  #tileset: Tileset;

  constructor({ seed, manifest }: GrimoireWorld, effectSettings: () => EffectSettings) {
    this.#tileset = manifest.tileset;
    this.effects = new Effects(seed, effectSettings, SHAKE_AMPLITUDE);
  }

  /** Makes the Seeker face the pointer, when there is one, instead of the last aim. */
  faceToward(pointer: () => Point | null): void {
    this.#pointer = pointer;
  }

  /** `pointer` is measured from the canvas's centre, in fractions of its width and height. */
  canvasToWorld(pointer: Point): Point {
    const { x, y, width, height } = this.#view;
    return { x: x + pointer.x * width, y: y + pointer.y * height };
  }

  react({ events, rays, tick, phase, manifest }: GrimoireWorld): void {
    if (phase === 'playing') this.#tileset = manifest.tileset;
    this.effects.advanceTo(tick);
    this.#flashes = this.#flashes.filter((flash) => tick - flash.tick < FLASH_TICKS).slice(-MAX_FLASHES);
    events.forEach((kind, x, y, amount) => {
      const particles = BURSTS[kind];
      if (particles)
        this.effects.emit(particles.tint === BY_ELEMENT ? { ...particles, tint: amount } : particles, x, y);
      if (kind === 'blast')
        this.#flashes.push({ from: { x, y }, radius: tiles(3), colour: ELEMENT_PALETTE[amount], tick });
      if (kind === 'boom' || kind === 'mend')
        this.#flashes.push({
          from: { x, y },
          radius: amount,
          colour: kind === 'boom' ? PALETTE.danger : PALETTE.heal,
          tick,
        });
      if (kind === 'hurt') this.effects.flash();
      if (kind === 'hurt' && amount >= SHAKE_MIN_DAMAGE) this.effects.shake();
    });
    let from: Point = { x: 0, y: 0 };
    rays.forEach((kind, x, y, element) => {
      if (kind === 'to')
        this.#flashes.push({ from, to: { x, y }, radius: 2.2, colour: ELEMENT_PALETTE[element], tick });
      from = { x, y };
    });
  }

  draw(world: GrimoireWorld, frame: GrimoireFrame): void {
    const { camera, lagTicks, idleTicks } = frame;
    const { seeker, walls, phase } = world;
    const tick = world.tick - lagTicks;
    const at = playerPositionAgo(seeker, phase === 'playing' ? lagTicks : 0);
    const halfWidth = (VIEW_SIDE / 2) * Math.sqrt(camera.pixelWidth / camera.pixelHeight);
    const halfHeight = (halfWidth * camera.pixelHeight) / camera.pixelWidth;
    // The camera stops a little beyond the floor's edge, so that the HUD lies over wall there.
    const clampToFloor = (wanted: number, half: number, side: number) => {
      const margin = Math.min(side / 2, half - tiles(5));
      return clamp(wanted, margin, side - margin);
    };
    const focus = phase === 'title' ? { x: tiles(40 - 22 * Math.cos(idleTicks * 0.0006)), y: tiles(20) } : at;
    const shake = this.effects.shakeAt(isWaiting(world) ? Number.POSITIVE_INFINITY : tick);
    this.#view = {
      x: clampToFloor(focus.x, halfWidth, tiles(walls.columns)),
      y: clampToFloor(focus.y, halfHeight, tiles(walls.rows)),
      width: 2 * halfWidth,
      height: 2 * halfHeight,
    };
    camera.lookAt(this.#view.x + shake.x, this.#view.y + shake.y, halfWidth);

    const context = createDrawContext(frame, tick + idleTicks);
    drawScenery(context, world, this.#tileset);
    drawEnemies(context, world, this.effects.flashes);
    const pointer = this.#pointer();
    const aim = pointer ? directionTo(at, this.canvasToWorld(pointer)) : seeker.aim;
    if (seeker.hp > 0 && phase !== 'title')
      drawSeeker(context, world, at, aim, this.effects.flashAt(tick, HURT_TICKS));
    if (phase === 'playing') {
      drawSpells(context, world);
      drawDarts(context, world);
    }
    if (!isWaiting(world)) this.#drawEffects(context, tick);
  }

  #drawEffects({ frame, overlay }: DrawContext, tick: number): void {
    const lifeOf = (flash: Flash) => fadeAt(tick, flash.tick, FLASH_TICKS);
    for (const flash of this.#flashes) {
      const { from, to, radius, colour } = flash;
      const life = lifeOf(flash);
      if (to) {
        overlay.stroke(from, to, 4 * radius, 4 * radius, colour, 'glow', 0.25 * life);
        overlay.stroke(from, to, radius * life, radius * life, colour);
      } else {
        overlay.dot(from, radius * 1.3, colour, 'glow', 0.4 * life);
        overlay.dot(from, radius * (1 - 0.6 * life * life), colour, 'ring', life);
      }
    }
    // White cores go in a second pass, or each segment of a ray would cover the end of the previous one's core.
    for (const flash of this.#flashes) {
      const core = 0.4 * flash.radius * lifeOf(flash);
      if (flash.to) overlay.stroke(flash.from, flash.to, core, core, PALETTE.white);
    }
    this.effects.particles.forEach(tick, frame.camera, (particle) => {
      const at = along(particle, frame.camera, 1);
      const size = particle.radius * particle.life;
      overlay.stroke(
        at,
        along(at, { x: particle.velocityX, y: particle.velocityY }, -1.5),
        size,
        0.3,
        PARTICLE_PALETTE[particle.tint],
      );
    });
  }
}
