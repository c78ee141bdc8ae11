/** The values that decide how a run goes on. Replays hold hashes of this list, so it is fixed. */

import { runnerState } from '../../../dungeon/runner.ts';
import { randomState } from '../../../engine/sim/random.ts';
import type { State } from '../../../engine/sim/state-hash.ts';
import type { BitWorld } from './world.ts';

export function stateOf(world: BitWorld): State {
  const { bit, boss, enemies, patches } = world;
  return [
    [
      world.tick,
      world.phase,
      world.difficulty,
      world.clock,
      world.stopTicks,
      world.kills,
      randomState(world.random),
    ],
    [
      world.sector,
      world.enteredAt,
      world.clearedAt,
      world.doors.map(({ side }) => side),
      world.wave,
      world.nextDropAt,
    ],
    [runnerState(bit), bit.hp, bit.stamina, bit.shells, bit.safeUntil, bit.nextShotAt, bit.frenzyUntil],
    [world.mutations, world.offer, world.stats.revivals],
    boss
      ? [boss.move ?? '', boss.startsAt, boss.endsAt, boss.nextBeatAt, boss.aim.x, boss.aim.y, boss.stage]
      : [],
    [
      enemies.state,
      (['kind', 'doing', 'until', 'readyAt', 'isHunting'] as const).map((name) =>
        enemies.table.liveRows(name),
      ),
    ],
    [world.shots.state, world.spit.state],
    (['kind', 'x', 'y', 'until'] as const).map((name) => patches.liveRows(name)),
  ];
}
