/** Everything about bit that a mutation can change. A mutation adds to these, so most begin at 0. */

export const STARTING_STATS = {
  maxHp: 4,
  damage: 2.5,
  /** Factors. */
  power: 1,
  fireRate: 1,
  shotSpeed: 1,
  range: 1,
  speed: 1,
  dashLength: 1,
  stamina: 1,
  knockBack: 1,
  damageTaken: 1,
  enemyShotSpeed: 1,

  shotRadius: 2,
  /** How far a shot may stray, in radians. */
  scatter: 0,
  mercySeconds: 1,
  dashCharges: 1,
  /** HP regained at each door. */
  doorHeal: 1,
  critChance: 0,
  healChance: 0,

  /** Counts. */
  pierce: 0,
  ricochets: 0,
  extraShots: 0,
  rearShots: 0,
  shards: 0,
  orbitals: 0,
  dashShots: 0,
  thornShots: 0,
  deathShots: 0,
  /** Hits that are shrugged off in each sector, and deaths in the run. */
  shells: 0,
  revivals: 0,

  /** Radians a second. */
  homing: 0,
  frenzySeconds: 0,
  chillSeconds: 0,
  /** Damage: a second from venom and from the trail, and at a time from the rest. */
  venom: 0,
  trail: 0,
  ram: 0,
  burst: 0,
  spark: 0,
  /** Shares of a shot's damage that are added at close range, at long range, on unhurt prey, on a boss, and at 2 HP or less. */
  closeBonus: 0,
  farBonus: 0,
  ambushBonus: 0,
  bossBonus: 0,
  rageBonus: 0,
  /** The share of its HP below which a struck enemy dies. */
  execute: 0,
  /** The share that is added to the rate of fire while bit stands still. */
  stillRate: 0,
  /** The share of a dash that a kill gives back. */
  dashRefund: 0,
  /** 1 for yes: shots stop shots; webs and acid do nothing; a dash leaves silk. */
  parry: 0,
  sureFooted: 0,
  silk: 0,
};

export type Stats = typeof STARTING_STATS;
export type StatName = keyof Stats;
