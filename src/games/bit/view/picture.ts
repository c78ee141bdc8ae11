/** Draws one run, and owns its cosmetic state: blood stains, particles and screen shake. */

import { playerPositionAgo } from '../../../dungeon/player-body.ts';
import { isSolidAt } from '../../../dungeon/walls.ts';
import { along, directionTo } from '../../../engine/math/angles.ts';
import { nextBetween, nextDirection } from '../../../engine/math/random.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { type Colour, mixed } from '../../../engine/render/colour.ts';
import { type EffectSettings, Effects } from '../../../engine/render/effects.ts';
import type { Burst } from '../../../engine/render/particles.ts';
import { TICKS_PER_SECOND } from '../../../engine/sim/time.ts';
import { isBoss, KINDS } from '../rules/bestiary.ts';
import { isInvulnerable, ORBITAL, orbitalPositions } from '../rules/bit.ts';
import { MIDDLE } from '../rules/data.ts';
import { isWaiting } from '../rules/step.ts';
import type { BitEvent, BitWorld } from '../rules/world.ts';
import { bloodColourOf, drawBit } from './creatures.ts';
import { drawEnemies, drawShots } from './fight.ts';
import { type BitFrame, COLOURS, type Pens, pensFor } from './layers.ts';
import { drawDoors, drawPatches, drawTiles, shaftsIn } from './room.ts';
import { drawOpening, drawTitle, SCENE_CENTRE } from './scenes.ts';

interface Stain {
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
  readonly colour: Colour;
}

const TINTS = { shot: 0, warning: 1, iron: 2, fire: 3, acid: 4, firstBlood: 5 } as const;
/** The particle colours, indexed by tint. The colours of TINTS come first, then each enemy kind's blood. */
const PARTICLE_COLOURS = [
  COLOURS.shot,
  COLOURS.warning,
  COLOURS.iron,
  COLOURS.fire,
  COLOURS.acid,
  ...KINDS.map((_, kind) => mixed(bloodColourOf(kind), COLOURS.white, 0.3)),
];

const burst = (count: number, reach: number, lifeTicks: number, tint: number): Burst => ({
  count,
  reach,
  lifeTicks,
  tint,
  radius: 1.2,
});
const BURSTS: Partial<Record<BitEvent, Burst>> = {
  hit: burst(4, 12, 16, TINTS.firstBlood),
  kill: burst(14, 22, 30, TINTS.firstBlood),
  glance: burst(3, 22, 10, TINTS.shot),
  splash: burst(3, 7, 12, TINTS.shot),
  spark: burst(8, 12, 10, TINTS.shot),
  burst: burst(22, 26, 18, TINTS.fire),
  dash: burst(7, 12, 20, TINTS.iron),
  hurt: burst(18, 26, 30, TINTS.warning),
  death: burst(60, 50, 80, TINTS.shot),
  shrug: burst(16, 22, 24, TINTS.shot),
  heal: burst(8, 13, 34, TINTS.acid),
  land: burst(6, 14, 20, TINTS.iron),
  slam: burst(16, 20, 30, TINTS.iron),
  open: burst(10, 16, 30, TINTS.fire),
  roar: burst(50, 70, 36, TINTS.warning),
};
const SHAKE_EVENTS: readonly BitEvent[] = ['hurt', 'slam', 'roar', 'death'];
/** The oldest stains are removed beyond this number, which is more than the kills of any sector leave. */
const MAX_STAINS = 900;
const FADE_IN_TICKS = 14;
const HURT_FLASH_TICKS = 30;
const SHAKE_AMPLITUDE = 3;
/** A stain has this many large blots at its centre, with small droplets around them. */
const STAIN_BLOTS = 3;
/** The lighting shader always draws two shafts of moonlight, so an unwanted shaft is moved here. */
const OFF_SCREEN: Point = { x: -99, y: 0 };

export class Picture {
  readonly effects: Effects;

  #pointer: () => Point | null = () => null;
  #stains: Stain[] = [];
  #shafts: Point[] = [];
  #sector = 0;
  #openingStartTime: number | null = null;
  /** True if the clock did not advance in the last step. Positions must not be interpolated then. */
  #isStopped = false;
  #clock = 0;

  constructor(seed: string, effectSettings: () => EffectSettings) {
    this.effects = new Effects(seed, effectSettings, SHAKE_AMPLITUDE);
  }

  get counts(): Record<string, number> {
    return { particles: this.effects.particles.count, stains: this.#stains.length };
  }

  react(world: BitWorld): void {
    const { events, tick, clock } = world;
    this.#resetOnNewSector(world);
    this.#isStopped = clock === this.#clock;
    this.#clock = clock;
    this.effects.advanceTo(tick);
    events.forEach((event, x, y, kind) => {
      const particles = BURSTS[event];
      if (particles) {
        const tint = particles.tint === TINTS.firstBlood ? TINTS.firstBlood + kind : particles.tint;
        this.effects.emit({ ...particles, tint }, x, y);
      }
      if (event === 'kill') this.#addStain(world, { x, y }, KINDS[kind].radius, bloodColourOf(kind));
      if (event === 'hurt' || event === 'death')
        this.#addStain(world, { x, y }, 3, mixed(COLOURS.bit, COLOURS.black, 0.4));
      if (event === 'hurt') this.effects.flash();
      if (SHAKE_EVENTS.includes(event) || ((event === 'land' || event === 'kill') && isBoss(kind)))
        this.effects.shake();
    });
  }

  /** `pointer` is in the picture's pixels. While it returns null, bit faces its last aim. */
  faceToward(pointer: () => Point | null): void {
    this.#pointer = pointer;
  }

  draw(world: BitWorld, frame: BitFrame): void {
    const { camera, idleTicks } = frame;
    const { phase } = world;
    const { flashes } = this.effects;
    const tick = world.tick - frame.lagTicks;
    const time = tick + idleTicks;
    const shake = this.effects.shakeAt(isWaiting(world) ? Number.POSITIVE_INFINITY : tick);
    const pens = pensFor(frame);
    camera.lookAt(MIDDLE.x + Math.round(shake.x), MIDDLE.y + Math.round(shake.y), MIDDLE.x);
    this.#resetOnNewSector(world);
    drawTiles(frame, world, time);

    if (phase === 'title' || phase === 'opening') {
      if (phase === 'opening') this.#openingStartTime ??= time;
      if (this.#openingStartTime === null) drawTitle(pens, time);
      // With reduced motion, idle time does not advance, so the scene's last frame is drawn.
      else drawOpening(pens, flashes ? time - this.#openingStartTime : Number.MAX_SAFE_INTEGER);
      this.#drawLighting(
        frame,
        SCENE_CENTRE,
        [SCENE_CENTRE, OFF_SCREEN],
        phase === 'title' ? 0.15 : 0.55,
        0,
        time,
      );
      return;
    }

    const lagTicks = this.#isStopped ? 0 : frame.lagTicks;
    const at = playerPositionAgo(world.bit, lagTicks);
    for (const { from, to, radius, colour } of this.#stains)
      pens.ground.stroke(from, to, radius, 0.6, colour, 'flat', 0.75);
    drawPatches(pens, world);
    drawDoors(pens, world, time);
    drawEnemies(pens, world, lagTicks, flashes);
    if (world.bit.hp > 0) drawPlayer(pens, world, at, this.#pointer(), world.clock - lagTicks);
    drawShots(pens, world, lagTicks);
    this.effects.particles.forEach(tick, camera, ({ x, y, radius, life, tint }) =>
      pens.overlay.dot(
        { x: x + camera.x, y: y + camera.y },
        Math.max(0.6, radius * life),
        PARTICLE_COLOURS[tint],
        'flat',
        Math.min(1, 3 * life),
      ),
    );

    const fade =
      world.bit.hp === 0 ? 0.5 : Math.max(0, 1 - (world.clock - world.enteredAt + 4) / FADE_IN_TICKS);
    const lowHpPulse = world.bit.hp <= 1 ? 0.4 + (flashes ? 0.15 * Math.sin(time * 0.12) : 0) : 0;
    this.#drawLighting(
      frame,
      at,
      this.#shafts,
      fade,
      Math.max(lowHpPulse, this.effects.flashAt(tick, HURT_FLASH_TICKS)),
      time,
    );
  }

  #resetOnNewSector({ sector, walls, seed, phase }: BitWorld): void {
    if (sector === this.#sector || phase === 'title' || phase === 'opening') return;
    this.#sector = sector;
    this.#stains = [];
    this.effects.particles.clear();
    this.#shafts = shaftsIn(walls, seed, sector);
  }

  #addStain({ walls }: BitWorld, at: Point, size: number, colour: Colour): void {
    const { random } = this.effects;
    for (let index = 0; index < STAIN_BLOTS + size; index++) {
      const isBlot = index < STAIN_BLOTS;
      const direction = nextDirection(random);
      const from = along(at, direction, nextBetween(random, 0, isBlot ? 0.4 : 1.9) * size);
      const to = along(from, direction, nextBetween(random, 0, 0.8) * size);
      const radius = Math.max(0.7, size * (isBlot ? 0.6 : nextBetween(random, 0.08, 0.24)));
      if (!isSolidAt(walls, to)) this.#stains.push({ from, to, radius, colour });
    }
    this.#stains.splice(0, this.#stains.length - MAX_STAINS);
  }

  #drawLighting(
    { sprites, camera }: BitFrame,
    bit: Point,
    [firstShaft, secondShaft]: readonly Point[],
    fade: number,
    hurtVignette: number,
    time: number,
  ): void {
    const { x, y, halfWidth, halfHeight } = camera;
    sprites.lighting.put({
      halfWidth,
      halfHeight,
      bitX: bit.x - x,
      bitY: bit.y - y,
      firstShaftX: firstShaft.x - x,
      firstShaftY: firstShaft.y - y,
      secondShaftX: secondShaft.x - x,
      secondShaftY: secondShaft.y - y,
      fade,
      hurtVignette,
      seconds: time / TICKS_PER_SECOND,
    });
  }
}

function drawPlayer(pens: Pens, world: BitWorld, at: Point, pointer: Point | null, clock: number): void {
  const { bit, stats } = world;
  const { overlay } = pens;
  const isWalking = bit.x !== bit.lastX || bit.y !== bit.lastY;
  if (bit.dashTicksLeft > 0)
    overlay.stroke(at, along(at, bit.heading, -18), 3.5, 0.5, COLOURS.shot, 'flat', 0.5);
  else if (isInvulnerable(world))
    overlay.dot(at, 8, COLOURS.shot, 'ring', Math.min(0.6, (bit.safeUntil - clock) / 40));
  if (bit.shells > 0) overlay.dot(at, 6.5, COLOURS.gold, 'ring', 0.7);
  for (const orbital of orbitalPositions(at, stats.orbitals, clock))
    overlay.dot(orbital, ORBITAL.radius - 0.8, COLOURS.gold, 'solid');
  const facing = pointer ? directionTo(at, pointer) : bit.aim;
  drawBit(pens, {
    at,
    facing,
    walkPhase: isWalking ? clock * 0.4 : 0,
    tint: world.stopTicks > 2 ? [COLOURS.warning, 0.7] : undefined,
  });
  overlay.dot(along(at, facing, 11), 0.75, COLOURS.shot, 'flat', 0.7);
}
