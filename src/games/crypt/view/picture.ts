/** One run's picture: the world as it stands, plus the effects that are only cosmetic. */

import type { PageContext } from '../../../app/context.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { type EffectSettings, Effects } from '../../../engine/render/effects.ts';
import type { Frame } from '../../../engine/render/frame.ts';
import type { Burst } from '../../../engine/render/particles.ts';
import { PLAYER } from '../rules/data.ts';
import { shuffleRooms } from '../rules/dungeon.ts';
import { viewExtent } from '../rules/view-extent.ts';
import type { CryptEvent, CryptWorld } from '../rules/world.ts';
import { BlobPacker, type SwarmOptions } from './blobs.ts';
import { packCrystals } from './crystals.ts';
import type { DistantSwarm } from './distant/distant-swarm.ts';
import { type DustGrain, packDust, scatterDust } from './dust.ts';
import { type FurnishedRoom, furnish } from './furniture.ts';
import { type CryptFrame, type CryptLayers, TINT } from './layers.ts';
import { packOrb, packOrbGlow, packShots, packSparks } from './lights.ts';
import { packScenery } from './scenery.ts';

export interface DrawingOptions extends SwarmOptions {
  /** The offset from the orb to the middle of the picture. */
  readonly offset?: Point;
  readonly orbRadius?: number;
  /** A calm picture suits a screen full of enemies. No enemy flashes, and the fight does not light the gaps. */
  readonly isCalm?: boolean;
}

const BURSTS: Record<CryptEvent, Burst> = {
  hit: { count: 5, reach: 24, lifeTicks: 18, radius: 1.4, tint: TINT.lavender },
  kill: { count: 14, reach: 42, lifeTicks: 36, radius: 2.2, tint: TINT.purple },
  pickup: { count: 7, reach: 26, lifeTicks: 24, radius: 1.7, tint: TINT.purple },
  hurt: { count: 9, reach: 42, lifeTicks: 26, radius: 1.9, tint: TINT.rose },
};

/** A shake beyond the spawner's clearance around the view, less an HP bar, could reveal a spawn. */
const SHAKE_AMPLITUDE = 3;
const ALL_EFFECTS: EffectSettings = { shakes: true, flashes: true, particleShare: 1 };
export const DEFAULT_DRAWING: DrawingOptions = { cullsHidden: true, showsSwarm: true };
const HURT_TICKS = 16;
/** The share of the remaining angle that the arc turns in a tick. */
const ARC_TURN_RATE = 0.35;

/** Hiding the blobs also leaves the swarm out of the density, which draws it from afar. */
export function drawingOptionsOf(drawing: PageContext['drawing']): DrawingOptions {
  return drawing
    ? { cullsHidden: drawing.cull, showsBuried: !drawing.cull, showsSwarm: !drawing.hide.includes('blobs') }
    : DEFAULT_DRAWING;
}

export class Picture {
  readonly effects: Effects;

  readonly #rooms: readonly FurnishedRoom[];
  readonly #dust: readonly DustGrain[];
  readonly #blobs: BlobPacker;
  #arcAngle = 0;
  #arcTurn = 0;

  /**
   * A picture that may be zoomed out needs a `distantSwarm`. The standard game has none, and so never loads
   * it.
   */
  constructor(
    seed: string,
    effectSettings: () => EffectSettings = () => ALL_EFFECTS,
    distantSwarm?: DistantSwarm,
  ) {
    this.#blobs = new BlobPacker(distantSwarm);
    this.effects = new Effects(seed, effectSettings, SHAKE_AMPLITUDE);
    this.#rooms = furnish(shuffleRooms(seed), seed);
    this.#dust = scatterDust(seed);
  }

  /** Call this after each step. `events` may be a subset of the world's events. */
  react({ events, player, tick }: Pick<CryptWorld, 'events' | 'player' | 'tick'>): void {
    this.effects.advanceTo(tick);
    events.forEach((kind, x, y) => {
      this.effects.emit(BURSTS[kind], x, y);
      if (kind !== 'hurt') return;
      this.effects.shake();
      this.effects.flash();
    });

    const turn = Math.atan2(player.facingY, player.facingX) - this.#arcAngle;
    const shortestTurn = Math.atan2(Math.sin(turn), Math.cos(turn));
    this.#arcTurn = shortestTurn * ARC_TURN_RATE;
    this.#arcAngle = (this.#arcAngle + this.#arcTurn) % (2 * Math.PI);
  }

  draw(
    world: CryptWorld,
    { camera, sprites, lagTicks }: Frame<CryptLayers>,
    options = DEFAULT_DRAWING,
  ): void {
    const { player } = world;
    const frame: CryptFrame = { camera, sprites, lagTicks, coverage: this.#blobs.culler.coverage };
    const tick = world.tick - lagTicks;
    const orb = {
      x: player.x - player.movedX * lagTicks,
      y: player.y - player.movedY * lagTicks,
      radius: options.orbRadius ?? PLAYER.radius,
      angle: this.#arcAngle - this.#arcTurn * lagTicks,
      hurt: this.effects.flashAt(tick, HURT_TICKS),
    };
    const shake = this.effects.shakeAt(tick);
    camera.lookAt(
      orb.x + shake.x + (options.offset?.x ?? 0),
      orb.y + shake.y + (options.offset?.y ?? 0),
      viewExtent(camera.pixelWidth, camera.pixelHeight).halfWidth,
    );

    // The blobs go first, because the layers under them are packed only where the blobs leave them visible.
    this.#blobs.pack(frame, world, options, this.effects.flashes && !options.isCalm);
    packScenery(frame, this.#rooms, tick);
    packCrystals(frame, world, options.isCalm);
    packDust(frame, this.#dust, tick);
    packSparks(frame, this.effects.particles, tick);
    packShots(frame, world, options.isCalm);
    packOrb(frame, orb);
    if (!options.isCalm) packOrbGlow(frame, orb, tick);
  }
}
