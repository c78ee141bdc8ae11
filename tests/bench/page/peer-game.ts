/**
 * The rules of a benchmark scene, around a crowd that each simulation peer stores in its own way.
 * The player stands at the origin. A crowd has:
 *
 *   add(x, y, kind)   move(tick, shotReach, isAiming)   nearest(range) → {x, y}   strike(x, y, damage) → {x, y, died}
 *   touchPlayer(tick) → blows
 *
 * `shotReach` is how far from the player a shot can be in this tick, and 0 if there can be none. `isAiming`
 * says whether `nearest` will be asked.
 */

import { CONTACT, ESSENCE, PLAYER, SHOT } from '../../../src/games/crypt/rules/data.ts';

export const COOLDOWN_TICKS = CONTACT.cooldownSeconds * 60;
/** For the enemies that spawn while a scene is measured. */
export const SPARE_ROWS = 64;
/** Nearer than this is rounding, in a peer that moves by velocity, and counts as on the player. */
const ON_THE_PLAYER = 1e-6;

/** `arrivals` are the enemies that our own run spawned, by tick. */
export function playWith(crowd, { stats, enemies }, arrivals) {
  const { x, y, kind } = enemies.table.columns;
  for (let row = 0; row < enemies.table.length; row++) crowd.add(x[row], y[row], kind[row]);

  let shots = [];
  let essences = [];
  let nextShotTick = 1;
  const game = { tick: 0, kills: 0, blows: 0, step, dispose: () => crowd.dispose?.() };

  function fire() {
    if (nextShotTick > game.tick) return;
    const target = crowd.nearest(stats.range);
    if (!target) {
      nextShotTick = game.tick + 1;
      return;
    }
    const distance = Math.sqrt(target.x * target.x + target.y * target.y);
    const [dx, dy] = distance > ON_THE_PLAYER ? [target.x / distance, target.y / distance] : [1, 0];
    for (; nextShotTick <= game.tick; nextShotTick += stats.fireIntervalSeconds * 60) {
      shots.push({ x: 0, y: 0, dx, dy, ticksLeft: SHOT.lifeSeconds * 60 });
    }
  }

  function fliesOn(shot) {
    if (shot.ticksLeft-- === 0) return false;
    shot.x += (shot.dx * SHOT.speed) / 60;
    shot.y += (shot.dy * SHOT.speed) / 60;
    const victim = crowd.strike(shot.x, shot.y, stats.damage);
    if (victim?.died) {
      game.kills++;
      essences.push({ x: victim.x, y: victim.y });
    }
    return !victim;
  }

  function liesOn(essence) {
    const distance = Math.sqrt(essence.x * essence.x + essence.y * essence.y);
    if (distance > stats.magnetRadius) return true;
    const remaining = distance - (stats.speed + ESSENCE.closingSpeed) / 60;
    essence.x *= remaining / distance;
    essence.y *= remaining / distance;
    return remaining > PLAYER.radius;
  }

  function step() {
    game.tick++;
    // The oldest shot is the furthest, since the player stands still.
    const flown = shots.length > 0 ? Math.hypot(shots[0].x, shots[0].y) : 0;
    const isAiming = nextShotTick <= game.tick;
    crowd.move(game.tick, shots.length > 0 || isAiming ? flown + SHOT.speed / 60 : 0, isAiming);
    fire();
    shots = shots.filter(fliesOn);
    game.blows += crowd.touchPlayer(game.tick);
    essences = essences.filter(liesOn);
    for (const arrival of arrivals.get(game.tick) ?? []) crowd.add(...arrival);
  }

  return game;
}
