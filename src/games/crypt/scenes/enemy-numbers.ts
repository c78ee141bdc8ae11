/** The numbers of a kind of enemy that a designer may set, as a knob or as a column of a wave table. */

import { decimal, whole } from '../../../app/parameters.ts';

export const ENEMY_NUMBERS = {
  /** An enemy's HP is stored in 16 bits. */
  hp: whole(1, 65_535),
  speed: decimal(1, 2000),
  radius: decimal(2, 100),
  damage: whole(0, 10_000),
  xp: decimal(0, 1000),
};
