/** Packs an enemy, one dot for each cell, so that it can breathe, flinch, form and fly apart. */

import { mixed } from '../../../engine/render/colour.ts';
import { ENEMIES, type EnemyId } from '../rules/enemies.ts';
import { addDot, LAYOUT, type RogueFrame } from './layers.ts';
import { type Palette, TINT, WHITE } from './palette.ts';
import { PORTRAIT_ART } from './portrait-art.ts';
import { PORTRAIT_CELLS, portraitOf } from './portraits.ts';

/** Apart from the first two, each is from 0 to 1. */
export interface Pose {
  readonly enemy: EnemyId;
  readonly stage: number;
  readonly unformed: number;
  readonly scattered: number;
  readonly flinch: number;
  readonly lunge: number;
}

const RANK_SCALES = { combat: 0.92, elite: 1, boss: 1.12 };
/** Of a narrow screen, which must have room for a panel on either side. */
const MAX_WIDTH_SHARE = 0.44;

export function packFigure(frame: RogueFrame, palette: Palette, pose: Pose, time: number): void {
  const { enemy, stage, unformed, scattered, flinch, lunge } = pose;
  const { floats } = PORTRAIT_ART[enemy];
  const height = Math.min(LAYOUT.enemyHeight, 2 * frame.camera.halfWidth * MAX_WIDTH_SHARE);
  const pitch = (height / PORTRAIT_CELLS) * RANK_SCALES[ENEMIES[enemy].rank] * (1 + 0.12 * lunge);
  const breath = Math.sin(time * (0.05 + 0.03 * stage));
  const feetY = LAYOUT.enemyFeet - frame.camera.y + 2 * lunge + (floats ? 0.7 * breath - 0.7 : 0);
  const stretch = floats ? 1 : 1 + 0.014 * breath;
  const rage = stage * (0.16 + 0.08 * breath);

  for (const { x, y, colour, glows, luck } of portraitOf(enemy)) {
    if (luck < unformed || luck < scattered * scattered) continue;
    const ripple = floats ? 0.5 * Math.sin(time * 0.07 + y * 0.25) * (1 + y / PORTRAIT_CELLS) : 0;
    // A blow tears the picture into bands, as a bad signal would.
    const tear = 3 * flinch * flinch * Math.sin(Math.floor(y / 3) * 37 + Math.floor(time / 2));
    const burst = scattered * (0.4 + 2.2 * luck);
    const dotX = (x * (1 + burst) + ripple + tear) * pitch - frame.camera.x;
    const dotY = feetY + (y * stretch + (y + PORTRAIT_CELLS / 2) * burst - unformed * luck * 14) * pitch;
    const lit = glows ? colour : mixed(colour, palette.sparks[TINT.danger], rage);
    addDot(frame, dotX, dotY, pitch * palette.dotShare, mixed(lit, WHITE, 0.6 * flinch));
    if (glows) addDot(frame, dotX, dotY, pitch * 1.3, colour, 0.07 + 0.03 * breath);
  }
}
