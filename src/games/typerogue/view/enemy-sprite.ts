/** Packs an enemy's portrait as one dot for each cell, so that the cells can be animated separately. */

import { mixed } from '../../../engine/render/colour.ts';
import { ENEMIES, type EnemyId } from '../rules/enemies.ts';
import { addDot, LAYOUT, type TyperogueFrame } from './layers.ts';
import { type Palette, TINT, WHITE } from './palette.ts';
import { PORTRAIT_ART } from './portrait-art.ts';
import { PORTRAIT_CELLS, portraitOf } from './portraits.ts';

/** The enemy's animation state. The last four fields run from 0 to 1. */
export interface Pose {
  readonly enemy: EnemyId;
  readonly stage: number;
  readonly dissolved: number;
  readonly scattered: number;
  readonly flinch: number;
  readonly lunge: number;
}

const RANK_SCALES = { combat: 0.92, elite: 1, boss: 1.12 };
/** The portrait's maximum share of the screen's width, which leaves space for a panel on either side. */
const MAX_WIDTH_SHARE = 0.44;

export function packEnemy(frame: TyperogueFrame, palette: Palette, pose: Pose, timeTicks: number): void {
  const { enemy, stage, dissolved, scattered, flinch, lunge } = pose;
  const { floats } = PORTRAIT_ART[enemy];
  const height = Math.min(LAYOUT.enemyHeight, 2 * frame.camera.halfWidth * MAX_WIDTH_SHARE);
  const cellSize = (height / PORTRAIT_CELLS) * RANK_SCALES[ENEMIES[enemy].rank] * (1 + 0.12 * lunge);
  const breath = Math.sin(timeTicks * (0.05 + 0.03 * stage));
  const feetY = LAYOUT.enemyFeet - frame.camera.y + 2 * lunge + (floats ? 0.7 * breath - 0.7 : 0);
  const stretch = floats ? 1 : 1 + 0.014 * breath;
  const phaseTint = stage * (0.16 + 0.08 * breath);

  for (const { x, y, colour, glows, noise } of portraitOf(enemy)) {
    if (noise < dissolved || noise < scattered * scattered) continue;
    const ripple = floats ? 0.5 * Math.sin(timeTicks * 0.07 + y * 0.25) * (1 + y / PORTRAIT_CELLS) : 0;
    // A hit shifts bands of three rows sideways, as a glitch effect.
    const glitchOffset = 3 * flinch * flinch * Math.sin(Math.floor(y / 3) * 37 + Math.floor(timeTicks / 2));
    const scatter = scattered * (0.4 + 2.2 * noise);
    const dotX = (x * (1 + scatter) + ripple + glitchOffset) * cellSize - frame.camera.x;
    const dotY =
      feetY + (y * stretch + (y + PORTRAIT_CELLS / 2) * scatter - dissolved * noise * 14) * cellSize;
    const tinted = glows ? colour : mixed(colour, palette.tints[TINT.danger], phaseTint);
    addDot(frame, dotX, dotY, cellSize * palette.dotRadiusCells, mixed(tinted, WHITE, 0.6 * flinch));
    if (glows) addDot(frame, dotX, dotY, cellSize * 1.3, colour, 0.07 + 0.03 * breath);
  }
}
