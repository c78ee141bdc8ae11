/** The values that determine the rest of a run. Replays store hashes of this list, so it must not change. */

import { randomState } from '../../../engine/math/random.ts';
import type { State } from '../../../engine/sim/state-hash.ts';
import type { Fight, TyperogueWorld } from './world.ts';

export function stateOf(world: TyperogueWorld): State {
  const { hero, tally, pending, fight } = world;
  return [
    [world.seed, world.tick, world.phase, world.difficulty, world.floor, world.branch, world.depth],
    [
      hero.classId,
      hero.hp,
      hero.maxHp,
      hero.shield,
      hero.gold,
      hero.damageBonus,
      hero.omen,
      Number(hero.hasRevived),
    ],
    [hero.boons, hero.spells.map(({ id, level, readyTick }) => [id, level, readyTick])],
    [
      world.offer.map((id) => id ?? ''),
      Number(world.hasPotion),
      pending ? [pending.index, pending.from] : [],
    ],
    [world.dilemmas, world.nextPickupAt],
    [tally.damage, tally.fightTicks, tally.keys, tally.typos, tally.characters, tally.bosses],
    fight ? stateOfFight(fight) : [],
  ];
}

function stateOfFight(fight: Fight): State {
  const { pickup, dealt } = fight;
  return [
    [
      fight.enemy,
      fight.hp,
      fight.maxHp,
      fight.stage,
      fight.startTick,
      fight.endTick,
      randomState(fight.random),
    ],
    [fight.births, fight.nextWordTick, fight.nextAttackTick, fight.nextScrambleTick, fight.owedAttacks],
    [dealt.plain, dealt.power, dealt.attack, dealt.spawn],
    fight.words.map(({ text, kind, lane, y, mark, fades, reached }) => [
      text,
      kind,
      lane,
      y,
      mark,
      Number(fades),
      reached,
    ]),
    pickup ? [pickup.text, pickup.kind, pickup.bornTick, pickup.reached] : [],
    [fight.typed, fight.leftover, fight.leftoverUntilTick],
    [fight.combo, fight.comboUntilTick, fight.lastWordDamage, fight.damageBonus],
    fight.effects.map(({ spell, amount, untilTick, words }) => [spell, amount, untilTick, words]),
  ];
}
