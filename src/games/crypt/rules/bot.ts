/**
 * A player that kites: each tick it weighs sixteen headings by the essence they approach and the
 * enemies they run into. It reads the world and keeps no memory, so a run with it is reproducible.
 */

import { directionOf } from '../../../engine/math/angles.ts';
import { type Direction, lengthOf } from '../../../engine/math/vector.ts';
import { IDLE, quantiseAxis } from '../../../engine/sim/command.ts';
import { BLOCK_ROWS } from '../../../swarm/kernel.ts';
import { PLAYER, type UpgradeId } from './data.ts';
import type { CryptCommand, CryptWorld } from './world.ts';

/** With nothing taken yet. Each copy already in the build lowers a card's score. */
const CARD_SCORES: Record<UpgradeId, number> = {
  strike: 10,
  scythe: 9,
  circle: 6,
  skin: 5,
  boots: 3,
  split: 2,
};

/** How far ahead a heading is judged. */
const PROBE_DISTANCE = 30;
/** An enemy further than this from touching the probe is no danger to it. */
const DANGER_GAP = 70;
/** Bounds the work in a crowd of any size. */
const MAX_THREATS = 256;
const DANGER_WEIGHT = 12;
const LOOT_WEIGHT = 1;
/** Favours the present heading, so that the bot does not dither between two equal ones. */
const MOMENTUM_WEIGHT = 0.35;

/** The points on the border of a 5 × 5 grid: evenly enough spread, and they need no sine. */
const HEADINGS: readonly Direction[] = [-2, -1, 0, 1, 2]
  .flatMap((x, _, steps) => steps.map((y) => ({ x, y })))
  .filter(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) === 2)
  .map(({ x, y }) => directionOf(x, y));

const dangers = new Float64Array(HEADINGS.length);

export function kitingBot(world: CryptWorld): CryptCommand {
  if (world.phase === 'levelUp') return { ...IDLE, actions: [{ type: 'pick', card: bestCard(world) }] };

  const { player } = world;
  const threatened = weighDangers(world);
  const loot = towardNearestEssence(world);
  if (!threatened && !loot) return IDLE;

  let best = HEADINGS[0];
  let bestScore = Number.NEGATIVE_INFINITY;
  HEADINGS.forEach((heading, index) => {
    const lootScore = loot ? heading.x * loot.x + heading.y * loot.y : 0;
    const momentum = heading.x * player.facingX + heading.y * player.facingY;
    const score = lootScore * LOOT_WEIGHT + momentum * MOMENTUM_WEIGHT - dangers[index] * DANGER_WEIGHT;
    if (score > bestScore) {
      best = heading;
      bestScore = score;
    }
  });
  return { moveX: quantiseAxis(best.x), moveY: quantiseAxis(best.y), actions: IDLE.actions };
}

function bestCard({ offer, build }: CryptWorld): number {
  const scores = offer.map((id) => CARD_SCORES[id] / (1 + build.filter((held) => held === id).length));
  return scores.indexOf(Math.max(...scores));
}

/** Fills `dangers`, and says whether any enemy is near enough to count. */
function weighDangers({ player, enemies }: CryptWorld): boolean {
  const { x, y, radius } = enemies.table.columns;
  const playerX = player.x - enemies.originX;
  const playerY = player.y - enemies.originY;
  const horizon = PROBE_DISTANCE + PLAYER.radius + DANGER_GAP + enemies.largestRadius;
  dangers.fill(0);
  let threats = 0;
  // Newest first: the old ones trail behind in one clump, and the new ones stand in the way.
  const box = { x: playerX, y: playerY, halfWidth: horizon + 1, halfHeight: horizon + 1 };
  for (let end = enemies.table.length; end > 0 && threats < MAX_THREATS; end -= BLOCK_ROWS) {
    const { rows, count } = enemies.listInBox(Math.max(0, end - BLOCK_ROWS), end, box);
    for (let index = count - 1; index >= 0 && threats < MAX_THREATS; index--) {
      const offsetX = x[rows[index]] - playerX;
      const offsetY = y[rows[index]] - playerY;
      if (offsetX * offsetX + offsetY * offsetY >= horizon * horizon) continue;
      addDanger(offsetX, offsetY, radius[rows[index]]);
      threats++;
    }
  }
  return threats > 0;
}

function addDanger(offsetX: number, offsetY: number, radius: number): void {
  for (let index = 0; index < HEADINGS.length; index++) {
    const fromProbeX = offsetX - HEADINGS[index].x * PROBE_DISTANCE;
    const fromProbeY = offsetY - HEADINGS[index].y * PROBE_DISTANCE;
    const gap = lengthOf(fromProbeX, fromProbeY) - radius - PLAYER.radius;
    const closeness = Math.max(0, 1 - gap / DANGER_GAP);
    dangers[index] += closeness * closeness * closeness;
  }
}

function towardNearestEssence({ player, essences }: CryptWorld): Direction | null {
  const { x, y } = essences.columns;
  let nearest = 0;
  let nearestSquared = Number.POSITIVE_INFINITY;
  for (let row = 0; row < essences.length; row++) {
    const offsetX = x[row] - player.x;
    const offsetY = y[row] - player.y;
    const squared = offsetX * offsetX + offsetY * offsetY;
    if (squared < nearestSquared) {
      nearest = row;
      nearestSquared = squared;
    }
  }
  return essences.length > 0 ? directionOf(x[nearest] - player.x, y[nearest] - player.y) : null;
}
