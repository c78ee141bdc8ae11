/** Runs a boss's script: it rests, shows its next move, and makes it. */

import { directionTo } from '../../../engine/math/angles.ts';
import { drawWeighted, nextBetween } from '../../../engine/math/random.ts';
import { perTick, ticksIn } from '../../../engine/sim/time.ts';
import { KINDS } from './bestiary.ts';
import { BOSS_ROW, graded, type Move, SCRIPTS, type Script } from './boss-moves.ts';
import { bossOf } from './data.ts';
import type { BitWorld, Boss } from './world.ts';

/** For the last of a warning its aim is fixed. */
const AIM_LOCK_TICKS = ticksIn(0.3);
/** Timers are sums of fractions, so a beat that falls on the move's end may seem a hair before it. */
const HAIR = 1e-6;

export function scriptOf({ sector }: BitWorld): Script {
  return SCRIPTS[bossOf(sector) ?? 'broodmother'];
}

export function moveOf(world: BitWorld): Move | undefined {
  return world.boss?.move ? scriptOf(world).moves[world.boss.move] : undefined;
}

export function beginMove(world: BitWorld, boss: Boss, name: string): void {
  const { tellSeconds, seconds } = scriptOf(world).moves[name];
  const at = world.enemies.positionOf(BOSS_ROW);
  boss.move = name;
  boss.shownAt = world.clock;
  boss.startsAt = boss.nextBeatAt = world.clock + ticksIn(tellSeconds);
  boss.endsAt = boss.startsAt + ticksIn(graded(world, seconds));
  world.events.emit('windUp', at.x, at.y);
}

export function runBoss(world: BitWorld, boss: Boss): void {
  const { enemies, bit, clock, random } = world;
  const { hp, maxHp, kind } = enemies.columns;
  const { stages, moves, cooldownSeconds } = scriptOf(world);
  const turn = { world, boss, at: enemies.positionOf(BOSS_ROW) };

  // A stage's opening move is never cut short, even by the next stage.
  const isOpening = boss.move !== null && boss.move === stages[boss.stage - 1]?.opener;
  if (!isOpening && hp[BOSS_ROW] <= maxHp[BOSS_ROW] * (stages[boss.stage]?.below ?? -1)) {
    beginMove(world, boss, stages[boss.stage++].opener);
    world.events.emit('roar', turn.at.x, turn.at.y);
  } else if (!boss.move && clock >= boss.endsAt) {
    const hasBrood = enemies.count > 1;
    const oddsOf = (name: string) => {
      const { odds, tell } = moves[name];
      return tell === 'eggs' && hasBrood ? 0 : odds[Math.min(boss.stage, odds.length - 1)];
    };
    beginMove(world, boss, drawWeighted(random, Object.keys(moves), 1, oddsOf)[0]);
  }

  const move = moveOf(world);
  if (!move || boss.startsAt - clock > AIM_LOCK_TICKS) boss.aim = directionTo(turn.at, bit);
  enemies.face(
    BOSS_ROW,
    move?.tell === 'line' || move?.tell === 'wedge' ? boss.aim : directionTo(turn.at, bit),
  );
  if (!move) enemies.walk(world.walls, BOSS_ROW, boss.aim, perTick(KINDS[kind[BOSS_ROW]].speed));
  if (!move || clock < boss.startsAt) return;

  move.everyTick?.(turn);
  if (move.beatSeconds && clock >= boss.nextBeatAt && boss.nextBeatAt < boss.endsAt - HAIR) {
    move.beat?.(turn);
    boss.nextBeatAt += ticksIn(graded(world, move.beatSeconds));
  }
  if (clock < boss.endsAt) return;
  move.finish?.(turn);
  boss.move = null;
  boss.endsAt = clock + ticksIn(nextBetween(random, ...cooldownSeconds));
}
