/** Runs a boss's script. Each move has a telegraph (a visible warning), the move itself, and a cooldown. */

import { directionTo } from '../../../engine/math/angles.ts';
import { drawWeighted, nextBetween } from '../../../engine/math/random.ts';
import { perTick, ticksIn } from '../../../engine/sim/time.ts';
import { KINDS } from './bestiary.ts';
import { BOSS_ROW, BOSS_SCRIPTS, type BossScript, forDifficulty, type Move } from './boss-moves.ts';
import { bossOf } from './data.ts';
import type { BitWorld, Boss } from './world.ts';

/** The aim is locked for the last ticks of a telegraph, so that the player can dodge. */
const AIM_LOCK_TICKS = ticksIn(0.3);
/**
 * A tolerance for rounding error, which could otherwise put an interval that is due exactly at the move's end
 * just before the end, and fire one volley too many.
 */
const EPSILON_TICKS = 1e-6;

export function scriptOf({ sector }: BitWorld): BossScript {
  return BOSS_SCRIPTS[bossOf(sector) ?? 'broodmother'];
}

export function moveOf(world: BitWorld): Move | undefined {
  return world.boss?.move ? scriptOf(world).moves[world.boss.move] : undefined;
}

export function beginMove(world: BitWorld, boss: Boss, name: string): void {
  const { telegraphSeconds, seconds } = scriptOf(world).moves[name];
  const at = world.enemies.positionOf(BOSS_ROW);
  boss.move = name;
  boss.shownAt = world.clock;
  boss.startsAt = world.clock + ticksIn(telegraphSeconds);
  boss.nextBeatAt = boss.startsAt;
  boss.endsAt = boss.startsAt + ticksIn(forDifficulty(world, seconds));
  world.events.emit('windUp', at.x, at.y);
}

export function runBoss(world: BitWorld, boss: Boss): void {
  const { enemies, bit, clock, random } = world;
  const { hp, maxHp, kind } = enemies.columns;
  const { stages, moves, cooldownSeconds } = scriptOf(world);
  const context = { world, boss, at: enemies.positionOf(BOSS_ROW) };

  // A stage's opening move is never cut short, even by the next stage.
  const isOpening = boss.move !== null && boss.move === stages[boss.stage - 1]?.openingMove;
  const nextStage = stages.at(boss.stage);
  if (!isOpening && nextStage && hp[BOSS_ROW] <= maxHp[BOSS_ROW] * nextStage.hpShare) {
    boss.stage++;
    beginMove(world, boss, nextStage.openingMove);
    world.events.emit('roar', context.at.x, context.at.y);
  } else if (!boss.move && clock >= boss.endsAt) {
    const hasMinions = enemies.count > 1;
    const weightOf = (name: string) => {
      const { weights, telegraph } = moves[name];
      return telegraph === 'eggs' && hasMinions ? 0 : weights[Math.min(boss.stage, weights.length - 1)];
    };
    beginMove(world, boss, drawWeighted(random, Object.keys(moves), 1, weightOf)[0]);
  }

  const move = moveOf(world);
  if (!move || boss.startsAt - clock > AIM_LOCK_TICKS) boss.aim = directionTo(context.at, bit);
  const isAimedMove = move?.telegraph === 'line' || move?.telegraph === 'wedge';
  enemies.face(BOSS_ROW, isAimedMove ? boss.aim : directionTo(context.at, bit));
  if (!move) enemies.walk(world.walls, BOSS_ROW, boss.aim, perTick(KINDS[kind[BOSS_ROW]].speed));
  if (!move || clock < boss.startsAt) return;

  move.onTick?.(context);
  if (move.intervalSeconds && clock >= boss.nextBeatAt && boss.nextBeatAt < boss.endsAt - EPSILON_TICKS) {
    move.onInterval?.(context);
    boss.nextBeatAt += ticksIn(forDifficulty(world, move.intervalSeconds));
  }
  if (clock < boss.endsAt) return;
  move.onEnd?.(context);
  boss.move = null;
  boss.endsAt = clock + ticksIn(nextBetween(random, ...cooldownSeconds));
}
