/** The ring that shows the player's HP at the orb, where the player is looking. */

import { clamp } from '../../../../engine/math/clamp.ts';
import type { Frame } from '../../../../engine/render/frame.ts';
import { ticksIn } from '../../../../engine/sim/time.ts';
import { PLAYER } from '../../rules/data.ts';
import type { CryptWorld } from '../../rules/world.ts';
import { type CryptLayers, LIGHT_SHAPE } from '../../view/layers.ts';
import { addLight } from '../../view/lights.ts';

/** At this share of the HP or less, the ring stays. With more HP, it shows only for a while after a blow. */
const ALWAYS_SHOWN_SHARE = 0.5;
const SHOWN_TICKS = ticksIn(3);
const FADE_TICKS = ticksIn(0.5);
/** The shader draws the ring at 2.4 times this radius. */
const RADIUS = 1.15 * PLAYER.radius;

export class HpGauge {
  #hp: number;
  #hurtTick = Number.NEGATIVE_INFINITY;

  constructor({ player }: CryptWorld) {
    this.#hp = player.hp;
  }

  react({ player, tick }: CryptWorld): void {
    if (player.hp < this.#hp) this.#hurtTick = tick;
    this.#hp = player.hp;
  }

  pack({ player, setup, tick }: CryptWorld, frame: Frame<CryptLayers>): void {
    const { camera, sprites, lagTicks } = frame;
    const share = player.hp / setup.hp;
    const fading = clamp((this.#hurtTick + SHOWN_TICKS - tick) / FADE_TICKS, 0, 1);
    const opacity = share <= ALWAYS_SHOWN_SHARE ? 1 : fading;
    if (opacity === 0 || share === 0) return;
    const x = player.x - player.movedX * lagTicks - camera.x;
    const y = player.y - player.movedY * lagTicks - camera.y;
    const at = addLight(frame, x, y, RADIUS, 0);
    const { fields } = sprites.lights;
    fields.shape[at] = LIGHT_SHAPE.GAUGE;
    fields.tail[at] = share * RADIUS;
    fields.strength[at] = opacity;
  }
}
