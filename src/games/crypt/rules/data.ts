/** Every number of Crypt Shuffle's rules, in world units and seconds. */

export interface Stats {
  speed: number;
  /** Damage is a whole number, because enemies' HP is stored as a whole number. */
  damage: number;
  fireIntervalSeconds: number;
  range: number;
  magnetRadius: number;
  armour: number;
}

export const PLAYER = { radius: 13, hp: 100 } as const;

export const STARTING_STATS: Readonly<Stats> = {
  speed: 150,
  damage: 16,
  fireIntervalSeconds: 0.55,
  range: 280,
  magnetRadius: 80,
  armour: 0,
};

export const SHOT = { radius: 4, speed: 360, lifeSeconds: 1.5 } as const;

export interface EnemyNumbers {
  readonly hp: number;
  readonly speed: number;
  readonly radius: number;
  /** The damage of a blow, before armour. */
  readonly damage: number;
  /** The worth of the essence that the enemy drops. */
  readonly xp: number;
  /** The skin's colour, as 0xRRGGBB. */
  readonly colour: number;
}

export const CRAWLER = 0;
export const BRUTE = 1;

/** The index of a row is its kind. A wave table can add more kinds. */
export const ENEMY_KINDS: readonly EnemyNumbers[] = [
  { hp: 24, speed: 62, radius: 11, damage: 8, xp: 1, colour: 0x8c4eec },
  { hp: 58, speed: 38, radius: 18, damage: 8, xp: 1, colour: 0xc84c70 },
];

export const CONTACT = { minDamage: 1, cooldownSeconds: 0.55 } as const;

export const SPAWN = {
  minDistance: 430,
  maxDistance: 620,
  firstIntervalSeconds: 1.05,
  minIntervalSeconds: 0.22,
  rampSeconds: 150,
  bruteShare: 0.15,
  /**
   * The gap between a new enemy's body and the view, which leaves room for the HP bar and the screen shake.
   * With a wider gap, a brute in the direction of a corner would have no room left within `maxDistance`.
   */
  viewClearance: 10,
  maxEnemies: 16_777_216,
} as const;

/** The view's diagonal is the same on every screen, so that a larger screen shows no more of the world. */
export const VIEW_HALF_DIAGONAL = 580;

export const ESSENCE = {
  /** An essence flies this much faster than the player's present speed, so it cannot be outrun. */
  closingSpeed: 210,
} as const;

export const LEVELS = { firstThreshold: 12, growth: 1.28, increment: 4, cards: 3 } as const;

interface Upgrade {
  readonly stat: keyof Stats;
  readonly verb: 'add' | 'multiply' | 'divide';
  readonly amount: number;
}

export const UPGRADES = {
  scythe: { stat: 'damage', verb: 'add', amount: 10 },
  circle: { stat: 'magnetRadius', verb: 'add', amount: 55 },
  strike: { stat: 'fireIntervalSeconds', verb: 'divide', amount: 1.22 },
  skin: { stat: 'armour', verb: 'add', amount: 3 },
  boots: { stat: 'speed', verb: 'multiply', amount: 1.24 },
  split: { stat: 'range', verb: 'add', amount: 80 },
} as const satisfies Record<string, Upgrade>;

export type UpgradeId = keyof typeof UPGRADES;
export const UPGRADE_IDS = Object.keys(UPGRADES) as readonly UpgradeId[];

export type CardAmounts = Readonly<Record<UpgradeId, number>>;

export function cardAmounts(amountOf: (id: UpgradeId) => number): CardAmounts {
  return Object.fromEntries(UPGRADE_IDS.map((id) => [id, amountOf(id)])) as CardAmounts;
}
