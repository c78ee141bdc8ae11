/** The ten tilesets, and what the hazard of each does to the Seeker. Hazards do not affect enemies. */

export interface Hazard {
  readonly text: string;
  readonly damagePerSecond?: number;
  /** It is active only for the first second of each period. */
  readonly periodSeconds?: number;
  readonly onlyMoving?: true;
  /** How long its damage continues after the Seeker has left it. */
  readonly lingerSeconds?: number;
  readonly speedFactor?: number;
  /** The share of its drift that the Seeker keeps from tick to tick. */
  readonly driftRetention?: number;
  /** A push to the right. */
  readonly currentTilesPerSecond?: number;
  readonly stopsDash?: true;
  readonly stopsSpells?: true;
}

const HAZARD_ROWS = {
  acid: { text: 'Acid clings, and eats on after you leave it', damagePerSecond: 4, lingerSeconds: 1.5 },
  bubblegum: { text: 'Gum is springy, and nearly doubles your speed', speedFactor: 1.8 },
  dungeon: { text: 'Spikes rise every third second', damagePerSecond: 24, periodSeconds: 3 },
  flames: { text: 'Lava burns fiercely', damagePerSecond: 12 },
  forest: { text: 'Brambles tear at you while you move', damagePerSecond: 9, onlyMoving: true },
  frozen: { text: 'Ice keeps you sliding', driftRetention: 0.96 },
  honey: { text: 'Honey halves your speed', speedFactor: 0.5 },
  ocean: { text: 'The current carries you east', currentTilesPerSecond: 3 },
  rocky: { text: 'Scree slows you, and allows no dash', speedFactor: 0.8, stopsDash: true },
  techy: {
    text: 'Live plates shock you and jam your spells',
    damagePerSecond: 6,
    periodSeconds: 2,
    stopsSpells: true,
  },
} as const satisfies Record<string, Hazard>;

export type Tileset = keyof typeof HAZARD_ROWS;
export const HAZARDS: Readonly<Record<Tileset, Hazard>> = HAZARD_ROWS;
export const TILESETS = Object.keys(HAZARDS) as Tileset[];
