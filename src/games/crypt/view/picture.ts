/** One run's picture: the world as it stands, plus the effects that only the eye needs. */

import type { Comfort } from '../../../engine/host/game.ts';
import { type Burst, Particles } from '../../../engine/render/particles.ts';
import { Shake } from '../../../engine/render/shake.ts';
import { SwarmCuller } from '../../../engine/render/swarm-culler.ts';
import { fadeAt } from '../../../engine/sim/clamp.ts';
import { createRandom } from '../../../engine/sim/random.ts';
import { shuffleRooms } from '../rules/dungeon.ts';
import { viewExtent } from '../rules/view-extent.ts';
import type { CryptEvent, CryptWorld } from '../rules/world.ts';
import { packBlobs } from './blobs.ts';
import { packCrystals } from './crystals.ts';
import { type FurnishedRoom, furnish } from './furniture.ts';
import { type CryptFrame, TINT } from './layers.ts';
import { packOrb, packShots, packSparks } from './lights.ts';
import { type Mote, packMotes, scatterMotes } from './motes.ts';
import { packScenery } from './scenery.ts';

const BURSTS: Record<CryptEvent, Burst> = {
  hit: { count: 5, reach: 24, lifeTicks: 18, radius: 1.4, tint: TINT.lavender },
  kill: { count: 14, reach: 42, lifeTicks: 36, radius: 2.2, tint: TINT.purple },
  pickup: { count: 7, reach: 26, lifeTicks: 24, radius: 1.7, tint: TINT.purple },
  hurt: { count: 9, reach: 42, lifeTicks: 26, radius: 1.9, tint: TINT.rose },
};

/** No more than the spawner keeps clear around the view, less an enemy's HP bar. */
const SHAKE_AMPLITUDE = 3;
const FULL_COMMOTION: Comfort = { shakes: true, flashes: true, particleShare: 1 };
const HURT_TICKS = 16;
/** The share of the remaining angle that the arc turns in a tick. */
const ARC_TURN_RATE = 0.35;

export class Picture {
  readonly particles: Particles;

  readonly #comfort: () => Comfort;
  readonly #rooms: readonly FurnishedRoom[];
  readonly #motes: readonly Mote[];
  readonly #culler = new SwarmCuller();
  readonly #shake: Shake;
  #hurtTick = Number.NEGATIVE_INFINITY;
  #arcAngle = 0;
  /** How far the arc turned in the last tick. */
  #arcTurn = 0;

  constructor(seed: string, comfort: () => Comfort = () => FULL_COMMOTION) {
    this.#comfort = comfort;
    const random = createRandom(seed, 'effects');
    this.particles = new Particles(random);
    this.#shake = new Shake(random, SHAKE_AMPLITUDE);
    this.#rooms = furnish(shuffleRooms(seed), seed);
    this.#motes = scatterMotes(seed);
  }

  react({ events, player, tick }: CryptWorld): void {
    const { shakes, flashes, particleShare } = this.#comfort();
    this.particles.expire(tick);
    events.forEach((kind, x, y) => {
      this.particles.emit(BURSTS[kind], x, y, tick, particleShare);
      if (kind !== 'hurt') return;
      if (shakes) this.#shake.start(tick);
      if (flashes) this.#hurtTick = tick;
    });

    const turn = Math.atan2(player.facingY, player.facingX) - this.#arcAngle;
    const shortestTurn = Math.atan2(Math.sin(turn), Math.cos(turn));
    this.#arcTurn = shortestTurn * ARC_TURN_RATE;
    this.#arcAngle = (this.#arcAngle + this.#arcTurn) % (2 * Math.PI);
  }

  draw(world: CryptWorld, frame: CryptFrame): void {
    const { player } = world;
    const { camera, lagTicks } = frame;
    const tick = world.tick - lagTicks;
    const orb = {
      x: player.x - player.movedX * lagTicks,
      y: player.y - player.movedY * lagTicks,
      angle: this.#arcAngle - this.#arcTurn * lagTicks,
      hurt: fadeAt(tick, this.#hurtTick, HURT_TICKS),
    };
    const shake = this.#shake.offsetAt(tick);
    camera.lookAt(
      orb.x + shake.x,
      orb.y + shake.y,
      viewExtent(camera.pixelWidth, camera.pixelHeight).halfWidth,
    );

    // Blobs first, since what lies under them is packed only where they leave it in sight.
    packBlobs(frame, world, this.#culler, this.#comfort().flashes);
    packScenery(frame, this.#rooms, tick);
    packCrystals(frame, world);
    packMotes(frame, this.#motes, tick);
    packSparks(frame, this.particles, tick);
    packShots(frame, world);
    packOrb(frame, orb, tick);
  }
}
