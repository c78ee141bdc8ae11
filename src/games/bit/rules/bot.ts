/** A player of middling skill. It has the keys' eight directions, a wavering aim and the dash, and thinks four times a second. */

import { commandOf, STILL, safestStep, type Threat } from '../../../dungeon/dodging.ts';
import { Paths } from '../../../dungeon/paths.ts';
import { canSee } from '../../../dungeon/walls.ts';
import { directionOf, directionTo, distanceBetween, turned } from '../../../engine/math/angles.ts';
import { createRandom, nextBelow, nextBetween } from '../../../engine/math/random.ts';
import type { Direction } from '../../../engine/math/vector.ts';
import { perTick } from '../../../engine/sim/time.ts';
import { isBoss, KINDS } from './bestiary.ts';
import { isSafe, WALK_SPEED } from './bit.ts';
import { type DifficultyId, MIDDLE } from './data.ts';
import { SHOT } from './weapon.ts';
import { type BitAction, type BitCommand, type BitWorld, DOING, PATCHES } from './world.ts';

const THINK_TICKS = 15;
const AIM_ERROR = 0.12;
const SIGHT = 90;
/** Of its shots' range: nearer than the first it backs away, and beyond the second it closes in. */
const KEEP = { least: 0.35, most: 0.65 };
const DASH_DANGER = 1.3;

export function createBot(seed: string, difficulty: DifficultyId): (world: BitWorld) => BitCommand {
  const random = createRandom(seed, 'bot');
  const paths = new Paths();
  let held = commandOf<BitAction>(STILL, STILL, []);

  return (world) => {
    const { phase, bit, walls, enemies, stats } = world;
    const only = (action: BitAction) => commandOf(STILL, STILL, [action]);
    if (phase === 'title') return only({ type: 'start', difficulty });
    if (phase === 'opening' || phase === 'chapterMap') return only({ type: 'go' });
    if (phase === 'mutation') return only({ type: 'pick', card: nextBelow(random, world.offer.length) });
    if (world.areExitsOpen)
      return commandOf(paths.heading(walls, bit, world.doors[1], bit.radius), STILL, []);
    if (world.tick % THINK_TICKS !== 0) return held;

    const byDistance = enemies.rows
      .map((row) => enemies.positionOf(row))
      .sort((a, b) => distanceBetween(a, bit) - distanceBetween(b, bit));
    const seen = byDistance.find((place) => canSee(walls, bit, place));
    const prey = seen ?? byDistance[0];
    let wish = STILL;
    if (prey) {
      const reach = distanceBetween(prey, bit) / (SHOT.range * stats.range);
      if (!seen || reach > KEEP.most) wish = paths.heading(walls, bit, prey, bit.radius);
      else if (reach < KEEP.least) wish = retreat(directionTo(prey, bit), directionTo(bit, MIDDLE));
    }
    const { direction, danger } = safestStep(
      walls,
      bit,
      perTick(WALK_SPEED * stats.speed),
      threatsIn(world),
      wish,
    );
    const aim = seen ? turned(directionTo(bit, seen), nextBetween(random, -AIM_ERROR, AIM_ERROR)) : STILL;
    held = commandOf(direction, aim, []);
    return danger > DASH_DANGER && !isSafe(world) ? { ...held, actions: [{ type: 'dash' }] } : held;
  };
}

/** Away, and out of the corners. */
function retreat(away: Direction, inward: Direction): Direction {
  return directionOf(away.x + 0.7 * inward.x, away.y + 0.7 * inward.y);
}

function threatsIn({ enemies, spit, patches, bit }: BitWorld): Threat[] {
  const threats: Threat[] = [];
  const { kind, doing, radius, x, y, lastX, lastY } = enemies.columns;
  for (let row = 0; row < enemies.count; row++) {
    const { attack } = KINDS[kind[row]];
    const facing = enemies.facingOf(row);
    // It reads a wind-up as a charge that has begun at half its speed.
    const speed = doing[row] === DOING.windingUp && attack?.verb === 'lunge' ? perTick(attack.speed) / 2 : 0;
    const velocity = { x: x[row] - lastX[row] + facing.x * speed, y: y[row] - lastY[row] + facing.y * speed };
    threats.push({
      ...enemies.positionOf(row),
      velocity,
      radius: radius[row] * (isBoss(kind[row]) ? 1.3 : 1),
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
    if (columns.kind[row] === PATCHES.acid)
      threats.push({
        x: columns.x[row],
        y: columns.y[row],
        velocity: STILL,
        radius: columns.radius[row] - bit.radius,
      });
  }
  return threats.filter((threat) => distanceBetween(threat, bit) < SIGHT);
}
