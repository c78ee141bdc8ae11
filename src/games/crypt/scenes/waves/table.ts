/** A wave table, which takes the place of the game's own spawning. docs/waves.md describes its columns. */

export const PATTERNS = ['scatter', 'ring', 'wall', 'pack'] as const;
export type Pattern = (typeof PATTERNS)[number];

/** The index of a name is its kind. A table's own kinds follow, in the order of their first rows. */
export const STANDARD_ENEMIES = ['crawler', 'brute'] as const;

export const WAVE_LIMITS = { rows: 2000, kinds: 16, rate: 1_000_000, count: 1_000_000 };

export interface Burst {
  readonly count: number;
  readonly pattern: Pattern;
}

/** A row has no field for an empty cell. */
export interface Wave {
  readonly tick: number;
  /** A name in lower case. A row with no enemy spawns the game's usual mix, and has no `numbers`. */
  readonly enemy?: string;
  /** Spawns a second, until this enemy's next row with a rate. */
  readonly rate?: number;
  readonly burst?: Burst;
  /** The burst comes again at this interval in seconds, until this enemy's next row with an `every`. */
  readonly every?: number;
  /** The toughness of all the living at this time. Only a row with no enemy has it. */
  readonly toughness?: number;
  /** The numbers that change for the enemies that spawn from this row on. A colour is 0xRRGGBB. */
  readonly numbers?: Readonly<
    Partial<Record<'hp' | 'speed' | 'radius' | 'damage' | 'xp' | 'colour', number>>
  >;
}

/** The rows are in order of time. An empty table leaves the spawning to the game. */
export type WaveTable = readonly Wave[];

/** The names of a table's kinds of enemy. The index of a name is its kind. */
export function enemyNamesOf(table: WaveTable): string[] {
  return [...new Set([...STANDARD_ENEMIES, ...table.flatMap(({ enemy }) => enemy ?? [])])];
}
