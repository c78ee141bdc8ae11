/** The game's picture of a scene, whose view may have drawn back and whose enemies may be pushed about. */

import type { EffectSettings } from '../../../engine/render/effects.ts';
import type { Frame } from '../../../engine/render/frame.ts';
import { RecordedMotion } from '../../../swarm/render/recorded-motion.ts';
import { PLAYER } from '../rules/data.ts';
import { separationOf } from '../scenes/separation.ts';
import { surgeAt } from '../scenes/waves/toughness.ts';
import type { SceneWorld } from '../scenes/world.ts';
import { DistantSwarm } from './distant/distant-swarm.ts';
import type { CryptLayers } from './layers.ts';
import { DEFAULT_DRAWING, type DrawingOptions, Picture } from './picture.ts';
import { calmBlobs, reddenBlobs } from './scene-blobs.ts';

/**
 * An enemy's move in a tick is seldom longer than this, in units. A solid brute escapes a pile at up to 18.
 * Enemies that only chase need no record of their moves.
 */
const LONGEST_MOVE = { none: 0, fluid: 4, solid: 18 };

/** The enemies are at their reddest in a surge that will ebb by this share. */
const FULL_SURGE = 0.35;

export class ScenePicture {
  readonly picture: Picture;

  readonly #motion = new RecordedMotion();
  #viewScale: number;
  #viewGrowth = 0;

  constructor(first: SceneWorld, effectSettings: () => EffectSettings) {
    this.picture = new Picture(first.seed, effectSettings, new DistantSwarm());
    this.#viewScale = first.viewScale;
    this.#recordMotion(first);
  }

  /** Call this after each step. `events` may be a subset of the world's events. */
  react(world: SceneWorld, events = world.events): void {
    const { player, tick, viewScale } = world;
    this.picture.react({ events, player, tick });
    this.#viewGrowth = viewScale - this.#viewScale;
    this.#viewScale = viewScale;
    this.#recordMotion(world);
  }

  /** `zoom` is applied on top of the scene's own scale. */
  draw(world: SceneWorld, frame: Frame<CryptLayers>, zoom: number, options: Partial<DrawingOptions>): void {
    const scale = world.viewScale - this.#viewGrowth * frame.lagTicks;
    frame.camera.zoom = zoom / scale;
    // The orb shrinks less than everything else, so that the player can find it in a crowd.
    const orbRadius = PLAYER.radius * Math.sqrt(scale);
    const separation = separationOf(world.scene);
    const { isCalm = separation === 'solid' } = options;
    const redness = Math.min(1, surgeAt(world.scene.waves, world.tick) / FULL_SURGE);
    this.picture.draw(world, frame, {
      ...DEFAULT_DRAWING,
      motion: separation === 'none' ? undefined : this.#motion,
      isSolid: separation === 'solid',
      isCalm,
      restyle(packed) {
        if (isCalm) calmBlobs(packed);
        if (redness > 0) reddenBlobs(packed, redness);
      },
      orbRadius,
      ...options,
    });
  }

  #recordMotion({ enemies, scene }: SceneWorld): void {
    this.#motion.follow(enemies, LONGEST_MOVE[separationOf(scene)]);
  }
}
