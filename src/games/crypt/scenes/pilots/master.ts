/** The skill `master`, which looks ahead. */

import { directionOf, ringOf } from '../../../../engine/math/angles.ts';
import { IDLE, quantiseAxis } from '../../../../engine/sim/command.ts';
import { NO_ROW } from '../../../../engine/sim/spatial-hash.ts';
import { perTick } from '../../../../engine/sim/time.ts';
import type { CryptCommand, CryptWorld } from '../../rules/world.ts';
import { MAX_THREATS, survey, takeSurvey } from './survey.ts';

export const PLAN_TICKS = 6;
const H = 16;
const HEADINGS = ringOf({ x: 1, y: 0 }, H);
const LEG_TICKS = 12;
const LEGS = 6;
const TURNS = [0, 1, -1, 2, -2, 4, -4, 8].slice(0, 5).map((t) => (t * H) / 16);
const MARGIN = 8;
const DISCOUNT = 0.85;
const LOOT = 0.02;
const CROWD = 0.02;
const MOM = 0.005;
const PROBE = 1.5;
const SAT = 1e9;
const CAP = 1e9;

const detour = new Float64Array(H);
const x = new Float64Array(MAX_THREATS);
const y = new Float64Array(MAX_THREATS);
const near = new Uint32Array(MAX_THREATS);
let nearCount = 0;

export function steerAhead(world: CryptWorld): CryptCommand {
  const { player, essences, stats } = world;
  takeSurvey(world);
  const crowd = CROWD / (1 + survey.crowd / SAT);
  let wishX = player.facingX * MOM - survey.crowdX * crowd;
  let wishY = player.facingY * MOM - survey.crowdY * crowd;
  const row = essences.nearest(player.x, player.y);
  if (row !== NO_ROW) {
    const loot = directionOf(essences.columns.x[row] - player.x, essences.columns.y[row] - player.y);
    wishX += loot.x * LOOT;
    wishY += loot.y * LOOT;
  }
  let first = 0;
  const wish = Math.sqrt(wishX * wishX + wishY * wishY);
  for (let h = 0; h < H; h++) {
    detour[h] = (wish - HEADINGS[h].x * wishX - HEADINGS[h].y * wishY) / (1 + wish / CAP);
    if (detour[h] < detour[first]) first = h;
  }
  let best = first;
  let bestCost = Infinity;
  for (let i = 0; i < H; i++) {
    const h = (first + H + (i % 2 ? (i + 1) / 2 : -i / 2)) % H;
    const cost = rollOut(h, perTick(stats.speed) * LEG_TICKS, bestCost);
    if (cost < bestCost) [best, bestCost] = [h, cost];
  }
  return {
    moveX: quantiseAxis(HEADINGS[best].x),
    moveY: quantiseAxis(HEADINGS[best].y),
    actions: IDLE.actions,
  };
}

function rollOut(first: number, stride: number, toBeat: number): number {
  const { count, stepLength, reach } = survey;
  let heading = first;
  let cost = 0;
  let weight = 1;
  x.set(survey.x);
  y.set(survey.y);
  for (let leg = 0; leg < LEGS; leg++) {
    nearCount = 0;
    for (let i = 0; i < count; i++) {
      const far = (stride + stepLength[i] * LEG_TICKS) * PROBE + reach[i] + MARGIN;
      if (x[i] * x[i] + y[i] * y[i] < far * far) near[nearCount++] = i;
    }
    if (leg > 0) {
      const from = heading;
      let least = Infinity;
      for (let t = 0; t < TURNS.length; t++) {
        const h = (from + TURNS[t] + H) % H;
        if (detour[h] >= least) continue;
        const c = detour[h] + harmOf(h, stride, PROBE);
        if (c < least) {
          least = c;
          heading = h;
        }
      }
    }
    cost += weight * (detour[heading] + harmOf(heading, stride, 1));
    if (cost >= toBeat) break;
    weight *= DISCOUNT;
    const moveX = HEADINGS[heading].x * stride;
    const moveY = HEADINGS[heading].y * stride;
    for (let i = 0; i < count; i++) {
      const toX = moveX / 2 - x[i];
      const toY = moveY / 2 - y[i];
      const walk = stepLength[i] * LEG_TICKS;
      const share = walk / Math.max(walk, Math.sqrt(toX * toX + toY * toY));
      x[i] += toX * share - moveX;
      y[i] += toY * share - moveY;
    }
  }
  return cost;
}

function harmOf(heading: number, stride: number, legs: number): number {
  const { stepLength, reach, harm } = survey;
  const moveX = HEADINGS[heading].x * stride * legs;
  const moveY = HEADINGS[heading].y * stride * legs;
  let sum = 0;
  for (let n = 0; n < nearCount; n++) {
    const i = near[n];
    const toX = moveX / 2 - x[i];
    const toY = moveY / 2 - y[i];
    const walk = stepLength[i] * LEG_TICKS * legs;
    const share = walk / Math.max(walk, Math.sqrt(toX * toX + toY * toY));
    const driftX = toX * share - moveX;
    const driftY = toY * share - moveY;
    const when = Math.min(
      1,
      Math.max(P0, -(x[i] * driftX + y[i] * driftY) / (driftX * driftX + driftY * driftY + 1e-9)),
    );
    const atX = x[i] + driftX * when;
    const atY = y[i] + driftY * when;
    const squared = atX * atX + atY * atY;
    const limit = reach[i] + MARGIN;
    if (squared >= limit * limit) continue;
    const closeness = (limit - Math.sqrt(squared)) / MARGIN;
    sum += harm[i] * (closeness < 1 ? closeness * closeness * GRAZE : 1 + (closeness - 1) * DEPTH);
  }
  return sum;
}
const P0 = 0.2;
const GRAZE = 0.5;
const DEPTH = 0.1;
