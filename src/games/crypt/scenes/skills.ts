/**
 * The bot as a weaker player. These are models, and no people were measured for them. Like the bot they keep no
 * memory, so a run can go on from any snapshot: a heading is held by reading it back from the player.
 */

import { createRandom, nextFraction } from '../../../engine/math/random.ts';
import { IDLE, quantiseAxis } from '../../../engine/sim/command.ts';
import { ticksIn } from '../../../engine/sim/time.ts';
import { ALL_AROUND, steer } from '../rules/bot.ts';
import type { CryptCommand, CryptWorld } from '../rules/world.ts';

interface Skill {
  /** It keeps its heading for this long before it looks again. */
  readonly reactionTicks: number;
  /** Of the widest angle from its heading at which it sees an enemy from afar. */
  readonly viewCosine: number;
  /** The share of its time in which it does not look at all. */
  readonly lapseShare: number;
}

const SKILLS = {
  novice: { reactionTicks: 18, viewCosine: 0, lapseShare: 0.06 },
  regular: { reactionTicks: 9, viewCosine: -0.5, lapseShare: 0.01 },
  expert: { reactionTicks: 1, viewCosine: ALL_AROUND, lapseShare: 0 },
} satisfies Record<string, Skill>;

export type SkillName = keyof typeof SKILLS;
export const SKILL_NAMES = Object.keys(SKILLS) as SkillName[];

const LAPSE_TICKS = ticksIn(0.5);

export function steerWith(skillName: SkillName, world: CryptWorld): CryptCommand {
  const { reactionTicks, viewCosine, lapseShare } = SKILLS[skillName];
  const isLooking = world.tick % reactionTicks === 0 && !(lapseShare > 0 && lapseDraw(world) < lapseShare);
  if (isLooking) return steer(world, viewCosine);
  const { movedX, movedY, facingX, facingY } = world.player;
  if (movedX === 0 && movedY === 0) return IDLE;
  return { moveX: quantiseAxis(facingX), moveY: quantiseAxis(facingY), actions: IDLE.actions };
}

function lapseDraw({ seed, tick }: CryptWorld): number {
  return nextFraction(createRandom(seed, `lapse ${Math.floor(tick / LAPSE_TICKS)}`));
}
