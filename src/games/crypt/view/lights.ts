/** Packs what shines above the swarm: sparks, shots and the player's orb. */

import type { Particles } from '../../../engine/render/particles.ts';
import { perTick } from '../../../engine/sim/time.ts';
import { SHOT } from '../rules/data.ts';
import type { CryptWorld } from '../rules/world.ts';
import { addGlow, type CryptFrame, HALO_RADII, LIGHT_SHAPE, TINT } from './layers.ts';

/** The orb keeps this size however far the camera draws back, so that the player can find it. */
const MIN_ORB_PIXELS = 3;
const SHOT_TAIL = 26;
const THIN_SHOT_RADIUS = 1.6;
const SHOT_GLOW = { radius: 34, strength: 0.2 };
const SPARK_TAIL_TICKS = 2.2;
const ORB_GLOW = { radius: 96, strength: 0.3, pulse: 0.025, radiansPerTick: 0.045 };

export interface Orb {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly angle: number;
  /** This value is 1 just after a blow, and fades to 0. */
  readonly hurt: number;
}

export function packSparks(frame: CryptFrame, particles: Particles, tick: number): void {
  particles.forEach(tick, frame.camera, ({ x, y, velocityX, velocityY, radius, life, tint }) => {
    const tail = Math.hypot(velocityX, velocityY) * SPARK_TAIL_TICKS;
    const size = radius * (0.45 + 0.55 * life);
    addStreak(frame, x, y, size, Math.atan2(velocityY, velocityX), tail, tint, Math.min(0.9, life * 1.5));
  });
}

/** In a calm picture, shots are thin and light nothing, so that a hundred of them hide no enemy. */
export function packShots(frame: CryptFrame, { shots, tick, setup }: CryptWorld, isCalm = false): void {
  const stepLength = perTick(setup.shotSpeed);
  const { camera, lagTicks } = frame;
  const { x, y, directionX, directionY, firedTick } = shots.columns;
  for (let row = 0; row < shots.length; row++) {
    const shownX = x[row] - directionX[row] * stepLength * lagTicks - camera.x;
    const shownY = y[row] - directionY[row] * stepLength * lagTicks - camera.y;
    // A shot fades in as its tail grows out of the player.
    const tail = Math.min(SHOT_TAIL, (tick + 1 - lagTicks - firedTick[row]) * stepLength);
    const angle = Math.atan2(directionY[row], directionX[row]);
    addStreak(
      frame,
      shownX,
      shownY,
      isCalm ? THIN_SHOT_RADIUS : SHOT.radius,
      angle,
      tail,
      TINT.lavender,
      Math.min(1, tail / SHOT_TAIL) ** 2,
    );
    if (!isCalm) addGlow(frame, shownX, shownY, SHOT_GLOW.radius, SHOT_GLOW.strength);
  }
}

export function packOrb(frame: CryptFrame, orb: Orb): void {
  const x = orb.x - frame.camera.x;
  const y = orb.y - frame.camera.y;
  const { lights } = frame.sprites;
  const at = addLight(
    frame,
    x,
    y,
    Math.max(orb.radius, MIN_ORB_PIXELS / frame.camera.pixelsPerUnit),
    orb.angle,
  );
  lights.fields.strength[at] = orb.hurt;
  lights.fields.shape[at] = LIGHT_SHAPE.ORB;
}

export function packOrbGlow(frame: CryptFrame, { x, y }: Orb, tick: number): void {
  const pulse = ORB_GLOW.pulse * Math.sin(tick * ORB_GLOW.radiansPerTick);
  addGlow(frame, x - frame.camera.x, y - frame.camera.y, ORB_GLOW.radius, ORB_GLOW.strength + pulse);
}

export function addStreak(
  frame: CryptFrame,
  x: number,
  y: number,
  radius: number,
  angle: number,
  tail: number,
  tint: number,
  strength: number,
): void {
  if (!frame.camera.sees(x, y, radius * HALO_RADII + tail)) return;
  const at = addLight(frame, x, y, radius, angle);
  const { fields } = frame.sprites.lights;
  fields.tail[at] = tail;
  fields.tint[at] = tint;
  fields.strength[at] = strength;
}

export function addLight(
  { sprites }: Pick<CryptFrame, 'sprites'>,
  x: number,
  y: number,
  radius: number,
  angle: number,
): number {
  const at = sprites.lights.add();
  const { fields } = sprites.lights;
  fields.x[at] = x;
  fields.y[at] = y;
  fields.radius[at] = radius;
  fields.angle[at] = angle;
  return at;
}
