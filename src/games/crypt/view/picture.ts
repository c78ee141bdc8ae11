/** One run's picture: the world as it stands, plus the effects that only the eye needs. */

import { type Comfort, Commotion } from '../../../engine/render/commotion.ts';
import type { Burst } from '../../../engine/render/particles.ts';
import { SwarmCuller } from '../../../engine/render/swarm-culler.ts';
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
  readonly commotion: Commotion;

  readonly #rooms: readonly FurnishedRoom[];
  readonly #motes: readonly Mote[];
  readonly #culler = new SwarmCuller();
  #arcAngle = 0;
  /** How far the arc turned in the last tick. */
  #arcTurn = 0;

  constructor(seed: string, comfort: () => Comfort = () => FULL_COMMOTION) {
    this.commotion = new Commotion(seed, comfort, SHAKE_AMPLITUDE);
    this.#rooms = furnish(shuffleRooms(seed), seed);
    this.#motes = scatterMotes(seed);
  }

  react({ events, player, tick }: CryptWorld): void {
    this.commotion.advanceTo(tick);
    events.forEach((kind, x, y) => {
      this.commotion.scatter(BURSTS[kind], x, y);
      if (kind !== 'hurt') return;
      this.commotion.shake();
      this.commotion.flash();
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
      hurt: this.commotion.flashAt(tick, HURT_TICKS),
    };
    const shake = this.commotion.shakeAt(tick);
    camera.lookAt(
      orb.x + shake.x,
      orb.y + shake.y,
      viewExtent(camera.pixelWidth, camera.pixelHeight).halfWidth,
    );

    // Blobs first, since what lies under them is packed only where they leave it in sight.
    packBlobs(frame, world, this.#culler, this.commotion.flashes);
    packScenery(frame, this.#rooms, tick);
    packCrystals(frame, world);
    packMotes(frame, this.#motes, tick);
    packSparks(frame, this.commotion.particles, tick);
    packShots(frame, world);
    packOrb(frame, orb, tick);
  }
}
