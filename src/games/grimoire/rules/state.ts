/**
 * The values that determine the rest of a run. Replays store hashes of this list, so it must not change. A
 * director's text is left out.
 */

import { playerBodyState } from '../../../dungeon/player-body.ts';
import { randomState } from '../../../engine/math/random.ts';
import type { State } from '../../../engine/sim/state-hash.ts';
import type { Part } from './spells.ts';
import { type GrimoireWorld, STATUSES } from './world.ts';

export function stateOf(world: GrimoireWorld): State {
  const { seeker, manifest, enemies, shots, darts, blasts, scrolls, tally } = world;
  const stateOfPart = ({ element, tags, damage, speed, cooldown }: Part): State => [
    element,
    tags,
    damage,
    speed,
    cooldown,
  ];
  return [
    [world.tick, world.phase, world.stage, world.endTick, world.kills, randomState(world.random)],
    [manifest.tileset, manifest.immune_element, manifest.player_hp_scale, stateOfPart(manifest.new_spell)],
    manifest.enemy_spawns.map(({ archetype, count, modifiers }) => [archetype, count, modifiers]),
    [
      playerBodyState(seeker),
      seeker.hp,
      seeker.maxHp,
      seeker.drift.x,
      seeker.drift.y,
      seeker.safeUntil,
      seeker.dashTick,
      seeker.leadenUntil,
      seeker.acidUntil,
    ],
    [world.slots.map((spell) => spell?.parts.map(stateOfPart) ?? []), world.active, world.readyTicks],
    world.echoes.map(({ tick, part, power }) => [tick, part, power]),
    [tally.engaged, tally.walked, tally.near, tally.dealt, tally.taken],
    [
      enemies.state,
      enemies.table.liveColumns('kind', 'modifiers', 'isAwake', 'summons'),
      enemies.table.liveColumns('wait', 'strikeTick', 'chargeUntil', 'touchTick', 'cutTick'),
      enemies.table.liveColumns(
        'burnRate',
        'poisonRate',
        'bleedRate',
        'poisonStacks',
        'ailment',
        ...STATUSES,
      ),
    ],
    [
      shots.state,
      shots.table.liveColumns('part', 'mode', 'turn', 'flown', 'age', 'wait'),
      shots.table.liveColumns('hitsLeft', 'rebounds', 'kept', 'isOffspring'),
    ],
    [darts.state, darts.table.liveRows('source'), scrolls.liveColumns('x', 'y')],
    blasts.liveColumns('tick', 'x', 'y', 'radius', 'damage', 'element', 'host', 'pulses', 'isPool'),
  ];
}
