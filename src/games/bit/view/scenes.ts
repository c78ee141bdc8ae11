/** The two animations before a run: the title screen's background, and bit's fall in the opening. */

import { along, directionAt, directionTo } from '../../../engine/math/angles.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { SPECIES_IDS } from '../rules/bestiary.ts';
import { drawBit, drawCreature } from './creatures.ts';
import { COLOURS, type Pens } from './layers.ts';

/** Where bit stands: under the shaft of moonlight, and clear of the dialog's text. */
export const SCENE_CENTRE: Point = { x: 176, y: 96 };
const FALL = { ticks: ticksIn(1.1), height: 130 };
const LANDING_RING_TICKS = 30;
/** Successive multiples of this angle spread evenly round a circle. */
const GOLDEN_ANGLE = 2.4;
/** Enemy eyes that appear one by one around bit. */
const EYES = { count: 22, fromTicks: ticksIn(2.6), gapTicks: 9 };
const TITLE_ENEMIES = ['spider', 'widow', 'skitter', 'brute', 'spinner', 'spider', 'dasher'] as const;

export function drawTitle(pens: Pens, time: number): void {
  for (const [index, id] of TITLE_ENEMIES.entries()) {
    const sign = index % 2 === 0 ? 1 : -1;
    const positionAt = (moment: number) => {
      const { x, y } = directionAt(index * GOLDEN_ANGLE + sign * moment * 0.0018);
      return { x: SCENE_CENTRE.x + x * (84 + index * 6), y: SCENE_CENTRE.y + y * (34 + index * 4) };
    };
    drawCreature(pens, SPECIES_IDS.indexOf(id), {
      at: positionAt(time),
      facing: directionTo(positionAt(time), positionAt(time + 1)),
      walkPhase: time * 0.14 + index,
    });
  }
  drawBit(pens, { at: SCENE_CENTRE, facing: { x: Math.sin(time * 0.02), y: 0 }, walkPhase: 0 });
}

export function drawOpening(pens: Pens, time: number): void {
  const fallShareLeft = Math.max(0, 1 - time / FALL.ticks);
  const sinceLanding = time - FALL.ticks;
  if (sinceLanding > 0 && sinceLanding < LANDING_RING_TICKS)
    pens.overlay.dot(
      { x: SCENE_CENTRE.x, y: SCENE_CENTRE.y + 3 },
      4 + sinceLanding * 0.6,
      COLOURS.web,
      'ring',
      1 - sinceLanding / LANDING_RING_TICKS,
    );
  drawBit(pens, {
    at: SCENE_CENTRE,
    facing: { x: Math.sin(time * 0.04), y: 0 },
    walkPhase: fallShareLeft * 30,
    height: FALL.height * fallShareLeft * (2 - fallShareLeft),
  });
  for (let index = 0; index < EYES.count; index++) {
    if (time <= EYES.fromTicks + index * EYES.gapTicks) break;
    const { x, y } = along({ x: 0, y: 0 }, directionAt(index * GOLDEN_ANGLE), 1 + (index % 5) * 0.28);
    const at = { x: SCENE_CENTRE.x + x * 62, y: SCENE_CENTRE.y + y * 30 };
    const kind =
      index === EYES.count - 1
        ? SPECIES_IDS.indexOf('broodmother')
        : SPECIES_IDS.indexOf(TITLE_ENEMIES[index % TITLE_ENEMIES.length]);
    drawCreature(pens, kind, { at, facing: directionTo(at, SCENE_CENTRE), walkPhase: 0, isEyesOnly: true });
  }
}
