/**
 * The bot as a weaker player. The skills are models, and no people were measured for them. Like the bot, a
 * skill keeps no memory, so a run can go on from any snapshot. A skill holds its heading by reading the
 * heading back from the player.
 */

import { createRandom, nextFraction } from '../../../../engine/math/random.ts';
import { IDLE, quantiseAxis } from '../../../../engine/sim/command.ts';
import { ticksIn } from '../../../../engine/sim/time.ts';
import { ALL_AROUND, steer } from '../../rules/bot.ts';
import type { CryptCommand, CryptWorld } from '../../rules/world.ts';
import { PLAN_TICKS, steerAhead } from './master.ts';

interface Skill {
  /** The bot keeps its heading for this long before it looks again. */
  readonly reactionTicks: number;
  /** Looks at the world, and chooses a heading. */
  readonly look: (world: CryptWorld) => CryptCommand;
  /** The share of the time in which the bot does not look at all. */
  readonly lapseShare: number;
}

const SKILLS = {
  novice: { reactionTicks: 18, look: (world) => steer(world, 0), lapseShare: 0.06 },
  regular: { reactionTicks: 9, look: (world) => steer(world, -0.5), lapseShare: 0.01 },
  expert: { reactionTicks: 1, look: (world) => steer(world, ALL_AROUND), lapseShare: 0 },
  master: { reactionTicks: PLAN_TICKS, look: steerAhead, lapseShare: 0 },
} satisfies Record<string, Skill>;

export type SkillName = keyof typeof SKILLS;
export const SKILL_NAMES = Object.keys(SKILLS) as SkillName[];

const LAPSE_TICKS = ticksIn(0.5);

export function steerWith(skillName: SkillName, world: CryptWorld): CryptCommand {
  const { reactionTicks, look, lapseShare } = SKILLS[skillName];
  const isLooking = world.tick % reactionTicks === 0 && !(lapseShare > 0 && lapseDraw(world) < lapseShare);
  if (isLooking) return look(world);
  const { movedX, movedY, facingX, facingY } = world.player;
  if (movedX === 0 && movedY === 0) return IDLE;
  return { moveX: quantiseAxis(facingX), moveY: quantiseAxis(facingY), actions: IDLE.actions };
}

function lapseDraw({ seed, tick }: CryptWorld): number {
  return nextFraction(createRandom(seed, `lapse ${Math.floor(tick / LAPSE_TICKS)}`));
}
