/** The numbers that tune a run and the player's character, bit. Distances are in the picture's pixels. */

export const PICTURE = { width: 352, height: 208 } as const;
export const MIDDLE = { x: PICTURE.width / 2, y: PICTURE.height / 2 } as const;
export const TILE = 8;

export const BIT = {
  radius: 4,
  /** The hitbox for enemy attacks. It is smaller than the body, so that a near miss does no damage. */
  hurtRadius: 3,
  /** How long bit is invulnerable after entering a sector, and after a revival. */
  entrySafeSeconds: 2.5,
  dashSeconds: 0.16,
  dashSpeedFactor: 3.6,
  /** A dash protects for this long after it ends. */
  dashGraceSeconds: 0.12,
  /** A dash press is remembered for this long, so that a slightly early press still counts. */
  dashBufferSeconds: 0.12,
} as const;

export const DIFFICULTY_IDS = ['easy', 'medium', 'hard'] as const;
export type DifficultyId = (typeof DIFFICULTY_IDS)[number];

/** `index` selects from a boss move's per-difficulty values. The other numbers are multipliers. */
export const DIFFICULTIES = {
  easy: {
    name: 'Easy',
    index: 0,
    enemyHp: 0.82,
    enemySpeed: 1,
    bossHp: 0.72,
    fireInterval: 0.88,
    hasHiveMind: false,
  },
  medium: {
    name: 'Medium',
    index: 1,
    enemyHp: 1,
    enemySpeed: 1,
    bossHp: 1,
    fireInterval: 1,
    hasHiveMind: false,
  },
  hard: {
    name: 'Hard',
    index: 2,
    enemyHp: 1.28,
    enemySpeed: 1.09,
    bossHp: 1.42,
    fireInterval: 1.12,
    hasHiveMind: true,
  },
} as const;

/** The visual themes, each with the last sector that uses it. Sectors count from 1. */
export const THEMES = [
  { id: 'cellar', lastSector: 2 },
  { id: 'moss', lastSector: 5 },
  { id: 'ash', lastSector: 7 },
  { id: 'deep', lastSector: 9 },
  { id: 'rust', lastSector: 12 },
  { id: 'flooded', lastSector: 16 },
  { id: 'toxicworks', lastSector: 20 },
] as const;

export const CHAPTERS = [
  { name: 'The Cellar', lastSector: 12, boss: 'broodmother' },
  { name: 'The Flooded Arc', lastSector: 20, boss: 'matriarch' },
] as const;

export const SECTORS = 20;

/** Returns an index into THEMES. */
export function themeOf(sector: number): number {
  return THEMES.findIndex(({ lastSector }) => sector <= lastSector);
}

/** Returns an index into CHAPTERS. */
export function chapterOf(sector: number): number {
  return CHAPTERS.findIndex(({ lastSector }) => sector <= lastSector);
}

export function bossOf(sector: number): (typeof CHAPTERS)[number]['boss'] | undefined {
  return CHAPTERS.find(({ lastSector }) => sector === lastSector)?.boss;
}
