/** The eighteen enemies. */

/**
 * An enemy's special rule.
 *
 * With `fade`, every third word is invisible for part of its fall. With `scramble`, the lanes change places.
 * With `backwards`, plain words are spelt in reverse. With `thorns`, a wrong key hurts. With `stealGold`, a
 * hit also takes gold. With `armour`, plain words deal half damage. With `split`, a blocked attack word
 * leaves a short attack word behind.
 */
export type Trait = 'fade' | 'scramble' | 'backwards' | 'thorns' | 'stealGold' | 'armour' | 'split';

export const TRAITS = {
  fade: { everyWords: 3, fromY: 50, toY: 130 },
  scramble: { everySeconds: 6 },
  thorns: { damage: 2 },
  stealGold: { gold: 5 },
  armour: { factor: 0.5 },
} as const;

/** A boss's later phase. Its factors apply to the base values, and its trait replaces any earlier trait. */
export interface Phase {
  readonly name: string;
  readonly belowHpShare: number;
  readonly speedFactor: number;
  readonly intervalFactor: number;
  readonly extraSalvo: number;
  readonly trait: Trait;
}

export type Rank = 'combat' | 'elite' | 'boss';

export interface Enemy {
  readonly name: string;
  /** The floor on which the enemy appears, counted from 0. */
  readonly floor: number;
  readonly rank: Rank;
  readonly hp: number;
  readonly pixelsPerSecond: number;
  readonly wordIntervalSeconds: number;
  readonly attackIntervalSeconds: number;
  /** The number of attack words in each attack. */
  readonly salvo: number;
  readonly damage: number;
  /** The lowest and highest tiers of the word list that the enemy's words come from. */
  readonly tiers: readonly [number, number];
  readonly gold: number;
  readonly trait?: Trait;
  readonly phases?: readonly Phase[];
}

type Stats = [
  hp: number,
  pixelsPerSecond: number,
  wordIntervalSeconds: number,
  attackIntervalSeconds: number,
  salvo: number,
  damage: number,
  gold: number,
];

function enemy(
  name: string,
  floor: number,
  stats: Stats,
  tiers: Enemy['tiers'],
  overrides: Partial<Enemy> = {},
): Enemy {
  const [hp, pixelsPerSecond, wordIntervalSeconds, attackIntervalSeconds, salvo, damage, gold] = stats;
  return {
    name,
    floor,
    rank: 'combat',
    hp,
    pixelsPerSecond,
    wordIntervalSeconds,
    attackIntervalSeconds,
    salvo,
    damage,
    tiers,
    gold,
    ...overrides,
  };
}

export const ENEMIES = {
  scout: enemy('Goblin Scout', 0, [120, 56, 2.2, 4.6, 3, 8, 15], [0, 1]),
  troll: enemy('Cave Troll', 0, [190, 38, 3.2, 6, 3, 18, 25], [1, 2]),
  shaman: enemy('Goblin Shaman', 0, [140, 46, 2.8, 5.5, 3, 11, 18], [1, 2]),
  rat: enemy('Dire Rat', 0, [90, 70, 1.9, 4.2, 3, 6, 10], [0, 1]),
  tome: enemy('Cursed Tome', 0, [180, 48, 2.4, 6.4, 3, 10, 45], [1, 2], {
    rank: 'elite',
    trait: 'backwards',
  }),
  king: enemy('Goblin King', 0, [340, 52, 2, 5.4, 3, 15, 80], [0, 2], {
    rank: 'boss',
    phases: [
      {
        name: 'Enraged',
        belowHpShare: 0.5,
        speedFactor: 1.2,
        intervalFactor: 0.9,
        extraSalvo: 1,
        trait: 'stealGold',
      },
    ],
  }),

  archer: enemy('Shadow Archer', 1, [270, 62, 2, 5, 3, 14, 30], [1, 2]),
  wraith: enemy('Void Wraith', 1, [240, 56, 2.4, 5, 3, 12, 30], [1, 2], { trait: 'fade' }),
  plague: enemy('Plague Knight', 1, [310, 48, 2.5, 6, 4, 19, 33], [1, 2]),
  wolf: enemy('Spectral Wolf', 1, [210, 70, 2.1, 5, 3, 12, 28], [1, 2]),
  oracle: enemy('Bone Oracle', 1, [390, 47, 2.6, 6, 3, 20, 60], [2, 3], { rank: 'elite' }),
  lich: enemy('Lich Lord', 1, [700, 52, 2.1, 5.2, 3, 22, 110], [1, 3], {
    rank: 'boss',
    phases: [
      {
        name: 'Veiled',
        belowHpShare: 0.66,
        speedFactor: 1.05,
        intervalFactor: 0.95,
        extraSalvo: 0,
        trait: 'fade',
      },
      {
        name: 'Bone-clad',
        belowHpShare: 0.33,
        speedFactor: 1.15,
        intervalFactor: 0.9,
        extraSalvo: 0,
        trait: 'armour',
      },
    ],
  }),

  storm: enemy('Storm Knight', 2, [480, 50, 2.2, 5.8, 3, 24, 45], [2, 3]),
  sorcerer: enemy('Dread Sorcerer', 2, [420, 55, 2, 5.2, 3, 18, 45], [2, 3], { trait: 'scramble' }),
  golem: enemy('Iron Golem', 2, [660, 38, 2.9, 7.2, 4, 26, 50], [2, 3]),
  flame: enemy('Flame Wraith', 2, [420, 72, 2.1, 4.2, 2, 22, 48], [2, 3]),
  warden: enemy('Mirror Warden', 2, [640, 50, 2.2, 5.6, 3, 22, 80], [2, 3], {
    rank: 'elite',
    trait: 'thorns',
  }),
  tyrant: enemy('Tyrant Prime', 2, [1400, 55, 1.7, 5.2, 3, 28, 200], [2, 3], {
    rank: 'boss',
    phases: [
      {
        name: 'Unbound',
        belowHpShare: 0.66,
        speedFactor: 1.05,
        intervalFactor: 0.95,
        extraSalvo: 0,
        trait: 'scramble',
      },
      {
        name: 'Many-headed',
        belowHpShare: 0.33,
        speedFactor: 1.1,
        intervalFactor: 0.92,
        extraSalvo: 0,
        trait: 'split',
      },
    ],
  }),
} as const;

export type EnemyId = keyof typeof ENEMIES;
export const ENEMY_IDS = Object.keys(ENEMIES) as EnemyId[];
