/** The ten tilesets, and what the hazard of each does to the Seeker. The book's own creatures are at home in it. */

export interface Hazard {
  readonly text: string;
  /** A second. */
  readonly damage?: number;
  /** It is live for one of every so many seconds. */
  readonly pulse?: number;
  readonly onlyMoving?: true;
  /** Its damage goes on for this many seconds after the Seeker has left it. */
  readonly clings?: number;
  readonly speed?: number;
  /** The share of its drift that the Seeker keeps from tick to tick. */
  readonly slip?: number;
  /** To the right, in tiles a second. */
  readonly current?: number;
  readonly stopsDash?: true;
  readonly stopsSpells?: true;
}

const HAZARD_ROWS = {
  acid: { text: 'Acid clings, and eats on after you leave it', damage: 4, clings: 1.5 },
  bubblegum: { text: 'Gum is springy, and nearly doubles your speed', speed: 1.8 },
  dungeon: { text: 'Spikes rise every third second', damage: 24, pulse: 3 },
  flames: { text: 'Lava burns fiercely', damage: 12 },
  forest: { text: 'Brambles tear at you while you move', damage: 9, onlyMoving: true },
  frozen: { text: 'Ice keeps you sliding', slip: 0.96 },
  honey: { text: 'Honey halves your speed', speed: 0.5 },
  ocean: { text: 'The current carries you east', current: 3 },
  rocky: { text: 'Scree slows you, and allows no dash', speed: 0.8, stopsDash: true },
  techy: { text: 'Live plates shock you and jam your spells', damage: 6, pulse: 2, stopsSpells: true },
} as const satisfies Record<string, Hazard>;

export type Tileset = keyof typeof HAZARD_ROWS;
export const HAZARDS: Readonly<Record<Tileset, Hazard>> = HAZARD_ROWS;
export const TILESETS = Object.keys(HAZARDS) as Tileset[];
