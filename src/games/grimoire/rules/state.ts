/** The values that decide how a run goes on. Replays hold hashes of this list, so it is fixed. A director's words are no part of it. */

import { runnerState } from '../../../dungeon/runner.ts';
import { randomState } from '../../../engine/sim/random.ts';
import type { State } from '../../../engine/sim/state-hash.ts';
import type { Part } from './spells.ts';
import { type GrimoireWorld, STATUSES } from './world.ts';

export function stateOf(world: GrimoireWorld): State {
  const { seeker, manifest, enemies, tally } = world;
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
      runnerState(seeker),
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
      (
        [
          'kind',
          'modifiers',
          'burnRate',
          'poisonRate',
          'bleedRate',
          'isAwake',
          'wait',
          'strikeTick',
          ...STATUSES,
        ] as const
      ).map((name) => enemies.table.liveRows(name)),
    ],
    [world.shots.state, world.darts.state, world.scrolls.liveRows('x')],
    (['part', 'mode', 'radius'] as const).map((name) => world.shots.table.liveRows(name)),
    (['tick', 'x', 'y', 'damage'] as const).map((name) => world.blasts.liveRows(name)),
  ];
}
