// The layout of a swarm's memory. Both TypeScript and AssemblyScript import this file, so it may hold only
// plain numbers. A name that ends in _AT is an address in bytes. The kernel's working areas come
// first, and then the table.

/** The kernel takes this many rows at a time, so that the rows it lists are still in cache. */
export const BLOCK_ROWS = 4096;
/** A SIMD vector holds one value for each of this many rows. */
export const LANES = 4;

/** A margin of one part in 2 to this power covers the rounding of a few f32 operations. */
export const ROUNDING_BITS = 20;

/** This is 2 to the power of -100. It keeps a still body on its target from dividing 0 by 0. */
export const LEAST_DIVISOR = 7.888609052210118e-31;

/** The number of cells on a side of a block's map, and the 32-bit words that hold a bit for each cell. */
export const MAP_SIDE = 128;
export const MAP_WORDS = (MAP_SIDE * MAP_SIDE) / 32;

/** The most nodes on a side of crowding's grid. */
export const MAX_GRID_SIDE = 192;
/** The grid has two spare lines, for the neighbours of its last node. */
export const MAX_GRID_NODES = (MAX_GRID_SIDE + 2) * MAX_GRID_SIDE;
/** Crowding measures the density of a large swarm from an even sample of at most this many bodies. */
export const MAX_SAMPLES = 32_768;

/** The factors of the R2 sequence, which spreads consecutive serials evenly over a square. */
export const JITTER_FACTOR_X = 0xc13fa9a9;
export const JITTER_FACTOR_Y = 0x91e10da5;
/** A jitter has this many possible values across one cell. */
export const JITTER_STEPS = 0x1_0000;

const WORD_BYTES = 4;
const BLOCK_BYTES = BLOCK_ROWS * WORD_BYTES;
const SAMPLE_BYTES = MAX_SAMPLES * WORD_BYTES;

/** The result for one block: a list of rows, each row's bin, or the block's map. */
export const RESULT_AT = 0;
/** For each of the 16 masks of four lanes, the numbers of the lanes that are set. */
export const LANE_TABLE_AT = RESULT_AT + BLOCK_BYTES;
/** One byte for each vector of a block, which holds the mask of the lanes to list. */
export const MARKS_AT = LANE_TABLE_AT + 16 * LANES * WORD_BYTES;

/** One byte for each cell of a block's map. */
export const CELL_FLAGS_AT = MARKS_AT + BLOCK_ROWS / LANES;

/** The three columns of a block's `Places` on crowding's grid. */
export const NODE_AT = CELL_FLAGS_AT + MAP_SIDE * MAP_SIDE;
export const RIGHT_AT = NODE_AT + BLOCK_BYTES;
export const BELOW_AT = RIGHT_AT + BLOCK_BYTES;

/** The three columns of crowding's sample. */
export const SAMPLE_X_AT = BELOW_AT + BLOCK_BYTES;
export const SAMPLE_Y_AT = SAMPLE_X_AT + SAMPLE_BYTES;
export const SAMPLE_SERIAL_AT = SAMPLE_Y_AT + SAMPLE_BYTES;

/** The x and y of the push at each node of crowding's grid, side by side. */
export const PUSHES_AT = SAMPLE_SERIAL_AT + SAMPLE_BYTES;

export const TABLE_AT = PUSHES_AT + 2 * MAX_GRID_NODES * WORD_BYTES;
