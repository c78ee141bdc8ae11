// The numbers that define how solid bodies move. Changing any of them changes the replays of a game with
// solid bodies. Both TypeScript and AssemblyScript import this file, so it may hold only plain numbers.

/**
 * A body moves out of an overlap by this share of the overlap in a tick. A larger share makes a crowd judder.
 */
export const STIFFNESS = 0.15;
/** A body stands still once the overlaps that oppose its step add up to this share of its radius. */
export const BLOCKING_SHARE = 0.1;
/**
 * A body also takes at least this many of its own steps to go from full speed to a standstill. With a shorter
 * braking distance, a fast body would overshoot and stop on alternate ticks.
 */
export const BRAKING_STEPS = 2.5;
/**
 * A fast body has a skin, so that it starts to brake before it touches. This is the thickest skin, in radii.
 */
export const MAX_SKIN_SHARE = 0.5;
/**
 * The depth of an overlap is estimated without a square root. This term keeps the estimate finite for two
 * bodies on one point.
 */
export const CORE_SOFTNESS = 0.1;
/** A solid body stops at this share of the distance at which it would touch its target. */
export const STANDOFF_SHARE = 0.9;

/** Bodies are shifted by up to this share of their radius, so that two bodies on one point can part. */
export const JITTER_SHARE = 0.004;

/**
 * Overlaps are added up in whole quanta, so that their order cannot change the sum. A quantum is this share
 * of the greatest power of two up to the body's squared radius.
 */
export const QUANTUM_SHARE = 0.000244140625;
/** Adding this many quanta to an f32 rounds it to whole quanta, and leaves their number in the low bits. */
export const QUANTA_PER_BIAS = 0xc0_0000;
export const EXPONENT_MASK = 0x7f80_0000;

/** A tile's side, in radii of its class's largest body. Eight such bodies fit, with a margin for rounding. */
export const TILE_RADII = 17;
/** The areas of the bodies in a tile may add up to this multiple of the tile's area. */
export const TILE_FILL = 1.2;
/** Bodies are solid within this many tiles of the origin. Further out, f32 positions are too coarse. */
export const MAX_TILES = 16_384;
/** A body for which its tile has no room moves between one and two times this many radii in a tick. */
export const ESCAPE_RADII = 0.5;
/** The golden ratio's fraction spreads the directions in which consecutive serials escape. */
export const ESCAPE_FACTOR = 0x9e3779b9;
/** An escape's direction is a 32-bit integer, whose whole range is one turn. */
export const QUARTER_TURN = 1 << 30;
/** A parabola that is bent by this share comes closest to a sine. */
export const SINE_BEND = 0.225;
