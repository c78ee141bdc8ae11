/**
 * The bot at each level of skill. The skills are models, and no people were measured for them. Like the bot,
 * a skill keeps no memory, so a run can go on from any snapshot. A skill holds its heading by reading the
 * heading back from the player.
 */

import { createRandom, nextFraction } from '../../../../engine/math/random.ts';
import { IDLE, quantiseAxis } from '../../../../engine/sim/command.ts';
import { ticksIn } from '../../../../engine/sim/time.ts';
import { ALL_AROUND, steer } from '../../rules/bot.ts';
import type { CryptCommand, CryptWorld } from '../../rules/world.ts';
import type { SceneWorld } from '../world.ts';
import { steerAsMaster } from './master.ts';

/** The limits that make the game's bot a weaker player. */
interface Handicap {
  /** The bot keeps its heading for this long before it looks again. */
  readonly reactionTicks: number;
  /** The cosine of the widest angle from the heading at which the bot sees a distant enemy. */
  readonly viewCosine: number;
  /** The share of the time in which the bot does not look at all. */
  readonly lapseShare: number;
}

type Steering = (world: SceneWorld) => CryptCommand;

const SKILLS = {
  novice: handicapped({ reactionTicks: 18, viewCosine: 0, lapseShare: 0.06 }),
  regular: handicapped({ reactionTicks: 9, viewCosine: -0.5, lapseShare: 0.01 }),
  expert: (world) => steer(world, ALL_AROUND),
  master: steerAsMaster,
} satisfies Record<string, Steering>;

export type SkillName = keyof typeof SKILLS;
export const SKILL_NAMES = Object.keys(SKILLS) as SkillName[];

const LAPSE_TICKS = ticksIn(0.5);

export function steerWith(skillName: SkillName, world: SceneWorld): CryptCommand {
  return SKILLS[skillName](world);
}

function handicapped({ reactionTicks, viewCosine, lapseShare }: Handicap): Steering {
  return (world) => {
    if (world.tick % reactionTicks === 0 && lapseDraw(world) >= lapseShare) return steer(world, viewCosine);
    const { movedX, movedY, facingX, facingY } = world.player;
    if (movedX === 0 && movedY === 0) return IDLE;
    return { moveX: quantiseAxis(facingX), moveY: quantiseAxis(facingY), actions: IDLE.actions };
  };
}

function lapseDraw({ seed, tick }: CryptWorld): number {
  return nextFraction(createRandom(seed, `lapse ${Math.floor(tick / LAPSE_TICKS)}`));
}
