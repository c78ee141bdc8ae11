/** The values that determine the rest of a run. Replays store hashes of this list, so it must not change. */

import { playerBodyState } from '../../../dungeon/player-body.ts';
import { randomState } from '../../../engine/math/random.ts';
import type { State } from '../../../engine/sim/state-hash.ts';
import type { BitWorld } from './world.ts';

export function stateOf(world: BitWorld): State {
  const { bit, boss, enemies, shots, spit, patches } = world;
  return [
    [
      world.tick,
      world.phase,
      world.difficulty,
      world.clock,
      world.stopTicks,
      world.lastStopAt,
      world.kills,
      randomState(world.random),
    ],
    [
      world.sector,
      world.enteredAt,
      world.clearedAt,
      Number(world.areExitsOpen),
      world.walls.tiles,
      world.doors.map(({ side }) => side),
      world.wave,
      world.nextDropAt,
    ],
    [playerBodyState(bit), bit.hp, bit.stamina, bit.shells],
    [bit.safeUntil, bit.nextShotAt, bit.frenzyUntil, bit.dashWantedUntil],
    [world.mutations, world.offer, world.stats.revivals],
    boss
      ? [boss.move ?? '', boss.startsAt, boss.endsAt, boss.nextBeatAt, boss.aim.x, boss.aim.y, boss.stage]
      : [],
    [
      enemies.state,
      enemies.table.liveColumns('kind', 'doing', 'until', 'readyAt', 'isHunting', 'shotsLeft', 'pack'),
      enemies.table.liveColumns('venomUntil', 'chillUntil', 'grazeAt'),
    ],
    [shots.state, shots.table.liveColumns('flown', 'pierce', 'ricochets', 'isShard')],
    [spit.state, spit.table.liveColumns('lobTicks', 'acid')],
    patches.liveColumns('kind', 'x', 'y', 'radius', 'until', 'owner'),
  ];
}
