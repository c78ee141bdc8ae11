/** A simulation peer: an array of plain objects, with a linear scan for every question. */

import { ENEMY_KINDS, PLAYER, SHOT } from '../../../src/games/crypt/rules/data.ts';
import { COOLDOWN_TICKS } from './peer-game.ts';

export function objectCrowd() {
  const enemies = [];
  return {
    add(x, y, kind) {
      const { radius, hp, speed } = ENEMY_KINDS[kind];
      enemies.push({ x, y, radius, hp, stepLength: speed / 60, readyTick: 0 });
    },
    move() {
      for (let index = 0; index < enemies.length; index++) {
        const enemy = enemies[index];
        const distance = Math.sqrt(enemy.x * enemy.x + enemy.y * enemy.y);
        const share = distance > enemy.stepLength ? enemy.stepLength / distance : 1;
        enemy.x -= enemy.x * share;
        enemy.y -= enemy.y * share;
      }
    },
    nearest(range) {
      let nearest = null;
      let nearestSquared = range * range;
      for (let index = 0; index < enemies.length; index++) {
        const enemy = enemies[index];
        const squared = enemy.x * enemy.x + enemy.y * enemy.y;
        if (squared < nearestSquared) {
          nearest = enemy;
          nearestSquared = squared;
        }
      }
      return nearest;
    },
    strike(x, y, damage) {
      for (let index = 0; index < enemies.length; index++) {
        const enemy = enemies[index];
        const dx = enemy.x - x;
        const dy = enemy.y - y;
        const reach = enemy.radius + SHOT.radius;
        if (dx * dx + dy * dy >= reach * reach) continue;
        enemy.hp -= damage;
        if (enemy.hp <= 0) enemies.splice(index, 1);
        return { x: enemy.x, y: enemy.y, died: enemy.hp <= 0 };
      }
      return null;
    },
    touchPlayer(tick) {
      let blows = 0;
      for (let index = 0; index < enemies.length; index++) {
        const enemy = enemies[index];
        const reach = enemy.radius + PLAYER.radius;
        if (enemy.x * enemy.x + enemy.y * enemy.y < reach * reach && enemy.readyTick <= tick) {
          enemy.readyTick = tick + COOLDOWN_TICKS;
          blows++;
        }
      }
      return blows;
    },
  };
}
