/**
 * The skill `master`, which looks ahead. Ten times a second it surveys the enemies and chooses a course. In
 * the open it runs, along the cheapest of the paths that it has rolled out. Inside a solid crowd it carves.
 */

import { directionOf } from '../../../../engine/math/angles.ts';
import type { Point } from '../../../../engine/math/vector.ts';
import { IDLE, quantiseAxis } from '../../../../engine/sim/command.ts';
import { perTick } from '../../../../engine/sim/time.ts';
import { towardNearestEssence } from '../../rules/bot.ts';
import type { CryptCommand, CryptWorld } from '../../rules/world.ts';
import type { SceneWorld } from '../world.ts';
import { carve } from './carving.ts';
import { bestHeading } from './rollout.ts';
import { type Survey, takeSurvey } from './survey.ts';

const TICKS_PER_PLAN = 6;

/** The weights of a run's wishes are in blows for each leg of a path. */
const LOOT_WEIGHT = 0.08;
/** This weight favours the present heading, so that the bot does not dither between two equal paths. */
const MOMENTUM_WEIGHT = 0.005;
/**
 * The wish to flee weighs one blow at this many threats, and grows with the fourth power of their number. The
 * bot therefore turns back for essences while the enemies are few, and holds its course through a flood.
 */
const THREATS_FOR_FLIGHT = 150;
/** When the bot flees, all the enemies within about this distance count alike. */
const FLIGHT_BLUR = 100;

/**
 * A closing ring grows denser, so the way out is cheapest at once. A rollout is too short to see that, and
 * would put the crossing off until it is fatal. The wish to break out therefore grows with each enemy beyond
 * this number that the emptiest way out would touch.
 */
const TOUCHES_FOR_BREAKOUT = 0.7;
const BREAKOUT_WEIGHT = 1.5;

const NOWHERE: Point = { x: 0, y: 0 };

export function steerAsMaster(world: SceneWorld): CryptCommand {
  const { x, y } = world.tick % TICKS_PER_PLAN === 0 ? plan(world) : heldStick(world);
  return { moveX: quantiseAxis(x), moveY: quantiseAxis(y), actions: IDLE.actions };
}

/** The deflection of the stick that repeats the player's last step. */
function heldStick({ player, stats }: CryptWorld): Point {
  const stepLength = perTick(stats.speed);
  return { x: player.movedX / stepLength, y: player.movedY / stepLength };
}

function plan(world: SceneWorld): Point {
  const survey = takeSurvey(world);
  return world.scene.solid && (world.scene.wrap || survey.isEnclosed)
    ? carve(world, survey)
    : run(world, survey);
}

function run(world: CryptWorld, survey: Readonly<Survey>): Point {
  const { player, stats } = world;
  const away = awayFromThreats(survey);
  const loot = towardNearestEssence(world) ?? NOWHERE;
  const alarm = survey.pressure / THREATS_FOR_FLIGHT;
  const flightWeight = alarm * alarm * alarm * alarm;
  // At the very middle of a ring, the bot leaves the way that it faces.
  const out = directionOf(player.facingX - survey.middle.x, player.facingY - survey.middle.y);
  const outWeight = BREAKOUT_WEIGHT * Math.max(0, survey.touchesToLeave - TOUCHES_FOR_BREAKOUT);
  const wish = {
    x: away.x * flightWeight + out.x * outWeight + loot.x * LOOT_WEIGHT + player.facingX * MOMENTUM_WEIGHT,
    y: away.y * flightWeight + out.y * outWeight + loot.y * LOOT_WEIGHT + player.facingY * MOMENTUM_WEIGHT,
  };
  return bestHeading(survey, wish, perTick(stats.speed));
}

/**
 * The mean of the directions away from the threats. A threat weighs the time needed to kill it, divided by
 * its blurred distance. The mean is short when the threats lie evenly all around.
 */
function awayFromThreats(survey: Readonly<Survey>): Point {
  let sumX = 0;
  let sumY = 0;
  let totalWeight = 0;
  for (let index = 0; index < survey.count; index++) {
    // An enemy may stand exactly on the player.
    const distance = Math.max(1, survey.distance[index]);
    const weight = survey.killTicks[index] / (distance + FLIGHT_BLUR);
    sumX -= (survey.x[index] / distance) * weight;
    sumY -= (survey.y[index] / distance) * weight;
    totalWeight += weight;
  }
  return totalWeight > 0 ? { x: sumX / totalWeight, y: sumY / totalWeight } : NOWHERE;
}
