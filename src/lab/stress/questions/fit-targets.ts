/** What a fit is asked for: a median life for each of several skills, such as `novice=8:00,master=15:00`. */

import { oneOf, readParameter } from '../../../app/parameters.ts';
import { ticksUpTo } from '../../../app/unit-parameters.ts';
import { secondsIn, ticksIn } from '../../../engine/sim/time.ts';
import { SKILL_NAMES, type SkillName } from '../../../games/crypt/scenes/pilots/skills.ts';
import { plural } from '../../statistics/format.ts';
import { RequestError } from '../../statistics/request-error.ts';

export interface Target {
  readonly skill: SkillName;
  readonly seconds: number;
}

/** A new enemy needs several seconds to arrive, so a spawn curve cannot decide a much shorter life. */
const LEAST_SECONDS = 30;
const LIFE = ticksUpTo(ticksIn(120 * 60));

/** Returns the targets with the shortest life first. Throws a RequestError or a ParameterError. */
export function readTargets(text: string): Target[] {
  const targets = text.split(',').map(readTarget);
  const repeated = targets.find(
    ({ skill }, index) => targets.findIndex((other) => other.skill === skill) < index,
  );
  if (repeated) throw new RequestError(`--fit names ${repeated.skill} twice.`);
  return targets.sort((a, b) => a.seconds - b.seconds);
}

function readTarget(text: string): Target {
  const parts = text.split('=').map((part) => part.trim());
  if (parts.length !== 2)
    throw new RequestError(
      `--fit cannot read "${text}". Give skills and times, such as novice=8:00,master=15:00.`,
    );
  const skill = readParameter('skill', oneOf(SKILL_NAMES), parts[0].toLowerCase());
  const seconds = Math.round(secondsIn(readParameter(`--fit ${skill}`, LIFE, parts[1])));
  if (seconds < LEAST_SECONDS)
    throw new RequestError(
      `--fit needs a life of at least ${LEAST_SECONDS} seconds, but "${text}" is ${plural(seconds, 'second')}. Write minutes as 8:00.`,
    );
  return { skill, seconds };
}
