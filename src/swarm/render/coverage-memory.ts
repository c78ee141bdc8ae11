// The sizes and addresses that coverage.ts and coverage.as.ts share. Both TypeScript and AssemblyScript
// import this file, so it may hold only whole-number constants.

/** The number of kinds of body. `closeWhere` and the density image both assume two bytes for a cell. */
export const KINDS = 2;

/** The grid is stored as upright strips of this many cells, with one word for each row of a strip. */
export const STRIP_CELLS = 32;
export const WORD_BYTES = 4;
/** A spot is a square of this many cells. The bit masks of `writeCoveredSpots` assume 2. */
export const SPOT_CELLS = 2;
/** How many cells a stamp may reach from its sprite's position. */
export const STAMP_REACH = 15;

/** A stamp is a header of four words, and then a word for each of at most 32 rows. */
export const STAMP_HEADER_BYTES = 16;
export const STAMP_BYTES = STAMP_HEADER_BYTES + 32 * WORD_BYTES;

/** Two stamps for each kind come before the grid: the kind's bounds, and then its solid part. */
export const GRID_AT = 2 * KINDS * STAMP_BYTES;
