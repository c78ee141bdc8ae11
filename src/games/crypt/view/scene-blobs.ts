/** How a scene restyles its packed blobs, for a screen full of enemies and for a surge. */

import { clamp } from '../../../engine/math/clamp.ts';
import { BLOB_SHAPE } from './blob-kinds.ts';
import type { CryptFrame } from './layers.ts';

/** How much white is added to an enemy that is nearly dead. */
const WOUND_PALENESS = 0.3;

/** A skin of this brightness does not turn red at all, so bright kinds stand out against the red crowd. */
const BRIGHT_SKIN = 170;
/** A skin of this brightness or less turns fully red. */
const DARK_SKIN = 120;

/** The red, green and blue channels. `angry` is the channel of a furious skin, as a multiple of its brightness. */
const CHANNELS = [
  { shift: 16, brightness: 0.3, angry: 1.55 },
  { shift: 8, brightness: 0.6, angry: 0.7 },
  { shift: 0, brightness: 0.1, angry: 0.9 },
];

/** Only a wounded enemy keeps its HP bar, and a wounded enemy pales steadily instead of flashing at each hit. */
export function calmBlobs({ sprites: { blobs } }: CryptFrame): void {
  const { health, flash } = blobs.fields;
  for (let at = 0, end = blobs.count * blobs.floatsPerSprite; at < end; at += blobs.floatsPerSprite) {
    flash[at] = WOUND_PALENESS * Math.max(0, 1 - health[at]);
    if (health[at] >= 1) health[at] = BLOB_SHAPE.HEALTH_WITHOUT_BAR;
  }
}

/** Turns the dark skins red by a share. A skin keeps its brightness, so the kinds can still be told apart. */
export function reddenBlobs({ sprites: { blobs } }: CryptFrame, share: number): void {
  const { colour } = blobs.fields;
  const reddened = new Map<number, number>();
  for (let at = 0, end = blobs.count * blobs.floatsPerSprite; at < end; at += blobs.floatsPerSprite) {
    const skin = colour[at];
    if (!reddened.has(skin)) reddened.set(skin, redden(skin, share));
    colour[at] = reddened.get(skin) ?? skin;
  }
}

function redden(skin: number, fullShare: number): number {
  const levelOf = (shift: number) => (skin >> shift) & 255;
  const grey = CHANNELS.reduce((sum, { shift, brightness }) => sum + brightness * levelOf(shift), 0);
  const share = fullShare * clamp((BRIGHT_SKIN - grey) / (BRIGHT_SKIN - DARK_SKIN), 0, 1);
  return CHANNELS.reduce((mixed, { shift, angry }) => {
    const level = levelOf(shift) + share * (Math.min(255, angry * grey) - levelOf(shift));
    return mixed | (Math.round(level) << shift);
  }, 0);
}
