/** The numbers of the run and of bit itself. Distances are the picture's pixels, and times are seconds. */

export const PICTURE = { width: 352, height: 208 } as const;
export const MIDDLE = { x: PICTURE.width / 2, y: PICTURE.height / 2 } as const;
export const TILE = 8;

export const BIT = {
  radius: 4,
  /** What its shots and blows are tested against: a near miss is a miss. */
  hurtRadius: 3,
  entrySeconds: 2.5,
  dashSeconds: 0.16,
  dashFactor: 3.6,
  /** A dash protects for this long after it ends. */
  dashGraceSeconds: 0.12,
  /** A dash asked for this much too early still happens. */
  dashBufferSeconds: 0.12,
} as const;

export const DIFFICULTY_IDS = ['easy', 'medium', 'hard'] as const;
export type DifficultyId = (typeof DIFFICULTY_IDS)[number];

/** Factors, and the column of a boss's figures. */
export const DIFFICULTIES = {
  easy: {
    name: 'Easy',
    column: 0,
    enemyHp: 0.82,
    enemySpeed: 1,
    bossHp: 0.72,
    fireGap: 0.88,
    hasHiveMind: false,
  },
  medium: { name: 'Medium', column: 1, enemyHp: 1, enemySpeed: 1, bossHp: 1, fireGap: 1, hasHiveMind: false },
  hard: {
    name: 'Hard',
    column: 2,
    enemyHp: 1.28,
    enemySpeed: 1.09,
    bossHp: 1.42,
    fireGap: 1.12,
    hasHiveMind: true,
  },
} as const;

/** Each with its last sector. Sectors count from 1. */
export const THEMES = [
  { id: 'cellar', until: 2 },
  { id: 'moss', until: 5 },
  { id: 'ash', until: 7 },
  { id: 'deep', until: 9 },
  { id: 'rust', until: 12 },
  { id: 'flooded', until: 16 },
  { id: 'toxicworks', until: 20 },
] as const;

export const CHAPTERS = [
  { name: 'The Cellar', until: 12, boss: 'broodmother' },
  { name: 'The Flooded Arc', until: 20, boss: 'matriarch' },
] as const;

export const SECTORS = 20;

/** An index into THEMES. */
export function themeOf(sector: number): number {
  return THEMES.findIndex(({ until }) => sector <= until);
}

/** An index into CHAPTERS. */
export function chapterOf(sector: number): number {
  return CHAPTERS.findIndex(({ until }) => sector <= until);
}

export function bossOf(sector: number): (typeof CHAPTERS)[number]['boss'] | undefined {
  return CHAPTERS.find(({ until }) => sector === until)?.boss;
}
