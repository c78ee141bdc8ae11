/** One run's picture: the world as it stands, plus the stains, sparks and shaking that only the eye needs. */

import { playerPositionAgo } from '../../../dungeon/player-body.ts';
import { isSolidAt } from '../../../dungeon/walls.ts';
import { along, directionTo } from '../../../engine/math/angles.ts';
import { nextBetween, nextDirection } from '../../../engine/math/random.ts';
import type { Point } from '../../../engine/math/vector.ts';
import type { Colour } from '../../../engine/render/colour.ts';
import { mixed } from '../../../engine/render/colour.ts';
import { type EffectSettings, Effects } from '../../../engine/render/effects.ts';
import type { Burst } from '../../../engine/render/particles.ts';
import { TICKS_PER_SECOND } from '../../../engine/sim/time.ts';
import { isBoss, KINDS } from '../rules/bestiary.ts';
import { isSafe, PET, petsAround } from '../rules/bit.ts';
import { MIDDLE } from '../rules/data.ts';
import { isWaiting } from '../rules/step.ts';
import type { BitEvent, BitWorld } from '../rules/world.ts';
import { bloodOf, drawBit } from './creatures.ts';
import { drawEnemies, drawShots } from './fight.ts';
import { type BitFrame, INK, type Pens, pensFor } from './layers.ts';
import { drawDoors, drawPatches, drawTiles, shaftsIn } from './room.ts';
import { drawOpening, drawTitle, STAGE } from './scenes.ts';

interface Stain {
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
  readonly colour: Colour;
}

/** A particle's tint is an index into this. The blood of each kind follows the first five. */
const SPECK_COLOURS = [
  INK.shot,
  INK.warning,
  INK.iron,
  INK.fire,
  INK.acid,
  ...KINDS.map((_, kind) => mixed(bloodOf(kind), INK.white, 0.3)),
];
const FIRST_BLOOD = 5;

const burst = (count: number, reach: number, lifeTicks: number, tint: number): Burst => ({
  count,
  reach,
  lifeTicks,
  tint,
  radius: 1.2,
});
const BURSTS: Partial<Record<BitEvent, Burst>> = {
  hit: burst(4, 12, 16, FIRST_BLOOD),
  kill: burst(14, 22, 30, FIRST_BLOOD),
  glance: burst(3, 22, 10, 0),
  splash: burst(3, 7, 12, 0),
  spark: burst(8, 12, 10, 0),
  burst: burst(22, 26, 18, 3),
  dash: burst(7, 12, 20, 2),
  hurt: burst(18, 26, 30, 1),
  death: burst(60, 50, 80, 0),
  shrug: burst(16, 22, 24, 0),
  heal: burst(8, 13, 34, 4),
  land: burst(6, 14, 20, 2),
  slam: burst(16, 20, 30, 2),
  open: burst(10, 16, 30, 3),
  roar: burst(50, 70, 36, 1),
};
const SHAKING: readonly BitEvent[] = ['hurt', 'slam', 'roar', 'death'];
/** The oldest go first. It is more than any sector's kills leave. */
const MAX_STAINS = 900;
const FADE_IN_TICKS = 14;
const BLOOD_TICKS = 30;
const SHAKE_AMPLITUDE = 3;

export class Picture {
  readonly effects: Effects;

  #pointer: () => Point | null = () => null;
  #stains: Stain[] = [];
  #shafts: Point[] = [];
  #sector = 0;
  #openingFrom: number | null = null;
  /** The clock stood still in the last step, so there is nothing to be between. */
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
    this.#followSector(world);
    this.#isStopped = clock === this.#clock;
    this.#clock = clock;
    this.effects.advanceTo(tick);
    events.forEach((event, x, y, kind) => {
      const thrown = BURSTS[event];
      if (thrown)
        this.effects.emit(
          thrown.tint === FIRST_BLOOD ? { ...thrown, tint: FIRST_BLOOD + kind } : thrown,
          x,
          y,
        );
      if (event === 'kill') this.#stain(world, { x, y }, KINDS[kind].radius, bloodOf(kind));
      if (event === 'hurt' || event === 'death')
        this.#stain(world, { x, y }, 3, mixed(INK.bit, INK.black, 0.4));
      if (event === 'hurt') this.effects.flash();
      if (SHAKING.includes(event) || ((event === 'land' || event === 'kill') && isBoss(kind)))
        this.effects.shake();
    });
  }

  /** Has bit face a point of the picture, whenever there is one, in place of its last aim. */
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
    this.#followSector(world);
    drawTiles(frame, world, time);

    if (phase === 'title' || phase === 'opening') {
      if (phase === 'opening') this.#openingFrom ??= time;
      if (this.#openingFrom === null) drawTitle(pens, time);
      // With less motion asked for, time stands still, and so the scene is shown as it ends.
      else drawOpening(pens, flashes ? time - this.#openingFrom : Number.MAX_SAFE_INTEGER);
      this.#drawGloom(frame, STAGE, [STAGE, { x: -99, y: 0 }], phase === 'title' ? 0.15 : 0.55, 0, time);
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
      pens.glints.dot(
        { x: x + camera.x, y: y + camera.y },
        Math.max(0.6, radius * life),
        SPECK_COLOURS[tint],
        'flat',
        Math.min(1, 3 * life),
      ),
    );

    const dark =
      world.bit.hp === 0 ? 0.5 : Math.max(0, 1 - (world.clock - world.enteredAt + 4) / FADE_IN_TICKS);
    const pulse = world.bit.hp <= 1 ? 0.4 + (flashes ? 0.15 * Math.sin(time * 0.12) : 0) : 0;
    this.#drawGloom(
      frame,
      at,
      this.#shafts,
      dark,
      Math.max(pulse, this.effects.flashAt(tick, BLOOD_TICKS)),
      time,
    );
  }

  #followSector({ sector, walls, seed, phase }: BitWorld): void {
    if (sector === this.#sector || phase === 'title' || phase === 'opening') return;
    this.#sector = sector;
    this.#stains = [];
    this.effects.particles.clear();
    this.#shafts = shaftsIn(walls, seed, sector);
  }

  #stain({ walls }: BitWorld, at: Point, size: number, colour: Colour): void {
    const { random } = this.effects;
    for (let splash = 0; splash < 3 + size; splash++) {
      const direction = nextDirection(random);
      const from = along(at, direction, nextBetween(random, 0, splash < 3 ? 0.4 : 1.9) * size);
      const to = along(from, direction, nextBetween(random, 0, 0.8) * size);
      const radius = Math.max(0.7, size * (splash < 3 ? 0.6 : nextBetween(random, 0.08, 0.24)));
      if (!isSolidAt(walls, to)) this.#stains.push({ from, to, radius, colour });
    }
    this.#stains.splice(0, this.#stains.length - MAX_STAINS);
  }

  #drawGloom(
    { sprites, camera }: BitFrame,
    bit: Point,
    [first, second]: readonly Point[],
    dark: number,
    blood: number,
    time: number,
  ): void {
    const { x, y, halfWidth, halfHeight } = camera;
    sprites.gloom.put({
      ...{ halfWidth, halfHeight, dark, blood, seconds: time / TICKS_PER_SECOND },
      ...{
        bitX: bit.x - x,
        bitY: bit.y - y,
        firstX: first.x - x,
        firstY: first.y - y,
        secondX: second.x - x,
        secondY: second.y - y,
      },
    });
  }
}

function drawPlayer(pens: Pens, world: BitWorld, at: Point, pointer: Point | null, clock: number): void {
  const { bit, stats } = world;
  const { glints } = pens;
  const isWalking = bit.x !== bit.lastX || bit.y !== bit.lastY;
  if (bit.dashTicksLeft > 0) glints.stroke(at, along(at, bit.heading, -18), 3.5, 0.5, INK.shot, 'flat', 0.5);
  else if (isSafe(world)) glints.dot(at, 8, INK.shot, 'ring', Math.min(0.6, (bit.safeUntil - clock) / 40));
  if (bit.shells > 0) glints.dot(at, 6.5, INK.lamp, 'ring', 0.7);
  for (const pet of petsAround(at, stats.orbitals, clock))
    glints.dot(pet, PET.radius - 0.8, INK.lamp, 'solid');
  const facing = pointer ? directionTo(at, pointer) : bit.aim;
  drawBit(pens, {
    at,
    facing,
    gait: isWalking ? clock * 0.4 : 0,
    tint: world.stopTicks > 2 ? [INK.warning, 0.7] : undefined,
  });
  glints.dot(along(at, facing, 11), 0.75, INK.shot, 'flat', 0.7);
}
