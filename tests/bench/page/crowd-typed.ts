/**
 * A simulation peer: typed arrays and one fused scalar loop. The loop moves each enemy and notes what the
 * tick will ask about, so that no question needs another pass.
 */

import { ENEMY_KINDS, PLAYER, SHOT } from '../../../src/games/crypt/rules/data.ts';
import { COOLDOWN_TICKS, SPARE_ROWS } from './peer-game.ts';

const LARGEST_RADIUS = Math.max(...ENEMY_KINDS.map((kind) => kind.radius));
const TOUCH_SQUARED = (LARGEST_RADIUS + PLAYER.radius) ** 2;

export function typedCrowd({ enemies }) {
  const capacity = enemies.count + SPARE_ROWS;
  const [x, y, stepLength] = Array.from({ length: 3 }, () => new Float32Array(capacity));
  const [readyTick, nearShots, touching] = Array.from({ length: 3 }, () => new Int32Array(capacity));
  const radius = new Uint8Array(capacity);
  const hp = new Int16Array(capacity);
  const found = { length: 0, nearShots: 0, touching: 0, nearest: -1, nearestSquared: 0 };

  return {
    add(atX, atY, kind) {
      const row = found.length++;
      x[row] = atX;
      y[row] = atY;
      stepLength[row] = ENEMY_KINDS[kind].speed / 60;
      radius[row] = ENEMY_KINDS[kind].radius;
      hp[row] = ENEMY_KINDS[kind].hp;
    },
    move(tick, shotReach, isAiming) {
      const shotSquared = shotReach > 0 ? (shotReach + SHOT.radius + LARGEST_RADIUS) ** 2 : -1;
      let nearShotCount = 0;
      let touchingCount = 0;
      let nearest = -1;
      let nearestSquared = Number.POSITIVE_INFINITY;
      for (let row = 0, end = found.length; row < end; row++) {
        const distance = Math.sqrt(x[row] * x[row] + y[row] * y[row]);
        const kept = distance <= stepLength[row] ? 0 : 1 - stepLength[row] / distance;
        const movedX = x[row] * kept;
        const movedY = y[row] * kept;
        x[row] = movedX;
        y[row] = movedY;
        const squared = movedX * movedX + movedY * movedY;
        if (isAiming && squared < nearestSquared) {
          nearest = row;
          nearestSquared = squared;
        }
        if (squared < shotSquared) nearShots[nearShotCount++] = row;
        if (squared < TOUCH_SQUARED && readyTick[row] <= tick) touching[touchingCount++] = row;
      }
      Object.assign(found, { nearShots: nearShotCount, touching: touchingCount, nearest, nearestSquared });
    },
    nearest: (range) =>
      found.nearestSquared <= range * range ? { x: x[found.nearest], y: y[found.nearest] } : null,
    strike(atX, atY, damage) {
      for (let index = 0; index < found.nearShots; index++) {
        const row = nearShots[index];
        const dx = x[row] - atX;
        const dy = y[row] - atY;
        const reach = radius[row] + SHOT.radius;
        if (!(dx * dx + dy * dy < reach * reach)) continue;
        hp[row] -= damage;
        const victim = { x: x[row], y: y[row], died: hp[row] <= 0 };
        // The dead keep their rows, at a position that fails every comparison.
        if (victim.died) x[row] = Number.NaN;
        return victim;
      }
      return null;
    },
    touchPlayer(tick) {
      let blows = 0;
      for (let index = 0; index < found.touching; index++) {
        const row = touching[index];
        const reach = radius[row] + PLAYER.radius;
        if (!(x[row] * x[row] + y[row] * y[row] < reach * reach)) continue;
        readyTick[row] = tick + COOLDOWN_TICKS;
        blows++;
      }
      return blows;
    },
  };
}
