/** A bot of average skill. It walks in eight directions, aims imperfectly and decides four times a second. */

import { commandOf, STILL, safestStep, type Threat } from '../../../dungeon/dodging.ts';
import { Paths } from '../../../dungeon/paths.ts';
import { canSee } from '../../../dungeon/walls.ts';
import { directionOf, directionTo, distanceBetween, turned } from '../../../engine/math/angles.ts';
import { createRandom, nextBelow, nextBetween } from '../../../engine/math/random.ts';
import type { Direction } from '../../../engine/math/vector.ts';
import { perTick } from '../../../engine/sim/time.ts';
import { isBoss, KINDS } from './bestiary.ts';
import { isInvulnerable, WALK_SPEED } from './bit.ts';
import { type DifficultyId, MIDDLE } from './data.ts';
import { SHOT } from './weapon.ts';
import { type BitAction, type BitCommand, type BitWorld, ENEMY_STATES, PATCH_KINDS } from './world.ts';

const THINK_TICKS = 15;
const AIM_ERROR_RADIANS = 0.12;
const SIGHT_RANGE = 90;
/** The distance that the bot keeps from its target, as shares of its shots' range. */
const TARGET_DISTANCE = { min: 0.35, max: 0.65 };
/** The bot dashes when even the safest step is more dangerous than this. */
const DASH_DANGER = 1.3;
const RETREAT_CENTRE_WEIGHT = 0.7;
const BOSS_RADIUS_FACTOR = 1.3;

export function createBot(seed: string, difficulty: DifficultyId): (world: BitWorld) => BitCommand {
  const random = createRandom(seed, 'bot');
  const paths = new Paths();
  let lastCommand = commandOf<BitAction>(STILL, STILL, []);

  return (world) => {
    const { phase, bit, walls, enemies, stats } = world;
    const actionCommand = (action: BitAction) => commandOf(STILL, STILL, [action]);
    if (phase === 'title') return actionCommand({ type: 'start', difficulty });
    if (phase === 'opening' || phase === 'chapterMap') return actionCommand({ type: 'go' });
    if (phase === 'mutation')
      return actionCommand({ type: 'pick', card: nextBelow(random, world.offer.length) });
    if (world.areExitsOpen)
      return commandOf(paths.heading(walls, bit, world.doors[1], bit.radius), STILL, []);
    if (world.tick % THINK_TICKS !== 0) return lastCommand;

    const byDistance = enemies.rows
      .map((row) => enemies.positionOf(row))
      .sort((a, b) => distanceBetween(a, bit) - distanceBetween(b, bit));
    const visible = byDistance.find((position) => canSee(walls, bit, position));
    const target = visible ?? byDistance[0];
    let preferred = STILL;
    if (target) {
      const rangeShare = distanceBetween(target, bit) / (SHOT.range * stats.range);
      if (!visible || rangeShare > TARGET_DISTANCE.max)
        preferred = paths.heading(walls, bit, target, bit.radius);
      else if (rangeShare < TARGET_DISTANCE.min)
        preferred = retreat(directionTo(target, bit), directionTo(bit, MIDDLE));
    }
    const { direction, danger } = safestStep(
      walls,
      bit,
      perTick(WALK_SPEED * stats.speed),
      threatsIn(world),
      preferred,
    );
    const aim = visible
      ? turned(directionTo(bit, visible), nextBetween(random, -AIM_ERROR_RADIANS, AIM_ERROR_RADIANS))
      : STILL;
    lastCommand = commandOf(direction, aim, []);
    return danger > DASH_DANGER && !isInvulnerable(world)
      ? { ...lastCommand, actions: [{ type: 'dash' }] }
      : lastCommand;
  };
}

/** The retreat leans toward the room's centre, so that the bot does not back into a corner. */
function retreat(away: Direction, inward: Direction): Direction {
  return directionOf(away.x + RETREAT_CENTRE_WEIGHT * inward.x, away.y + RETREAT_CENTRE_WEIGHT * inward.y);
}

function threatsIn({ enemies, spit, patches, bit }: BitWorld): Threat[] {
  const threats: Threat[] = [];
  const { kind, doing, radius, x, y, lastX, lastY } = enemies.columns;
  for (let row = 0; row < enemies.count; row++) {
    const { attack } = KINDS[kind[row]];
    const facing = enemies.facingOf(row);
    // Treat a wind-up as a lunge at half speed, so that the bot dodges before the lunge starts.
    const speed =
      doing[row] === ENEMY_STATES.windingUp && attack?.type === 'lunge' ? perTick(attack.speed) / 2 : 0;
    const velocity = { x: x[row] - lastX[row] + facing.x * speed, y: y[row] - lastY[row] + facing.y * speed };
    threats.push({
      ...enemies.positionOf(row),
      velocity,
      radius: radius[row] * (isBoss(kind[row]) ? BOSS_RADIUS_FACTOR : 1),
    });
  }
  for (let row = 0; row < spit.count; row++) {
    const { speed, directionX, directionY } = spit.columns;
    threats.push({
      ...spit.positionOf(row),
      velocity: { x: directionX[row] * speed[row], y: directionY[row] * speed[row] },
      radius: 1,
    });
  }
  for (let row = 0; row < patches.length; row++) {
    const { columns } = patches;
    if (columns.kind[row] === PATCH_KINDS.acid)
      threats.push({
        x: columns.x[row],
        y: columns.y[row],
        velocity: STILL,
        radius: columns.radius[row] - bit.radius,
      });
  }
  return threats.filter((threat) => distanceBetween(threat, bit) < SIGHT_RANGE);
}
