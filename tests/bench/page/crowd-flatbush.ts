/** A simulation peer: typed arrays, with a flatbush index of the centres rebuilt on every tick. */

import Flatbush from 'flatbush';
import { ENEMY_KINDS, PLAYER, SHOT } from '../../../src/games/crypt/rules/data.ts';
import { COOLDOWN_TICKS, SPARE_ROWS } from './peer-game.ts';

const LARGEST_RADIUS = Math.max(...ENEMY_KINDS.map((kind) => kind.radius));

export function flatbushCrowd({ enemies }) {
  const [x, y, stepLength, radius, hp, readyTick] = Array.from(
    { length: 6 },
    () => new Float32Array(enemies.count + SPARE_ROWS),
  );
  let length = 0;
  let index = null;

  // The dead keep their rows, as a scene loses too few for that to matter.
  const isAlive = (row) => hp[row] > 0;
  function overlapping(atX, atY, atRadius) {
    const reach = atRadius + LARGEST_RADIUS;
    return index.search(atX - reach, atY - reach, atX + reach, atY + reach, (row) => {
      const dx = x[row] - atX;
      const dy = y[row] - atY;
      const touch = radius[row] + atRadius;
      return dx * dx + dy * dy < touch * touch && isAlive(row);
    });
  }

  return {
    add(atX, atY, kind) {
      const row = length++;
      x[row] = atX;
      y[row] = atY;
      stepLength[row] = ENEMY_KINDS[kind].speed / 60;
      radius[row] = ENEMY_KINDS[kind].radius;
      hp[row] = ENEMY_KINDS[kind].hp;
    },
    move() {
      index = new Flatbush(length, 16, Float32Array);
      for (let row = 0; row < length; row++) {
        const distance = Math.sqrt(x[row] * x[row] + y[row] * y[row]);
        const share = distance > stepLength[row] ? stepLength[row] / distance : 1;
        x[row] -= x[row] * share;
        y[row] -= y[row] * share;
        index.add(x[row], y[row]);
      }
      index.finish();
    },
    nearest(range) {
      const [row] = index.neighbors(0, 0, 1, range, isAlive);
      return row === undefined ? null : { x: x[row], y: y[row] };
    },
    strike(atX, atY, damage) {
      const rows = overlapping(atX, atY, SHOT.radius);
      if (rows.length === 0) return null;
      const oldest = rows.reduce((a, b) => Math.min(a, b));
      hp[oldest] -= damage;
      return { x: x[oldest], y: y[oldest], died: !isAlive(oldest) };
    },
    touchPlayer(tick) {
      const ready = overlapping(0, 0, PLAYER.radius).filter((row) => readyTick[row] <= tick);
      for (const row of ready) readyTick[row] = tick + COOLDOWN_TICKS;
      return ready.length;
    },
  };
}
