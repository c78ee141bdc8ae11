/** The ten tilesets, and what the hazard of each does to the Seeker. Hazards do not affect enemies. */

export interface Hazard {
  readonly text: string;
  readonly damagePerSecond?: number;
  /** If this is set, the hazard is active only for the first second of each period. */
  readonly periodSeconds?: number;
  readonly onlyMoving?: true;
  /** How long the damage continues after the Seeker has left the hazard. */
  readonly lingerSeconds?: number;
  readonly speedFactor?: number;
  /** The share of its drift that the Seeker keeps from tick to tick. */
  readonly driftRetention?: number;
  /** The speed of a current that pushes the Seeker to the right. */
  readonly currentTilesPerSecond?: number;
  readonly stopsDash?: true;
  readonly stopsSpells?: true;
}

const HAZARD_ROWS = {
  acid: {
    text: 'Acid hurts you, and goes on hurting for 1.5 s after you leave it',
    damagePerSecond: 4,
    lingerSeconds: 1.5,
  },
  bubblegum: { text: 'Gum is springy, and nearly doubles your speed', speedFactor: 1.8 },
  dungeon: {
    text: 'Spikes rise and hurt you for one second in every three',
    damagePerSecond: 24,
    periodSeconds: 3,
  },
  flames: { text: 'Lava burns you while you are on it', damagePerSecond: 12 },
  forest: { text: 'Brambles hurt you, but only while you move', damagePerSecond: 9, onlyMoving: true },
  frozen: { text: 'Ice keeps you sliding', driftRetention: 0.96 },
  honey: { text: 'Honey halves your speed', speedFactor: 0.5 },
  ocean: { text: 'The current carries you to the right', currentTilesPerSecond: 3 },
  rocky: { text: 'Loose stones slow you, and stop you from dashing', speedFactor: 0.8, stopsDash: true },
  techy: {
    text: 'Every other second, electric plates hurt you and stop you from casting',
    damagePerSecond: 6,
    periodSeconds: 2,
    stopsSpells: true,
  },
} as const satisfies Record<string, Hazard>;

export type Tileset = keyof typeof HAZARD_ROWS;
export const HAZARDS: Readonly<Record<Tileset, Hazard>> = HAZARD_ROWS;
export const TILESETS = Object.keys(HAZARDS) as Tileset[];
