/** The twelve enemies and the bodies of the two bosses: each is a way of walking and at most one attack. */

/** `chase` comes straight on, `hold` keeps its distance, `circle` goes round at it, and `skirmish` closes in sideways. */
export type Gait = 'chase' | 'hold' | 'circle' | 'skirmish';

interface Timing {
  /** It attacks inside this, and only what it can see. */
  readonly range: number;
  readonly windUpSeconds: number;
  /** From the end of one attack to the start of the next. */
  readonly waitSeconds: number;
}

export interface Lunge extends Timing {
  readonly verb: 'lunge';
  readonly speed: number;
  readonly seconds: number;
  readonly cooldownSeconds: number;
  /** Radians a second. */
  readonly homing?: number;
}

export interface Volley extends Timing {
  readonly verb: 'shoot' | 'lob';
  readonly speed: number;
  /** So many at once, this far apart in radians. */
  readonly fan?: readonly [count: number, gap: number];
  /** So many in a row, this far apart in seconds. */
  readonly burst?: readonly [count: number, gap: number];
  readonly scatter?: number;
  /** Where it lands it leaves acid of this radius. */
  readonly acid?: number;
}

export interface Spin extends Timing {
  readonly verb: 'spin';
}

export interface Species {
  readonly name: string;
  readonly hp: number;
  readonly radius: number;
  readonly speed: number;
  readonly gait: Gait;
  /** Its share of a wave's budget, and the sectors in which it is met. */
  readonly cost: number;
  readonly sectors: readonly [first: number, last: number];
  readonly damage?: number;
  /** Further off than this it roams, until it is hurt. */
  readonly notice?: number;
  /** For `hold` and `circle`. */
  readonly distance?: number;
  /** How far its path weaves, in radians. */
  readonly weave?: number;
  /** It comes in packs of this many, and when one of a pack hunts they all do. */
  readonly pack?: readonly [least: number, most: number];
  readonly attack?: Lunge | Volley | Spin;
}

const NEVER = [0, 0] as const;

export const SPECIES = {
  spider: {
    name: 'Spider',
    hp: 7,
    radius: 5,
    speed: 38,
    gait: 'chase',
    cost: 1,
    sectors: [1, 11],
    notice: 95,
  },
  skitter: {
    name: 'Skitter',
    hp: 5,
    radius: 4,
    speed: 54,
    gait: 'chase',
    cost: 0.8,
    sectors: [2, 19],
    weave: 0.7,
  },
  spitter: {
    name: 'Spitter',
    hp: 10,
    radius: 6,
    speed: 20,
    gait: 'hold',
    cost: 2,
    sectors: [3, 11],
    distance: 60,
    attack: {
      verb: 'lob',
      range: 110,
      windUpSeconds: 0.45,
      waitSeconds: 1.6,
      speed: 70,
      scatter: 0.35,
      acid: 9,
    },
  },
  dasher: {
    name: 'Dasher',
    hp: 9,
    radius: 4,
    speed: 30,
    gait: 'chase',
    cost: 1.6,
    sectors: [4, 11],
    attack: {
      verb: 'lunge',
      range: 70,
      windUpSeconds: 0.9,
      waitSeconds: 1,
      speed: 190,
      seconds: 0.4,
      cooldownSeconds: 0.5,
    },
  },
  spinner: {
    name: 'WebSpinner',
    hp: 12,
    radius: 7,
    speed: 15,
    gait: 'circle',
    cost: 2.2,
    sectors: [5, 11],
    distance: 45,
    attack: { verb: 'spin', range: 400, windUpSeconds: 0.4, waitSeconds: 2.6 },
  },
  brute: {
    name: 'Brute',
    hp: 22,
    radius: 9,
    speed: 22,
    gait: 'chase',
    cost: 3,
    sectors: [6, 11],
    damage: 2,
    notice: 130,
  },
  widow: {
    name: 'Widow',
    hp: 14,
    radius: 6,
    speed: 19,
    gait: 'hold',
    cost: 2.8,
    sectors: [8, 11],
    distance: 72,
    attack: { verb: 'shoot', range: 105, windUpSeconds: 0, waitSeconds: 2.65, speed: 76, burst: [3, 0.2] },
  },

  crawler: {
    name: 'TideCrawler',
    hp: 10,
    radius: 5,
    speed: 34,
    gait: 'chase',
    cost: 1.2,
    sectors: [13, 19],
    attack: {
      verb: 'lunge',
      range: 135,
      windUpSeconds: 0.35,
      waitSeconds: 2.2,
      speed: 128,
      seconds: 0.32,
      cooldownSeconds: 0,
    },
  },
  stalker: {
    name: 'GillStalker',
    hp: 8,
    radius: 4,
    speed: 42,
    gait: 'chase',
    cost: 1.4,
    sectors: [14, 19],
    attack: {
      verb: 'lunge',
      range: 80,
      windUpSeconds: 0.7,
      waitSeconds: 0.9,
      speed: 220,
      seconds: 0.38,
      cooldownSeconds: 0.4,
    },
  },
  leech: {
    name: 'MurkLeech',
    hp: 5,
    radius: 4,
    speed: 56,
    gait: 'chase',
    cost: 0.6,
    sectors: [13, 19],
    notice: 128,
    weave: 0.3,
    pack: [3, 5],
  },
  scuttler: {
    name: 'BrineScuttler',
    hp: 11,
    radius: 5,
    speed: 32,
    gait: 'skirmish',
    cost: 1.6,
    sectors: [15, 19],
    attack: {
      verb: 'lunge',
      range: 50,
      windUpSeconds: 0.45,
      waitSeconds: 2.35,
      speed: 130,
      seconds: 0.3,
      cooldownSeconds: 0.2,
      homing: 2.5,
    },
  },
  toxic: {
    name: 'ToxicSpitter',
    hp: 12,
    radius: 6,
    speed: 23,
    gait: 'hold',
    cost: 3,
    sectors: [16, 19],
    distance: 66,
    attack: {
      verb: 'shoot',
      range: 108,
      windUpSeconds: 0.45,
      waitSeconds: 1.45,
      speed: 84,
      fan: [3, 0.2],
      acid: 5,
    },
  },

  broodmother: {
    name: 'Broodmother',
    hp: 280,
    radius: 16,
    speed: 22,
    gait: 'chase',
    cost: 0,
    sectors: NEVER,
  },
  matriarch: {
    name: 'Trench Matriarch',
    hp: 300,
    radius: 14,
    speed: 21,
    gait: 'chase',
    cost: 0,
    sectors: NEVER,
    damage: 2,
  },
} as const satisfies Record<string, Species>;

export type SpeciesId = keyof typeof SPECIES;
export const SPECIES_IDS = Object.keys(SPECIES) as SpeciesId[];
/** By the `kind` column. */
export const KINDS: readonly Species[] = Object.values(SPECIES);

export function isBoss(kind: number): boolean {
  return KINDS[kind].sectors === NEVER;
}
