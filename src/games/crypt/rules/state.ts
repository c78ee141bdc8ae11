/**
 * The values that decide how a run goes on. Replays hold hashes of this list, so the list must never change.
 * Everything else is free to change: the setup, the derived columns, and whatever only the picture reads.
 */

import { randomState } from '../../../engine/math/random.ts';
import type { State } from '../../../engine/sim/state-hash.ts';
import type { CryptWorld } from './world.ts';

export function enemyColumnsOf({ enemies }: CryptWorld) {
  return enemies.table.liveColumns('serial', 'kind', 'x', 'y', 'hp', 'readyTick');
}

export function stateOf(world: CryptWorld, enemyState: State = enemyColumnsOf(world)): State {
  const { player, stats, view, enemies, shots, essences } = world;
  return [
    [world.tick, world.phase, world.nextSpawnTick, world.nextShotTick],
    [world.kills, world.level, world.xp, world.xpThreshold, world.offer, world.build],
    [randomState(world.spawnRandom), randomState(world.cardRandom)],
    [view.halfWidth, view.halfHeight],
    [player.x, player.y, player.facingX, player.facingY, player.hp],
    [stats.speed, stats.damage, stats.fireIntervalSeconds, stats.range, stats.magnetRadius, stats.armour],
    [enemies.originX, enemies.originY, enemies.births],
    enemyState,
    shots.liveColumns('x', 'y', 'directionX', 'directionY', 'firedTick'),
    essences.liveColumns('x', 'y'),
  ];
}
