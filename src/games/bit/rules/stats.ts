/** Everything about bit that a mutation can change. A mutation adds to these, so most begin at 0. */

export const STARTING_STATS = {
  maxHp: 4,
  damage: 2.5,

  // Multipliers.
  /** Multiplies `damage`. */
  power: 1,
  fireRate: 1,
  shotSpeed: 1,
  range: 1,
  speed: 1,
  dashLength: 1,
  /** Multiplies the rate at which dashes recharge. */
  stamina: 1,
  knockBack: 1,
  damageTaken: 1,
  enemyShotSpeed: 1,

  shotRadius: 2,
  /** The largest random aim error, in radians. */
  scatter: 0,
  /** How long bit is invulnerable after a hit. */
  mercySeconds: 1,
  dashCharges: 1,
  /** The HP that bit regains at each door. */
  doorHeal: 1,
  critChance: 0,
  /** The chance that a kill heals bit. */
  healChance: 0,

  // Counts.
  pierce: 0,
  ricochets: 0,
  extraShots: 0,
  rearShots: 0,
  shards: 0,
  orbitals: 0,
  dashShots: 0,
  /** The number of shots fired in a ring when bit is hit. */
  thornShots: 0,
  /** The number of shards fired in a ring from a killed enemy. */
  deathShots: 0,
  /** The number of hits that are blocked in each sector. */
  shells: 0,
  /** The number of extra lives left in the run. */
  revivals: 0,

  /** How fast shots turn toward an enemy, in radians a second. */
  homing: 0,
  /** How long a kill raises the rate of fire. */
  frenzySeconds: 0,
  /** How long a hit slows an enemy. */
  chillSeconds: 0,
  /** Poison damage a second. */
  venom: 0,
  /** Damage a second from the fire that a dash leaves. */
  trail: 0,
  /** Damage to enemies that a dash passes through. */
  ram: 0,
  /** Damage of the explosion when an enemy dies. */
  burst: 0,
  /** The damage that a hit also deals to the nearest other enemy. */
  spark: 0,

  // Damage bonuses, each as a share of a shot's damage.
  closeBonus: 0,
  farBonus: 0,
  /** Applies against an enemy at full HP. */
  ambushBonus: 0,
  bossBonus: 0,
  /** Applies while bit is at low HP. */
  rageBonus: 0,

  /** A hit kills an enemy outright if it leaves the enemy with less than this share of its HP. */
  execute: 0,
  /** The share that is added to the rate of fire while bit stands still. */
  stillRate: 0,
  /** The share of a dash charge that a kill gives back. */
  dashRefund: 0,

  // Flags, which are 0 or 1.
  /** Makes bit's shots destroy enemy shots. */
  parry: 0,
  /** Makes bit immune to webs and acid. */
  sureFooted: 0,
  /** A dash leaves a patch that slows enemies. */
  silk: 0,
};

export type Stats = typeof STARTING_STATS;
export type StatName = keyof Stats;
