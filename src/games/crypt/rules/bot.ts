/**
 * A bot that keeps ahead of the swarm. On each tick it scores sixteen headings, by the essence that a heading
 * approaches and the enemies that it runs into. The bot reads the world and keeps no memory, so its runs are
 * reproducible. The bot's play must never change, because the lab's links and Horde's replays start from
 * worlds that it has played.
 */

import { directionOf } from '../../../engine/math/angles.ts';
import { type Direction, lengthOf } from '../../../engine/math/vector.ts';
import { IDLE, quantiseAxis } from '../../../engine/sim/command.ts';
import { NO_ROW } from '../../../engine/sim/spatial-hash.ts';
import { BLOCK_ROWS } from '../../../swarm/kernel/memory.ts';
import { PLAYER, type UpgradeId } from './data.ts';
import type { CryptCommand, CryptWorld, Player } from './world.ts';

/** Each card's score when the build is empty. Each copy already in the build lowers a card's score. */
const CARD_SCORES: Record<UpgradeId, number> = {
  strike: 10,
  scythe: 9,
  circle: 6,
  skin: 5,
  boots: 3,
  split: 2,
};

/** A heading is judged by the danger at a probe, which is a point this far ahead of the player. */
const PROBE_DISTANCE = 30;
/** An enemy further than this from touching the probe is no danger. */
const DANGER_GAP = 70;
/** The bot notices an enemy outside its field of view only within this distance. */
const NOTICE_DISTANCE = 70;
/** This limit bounds the work in a crowd of any size. */
const MAX_THREATS = 256;
const DANGER_WEIGHT = 12;
const LOOT_WEIGHT = 1;
/** This weight favours the present heading, so that the bot does not dither between two equal headings. */
const MOMENTUM_WEIGHT = 0.35;

/** The headings point at the border cells of a 5 × 5 grid, which is even enough and needs no sine. */
const HEADINGS: readonly Direction[] = [-2, -1, 0, 1, 2]
  .flatMap((x, _, steps) => steps.map((y) => ({ x, y })))
  .filter(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) === 2)
  .map(({ x, y }) => directionOf(x, y));

/** The enemies near enough to count, newest first, as offsets from the player. */
const threats = {
  count: 0,
  x: new Float64Array(MAX_THREATS),
  y: new Float64Array(MAX_THREATS),
  radius: new Float32Array(MAX_THREATS),
};

/** The `viewCosine` of a bot that sees in every direction. */
export const ALL_AROUND = -1;

export function kitingBot(world: CryptWorld): CryptCommand {
  return world.phase === 'levelUp' ? pick(bestCard(world)) : steer(world, ALL_AROUND);
}

export function pick(card: number): CryptCommand {
  return { ...IDLE, actions: [{ type: 'pick', card }] };
}

/** The bot sees the enemies whose angle from its heading has a cosine of at least `viewCosine`. */
export function steer(world: CryptWorld, viewCosine: number): CryptCommand {
  findThreats(world, viewCosine);
  const loot = towardNearestEssence(world);
  if (threats.count === 0 && !loot) return IDLE;

  const { x, y } = bestHeading(world.player, loot);
  return { moveX: quantiseAxis(x), moveY: quantiseAxis(y), actions: IDLE.actions };
}

/**
 * The heading with the best score. The lowest index wins a tie. The present heading is scored first, because
 * it is usually the best or nearly the best. Most other headings can then be given up after a few threats,
 * which keeps the bot cheap.
 */
function bestHeading({ facingX, facingY }: Player, loot: Direction | null): Direction {
  const momentumOf = ({ x, y }: Direction) => x * facingX + y * facingY;
  const scoreOf = (heading: Direction, toBeat: number) => {
    const lootScore = loot ? heading.x * loot.x + heading.y * loot.y : 0;
    return lessDanger(lootScore * LOOT_WEIGHT + momentumOf(heading) * MOMENTUM_WEIGHT, heading, toBeat);
  };
  let present = 0;
  for (let index = 1; index < HEADINGS.length; index++) {
    if (momentumOf(HEADINGS[index]) > momentumOf(HEADINGS[present])) present = index;
  }
  let best = present;
  let bestScore = scoreOf(HEADINGS[present], Number.NEGATIVE_INFINITY);
  for (let index = 0; index < HEADINGS.length; index++) {
    if (index === present) continue;
    const score = scoreOf(HEADINGS[index], bestScore);
    if (score > bestScore || (score === bestScore && index < best)) {
      best = index;
      bestScore = score;
    }
  }
  return HEADINGS[best];
}

/** Takes a heading's danger off its score. Stops early below `toBeat`, because the score can only fall. */
function lessDanger(score: number, heading: Direction, toBeat: number): number {
  const { count, x, y, radius } = threats;
  const probeX = heading.x * PROBE_DISTANCE;
  const probeY = heading.y * PROBE_DISTANCE;
  let danger = 0;
  for (let index = 0; index < count && score - danger * DANGER_WEIGHT >= toBeat; index++) {
    const offsetX = x[index] - probeX;
    const offsetY = y[index] - probeY;
    // V8 does not always inline `lengthOf` here, and then allocates a number for each call.
    const gap = Math.sqrt(offsetX * offsetX + offsetY * offsetY) - radius[index] - PLAYER.radius;
    // Adding the magnitude turns a negative closeness into 0, without an unpredictable branch.
    const signedCloseness = 1 - gap / DANGER_GAP;
    const closeness = (signedCloseness + Math.abs(signedCloseness)) / 2;
    danger += closeness * closeness * closeness;
  }
  return score - danger * DANGER_WEIGHT;
}

export function bestCard({ offer, build }: CryptWorld): number {
  const scores = offer.map((id) => CARD_SCORES[id] / (1 + build.filter((held) => held === id).length));
  return scores.indexOf(Math.max(...scores));
}

function findThreats({ player, enemies }: CryptWorld, viewCosine: number): void {
  const { columns } = enemies.table;
  const { x, y, radius } = columns;
  const playerX = player.x - enemies.originX;
  const playerY = player.y - enemies.originY;
  const horizon = PROBE_DISTANCE + PLAYER.radius + DANGER_GAP + enemies.largestRadius;
  const { x: threatX, y: threatY, radius: threatRadius } = threats;
  const seesAll = viewCosine <= ALL_AROUND;
  let found = 0;
  // The newest enemies come first. Old enemies trail behind in one clump, and new enemies stand in the way.
  const circle = { x: playerX, y: playerY, radius: horizon };
  for (let end = enemies.table.length; end > 0 && found < MAX_THREATS; end -= BLOCK_ROWS) {
    const { rows, count } = enemies.kernel.listInCircle(
      columns,
      Math.max(0, end - BLOCK_ROWS),
      end,
      circle,
      false,
    );
    for (let index = count - 1; index >= 0 && found < MAX_THREATS; index--) {
      const row = rows[index];
      const offsetX = x[row] - playerX;
      const offsetY = y[row] - playerY;
      if (!seesAll && isUnseen(offsetX, offsetY, player, viewCosine)) continue;
      threatX[found] = offsetX;
      threatY[found] = offsetY;
      threatRadius[found++] = radius[row];
    }
  }
  threats.count = found;
}

function isUnseen(
  offsetX: number,
  offsetY: number,
  { facingX, facingY }: Player,
  viewCosine: number,
): boolean {
  const distance = lengthOf(offsetX, offsetY);
  return distance > NOTICE_DISTANCE && offsetX * facingX + offsetY * facingY < viewCosine * distance;
}

export function towardNearestEssence({ player, essences }: CryptWorld): Direction | null {
  const { x, y } = essences.columns;
  const row = essences.nearest(player.x, player.y);
  return row === NO_ROW ? null : directionOf(x[row] - player.x, y[row] - player.y);
}
