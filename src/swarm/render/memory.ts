// The sizes and addresses in the memory of module.as.ts. Both TypeScript and AssemblyScript import this
// file, so it may hold only whole-number constants.

/** A bin and a cell of the density both keep a kind in this many low bits. */
export const KIND_BITS = 4;
export const MAX_KINDS = 16;
export const KIND_MASK = 15;

/** The grid is stored as upright strips of this many cells, with one word for each row of a strip. */
export const STRIP_CELLS = 32;
export const WORD_BYTES = 4;
/** A spot is a square of this many cells. The bit masks of `writeCoveredSpots` assume 2. */
export const SPOT_CELLS = 2;

/**
 * A stamp is stored as tiles, which are squares of STRIP_CELLS. A tile has a header and then a word for each
 * row. The header holds the tile's left and top, relative to the sprite's cell, and the bytes in its rows.
 */
export const TILE_HEADER_BYTES = 16;
export const TILE_BYTES = TILE_HEADER_BYTES + STRIP_CELLS * WORD_BYTES;

/** The result of `claim`: the left, top, right and bottom of a sprite's visible part, in cells. */
export const BOX_AT = 0;
/** What a body of each kind adds to a cell of the density. */
export const STEPS_AT = BOX_AT + 4 * WORD_BYTES;
/** This equals the kernel's BLOCK_ROWS. The two languages cannot share an import path. */
const BLOCK_ROWS = 4096;
/** A copy of one block's bins, and the list of the block's open rows. */
export const BINS_AT = STEPS_AT + MAX_KINDS * WORD_BYTES;
export const LIST_AT = BINS_AT + BLOCK_ROWS * WORD_BYTES;
/** `listOpen` marks this many rows in one word. */
export const ROWS_PER_WORD = 32;

export const GRID_AT = LIST_AT + BLOCK_ROWS * WORD_BYTES;
