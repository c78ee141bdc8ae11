/** The two pictures before a run: what waits in the dark behind the title, and bit's fall. */

import { along, directionAt, directionTo } from '../../../engine/math/angles.ts';
import type { Point } from '../../../engine/math/vector.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { SPECIES_IDS } from '../rules/bestiary.ts';
import { drawBit, drawCreature } from './creatures.ts';
import { INK, type Pens } from './layers.ts';

/** Under the first shaft of moonlight, and clear of the words. */
export const STAGE: Point = { x: 176, y: 96 };
const FALL = { ticks: ticksIn(1.1), height: 130 };
const WATCHERS = { count: 22, fromTicks: ticksIn(2.6), gapTicks: 9 };
const PROWLERS = ['spider', 'widow', 'skitter', 'brute', 'spinner', 'spider', 'dasher'] as const;

export function drawTitle(pens: Pens, time: number): void {
  for (const [index, id] of PROWLERS.entries()) {
    const hand = index % 2 === 0 ? 1 : -1;
    const placeAt = (moment: number) => {
      const { x, y } = directionAt(index * 2.4 + hand * moment * 0.0018);
      return { x: STAGE.x + x * (84 + index * 6), y: STAGE.y + y * (34 + index * 4) };
    };
    drawCreature(pens, SPECIES_IDS.indexOf(id), {
      at: placeAt(time),
      facing: directionTo(placeAt(time), placeAt(time + 1)),
      gait: time * 0.14 + index,
    });
  }
  drawBit(pens, { at: STAGE, facing: { x: Math.sin(time * 0.02), y: 0 }, gait: 0 });
}

export function drawOpening(pens: Pens, time: number): void {
  const left = Math.max(0, 1 - time / FALL.ticks);
  const sinceLanding = time - FALL.ticks;
  if (sinceLanding > 0 && sinceLanding < 30)
    pens.glints.dot(
      { x: STAGE.x, y: STAGE.y + 3 },
      4 + sinceLanding * 0.6,
      INK.web,
      'ring',
      1 - sinceLanding / 30,
    );
  drawBit(pens, {
    at: STAGE,
    facing: { x: Math.sin(time * 0.04), y: 0 },
    gait: left * 30,
    height: FALL.height * left * (2 - left),
  });
  for (
    let index = 0;
    index < WATCHERS.count && time > WATCHERS.fromTicks + index * WATCHERS.gapTicks;
    index++
  ) {
    const { x, y } = along({ x: 0, y: 0 }, directionAt(index * 2.4), 1 + (index % 5) * 0.28);
    const at = { x: STAGE.x + x * 62, y: STAGE.y + y * 30 };
    const kind =
      index === WATCHERS.count - 1
        ? SPECIES_IDS.indexOf('broodmother')
        : SPECIES_IDS.indexOf(PROWLERS[index % PROWLERS.length]);
    drawCreature(pens, kind, { at, facing: directionTo(at, STAGE), gait: 0, isLurking: true });
  }
}
