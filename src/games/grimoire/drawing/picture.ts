/** Draws one run: the camera, the world, and the effects that are only cosmetic. */

import { playerPositionAgo } from '../../../dungeon/player-body.ts';
import { along, directionTo, distanceBetween } from '../../../engine/math/angles.ts';
import { clamp, fadeAt } from '../../../engine/math/clamp.ts';
import type { Point } from '../../../engine/math/vector.ts';
import type { Camera } from '../../../engine/render/camera.ts';
import { type EffectSettings, Effects } from '../../../engine/render/effects.ts';
import { ARCHETYPE_IDS, ARCHETYPES_BY_KIND } from '../rules/archetypes.ts';
import { SEEKER, tiles } from '../rules/data.ts';
import { END_DELAY_TICKS } from '../rules/floors.ts';
import { isWaiting } from '../rules/step.ts';
import type { GrimoireEvent, GrimoireWorld } from '../rules/world.ts';
import { drawEnemies } from './enemies.ts';
import { Flashes } from './flashes.ts';
import { createDrawContext, type GrimoireFrame } from './layers.ts';
import { LightMap } from './light-map.ts';
import { ELEMENT_PALETTE, PALETTE } from './palette.ts';
import { drawParticles, emitParticles } from './particles.ts';
import { Remains } from './remains.ts';
import { Scenery } from './scenery.ts';
import { drawScrolls } from './scrolls.ts';
import { drawSeeker, FOCUS_DISTANCE } from './seeker.ts';
import { drawDarts, drawSpells } from './shots.ts';

const HURT_TICKS = 12;
const RECOIL_TICKS = 8;
/** The camera shakes for a hit of at least this damage, and for a kill of at least this threat. */
const SHAKE_MIN = { damage: 8, threat: 3 };
/** Whatever its aspect ratio, the view has the area of a square of this side. */
const VIEW_SIDE = tiles(27);
/** The view stops this far beyond the floor's edge, so that the HUD covers only wall there. */
const CAMERA_OVERRUN = tiles(5);
const SHAKE_AMPLITUDE = 3;
const FLARE_RADIUS = { cast: 7, hit: 9 };
const BLAST_RADIUS = tiles(3);
/** The share of the lamp's brightness that is left after the Seeker has died. */
const DEAD_LAMP = 0.25;

export class Picture {
  readonly effects: Effects;

  readonly #light = new LightMap();
  readonly #flashes = new Flashes();
  readonly #remains: Remains;
  /** Replaced only when the walls change, because in `chronicle` the manifest is already the next floor's. */
  #scenery: Scenery;
  #pointer: () => Point | null = () => null;
  #view = { x: 0, y: 0, width: 0, height: 0 };
  #castTick = Number.NEGATIVE_INFINITY;

  constructor({ seed, walls, manifest }: GrimoireWorld, effectSettings: () => EffectSettings) {
    this.effects = new Effects(seed, effectSettings, SHAKE_AMPLITUDE);
    this.#remains = new Remains(this.effects.random);
    this.#scenery = new Scenery(walls, manifest);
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

  react(world: GrimoireWorld): void {
    const { events, rays, seeker, tick, walls, manifest } = world;
    if (walls !== this.#scenery.walls) {
      this.#scenery = new Scenery(walls, manifest);
      this.#remains.clear();
      this.#flashes.clear();
      this.effects.particles.clear();
    }
    this.effects.advanceTo(tick);
    this.#flashes.advanceTo(tick);
    events.forEach((kind, x, y, amount) => {
      emitParticles(this.effects, kind, { x, y }, amount);
      this.#reactTo(world, kind, { x, y }, amount);
    });
    let from: Point = { x: 0, y: 0 };
    rays.forEach((kind, x, y, element) => {
      const to = { x, y };
      // A beam starts at the Seeker's centre. Move its start outward, so that it does not cover the Seeker.
      const start =
        distanceBetween(from, seeker) < 1
          ? along(from, directionTo(from, to), Math.min(FOCUS_DISTANCE, distanceBetween(from, to)))
          : from;
      if (kind === 'to') this.#flashes.addRay(start, to, ELEMENT_PALETTE[element]);
      from = to;
    });
  }

  draw(world: GrimoireWorld, frame: GrimoireFrame): void {
    const { camera, lagTicks, idleTicks } = frame;
    const { seeker, walls, phase, endTick } = world;
    const { effects } = this;
    const tick = world.tick - lagTicks;
    const at = playerPositionAgo(seeker, phase === 'playing' ? lagTicks : 0);
    const focus = phase === 'title' ? titleFocus(idleTicks) : at;
    this.#aimCamera(camera, world, focus, tick);
    const lamp = seeker.hp > 0 ? 1 : DEAD_LAMP + (1 - DEAD_LAMP) * fadeAt(tick, endTick, END_DELAY_TICKS);
    this.#light.begin(camera, walls, focus, lamp);

    const context = createDrawContext(frame, this.#light, tick + idleTicks);
    this.#scenery.draw(context, world.tick);
    this.#remains.draw(context, tick, effects.flashes);
    drawScrolls(context, world);
    drawEnemies(context, world, effects.flashes);
    const pointer = this.#pointer();
    if (seeker.hp > 0 && phase !== 'title') {
      drawSeeker(context, world, {
        at,
        aim: pointer ? directionTo(at, this.canvasToWorld(pointer)) : seeker.aim,
        hurt: effects.flashAt(tick, HURT_TICKS),
        recoil: fadeAt(tick, this.#castTick, RECOIL_TICKS),
      });
    }
    if (phase === 'playing') drawSpells(context, world);
    if (!isWaiting(world)) {
      this.#flashes.draw(context, tick, effects.flashes);
      drawParticles(context, effects, tick);
    }
    // Draw enemy shots last, so that nothing can hide them.
    if (phase === 'playing') drawDarts(context, world);
    this.#light.pack(frame.sprites.light, camera);
  }

  #reactTo({ seeker, tick }: GrimoireWorld, kind: GrimoireEvent, at: Point, amount: number): void {
    const { effects } = this;
    const flashes = this.#flashes;
    if (kind === 'cast') {
      this.#castTick = tick;
      flashes.add('flare', along(at, seeker.aim, FOCUS_DISTANCE), FLARE_RADIUS.cast, ELEMENT_PALETTE[amount]);
    } else if (kind === 'hit') {
      flashes.add('flare', at, FLARE_RADIUS.hit, ELEMENT_PALETTE[amount]);
    } else if (kind === 'blast') {
      flashes.add('ripple', at, BLAST_RADIUS, ELEMENT_PALETTE[amount]);
    } else if (kind === 'boom' || kind === 'mend') {
      flashes.add('ripple', at, amount, kind === 'boom' ? PALETTE.danger : PALETTE.heal);
    } else if (kind === 'kill') {
      const { threat, radiusPixels } = ARCHETYPES_BY_KIND[amount];
      this.#remains.add(ARCHETYPE_IDS[amount], at, radiusPixels, tick);
      if (threat >= SHAKE_MIN.threat) effects.shake();
    } else if (kind === 'death') {
      this.#remains.add('seeker', at, 2 * SEEKER.radiusPixels, tick);
      effects.shake();
    } else if (kind === 'hurt') {
      effects.flash();
      if (amount >= SHAKE_MIN.damage) effects.shake();
    }
  }

  #aimCamera(camera: Camera, world: GrimoireWorld, focus: Point, tick: number): void {
    const halfWidth = (VIEW_SIDE / 2) * Math.sqrt(camera.pixelWidth / camera.pixelHeight);
    const halfHeight = (halfWidth * camera.pixelHeight) / camera.pixelWidth;
    const clampToFloor = (wanted: number, half: number, side: number) => {
      const margin = Math.min(side / 2, half - CAMERA_OVERRUN);
      return clamp(wanted, margin, side - margin);
    };
    this.#view = {
      x: clampToFloor(focus.x, halfWidth, tiles(world.walls.columns)),
      y: clampToFloor(focus.y, halfHeight, tiles(world.walls.rows)),
      width: 2 * halfWidth,
      height: 2 * halfHeight,
    };
    const shake = this.effects.shakeAt(isWaiting(world) ? Number.POSITIVE_INFINITY : tick);
    camera.lookAt(this.#view.x + shake.x, this.#view.y + shake.y, halfWidth);
  }
}

/** On the title screen, the camera and the lamp drift back and forth through the upper row of doors. */
function titleFocus(idleTicks: number): Point {
  return { x: tiles(40 - 22 * Math.cos(idleTicks * 0.0006)), y: tiles(10) };
}
