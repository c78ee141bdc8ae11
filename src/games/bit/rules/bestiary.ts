/**
 * The twelve enemies and the two bosses. Each has a movement pattern and at most one attack.
 * Distances are in pixels, and speeds in pixels a second.
 */

/**
 * `chase` heads for bit, `hold` keeps a set distance, `circle` orbits at that distance, and `skirmish` closes
 * in sideways.
 */
type MovementPattern = 'chase' | 'hold' | 'circle' | 'skirmish';

interface AttackTiming {
  /** The enemy attacks only within this distance. Lunges and shots also need a line of sight. */
  readonly range: number;
  readonly windUpSeconds: number;
  /** The time from the end of one attack to the start of the next. */
  readonly cooldownSeconds: number;
}

interface LungeAttack extends AttackTiming {
  readonly type: 'lunge';
  readonly speed: number;
  readonly seconds: number;
  /** How long the enemy stands still after the lunge. */
  readonly recoverySeconds: number;
  readonly homingRadiansPerSecond?: number;
}

export interface RangedAttack extends AttackTiming {
  readonly type: 'shoot' | 'lob';
  readonly speed: number;
  /** Several shots that are fired at once. */
  readonly fan?: readonly [count: number, gapRadians: number];
  /** Several shots that are fired one after another. */
  readonly burst?: readonly [count: number, gapSeconds: number];
  readonly scatterRadians?: number;
  /** If this is set, a shot leaves a patch of acid of this radius where it lands. */
  readonly acidRadius?: number;
}

interface WebAttack extends AttackTiming {
  readonly type: 'spin';
}

export interface Species {
  readonly name: string;
  readonly hp: number;
  readonly radius: number;
  readonly speed: number;
  readonly movement: MovementPattern;
  /** How much of a wave's budget one enemy uses. */
  readonly cost: number;
  /** The range of sectors whose waves may include this species. */
  readonly sectors: readonly [first: number, last: number];
  readonly damage?: number;
  /** The enemy wanders until bit comes this near or damages it. By default, the enemy always hunts. */
  readonly aggroRange?: number;
  /** The distance from bit that `hold` and `circle` keep. */
  readonly preferredDistance?: number;
  /** The amplitude of the enemy's zigzag. */
  readonly weaveRadians?: number;
  /** The species spawns in packs of this size. When one member starts to hunt, they all do. */
  readonly packSize?: readonly [min: number, max: number];
  readonly attack?: LungeAttack | RangedAttack | WebAttack;
}

/** No wave includes a boss. `isBoss` compares against this array by identity. */
const BOSS_SECTORS = [0, 0] as const;

export const SPECIES = {
  spider: {
    name: 'Spider',
    hp: 7,
    radius: 5,
    speed: 38,
    movement: 'chase',
    cost: 1,
    sectors: [1, 11],
    aggroRange: 95,
  },
  skitter: {
    name: 'Skitter',
    hp: 5,
    radius: 4,
    speed: 54,
    movement: 'chase',
    cost: 0.8,
    sectors: [2, 19],
    weaveRadians: 0.7,
  },
  spitter: {
    name: 'Spitter',
    hp: 10,
    radius: 6,
    speed: 20,
    movement: 'hold',
    cost: 2,
    sectors: [3, 11],
    preferredDistance: 60,
    attack: {
      type: 'lob',
      range: 110,
      windUpSeconds: 0.45,
      cooldownSeconds: 1.6,
      speed: 70,
      scatterRadians: 0.35,
      acidRadius: 9,
    },
  },
  dasher: {
    name: 'Dasher',
    hp: 9,
    radius: 4,
    speed: 30,
    movement: 'chase',
    cost: 1.6,
    sectors: [4, 11],
    attack: {
      type: 'lunge',
      range: 70,
      windUpSeconds: 0.9,
      cooldownSeconds: 1,
      speed: 190,
      seconds: 0.4,
      recoverySeconds: 0.5,
    },
  },
  spinner: {
    name: 'WebSpinner',
    hp: 12,
    radius: 7,
    speed: 15,
    movement: 'circle',
    cost: 2.2,
    sectors: [5, 11],
    preferredDistance: 45,
    attack: { type: 'spin', range: 400, windUpSeconds: 0.4, cooldownSeconds: 2.6 },
  },
  brute: {
    name: 'Brute',
    hp: 22,
    radius: 9,
    speed: 22,
    movement: 'chase',
    cost: 3,
    sectors: [6, 11],
    damage: 2,
    aggroRange: 130,
  },
  widow: {
    name: 'Widow',
    hp: 14,
    radius: 6,
    speed: 19,
    movement: 'hold',
    cost: 2.8,
    sectors: [8, 11],
    preferredDistance: 72,
    attack: {
      type: 'shoot',
      range: 105,
      windUpSeconds: 0,
      cooldownSeconds: 2.65,
      speed: 76,
      burst: [3, 0.2],
    },
  },

  crawler: {
    name: 'TideCrawler',
    hp: 10,
    radius: 5,
    speed: 34,
    movement: 'chase',
    cost: 1.2,
    sectors: [13, 19],
    attack: {
      type: 'lunge',
      range: 135,
      windUpSeconds: 0.35,
      cooldownSeconds: 2.2,
      speed: 128,
      seconds: 0.32,
      recoverySeconds: 0,
    },
  },
  stalker: {
    name: 'GillStalker',
    hp: 8,
    radius: 4,
    speed: 42,
    movement: 'chase',
    cost: 1.4,
    sectors: [14, 19],
    attack: {
      type: 'lunge',
      range: 80,
      windUpSeconds: 0.7,
      cooldownSeconds: 0.9,
      speed: 220,
      seconds: 0.38,
      recoverySeconds: 0.4,
    },
  },
  leech: {
    name: 'MurkLeech',
    hp: 5,
    radius: 4,
    speed: 56,
    movement: 'chase',
    cost: 0.6,
    sectors: [13, 19],
    aggroRange: 128,
    weaveRadians: 0.3,
    packSize: [3, 5],
  },
  scuttler: {
    name: 'BrineScuttler',
    hp: 11,
    radius: 5,
    speed: 32,
    movement: 'skirmish',
    cost: 1.6,
    sectors: [15, 19],
    attack: {
      type: 'lunge',
      range: 50,
      windUpSeconds: 0.45,
      cooldownSeconds: 2.35,
      speed: 130,
      seconds: 0.3,
      recoverySeconds: 0.2,
      homingRadiansPerSecond: 2.5,
    },
  },
  toxic: {
    name: 'ToxicSpitter',
    hp: 12,
    radius: 6,
    speed: 23,
    movement: 'hold',
    cost: 3,
    sectors: [16, 19],
    preferredDistance: 66,
    attack: {
      type: 'shoot',
      range: 108,
      windUpSeconds: 0.45,
      cooldownSeconds: 1.45,
      speed: 84,
      fan: [3, 0.2],
      acidRadius: 5,
    },
  },

  broodmother: {
    name: 'Broodmother',
    hp: 280,
    radius: 16,
    speed: 22,
    movement: 'chase',
    cost: 0,
    sectors: BOSS_SECTORS,
  },
  matriarch: {
    name: 'Trench Matriarch',
    hp: 300,
    radius: 14,
    speed: 21,
    movement: 'chase',
    cost: 0,
    sectors: BOSS_SECTORS,
    damage: 2,
  },
} as const satisfies Record<string, Species>;

export type SpeciesId = keyof typeof SPECIES;
export const SPECIES_IDS = Object.keys(SPECIES) as SpeciesId[];
/** The species in order, indexed by the `kind` column. */
export const KINDS: readonly Species[] = Object.values(SPECIES);

export function isBoss(kind: number): boolean {
  return KINDS[kind].sectors === BOSS_SECTORS;
}
