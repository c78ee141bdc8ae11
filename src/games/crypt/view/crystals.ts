/** Packs the essences: crystals that pop up where an enemy fell, then turn and bob. */

import { lengthOf } from '../../../engine/math/vector.ts';
import { essenceStepLength } from '../rules/essences.ts';
import type { CryptWorld } from '../rules/world.ts';
import { addGlow, type CryptFrame } from './layers.ts';

const GLOW = { radius: 27, strength: 0.42 };
/** Only the newest essences glow. Thousands of glows would add up to white, and be slow to draw. */
const MAX_GLOWING = 400;
const TICKS_PER_TURN = 170;
const POP_TICKS = 14;
const BOB = { height: 1.4, radiansPerTick: 0.06 };

export function packCrystals(
  frame: CryptFrame,
  { essences, player, stats, tick }: CryptWorld,
  isCalm = false,
): void {
  const { camera, lagTicks } = frame;
  const { crystals } = frame.sprites;
  const { x, y, droppedTick } = essences.columns;
  const rewindDistance = essenceStepLength(stats) * lagTicks;
  const firstGlowing = essences.firstOfNewest(isCalm ? 0 : MAX_GLOWING);
  const margin = GLOW.radius + rewindDistance;
  const { rows, count } = essences.listAround({
    x: camera.x,
    y: camera.y,
    halfWidth: camera.halfWidth + margin,
    halfHeight: camera.halfHeight + margin,
  });

  for (let index = 0; index < count; index++) {
    const row = rows[index];
    const awayX = x[row] - player.x;
    const awayY = y[row] - player.y;
    const distance = lengthOf(awayX, awayY);
    // An essence inside the magnet's radius has just flown straight at the player.
    const rewind = distance <= stats.magnetRadius ? rewindDistance / distance : 0;
    const shownX = x[row] + awayX * rewind - camera.x;
    const shownY = y[row] + awayY * rewind - camera.y;
    if (frame.coverage.hidesBox(shownX, shownY, GLOW.radius, GLOW.radius)) continue;

    const age = Math.max(0, tick - lagTicks - droppedTick[row]);
    const scale = popScale(Math.min(1, age / POP_TICKS));
    const at = crystals.add();
    const { fields } = crystals;
    fields.x[at] = shownX;
    fields.y[at] = shownY + Math.sin(age * BOB.radiansPerTick) * BOB.height;
    fields.turns[at] = (age / TICKS_PER_TURN) % 1;
    fields.scale[at] = scale;
    if (row >= firstGlowing) addGlow(frame, shownX, shownY, GLOW.radius, GLOW.strength * scale);
  }
}

/** A new essence's scale, which goes from 0 to 1 and overshoots on the way. */
function popScale(progress: number): number {
  const remaining = 1 - progress;
  return 1 + remaining * remaining * (2 - 3 * remaining);
}
