// The sizes and addresses that coverage.ts and coverage.as.ts share. Both TypeScript and AssemblyScript
// import this file, so it may hold only whole-number constants.

/**
 * A drawn body's `kind` is below this number. Spots and the density pair their bytes, so they take exactly
 * two kinds.
 */
export const KINDS = 2;

/**
 * The grid is stored as upright strips of this many cells. A strip has one 32-bit word for each row of cells.
 */
export const STRIP_CELLS = 32;
/** How many cells a stamp may reach from its sprite's position. */
export const STAMP_REACH = 15;

/** A stamp is a header of four words, and then a word for each of at most 32 rows. */
export const STAMP_HEADER_BYTES = 16;
export const STAMP_BYTES = STAMP_HEADER_BYTES + 32 * 4;

/**
 * The memory starts with two stamps for each kind: the kind's bounds, and then its solid part. The grid
 * follows them.
 */
export const GRID_AT = 2 * KINDS * STAMP_BYTES;
